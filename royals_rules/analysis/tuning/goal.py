"""What `tune` aims for: a weighted mean of metrics, over the numbers of players."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from royals_rules.analysis.experiment import Experiment
from royals_rules.analysis.metrics import RunKind
from royals_rules.analysis.tuning.aim import Aim, bad_goal, read_aim
from royals_rules.simulation.statistics import Estimate, estimate

DEFAULT_GOALS = ("max:seat_balance", "max:character_variety")
Readings = list[dict[str, Estimate]]  # for each number of players, by metric


@dataclass(frozen=True)
class PairedReadings:
    """The readings of two variants on the same deals."""

    before: Readings
    after: Readings
    difference: Readings


def combined(
    readings: Readings, weights: Mapping[str, float], errors_cancel: bool = True
) -> Estimate:
    """Return the weighted sum of the metrics, averaged over the numbers of players.

    Errors add up within a run. Runs have deals of their own, so between them errors partly cancel,
    but not those of distances: near the target, luck can only make a distance larger.
    """
    total, errors_below, errors_above = 0.0, [], []
    for reading in readings:
        terms = [(weight, reading[name]) for name, weight in weights.items()]
        value = sum(weight * (metric.value or 0) for weight, metric in terms)
        ends = [sorted((weight * metric.low, weight * metric.high)) for weight, metric in terms]
        total += value
        errors_below.append(value - sum(low for low, _ in ends))
        errors_above.append(sum(high for _, high in ends) - value)
    below, above = (
        math.hypot(*errors) if errors_cancel else sum(errors)
        for errors in (errors_below, errors_above)
    )
    count = len(readings)
    return estimate(total / count, (total - below) / count, (total + above) / count)


@dataclass(frozen=True)
class Goal:
    """The metrics to raise, to lower, and to bring to a target."""

    aims: dict[str, Aim]  # by the metric's name

    @classmethod
    def of(cls, texts: Iterable[str], characters: Sequence[str]) -> Goal:
        """Read goals such as `min:shared_wins` or `margin=3`. With none, return the default."""
        given = [texts] if isinstance(texts, str) else list(texts)
        aims: dict[str, Aim] = {}
        for text in given or DEFAULT_GOALS:
            aim = read_aim(text, characters)
            if aim.metric.name in aims:
                raise bad_goal(text, "twice", name=aim.metric.name)
            aims[aim.metric.name] = aim
        return cls(aims)

    @property
    def texts(self) -> list[str]:
        """The goal as `--goal` takes it."""
        return [aim.text for aim in self.aims.values()]

    @property
    def targeted(self) -> list[str]:
        """The names of the metrics that have a target."""
        return [name for name, aim in self.aims.items() if aim.target is not None]

    @property
    def weights(self) -> dict[str, float]:
        """Weights by which a just noticeable change counts alike in each metric."""
        aims = self.aims.items()
        return {name: aim.sign * self.noticeable / aim.metric.noticeable for name, aim in aims}

    @property
    def noticeable(self) -> float:
        """What a just noticeable change in one metric adds to the score."""
        return 1 / sum(1 / aim.metric.noticeable for aim in self.aims.values())

    def score(self, readings: Readings) -> Estimate:
        """Return how well the readings meet the goal. Higher is better."""
        return combined(self._levels(readings), self.weights, errors_cancel=not self.targeted)

    def distance(self, readings: Readings, name: str) -> Estimate:
        """Return how far one metric is from its target, on average."""
        return combined(self._levels(readings), {name: 1}, errors_cancel=False)

    def gain(self, paired: PairedReadings) -> Estimate:
        """Return the second variant's score minus the first's."""
        by_count = zip(paired.before, paired.after, paired.difference, strict=True)
        changes = [
            {
                name: aim.change(before[name], after[name], difference[name])
                for name, aim in self.aims.items()
            }
            for before, after, difference in by_count
        ]
        return combined(changes, self.weights, errors_cancel=not self.targeted)

    def shown(self, readings: Readings) -> Estimate:
        """Return the score, or for a goal of one metric that metric, whatever is wanted of it."""
        if len(self.aims) == 1:
            return combined(readings, dict.fromkeys(self.aims, 1))
        return self.score(readings)

    def paired_readings(self, experiments: Sequence[Experiment], alpha: float) -> PairedReadings:
        """Return what experiments on two variants have measured, with intervals at `alpha`."""
        readings = PairedReadings([], [], [])
        for experiment in experiments:
            before, after, difference = {}, {}, {}
            for name, aim in self.aims.items():
                run = experiment.runs["skill" if aim.metric.run is RunKind.SKILL else "main"]
                paired = run.together.metrics[name]
                before[name] = aim.metric.estimate(paired.arm(0), alpha)
                after[name] = aim.metric.estimate(paired.arm(1), alpha)
                difference[name] = aim.metric.difference(paired, alpha)
            readings.before.append(before)
            readings.after.append(after)
            readings.difference.append(difference)
        return readings

    def _levels(self, readings: Readings) -> Readings:
        return [
            {name: aim.level(reading[name]) for name, aim in self.aims.items()}
            for reading in readings
        ]
