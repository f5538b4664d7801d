"""What players have to do."""

from typing import Any

from royals_rules.analysis.metrics.metric import LESS, NEITHER, NOTICEABLE_SHARE, ratio
from royals_rules.simulation.arena import Batch


@ratio(better=LESS, noticeable=NOTICEABLE_SHARE)
def wasted_turns(batch: Batch) -> tuple[Any, Any]:
    """Measure the turns that changed nothing, out of those taken."""
    return batch["wasted_turns"], batch["turns"]


@ratio(better=LESS, noticeable=NOTICEABLE_SHARE)
def lost_turns(batch: Batch) -> tuple[Any, Any]:
    """Measure the turns that were cancelled, out of those that were due."""
    return batch["turns_due"] - batch["turns"], batch["turns_due"]


@ratio(better=NEITHER, noticeable=0.2)
def options_per_decision(batch: Batch) -> tuple[Any, Any]:
    """Measure the options on offer, over the decisions made."""
    return batch["options"], batch["decisions"]


@ratio(better=NEITHER, noticeable=2)
def decisions_per_game(batch: Batch) -> tuple[Any, Any]:
    """Measure the decisions that all players make."""
    return batch["decisions"], 1
