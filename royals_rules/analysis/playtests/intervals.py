"""Intervals for a few games, in which the group is the unit: its games are averaged first."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean, stdev

from royals_rules.simulation.statistics import ALPHA, Estimate, critical_value, estimate
from royals_rules.support import limits

Sample = list[tuple[int, float]]  # each value, after the number of its group
FEWEST_GROUPS = 3  # that can say anything of other people


def _group_means(sample: Iterable[tuple[int, float]]) -> list[float]:
    values = defaultdict(list)
    for group, value in sample:
        values[group].append(value)
    return [fmean(each) for each in values.values()]


def share_of(hits: float, size: int, alpha: float = ALPHA) -> Estimate:
    """Return a share with Clopper and Pearson's interval."""
    from scipy.special import betaincinv

    if not size:
        return estimate(None, 0, 1)
    low = betaincinv(hits, size - hits + 1, alpha / 2) if hits > 0 else 0
    high = betaincinv(hits + 1, size - hits, 1 - alpha / 2) if hits < size else 1
    return estimate(hits / size, low, high)


def share(sample: Sample, alpha: float = ALPHA) -> Estimate:
    """Return the mean of values from 0 to 1. The interval holds however alike a group's games are."""
    means = _group_means(sample)
    return share_of(min(math.fsum(means), len(means)), len(means), alpha)


def amount(
    sample: Sample, alpha: float = ALPHA, low: float = -limits.NUMBER, high: float = limits.NUMBER
) -> Estimate:
    """Return a mean with Student's interval over the groups, or with the given ends if they are too few or alike."""
    means = _group_means(sample)
    if len(means) < FEWEST_GROUPS or not (spread := stdev(means)):
        return estimate(fmean(means) if means else None, low, high)
    mean = fmean(means)
    half_width = critical_value(len(means), alpha) * spread / math.sqrt(len(means))
    return estimate(mean, max(mean - half_width, low), min(mean + half_width, high))
