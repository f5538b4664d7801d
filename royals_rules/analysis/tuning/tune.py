"""Searches for better numbers."""

from __future__ import annotations

import contextlib
import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from royals_rules.analysis.experiments import Experiments, arm_of, default_games, player_counts
from royals_rules.analysis.summaries.tuning import tuning_blocks
from royals_rules.analysis.tuning.goal import Goal, PairedReadings, combined
from royals_rules.analysis.tuning.parameters import Parameter, Ranges, parameters_of
from royals_rules.analysis.tuning.search import combinations, next_values, settle
from royals_rules.analysis.tuning.study import Question, Study, Trial, Values
from royals_rules.analysis.tuning_record import BeforeAndAfter, TuningRecord
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, program_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.extras import need
from royals_rules.support.file_formats import checksum
from royals_rules.support.problems import VariantError, at_least_one
from royals_rules.support.progress import (
    STOPS,
    CancelToken,
    OnProgress,
    Stage,
    Task,
    TitledProgress,
)
from royals_rules.support.seeds import derived

_USUAL_GAMES = 2000
_CHECK_FACTOR = 5  # the check plays this many times a trial's games
_CHECK_DEALS = 100  # apart from the seeds that the numbers of players derive
_ERRORS_IN_AN_INTERVAL = 4  # a 95% interval is about four standard errors wide


@dataclass(frozen=True)
class Tuning(TuningRecord, Shown):
    """What `tune` found. The figures are from fresh deals; if it was stopped there are none."""

    def _blocks(self) -> Iterator[Block]:
        return tuning_blocks(self)


def _rules_checksum(variant: Variant) -> str:
    """Return a checksum of all that affects play."""
    ignored = ("name", "description", "format")
    return checksum({key: value for key, value in variant.to_dict().items() if key not in ignored})


@dataclass(kw_only=True)
class _Tuner:
    """Plays a search's trials, and can say what the best of them is at any moment."""

    variant: Variant
    parameters: Sequence[Parameter]
    goal: Goal
    counts: list[int]
    bots: Bots
    budget: int  # trials in all, with those that the study has already
    study: Study
    experiments: Experiments
    checked: PairedReadings | None = None  # the rules as they are and the best, on fresh deals

    def play(self) -> None:
        """Search, then check the result. Progress covers only the trials that are left to play."""
        experiments, task, study = self.experiments, self.experiments.task, self.study
        original = self._arms(self.variant)
        trial_cost = self.goal.cost(experiments, original)
        check_cost = 2 * _CHECK_FACTOR * trial_cost
        most_trials = min(self.budget, combinations(self.parameters))
        task.offer(self.result)
        while values := next_values(self.parameters, study, self.budget):
            experiments.expect((most_trials - len(study.trials)) * trial_cost + check_cost)
            with task.portion(0):  # the trials' games move the overall figure, not their count
                task.report(Stage.TRIALS, len(study.trials), self.budget)
            with task.quietly():
                study.add(self._try(values))
            task.offer(self.result)
        # If no trial had valid rules, this raises the first one's problems.
        best = settle(self.parameters, study.trials) or study.trials[0]
        tuned = self._arms(self._with_values(best.values))
        experiments.games *= _CHECK_FACTOR
        experiments.expect(self.goal.cost(experiments, [*original, *tuned]))
        seed = derived(study.seed, _CHECK_DEALS)
        checked = self.goal.measure_pair(experiments, original, tuned, seed)
        experiments.finish()
        self.checked = checked

    def _arms(self, variant: Variant) -> list[Arm]:
        return [arm_of(variant, count, self.bots) for count in self.counts]

    def _changes(self, values: Values) -> dict[str, int]:
        """Return the values that differ from the rules as they are, by path."""
        pairs = zip(self.parameters, values, strict=True)
        return {parameter.path: value for parameter, value in pairs if value != parameter.now}

    def _with_values(self, values: Values) -> Variant:
        """Return the variant with these values. Raise if it has errors at any number of players."""
        changed = self.variant.changed(overrides=self._changes(values))
        for count in self.counts:
            program_of(changed, count)
        return changed

    def _try(self, values: Values) -> Trial:
        try:
            changed = self._with_values(values)
        except VariantError:
            return Trial(values, score=None)
        readings = self.goal.measure(self.experiments, self._arms(changed), self.study.seed)
        score = self.goal.score(readings)
        return Trial(values, score.value, noise=(score.high - score.low) / _ERRORS_IN_AN_INTERVAL)

    def result(self) -> Tuning | None:
        """Return the best so far, or None if no trial has had valid rules."""
        best = settle(self.parameters, self.study.trials)
        if not best:
            return None
        changes = self._changes(best.values)
        paths = [parameter.path for parameter in self.parameters]
        flags = [word for path, value in changes.items() for word in ("--set", f"{path}={value}")]
        unchecked = Tuning(
            variant=self.variant.name,
            seed=self.study.seed,
            players=self.counts,
            goals=self.goal.texts,
            trials=len(self.study.trials),
            best=dict(zip(paths, best.values, strict=True)),
            flags=shlex.join(flags),
            before=None,
            after=None,
            gain=None,
            held=False,
            metrics={},
            _tuned=self.variant.changed(overrides=changes),
            _signs=self.goal.signs,
        )
        if not self.checked:
            return unchecked
        before, after = self.checked.before, self.checked.after
        gain = self.goal.score(self.checked.difference)
        return replace(
            unchecked,
            before=self.goal.shown(before),
            after=self.goal.shown(after),
            gain=gain,
            held=gain.low > 0,
            metrics={
                name: BeforeAndAfter(
                    before=combined(before, {name: 1}), after=combined(after, {name: 1})
                )
                for name in self.goal.signs
            },
        )


def tune(
    variant: Variant | VariantSource,
    vary: Ranges,
    *,
    goals: Iterable[str] = (),
    trials: int = 40,
    study: str | os.PathLike[str] | None = None,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots = "greedy",
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: TitledProgress | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Tuning:
    """Search for better numbers. Needs the `tune` extra.

    `vary` maps each path to its lowest and highest value, and `goals` are such as `min:shared_wins`.
    `on_progress` is given a `Progress` now and then. If `cancel` stops the call, it raises
    `Cancelled`, whose `partial` is the best so far. The other arguments are `royals tune`'s flags.
    """
    need("optuna", "tune")
    at_least_one("--trials", trials)
    variant, goal = as_variant(variant), Goal.of(goals)
    parameters, counts = parameters_of(variant, vary), player_counts([variant], players)
    first_arm = arm_of(variant, counts[0], bots)
    games = default_games(games, _USUAL_GAMES, first_arm)
    question = Question(
        rules=_rules_checksum(variant),
        vary=[[parameter.path, parameter.low, parameter.high] for parameter in parameters],
        goal=goal.texts,
        players=counts,
        games=games,
        bots=str(first_arm.lineup),
    )
    opened = Study.open(Path(study) if study else None, question, seed)
    task = Task(cancel, on_progress, titled=progress)
    with Runner(jobs, cluster, task) as runner:
        tuner = _Tuner(
            variant=variant,
            parameters=parameters,
            goal=goal,
            counts=counts,
            bots=bots,
            budget=trials,
            study=opened,
            experiments=Experiments(runner, opened.seed, games),
        )
        with contextlib.suppress(*STOPS):
            tuner.play()
    result = tuner.result()
    if result is None or not tuner.checked:
        raise task.stopped(result)
    return result
