"""What `tune` aims for: a weighted mean of metrics, over the numbers of players."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from royals_rules.analysis.experiment import Experiment
from royals_rules.analysis.findings.evidence import Evidence
from royals_rules.analysis.metrics import RunKind
from royals_rules.analysis.tuning.objective import Objective, bad_goal, read_objective
from royals_rules.language.rules import Rules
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

    objectives: dict[str, Objective]  # by the metric's name

    @classmethod
    def of(cls, texts: Iterable[str], rules: Rules) -> Goal:
        """Read goals such as `min:shared_wins` or `margin=3`. With none, return the default."""
        given = [texts] if isinstance(texts, str) else list(texts)
        objectives: dict[str, Objective] = {}
        for text in given or DEFAULT_GOALS:
            objective = read_objective(text, rules)
            if objective.metric.name in objectives:
                raise bad_goal(text, "twice", name=objective.metric.name)
            objectives[objective.metric.name] = objective
        return cls(objectives)

    @property
    def texts(self) -> list[str]:
        """The goal as `--goal` takes it."""
        return [objective.text for objective in self.objectives.values()]

    @property
    def targeted(self) -> list[str]:
        """The names of the metrics that have a target."""
        return [name for name, objective in self.objectives.items() if objective.target is not None]

    @property
    def weights(self) -> dict[str, float]:
        """Weights by which a just noticeable change counts alike in each metric."""
        objectives = self.objectives.items()
        return {
            name: objective.sign * self.noticeable / objective.metric.noticeable
            for name, objective in objectives
        }

    @property
    def noticeable(self) -> float:
        """What a just noticeable change in one metric adds to the score."""
        return 1 / sum(1 / objective.metric.noticeable for objective in self.objectives.values())

    def reading(self, evidence: Evidence) -> dict[str, Estimate]:
        """Return the goal's figures at one number of players."""
        figures = {name: evidence.figure(each.metric) for name, each in self.objectives.items()}
        return {name: figure for name, figure in figures.items() if figure}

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
                name: objective.change(before[name], after[name], difference[name])
                for name, objective in self.objectives.items()
            }
            for before, after, difference in by_count
        ]
        return combined(changes, self.weights, errors_cancel=not self.targeted)

    def shown(self, readings: Readings) -> Estimate:
        """Return the score, or for a goal of one metric that metric, whatever is wanted of it."""
        if len(self.objectives) == 1:
            return combined(readings, dict.fromkeys(self.objectives, 1))
        return self.score(readings)

    def paired_readings(self, experiments: Sequence[Experiment], alpha: float) -> PairedReadings:
        """Return what experiments on two variants have measured, with intervals at `alpha`."""
        readings = PairedReadings([], [], [])
        for experiment in experiments:
            before, after, difference = {}, {}, {}
            for name, objective in self.objectives.items():
                run = experiment.runs["skill" if objective.metric.run is RunKind.SKILL else "main"]
                paired = run.together.metrics[name]
                before[name] = objective.metric.estimate(paired.arm(0), alpha)
                after[name] = objective.metric.estimate(paired.arm(1), alpha)
                difference[name] = objective.metric.difference(paired, alpha)
            readings.before.append(before)
            readings.after.append(after)
            readings.difference.append(difference)
        return readings

    def _levels(self, readings: Readings) -> Readings:
        return [
            {name: objective.level(reading[name]) for name, objective in self.objectives.items()}
            for reading in readings
        ]
