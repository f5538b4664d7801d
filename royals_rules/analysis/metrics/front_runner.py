"""Who is ahead: those who would win if the game ended after the round. A set of sides is bits."""

from typing import Any

import numpy as np

from royals_rules.analysis.metrics.metric import MORE, ratio
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.compiled.facts import SHARE


def _won_by(batch: Batch, sides: Any) -> Any:
    shares = batch["shares"]
    return sum(shares[side] * (sides >> side & 1) for side in range(batch.arm.program.sides))


@ratio(
    "Lead changes",
    meaning="How often in a game the lead passes to someone else; drawing level does not count.",
    better=MORE,
    matters=0.1,
    is_share=False,
)
def lead_changes(batch: Batch) -> tuple[Any, Any]:
    holders, *later = batch["leaders"].astype(int)
    changes = np.zeros(batch.games)
    for leaders in later:
        passed = (leaders != 0) & (holders & leaders == 0)  # there are none after an early end
        changes += passed
        holders = np.where(passed, leaders, holders & leaders)
    return changes, 1


@ratio(
    "Comebacks",
    meaning="The share of wins that go to a player who trailed before the last round.",
    better=MORE,
    matters=0.03,
)
def comeback(batch: Batch) -> tuple[Any, Any]:
    before_last = batch["rounds"].astype(int) - 2
    leaders = batch["leaders"][np.maximum(before_last, 0), np.arange(batch.games)].astype(int)
    return _won_by(batch, ~leaders) * (before_last >= 0), SHARE


def leader_wins(batch: Batch) -> tuple[Any, Any]:
    """By round: how often a sole leader after it goes on to win."""
    leaders = batch["leaders"].astype(int)
    is_sole = np.bitwise_count(leaders) == 1
    return _won_by(batch, leaders) * is_sole, SHARE * is_sole
