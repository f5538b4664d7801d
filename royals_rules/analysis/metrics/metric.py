"""What a metric is, and the usual kind: one sum over games divided by another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from royals_rules.simulation.arena import Batch
from royals_rules.simulation.job import Measure, moments
from royals_rules.simulation.statistics import Estimate

MORE, LESS, NEITHER = 1, -1, 0


@dataclass(frozen=True, kw_only=True)
class Metric:
    name: str
    title: str
    meaning: str
    better: int
    matters: float  # the smallest difference that players would notice
    is_share: bool = True
    run: str = "main"  # or `skill`: a strong bot among random ones

    def gather(self, *batches: Batch) -> Any:
        """Sums that can be added up. Two batches are two variants on the same deals."""
        raise NotImplementedError

    def estimate(self, sums: Any, alpha: float) -> Estimate:
        raise NotImplementedError

    def difference(self, paired: Any, alpha: float) -> Estimate:
        """The second variant's value less the first's."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Ratio(Metric):
    measure: Measure

    def gather(self, *batches: Batch) -> Any:
        return moments(self.measure, *batches)

    def estimate(self, sums: Any, alpha: float) -> Estimate:
        found: Estimate = (sums.rate if self.is_share else sums.mean)(alpha=alpha)
        return found

    def difference(self, paired: Any, alpha: float) -> Estimate:
        found: Estimate = paired.difference(alpha=alpha)
        return found


METRICS: dict[str, Metric] = {}


def define(metric: Metric) -> None:
    METRICS[metric.name] = metric


def ratio(title: str, **keys: Any) -> Callable[[Measure], Measure]:
    """Defines a metric that is named after its measure."""

    def register(measure: Measure) -> Measure:
        define(Ratio(name=measure.__name__, title=title, measure=measure, **keys))
        return measure

    return register
