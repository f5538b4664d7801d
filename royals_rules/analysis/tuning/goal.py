"""What `tune` aims for: a weighted mean of metrics, over the numbers of players."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from royals_rules.analysis.experiments import Experiments, Run, cost_of
from royals_rules.analysis.metrics import METRICS, RunKind
from royals_rules.analysis.sample import gather_metrics
from royals_rules.language.spelling import suggest
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.statistics import Estimate, estimate
from royals_rules.support.problems import refuse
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


def combined(readings: Readings, weights: Mapping[str, float]) -> Estimate:
    """Return the weighted sum of the metrics, averaged over the numbers of players.

    Errors add up within a run, and in squares between runs, which have deals of their own.
    """
    total, errors_below, errors_above = 0.0, [], []
    for reading in readings:
        terms = [(weight, reading[name]) for name, weight in weights.items()]
        value = sum(weight * (metric.value or 0) for weight, metric in terms)
        ends = [sorted((weight * metric.low, weight * metric.high)) for weight, metric in terms]
        total += value
        errors_below.append(value - sum(low for low, _ in ends))
        errors_above.append(sum(high for _, high in ends) - value)
    count = len(readings)
    return estimate(
        total / count,
        (total - math.hypot(*errors_below)) / count,
        (total + math.hypot(*errors_above)) / count,
    )


@dataclass(frozen=True)
class Goal:
    """The metrics to raise and to lower."""

    signs: dict[str, int]  # by metric: 1 to raise it, -1 to lower it

    @classmethod
    def of(cls, texts: Iterable[str]) -> Goal:
        """Read goals such as `min:shared_wins`. With none, return the default."""
        given = [texts] if isinstance(texts, str) else list(texts)
        signs: dict[str, int] = {}
        for text in given or DEFAULT_GOALS:
            way, _, name = text.partition(":")
            flag = f"--goal {text}"
            if way not in ("max", "min"):
                raise refuse(flag, "bad-goal", "tuning.bad_goal.no_way")
            if name not in METRICS:
                help = suggest(name, METRICS)
                raise refuse(flag, "bad-goal", "tuning.bad_goal.unknown", help=help, name=name)
            if name in signs:
                raise refuse(flag, "bad-goal", "tuning.bad_goal.twice", name=name)
            signs[name] = 1 if way == "max" else -1
        return cls(signs)

    @property
    def texts(self) -> list[str]:
        """The goal as `--goal` takes it."""
        return [f"{'max' if sign > 0 else 'min'}:{name}" for name, sign in self.signs.items()]

    @property
    def weights(self) -> dict[str, float]:
        """Weights by which a just noticeable change counts alike in each metric."""
        total = sum(1 / METRICS[name].matters for name in self.signs)
        return {name: sign / METRICS[name].matters / total for name, sign in self.signs.items()}

    def score(self, readings: Readings) -> Estimate:
        """Return how well the readings meet the goal. Higher is better."""
        return combined(readings, self.weights)

    def shown(self, readings: Readings) -> Estimate:
        """Return the score, or for a goal of one metric that metric, even if it is to be lowered."""
        if len(self.signs) == 1:
            return combined(readings, dict.fromkeys(self.signs, 1))
        return self.score(readings)

    def cost(self, experiments: Experiments, arms: Sequence[Arm]) -> float:
        """Return what it costs to measure these arms."""
        cost = 0.0
        for kind in self._metrics_by_run():
            if kind is RunKind.SKILL:
                cost += sum(experiments.skill_run_cost([arm]) for arm in arms)
            else:
                cost += cost_of(arms, experiments.games)
        return cost

    def measure(self, experiments: Experiments, arms: Sequence[Arm], seed: int) -> Readings:
        """Play one variant, which has an arm for each number of players."""
        return _readings([self._play(experiments, [arm], seed) for arm in arms], variant=0)

    def measure_pair(
        self, experiments: Experiments, before: Sequence[Arm], after: Sequence[Arm], seed: int
    ) -> PairedReadings:
        """Play two variants on the same deals. Each has an arm for each number of players."""
        played = [self._play(experiments, pair, seed) for pair in zip(before, after, strict=True)]
        return PairedReadings(
            before=_readings(played, variant=0),
            after=_readings(played, variant=1),
            difference=[
                {name: run.difference(name) for name, run in runs.items()} for runs in played
            ],
        )

    def _metrics_by_run(self) -> dict[RunKind, list[str]]:
        by_run: dict[RunKind, list[str]] = {}
        for name in self.signs:
            by_run.setdefault(METRICS[name].run, []).append(name)
        return by_run

    def _play(self, experiments: Experiments, arms: Sequence[Arm], seed: int) -> dict[str, Run]:
        """Play one number of players, and return the run that measured each metric."""
        own_seed = derived(seed, arms[0].program.players)
        runs: dict[str, Run] = {}
        for kind, names in self._metrics_by_run().items():
            if kind is RunKind.SKILL:
                run = experiments.skill_run(arms, own_seed)
            else:
                gather = partial(gather_metrics, names)
                gather_together = gather if len(arms) == 2 else None
                run = experiments.run(Stage.CHECKING, arms, gather, gather_together, seed=own_seed)
            runs |= dict.fromkeys(names, run)
        experiments.raise_if_stopped()  # a run that was cut short must not be scored
        return runs


def _readings(played: Sequence[Mapping[str, Run]], variant: int) -> Readings:
    """Return the readings of the first variant of some runs (0), or of the second (1)."""
    return [
        {name: run.samples[variant].metric(name) for name, run in runs.items()} for runs in played
    ]
