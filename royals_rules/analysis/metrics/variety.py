"""Whether each character is a real choice: sometimes played, and sometimes kept."""

from __future__ import annotations

import numpy as np

from royals_rules.analysis.metrics.metric import (
    MORE,
    NOTICEABLE_SHARE,
    Metric,
    define,
)
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.statistics import Estimate, Joint, Numbers, estimate, unseen_rate

_FLATNESS = 4  # any rate near the middle is as good as another


def _value_and_gradient(means: Numbers) -> tuple[float, Numbers]:
    """Return the variety and its gradient, from each character's users and then its holders.

    A character that nobody holds counts as never played.
    """
    users, holders = np.split(means, 2)
    holders = np.where(holders > 0, holders, 1)
    rates = users / holders
    lean = 2 * rates - 1  # from -1, never played, to 1, always played
    slope = -2 * _FLATNESS * lean ** (_FLATNESS - 1) / len(rates) / holders
    return float(1 - (lean**_FLATNESS).mean()), np.concatenate([slope, -slope * rates])


class CharacterVariety(Metric):
    """1 minus the mean of how far each character leans towards always or never being played."""

    def gather(self, *batches: Batch) -> Joint:
        return Joint.of(
            [np.concatenate([batch["users"], batch["holders"]]) for batch in batches],
            batches[0].trainings,
        )

    def estimate(self, sums: Joint, alpha: float) -> Estimate:
        if not sums.means.any():  # nobody ever has a character to play
            return estimate(None, 0, 1)
        value, gradient = _value_and_gradient(sums.means)
        half_width = max(sums.half_width(gradient, alpha), unseen_rate(sums.games, alpha))
        return estimate(value, max(value - half_width, 0), min(value + half_width, 1))

    def difference(self, paired: Joint, alpha: float) -> Estimate:
        if not (paired.means[: paired.split].any() and paired.means[paired.split :].any()):
            return estimate(None, -1, 1)
        before, slope_before = _value_and_gradient(paired.means[: paired.split])
        after, slope_after = _value_and_gradient(paired.means[paired.split :])
        change = after - before
        half_width = paired.half_width(np.concatenate([-slope_before, slope_after]), alpha)
        return estimate(change, max(change - half_width, -1), min(change + half_width, 1))


define(CharacterVariety(name="character_variety", better=MORE, noticeable=NOTICEABLE_SHARE))
