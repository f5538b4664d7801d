"""Searches for better numbers."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from royals_rules.analysis.experiments import Experiments, arm_of, default_games, player_counts
from royals_rules.analysis.quick_training import quickly_trained
from royals_rules.analysis.tuning.goal import Goal, PairedReadings, combined
from royals_rules.analysis.tuning.parameters import Parameter, Ranges, parameters_of
from royals_rules.analysis.tuning.record import BeforeAndAfter, TuningRecord
from royals_rules.analysis.tuning.search import combinations, next_values, settle
from royals_rules.analysis.tuning.study import Question, Study, Trial, Values, stored_bots
from royals_rules.analysis.tuning.summary import tuning_blocks
from royals_rules.bots.lineup import Bots, line_up
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.standalone import without_looks
from royals_rules.language.variant import Variant, as_variant, program_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.extras import need
from royals_rules.support.file_formats import checksum
from royals_rules.support.files import outliving
from royals_rules.support.messages import Message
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
from royals_rules.support.shell import command_line

_USUAL_BOTS = "trained"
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
    bots: Bots
    trainings: int | None
    budget: int  # trials in all, with those that the study has already
    study: Study
    experiments: Experiments
    checked: PairedReadings | None = None  # the rules as they are and the best, on fresh deals

    def play(self) -> None:
        """Search, then check the result with fresh deals and fully trained players."""
        experiments, study = self.experiments, self.study
        experiments.task.offer(self.result)
        self._search()
        # If no trial had valid rules, this raises the first one's problems.
        best = settle(self.parameters, study.trials) or study.trials[0]
        original, tuned = self._arms(self.variant), self._arms(self._with_values(best.values))
        if best.score is None:
            raise study.damaged(Message("tuning.trial_without_score"))
        experiments.games *= _CHECK_FACTOR
        experiments.expect(self.goal.cost(experiments, [*original, *tuned]))
        seed = derived(study.seed, _CHECK_DEALS)
        checked = self.goal.measure_pair(experiments, original, tuned, seed)
        experiments.finish()
        self.checked = checked

    def _search(self) -> None:
        """Play the trials. Progress covers only those that the study does not have yet."""
        experiments, task, study = self.experiments, self.experiments.task, self.study
        most_trials = min(self.budget, combinations(self.parameters))
        while values := next_values(self.parameters, study, self.budget):
            with task.portion(0):  # the trials' games move the overall figure, not their count
                task.report(Stage.TRIALS, len(study.trials), self.budget)
            try:
                changed = self._with_values(values)
            except VariantError:
                study.add(Trial(values, score=None))
                continue
            arms = [quickly_trained(arm, task) for arm in self._arms(changed)]
            search_cost = (most_trials - len(study.trials)) * self.goal.cost(experiments, arms)
            experiments.expect(search_cost + self._check_cost(changed))
            with task.quietly():
                score = self.goal.score(self.goal.measure(experiments, arms, study.seed))
            study.add(Trial(values, score.value, (score.high - score.low) / _ERRORS_IN_AN_INTERVAL))
            task.offer(self.result)

    def _check_cost(self, candidate: Variant) -> float:
        """Return what the check would cost, if this candidate were the best."""
        arms = [*self._arms(self.variant), *self._arms(candidate)]
        playing = _CHECK_FACTOR * self.goal.playing_cost(self.experiments, arms)
        return playing + self.goal.training_cost(self.experiments, arms)

    def _arms(self, variant: Variant) -> list[Arm]:
        return [arm_of(variant, count, self.bots, self.trainings) for count in self.counts]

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
            flags=command_line(flags),
            before=None,
            after=None,
            gain=None,
            held=False,
            metrics={},
            distances={},
            bots=self.study.question["bots"],
            trainings=self._arms(self.variant)[0].lineup.trainings,
            _tuned=self.variant.changed(overrides=changes),
            _aims=self.goal.aims,
            _ranges_hold_the_rules=all(
                parameter.start == parameter.now for parameter in self.parameters
            ),
        )
        if not self.checked:
            return unchecked
        before, after = self.checked.before, self.checked.after
        gain = self.goal.gain(self.checked)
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
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots | None = None,
    trainings: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: TitledProgress | None = None,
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
    parameters, counts = parameters_of(variant, vary), player_counts([variant], players)
    if bots is None:
        bots = _default_bots(path, variant, counts[0])
    first_arm = arm_of(variant, counts[0], bots, trainings)
    games = default_games(games, _USUAL_GAMES, first_arm)
    question = Question(
        rules=_rules_checksum(variant),
        vary=[[parameter.path, parameter.low, parameter.high] for parameter in parameters],
        goal=goal.texts,
        players=counts,
        games=games,
        bots=str(first_arm.lineup),
    )
    opened = Study.open(path, question, seed)
    task = Task(cancel, on_progress, titled=progress)
    with Runner(jobs, cluster, task) as runner:
        tuner = _Tuner(
            variant=variant,
            parameters=parameters,
            goal=goal,
            counts=counts,
            bots=bots,
            trainings=trainings,
            budget=trials,
            study=opened,
            experiments=Experiments(runner, opened.seed, games),
        )
        with contextlib.suppress(*STOPS), outliving(tuner.result):
            tuner.play()
    result = tuner.result()
    if result is None or not tuner.checked:
        raise task.stopped(result)
    return result
