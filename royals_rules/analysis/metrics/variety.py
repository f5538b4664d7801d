"""Whether each character is a real choice: sometimes played, and sometimes kept."""

from __future__ import annotations

import numpy as np

from royals_rules.analysis.metrics.metric import MORE, Metric, define
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.statistics import Estimate, Joint, Numbers, estimate, unseen_rate

_FLATNESS = 4  # any rate near the middle is as good as another


def _value_and_gradient(means: Numbers) -> tuple[float, Numbers]:
    """From each character's users and then its holders. One that nobody holds is never played."""
    users, holders = np.split(means, 2)
    holders = np.where(holders > 0, holders, 1)
    rates = users / holders
    lean = 2 * rates - 1
    slope = -2 * _FLATNESS * lean ** (_FLATNESS - 1) / len(rates) / holders
    return float(1 - (lean**_FLATNESS).mean()), np.concatenate([slope, -slope * rates])


class CharacterVariety(Metric):
    def gather(self, *batches: Batch) -> Joint:
        return Joint.of([np.concatenate([batch["users"], batch["holders"]]) for batch in batches])

    def estimate(self, sums: Joint, alpha: float) -> Estimate:
        value, gradient = _value_and_gradient(sums.means)
        reach = max(sums.reach(gradient, alpha), unseen_rate(sums.games, alpha))
        return estimate(value, max(value - reach, 0), min(value + reach, 1))

    def difference(self, paired: Joint, alpha: float) -> Estimate:
        (a, slope_a), (b, slope_b) = map(
            _value_and_gradient, np.split(paired.means, [paired.split])
        )
        reach = paired.reach(np.concatenate([-slope_a, slope_b]), alpha)
        return estimate(b - a, max(b - a - reach, -1), min(b - a + reach, 1))


define(
    CharacterVariety(
        name="character_variety",
        title="Character variety",
        meaning="1 if each character is sometimes played and sometimes kept; one that is always or never played takes its share away.",
        better=MORE,
        matters=0.02,
    )
)
