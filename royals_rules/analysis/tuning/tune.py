"""Searches for better numbers."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from royals_rules.analysis.arms import arm_of
from royals_rules.analysis.budget import games_for_bots
from royals_rules.analysis.counts import Players, player_counts
from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.findings.verdicts import Weighing
from royals_rules.analysis.patch import Patch
from royals_rules.analysis.tuning.goal import Goal, combined
from royals_rules.analysis.tuning.parameters import Parameter, Ranges, parameters_of
from royals_rules.analysis.tuning.record import BeforeAndAfter, TuningRecord
from royals_rules.analysis.tuning.search import combinations, next_values, settle
from royals_rules.analysis.tuning.study import SearchSettings, Study, Trial, Values, stored_bots
from royals_rules.analysis.tuning.summary import tuning_blocks
from royals_rules.analysis.tuning.trials import play_trial
from royals_rules.analysis.weighing import weigh
from royals_rules.bots.lineup import Bots, line_up
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.standalone import without_looks
from royals_rules.language.variant import Variant, as_variant, program_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA, Estimate
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.extras import need
from royals_rules.support.file_formats import checksum
from royals_rules.support.files import attach_partial_result
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, at_least_one
from royals_rules.support.progress import (
    STOPS,
    CancelToken,
    OnProgress,
    Stage,
    Task,
)
from royals_rules.support.seeds import derived
from royals_rules.support.shell import command_line

_USUAL_BOTS = "trained"
_USUAL_GAMES = 2000
_CHECK_FACTOR = 5  # if a trial's games are given, the check plays this many times as many
_TRIALS_IN_A_CHECK = 20  # about how long the check takes, for the progress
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
    return checksum(
        {key: value for key, value in without_looks(variant).items() if key not in ignored}
    )


def _default_bots(study: Path | None, variant: Variant, players: int) -> str:
    """Return the bots of a study that is under way, or else the usual ones.

    A file never causes an import, so a study of Python bots needs them named again.
    """
    if bots := stored_bots(study):
        with contextlib.suppress(VariantError):
            line_up(bots, program_of(variant, players), may_import=False)
            return bots
    return _USUAL_BOTS


@dataclass(kw_only=True)
class _Tuner:
    """Plays a search's trials, and can say what the best of them is at any moment."""

    variant: Variant
    parameters: Sequence[Parameter]
    goal: Goal
    counts: list[int]
    options: Options  # of the check
    games: int  # of a trial
    budget: int  # trials in all, with those that the study has already
    study: Study
    runner: Runner
    experiments: Sequence[Experiment] = ()  # of the check: the rules as they are, and the best
    weighing: Weighing | None = None  # set after the check

    def play(self) -> None:
        """Search, then weigh the result on fresh deals and with fully trained players."""
        task, study = self.runner.task, self.study
        task.offer(self.result)
        self._search()
        # If no trial had valid rules, this raises the first one's problems.
        best = settle(self.parameters, study.trials) or study.trials[0]
        variants = [self.variant, self._with_values(best.values)]
        if best.score is None:
            raise study.damaged(Message("tuning.trial_without_score"))
        seed = derived(study.seed, _CHECK_DEALS)
        self.experiments = [
            Experiment(variants, count, replace(self.options, seed=derived(seed, count)), task)
            for count in self.counts
        ]
        self.weighing = weigh(
            self.runner, self.experiments, stage=Stage.CHECKING, open_counts=self._open_counts
        )
        task.finish(Stage.CHECKING, 0)

    def _search(self) -> None:
        """Play the trials. Progress covers only those that the study does not have yet."""
        task, study, bases = self.runner.task, self.study, self._arms(self.variant)
        most_trials = min(self.budget, combinations(self.parameters))
        while values := next_values(self.parameters, study, self.budget):
            with task.portion(0):  # the trials' games move the overall figure, not their count
                task.report(Stage.TRIALS, len(study.trials), self.budget)
            try:
                arms = self._arms(self._with_values(values))
            except VariantError:
                study.add(Trial(values, score=None))
                continue
            share = 1 / (most_trials - len(study.trials) + _TRIALS_IN_A_CHECK)
            with task.quietly():
                readings = play_trial(
                    self.runner, self.goal, arms, bases, self.games, study.seed, share
                )
            score = self.goal.score(readings)
            study.add(Trial(values, score.value, (score.high - score.low) / _ERRORS_IN_AN_INTERVAL))
            task.offer(self.result)

    def _gain(self) -> Estimate:
        """Return how much better the goal is met, with an interval that holds over all the looks."""
        alpha = ALPHA / len(self.experiments[0].budget.looks)
        return self.goal.gain(self.goal.paired_readings(self.experiments, alpha))

    def _open_counts(self, weighing: Weighing) -> Collection[int]:
        """Return every count while a noticeable gain is open, and then those that the verdict needs."""
        gain = self._gain()
        is_open = gain.low <= 0 and gain.high >= self.goal.noticeable and not weighing.is_same_play
        return self.counts if is_open else weighing.open_counts

    def _arms(self, variant: Variant) -> list[Arm]:
        return [
            arm_of(variant, count, self.options.bots, self.options.trainings)
            for count in self.counts
        ]

    def _patch(self, values: Values) -> Patch:
        """Return the values that differ from the rules as they are."""
        pairs = zip(self.parameters, values, strict=True)
        return Patch({each.path: value for each, value in pairs if value != each.now})

    def _with_values(self, values: Values) -> Variant:
        """Return the variant with these values. Raise if it has errors at any number of players."""
        changed = self._patch(values).applied_to(self.variant)
        for count in self.counts:
            program_of(changed, count)
        return changed

    def result(self) -> Tuning | None:
        """Return the best so far, or None if no trial has had valid rules."""
        best = settle(self.parameters, self.study.trials)
        if not best:
            return None
        patch = self._patch(best.values)
        paths = [parameter.path for parameter in self.parameters]
        unchecked = Tuning(
            variant=self.variant.name,
            seed=self.study.seed,
            players=self.counts,
            goals=self.goal.texts,
            trials=len(self.study.trials),
            best=dict(zip(paths, best.values, strict=True)),
            flags=command_line(patch.flags),
            before=None,
            after=None,
            gain=None,
            held=False,
            verdict=None,
            summary=None,
            metrics={},
            distances={},
            bots=self.study.question["bots"],
            trainings=self._arms(self.variant)[0].lineup.trainings,
            _tuned=patch.applied_to(self.variant),
            _aims=self.goal.aims,
            _ranges_hold_the_rules=all(
                parameter.start == parameter.now for parameter in self.parameters
            ),
        )
        if not self.weighing:
            return unchecked
        readings, gain = self.goal.paired_readings(self.experiments, ALPHA), self._gain()
        before, after = readings.before, readings.after
        samples = [each.runs["main"].samples[0] for each in self.experiments]
        return replace(
            unchecked,
            before=self.goal.shown(before),
            after=self.goal.shown(after),
            gain=gain,
            held=gain.low > 0 and all(sample.can_prove for sample in samples),
            verdict=self.weighing.verdict.value,
            summary=self.weighing.summary,
            trainings=max(sample.arm.lineup.trainings for sample in samples),
            metrics={
                name: BeforeAndAfter(
                    before=combined(before, {name: 1}), after=combined(after, {name: 1})
                )
                for name in self.goal.aims
            },
            distances={
                name: BeforeAndAfter(
                    before=self.goal.distance(before, name), after=self.goal.distance(after, name)
                )
                for name in self.goal.targeted
            },
        )


def tune(
    variant: Variant | VariantSource,
    vary: Ranges,
    *,
    goals: Iterable[str] = (),
    trials: int = 40,
    study: str | os.PathLike[str] | None = None,
    players: Players = None,
    games: int | None = None,
    bots: Bots | None = None,
    trainings: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Tuning:
    """Search for better numbers. Needs the `tune` extra.

    `vary` maps each path to its lowest and highest value, and `goals` are such as `min:shared_wins`
    or `play_rate.queen=0.5`. `bots` are `trained`, unless the `study` was begun with others.
    `on_progress` is given a `Progress` now and then. If `cancel` stops the call, it raises
    `Cancelled`, whose `partial` is the best so far. The other arguments are `royals tune`'s flags.
    """
    need("optuna", "tune")
    at_least_one("--trials", trials)
    variant = as_variant(variant)
    goal, path = Goal.of(goals, variant.characters), Path(study) if study else None
    parameters, counts = parameters_of(variant, vary), player_counts(variant, players)
    if bots is None:
        bots = _default_bots(path, variant, counts[0])
    first_arm = arm_of(variant, counts[0], bots, trainings)
    at_least_one("--games", games)
    trial_games = int(games or min(games_for_bots(first_arm, _USUAL_GAMES), _USUAL_GAMES))
    question = SearchSettings(
        rules=_rules_checksum(variant),
        vary=[[parameter.path, parameter.low, parameter.high] for parameter in parameters],
        goal=goal.texts,
        players=counts,
        games=trial_games,
        bots=str(first_arm.lineup),
    )
    opened = Study.open(path, question, seed)
    task = Task(cancel, on_progress)
    with Runner(jobs, cluster, task) as runner:
        tuner = _Tuner(
            variant=variant,
            parameters=parameters,
            goal=goal,
            counts=counts,
            options=Options(
                bots=bots,
                seed=opened.seed,
                games=games and _CHECK_FACTOR * trial_games,
                trainings=trainings,
            ),
            games=trial_games,
            budget=trials,
            study=opened,
            runner=runner,
        )
        with contextlib.suppress(*STOPS), attach_partial_result(tuner.result):
            tuner.play()
    result = tuner.result()
    if result is None or not tuner.weighing:
        raise task.stopped(result)
    return result
