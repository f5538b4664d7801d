"""Who is ahead: those who would win if all ended after the round, or a match's game.

A set of sides is a number with a bit for each side.
"""

from typing import Any

import numpy as np

from royals_rules.analysis.metrics.metric import MORE, NOTICEABLE_SHARE, ratio
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.compiled.facts import SHARE


def _won_by(batch: Batch, sides: Any) -> Any:
    """Return, by game, the share of the win that went to a set of sides."""
    shares = batch["shares"]
    return sum(shares[side] * (sides >> side & 1) for side in range(batch.arm.program.sides))


@ratio(better=MORE, noticeable=0.1)
def lead_changes(batch: Batch) -> tuple[Any, Any]:
    """Measure how often none of those who were ahead is still ahead a round later."""
    front_runners, *later = batch["leaders"].astype(int)
    changes = np.zeros(batch.games)
    for ahead in later:
        overtaken = (ahead != 0) & (front_runners & ahead == 0)  # nobody is, after an early end
        changes += overtaken
        front_runners = np.where(overtaken, ahead, front_runners & ahead)
    return changes, 1


@ratio(better=MORE, noticeable=NOTICEABLE_SHARE)
def comeback(batch: Batch) -> tuple[Any, Any]:
    """Measure the wins of those who were not ahead before the last round."""
    before_last = batch["stages"].astype(int) - 2
    ahead = batch["leaders"][np.maximum(before_last, 0), np.arange(batch.games)].astype(int)
    return _won_by(batch, ~ahead) * (before_last >= 0), SHARE


def leader_wins(batch: Batch) -> tuple[Any, Any]:
    """Measure, by round, how often the only side ahead after it goes on to win.

    A game does not count for a round that ended it early, as nothing was left to play.
    """
    ahead = batch["leaders"].astype(int)
    stage = np.arange(1, len(ahead) + 1)[:, None]
    ended_early = (stage == batch["stages"]) & (stage < len(ahead))
    is_sole = (np.bitwise_count(ahead) == 1) & ~ended_early
    return _won_by(batch, ahead) * is_sole, SHARE * is_sole
