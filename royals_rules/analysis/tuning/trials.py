"""Plays one trial of a search: a screening, which is quick and proves nothing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from royals_rules.analysis.arms import (
    among_random_players,
    for_screening,
)
from royals_rules.analysis.metrics import RunKind
from royals_rules.analysis.plans import PlannedRun, Run, play_plan
from royals_rules.analysis.sample import gather_metrics
from royals_rules.analysis.tuning.goal import Goal, Readings
from royals_rules.bots.scale import measure_aside
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA, Estimate
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived


def _arm_for(kind: RunKind, arm: Arm, base: Arm) -> Arm:
    """Return the players of a kind of run, who come from the rules as they are."""
    return for_screening(among_random_players(arm) if kind is RunKind.SKILL else arm, base.program)


def _read(goal: Goal, reading: dict[str, Estimate], run: Run) -> None:
    """Add a run's metrics to a reading, with intervals for the luck of the games alone.

    One over a trial's two trainings would be so wide that every trial seemed as good as the best.
    """
    for name, sums in run.samples[0].totals.metrics.items():
        reading[name] = goal.aims[name].metric.estimate(replace(sums, by_training=None), ALPHA)


def play_trial(
    runner: Runner,
    goal: Goal,
    arms: Sequence[Arm],
    bases: Sequence[Arm],
    games: int,
    seed: int,
    share: float,
) -> Readings:
    """Measure a variant. It and the rules as they are each have an arm for each number of players."""
    readings: Readings = [{} for _ in arms]
    plan = []
    for arm, base, reading in zip(arms, bases, readings, strict=True):
        measure_aside(arm.program, runner.task)
        for kind in RunKind:
            if metrics := [aim.metric for aim in goal.aims.values() if aim.metric.run is kind]:
                planned = PlannedRun(
                    stage=Stage.TRIALS,
                    arms=[_arm_for(kind, arm, base)],
                    seed=derived(seed, arm.program.players),
                    games=range(games),
                    gather=partial(gather_metrics, metrics),
                    keep=partial(_read, goal, reading),
                )
                plan.append(planned)
    play_plan(runner, plan, share)
    return readings
