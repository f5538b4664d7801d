"""What players have to do."""

from typing import Any

from royals_rules.analysis.metrics.metric import LESS, NEITHER, ratio
from royals_rules.simulation.arena import Batch


@ratio(
    "Wasted turns",
    meaning="The share of turns in which the character's action, or the whole turn, changed nothing.",
    better=LESS,
    matters=0.03,
)
def wasted_turns(batch: Batch) -> tuple[Any, Any]:
    return batch["wasted_turns"], batch["turns"]


@ratio(
    "Lost turns",
    meaning="The share of characters played whose turn was cancelled.",
    better=LESS,
    matters=0.03,
)
def lost_turns(batch: Batch) -> tuple[Any, Any]:
    played = batch["plays"].sum(axis=0)
    return played - batch["turns"], played


@ratio(
    "Options",
    meaning="How many options a player has, when there is more than one.",
    better=NEITHER,
    matters=0.2,
    is_share=False,
)
def options_per_decision(batch: Batch) -> tuple[Any, Any]:
    return batch["options"], batch["decisions"]


@ratio(
    "Decisions",
    meaning="How many choices with more than one option all players make in a game.",
    better=NEITHER,
    matters=2,
    is_share=False,
)
def decisions_per_game(batch: Batch) -> tuple[Any, Any]:
    return batch["decisions"], 1
