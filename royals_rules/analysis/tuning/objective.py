"""One `--goal`: a figure to raise, to lower, or to bring to a target."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from royals_rules.analysis.metrics import Metric
from royals_rules.analysis.metrics.named import metric_named
from royals_rules.language.rules import Rules
from royals_rules.language.spelling import decimal_number, fold
from royals_rules.language.typecheck.aims import figure_names, help_for_figure
from royals_rules.simulation.statistics import Estimate, estimate
from royals_rules.support import limits
from royals_rules.support.problems import VariantError, refuse

_SIGNS = {"max": 1, "min": -1}


@dataclass(frozen=True)
class Objective:
    """What is wanted of one metric. With a `target`, the distance from it is to be lowered."""

    metric: Metric
    sign: int  # 1 to raise, -1 to lower
    target: float | None = None

    @property
    def text(self) -> str:
        """It as `--goal` takes it."""
        if self.target is None:
            return f"{'max' if self.sign > 0 else 'min'}:{self.metric.name}"
        return f"{self.metric.name}={Decimal(repr(self.target)).normalize():f}"

    def level(self, reading: Estimate) -> Estimate:
        """Return what is to be raised or lowered: the reading, or its distance from the target."""
        if self.target is None:
            return reading
        below, above = reading.low - self.target, reading.high - self.target
        distance = abs((reading.value or 0) - self.target)
        return estimate(distance, max(below, -above, 0), max(-below, above))

    def change(self, before: Estimate, after: Estimate, difference: Estimate) -> Estimate:
        """Return the change of `level`, given two readings and their paired difference."""
        if self.target is None:
            return difference
        first, second = self.level(before), self.level(after)
        value = (second.value or 0) - (first.value or 0)
        if min(before.low, after.low) > self.target:
            return estimate(value, difference.low, difference.high)
        if max(before.high, after.high) < self.target:
            return estimate(value, -difference.high, -difference.low)
        # The target may lie between the two, so the pairing only bounds the size of the change.
        most = max(-difference.low, difference.high)
        return estimate(
            value, max(second.low - first.high, -most), min(second.high - first.low, most)
        )


def bad_goal(text: str, key: str, /, **details: Any) -> VariantError:
    """Return the error for one `--goal`."""
    return refuse(f"--goal {text}", "bad-goal", f"tuning.bad_goal.{key}", **details)


def _metric(text: str, name: str, rules: Rules) -> Metric:
    """Return the metric of the figure that a goal names."""
    if name not in figure_names(rules):
        help = help_for_figure(rules, name)
        raise refuse(f"--goal {text}", "bad-goal", "aims.unknown", help=help, name=name)
    return metric_named(rules, name)


def _target(text: str, written: str, metric: Metric) -> float:
    """Return the value that a goal asks for, if the metric can have it."""
    if (target := decimal_number(written)) is None:
        raise bad_goal(text, "not_a_number")
    if fold(written).endswith(("%", "٪")) and not metric.is_share:
        raise bad_goal(text, "not_a_share", name=metric.name)
    target = round(target, 6)
    if metric.is_share and not 0 <= target <= 1:
        raise bad_goal(text, "share_out_of_range", name=metric.name)
    if not 0 <= target <= limits.NUMBER:
        raise bad_goal(text, "out_of_range", name=metric.name, most=limits.NUMBER)
    return target


def read_objective(text: str, rules: Rules) -> Objective:
    """Read `max:METRIC`, `min:METRIC` or `METRIC=VALUE`."""
    if not isinstance(text, str):
        raise bad_goal(repr(text), "no_way")
    subject, equals, written = text.partition("=")
    way, colon, name = subject.partition(":")
    if equals and not colon:
        metric = _metric(text, fold(subject), rules)
        return Objective(metric, sign=-1, target=_target(text, written, metric))
    if equals:
        raise bad_goal(text, "way_and_target")
    if way not in _SIGNS:
        raise bad_goal(text, "no_way")
    return Objective(_metric(text, fold(name), rules), _SIGNS[way])
