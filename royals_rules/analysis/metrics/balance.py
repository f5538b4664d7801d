"""How even the seats are.

The best and the worst seat are picked after the fact, so the intervals allow for every pair of
seats that could be those. Otherwise a fair game would always look a little unfair.
"""

from __future__ import annotations

from itertools import permutations

import numpy as np

from royals_rules.analysis.metrics.metric import MORE, NOTICEABLE_SHARE, Metric, define
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.statistics import (
    ALPHA,
    Estimate,
    Joint,
    Numbers,
    estimate,
    unseen_rate,
)


def _gap_weights(sides: range, width: int) -> Numbers:
    """Return the weights that give one side's win rate minus another's, for each ordered pair."""
    unit = np.eye(width) / SHARE
    return np.array([unit[side] - unit[other] for side, other in permutations(sides, 2)])


def _contenders(sums: Joint, weights: Numbers) -> Numbers:
    """Return the weights of the gaps that are not clearly narrower than the widest."""
    gaps = (weights * sums.means).sum(axis=1)
    room = sums.half_width(weights[gaps.argmax()] - weights, ALPHA)
    return np.asarray(weights[gaps.max() - gaps <= room])


def _least_excess(sums: Joint, wider: Numbers, narrower: Numbers, alpha: float) -> float:
    """Return how much the widest of some gaps exceeds the widest of some others, at least.

    Any of the first would do, so each that is tried adds to the risk. All of the others must be
    exceeded, which adds nothing to it.
    """
    contenders = _contenders(sums, wider)
    weights = contenders[:, None] - narrower[None, :]
    least = (weights * sums.means).sum(axis=2) - sums.half_width(weights, alpha / len(contenders))
    return max(float(least.max(axis=0).min()), -1)


class SeatBalance(Metric):
    """1 minus the widest gap between two sides' win rates."""

    def gather(self, *batches: Batch) -> Joint:
        return Joint.of(
            [batch["shares"][: batch.arm.program.sides] for batch in batches], batches[0].trainings
        )

    def estimate(self, sums: Joint, alpha: float) -> Estimate:
        weights = _gap_weights(range(sums.split), sums.split)
        gaps = (weights * sums.means).sum(axis=1)
        least_half_width = unseen_rate(sums.games, alpha)
        low = (
            gaps - np.maximum(sums.half_width(weights, alpha / len(gaps)), least_half_width)
        ).max()
        high = (gaps + np.maximum(sums.half_width(weights, alpha), least_half_width)).max()
        return estimate(1 - gaps.max(), max(1 - high, 0), min(1 - low, 1))

    def difference(self, paired: Joint, alpha: float) -> Estimate:
        width = len(paired.sums)
        first = _gap_weights(range(paired.split), width)
        second = _gap_weights(range(paired.split, width), width)
        before, after = ((gaps * paired.means).sum(axis=1).max() for gaps in (first, second))
        return estimate(
            before - after,
            _least_excess(paired, first, second, alpha),
            -_least_excess(paired, second, first, alpha),
        )


define(SeatBalance(name="seat_balance", better=MORE, noticeable=NOTICEABLE_SHARE))
