"""How even the seats are.

The best and the worst seat are picked after the fact, so the intervals allow for every pair of
seats. Otherwise a fair game would always look a little unfair.
"""

from __future__ import annotations

from itertools import permutations

import numpy as np

from royals_rules.analysis.metrics.metric import MORE, Metric, define
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.statistics import Estimate, Joint, Numbers, estimate, unseen_rate


def _gap_weights(sides: range, width: int) -> Numbers:
    """Return the weights that give one side's win rate minus another's, for each ordered pair."""
    unit = np.eye(width) / SHARE
    return np.array([unit[side] - unit[other] for side, other in permutations(sides, 2)])


class SeatBalance(Metric):
    """1 minus the widest gap between two sides' win rates."""

    def gather(self, *batches: Batch) -> Joint:
        return Joint.of(
            [batch["shares"][: batch.arm.program.sides] for batch in batches], batches[0].trainings
        )

    def estimate(self, sums: Joint, alpha: float) -> Estimate:
        weights = _gap_weights(range(sums.split), sums.split)
        gaps = (weights * sums.means).sum(axis=1)
        least_reach = unseen_rate(sums.games, alpha)
        low = (gaps - np.maximum(sums.reach(weights, alpha / len(gaps)), least_reach)).max()
        high = (gaps + np.maximum(sums.reach(weights, alpha), least_reach)).max()
        return estimate(1 - gaps.max(), max(1 - high, 0), min(1 - low, 1))

    def difference(self, paired: Joint, alpha: float) -> Estimate:
        width = len(paired.sums)
        first = _gap_weights(range(paired.split), width)
        second = _gap_weights(range(paired.split, width), width)
        weights = first[:, None] - second[None, :]
        changes = (weights * paired.means).sum(axis=2)
        reach = paired.reach(weights, alpha / max(changes.shape))
        return estimate(
            changes.min(axis=1).max(),
            max((changes - reach).max(axis=0).min(), -1),
            min((changes + reach).min(axis=1).max(), 1),
        )


define(SeatBalance(name="seat_balance", better=MORE, matters=0.02))
