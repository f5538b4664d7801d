"""What a metric is, and the usual kind: one sum over games divided by another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from royals_rules.language.aims import AMOUNTS
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.job import Statistic, moments
from royals_rules.simulation.statistics import Estimate, Moments
from royals_rules.support.messages import Message

MORE, LESS, NEITHER = 1, -1, 0  # which is better
NOTICEABLE_SHARE = 0.05  # one game in twenty


class RunKind(Enum):
    """The games that a metric is measured in."""

    MAIN = auto()  # with the caller's bots
    SKILL = auto()  # with a trained player among random ones


@dataclass(frozen=True, kw_only=True)
class Metric:
    """One number that says something of a game. Its words are `metric.NAME` in the catalogues."""

    name: str
    better: int  # MORE, LESS or NEITHER
    noticeable: float  # the smallest difference that players would notice
    is_share: bool = True  # it is shown as a percentage
    is_relative: bool = False  # `noticeable` is a share of its value, if that is above 1
    run: RunKind = RunKind.MAIN

    @property
    def title(self) -> Message:
        """Its name in a table, or at the start of a sentence."""
        return Message(f"metric.{self.name}.title")

    @property
    def in_sentence(self) -> Message:
        """Its name inside a sentence."""
        return Message(f"metric.{self.name}.in_sentence")

    @property
    def meaning(self) -> Message:
        """A sentence that defines it."""
        return Message(f"metric.{self.name}.meaning")

    def noticeable_at(self, value: float) -> float:
        """Return the smallest difference from a value that players would notice."""
        return self.noticeable * (max(abs(value), 1) if self.is_relative else 1)

    def gather(self, *batches: Batch) -> Any:
        """Return sums that can be added up. Two batches are two variants on the same deals."""
        raise NotImplementedError

    def estimate(self, sums: Any, alpha: float) -> Estimate:
        """Return one variant's value, with an interval that misses a share `alpha` of the time."""
        raise NotImplementedError

    def difference(self, paired: Any, alpha: float) -> Estimate:
        """Return the second variant's value minus the first's."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Ratio(Metric):
    """A metric whose `statistic` gives each game's numerator and denominator."""

    statistic: Statistic

    def gather(self, *batches: Batch) -> Moments:
        return moments(self.statistic, *batches)

    def estimate(self, sums: Moments, alpha: float) -> Estimate:
        return sums.rate(alpha=alpha) if self.is_share else sums.mean(alpha=alpha)

    def difference(self, paired: Moments, alpha: float) -> Estimate:
        return paired.difference(alpha=alpha)


METRICS: dict[str, Metric] = {}


def define(metric: Metric) -> None:
    """Add a metric to those that are measured and shown."""
    METRICS[metric.name] = metric


def ratio(*, better: int, noticeable: float) -> Callable[[Statistic], Statistic]:
    """Return a decorator that defines a metric, named after the function that measures it."""

    def register(statistic: Statistic) -> Statistic:
        name = statistic.__name__
        define(
            Ratio(
                name=name,
                statistic=statistic,
                better=better,
                noticeable=noticeable,
                is_share=name not in AMOUNTS,
            )
        )
        return statistic

    return register
