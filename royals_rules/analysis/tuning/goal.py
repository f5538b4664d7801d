"""What `tune` aims for: a weighted mean of metrics, over the numbers of players."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.experiments import Experiments, Run, cost_of
from royals_rules.analysis.metrics import Metric, RunKind
from royals_rules.analysis.sample import Totals
from royals_rules.analysis.tuning.aim import Aim, bad_goal, read_aim
from royals_rules.bots.scale import measure_aside
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.statistics import ALPHA, Estimate, estimate
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived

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


def _gather(metrics: Sequence[Metric], *batches: Batch) -> Totals:
    return Totals(metrics={metric.name: metric.gather(*batches) for metric in metrics})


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
        total = sum(1 / aim.metric.matters for aim in self.aims.values())
        return {name: aim.sign / aim.metric.matters / total for name, aim in self.aims.items()}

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

    def cost(self, experiments: Experiments, arms: Sequence[Arm]) -> float:
        """Return what it costs to train and to measure these arms."""
        return self.training_cost(experiments, arms) + self.playing_cost(experiments, arms)

    def training_cost(self, experiments: Experiments, arms: Sequence[Arm]) -> float:
        """Return the cost of training the arms' own bots, if any metric is measured with them."""
        if RunKind.MAIN not in self._metrics_by_run():
            return 0.0
        return experiments.training_cost(arms)

    def playing_cost(self, experiments: Experiments, arms: Sequence[Arm]) -> float:
        """Return the cost of the games that measure these arms."""
        for arm in arms:
            measure_aside(arm.program, experiments.task)  # costs need it, and this can be stopped
        cost = 0.0
        for kind in self._metrics_by_run():
            if kind is RunKind.SKILL:
                cost += sum(experiments.skill_run_cost([arm]) for arm in arms)
            else:
                cost += cost_of(arms, experiments.games)
        return cost

    def measure(self, experiments: Experiments, arms: Sequence[Arm], seed: int) -> Readings:
        """Play one variant, which has an arm for each number of players.

        The intervals are for the luck of the games alone. One over a trial's two trainings would
        be so wide that every trial seemed as good as the best.
        """
        readings = []
        for arm in arms:
            reading = {}
            for name, run in self._play(experiments, [arm], seed).items():
                sums = replace(run.samples[0].totals.metrics[name], by_training=None)
                reading[name] = self.aims[name].metric.estimate(sums, ALPHA)
            readings.append(reading)
        return readings

    def measure_pair(
        self, experiments: Experiments, before: Sequence[Arm], after: Sequence[Arm], seed: int
    ) -> PairedReadings:
        """Play two variants on the same deals. Each has an arm for each number of players."""
        played = [self._play(experiments, pair, seed) for pair in zip(before, after, strict=True)]
        return PairedReadings(
            before=[self._reading(runs, variant=0) for runs in played],
            after=[self._reading(runs, variant=1) for runs in played],
            difference=[self._difference(runs) for runs in played],
        )

    def _levels(self, readings: Readings) -> Readings:
        return [
            {name: aim.level(reading[name]) for name, aim in self.aims.items()}
            for reading in readings
        ]

    def _reading(self, runs: Mapping[str, Run], variant: int) -> dict[str, Estimate]:
        """Return the metrics of the first variant of some runs (0), or of the second (1)."""
        return {
            name: aim.metric.estimate(runs[name].samples[variant].totals.metrics[name], ALPHA)
            for name, aim in self.aims.items()
        }

    def _difference(self, runs: Mapping[str, Run]) -> dict[str, Estimate]:
        return {
            name: aim.metric.difference(runs[name].together.metrics[name], ALPHA)
            for name, aim in self.aims.items()
        }

    def _metrics_by_run(self) -> dict[RunKind, list[Metric]]:
        by_run: dict[RunKind, list[Metric]] = {}
        for aim in self.aims.values():
            by_run.setdefault(aim.metric.run, []).append(aim.metric)
        return by_run

    def _play(self, experiments: Experiments, arms: Sequence[Arm], seed: int) -> dict[str, Run]:
        """Play one number of players, and return the run that measured each metric."""
        own_seed = derived(seed, arms[0].program.players)
        runs: dict[str, Run] = {}
        for kind, metrics in self._metrics_by_run().items():
            if kind is RunKind.SKILL:
                run = experiments.skill_run(arms, own_seed)
            else:
                gather = partial(_gather, metrics)
                gather_together = gather if len(arms) == 2 else None
                run = experiments.run(Stage.CHECKING, arms, gather, gather_together, seed=own_seed)
            runs |= {metric.name: run for metric in metrics}
        experiments.raise_if_stopped()  # a run that was cut short must not be scored
        return runs
