"""The search for better rules, held to some numbers and a goal."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from pathlib import Path

from royals_rules.analysis.arms import arm_of
from royals_rules.analysis.budget import games_for_bots
from royals_rules.analysis.counts import Players, player_counts
from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.findings.verdicts import Weighing
from royals_rules.analysis.patch import Patch
from royals_rules.analysis.search.best_first import BestFirst
from royals_rules.analysis.search.screening import Screen
from royals_rules.analysis.search.study import Study, default_bots, rules_checksum
from royals_rules.analysis.tuning.goal import Goal, combined
from royals_rules.analysis.tuning.parameters import Parameter, Ranges, parameters_of
from royals_rules.analysis.tuning.record import BeforeAndAfter, TuningRecord
from royals_rules.analysis.tuning.summary import tuning_blocks
from royals_rules.analysis.tuning.trials import (
    STUDY,
    Trial,
    Values,
    combinations,
    moves,
    settle,
    trials_in,
)
from royals_rules.analysis.weighing import weigh
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, program_of, rules_of
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA, Estimate
from royals_rules.support.blocks import Block, Shown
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

_WIDTH = 2  # trials whose players are trained together
_PATIENCE = 0.05  # noticeable changes
_INVALID = -1e30  # the score of rules with errors, which are gone on from last of all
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


@dataclass(kw_only=True)
class _Tuner:
    """Plays a search's trials, and can say what the best of them is at any moment."""

    variant: Variant
    parameters: Sequence[Parameter]
    goal: Goal
    counts: list[int]
    options: Options  # of the check
    screen: Screen
    budget: int  # trials in all, with those that the study has already
    study: Study
    trials: dict[Values, Trial]
    experiments: Sequence[Experiment] = ()  # of the check: the rules as they are, and the best
    weighing: Weighing | None = None  # set after the check

    def play(self) -> None:
        """Search, then weigh the result on fresh deals and with fully trained players."""
        runner, task = self.screen.runner, self.screen.runner.task
        task.offer(self.result)
        self._search()
        best = settle(self.parameters, self.trials)
        # If no trial had valid rules, this raises the first one's problems.
        variants = [self.variant, self._with_values(best or next(iter(self.trials)))]
        if best is None:
            raise self.study.damaged(Message("tuning.trial_without_score"))
        seed = derived(self.study.seed, _CHECK_DEALS)
        self.experiments = [
            Experiment(
                variants,
                count,
                replace(self.options, seed=derived(seed, count)),
                task,
                list(self.goal.objectives),
            )
            for count in self.counts
        ]
        self.weighing = weigh(
            runner, self.experiments, stage=Stage.CHECKING, open_counts=self._open_counts
        )
        task.finish(Stage.CHECKING, 0)

    def _search(self) -> None:
        """Play the trials. A resumed search goes the same way again, and looks up those that it has."""

        def score(values: Values) -> float:
            found = self.trials[values].score
            return _INVALID if found is None else found

        start = tuple(parameter.start for parameter in self.parameters)
        neighbours = partial(moves, self.parameters, self.budget)
        search = BestFirst(start, score, neighbours, _PATIENCE * self.goal.noticeable)
        self._try([start])
        while len(self.trials) < self.budget and (best := search.best()):
            self._try(search.expand(best, _WIDTH))

    def _try(self, candidates: Sequence[Values]) -> None:
        """Play those of some values that have no trial yet, as far as the budget goes."""
        task, variants = self.screen.runner.task, {}
        new = [values for values in candidates if values not in self.trials]
        new = new[: max(self.budget - len(self.trials), 0)]
        for values in new:
            with contextlib.suppress(VariantError):
                variants[values] = self._with_values(values)
        with task.portion(0), task.quietly():
            self.screen.train(product(variants.values(), self.counts))
        for values in new:
            with task.portion(0):  # the trials' games move the overall figure, not their count
                task.report(Stage.TRIALS, len(self.trials), self.budget)
            left = min(self.budget, combinations(self.parameters)) - len(self.trials)
            with task.portion_of_rest(1 / (left + _TRIALS_IN_A_CHECK)), task.quietly():
                trial = self._trial(variants[values]) if values in variants else Trial(None)
            self.trials[values] = trial
            self.study.add(values=list(values), **trial._asdict())
            task.offer(self.result)

    def _trial(self, variant: Variant) -> Trial:
        score = self.goal.score(
            [self.goal.reading(self.screen.play(variant, count)) for count in self.counts]
        )
        return Trial(score.value, (score.high - score.low) / _ERRORS_IN_AN_INTERVAL)

    def _gain(self) -> Estimate:
        """Return how much better the goal is met, with an interval that holds over all the looks."""
        alpha = ALPHA / len(self.experiments[0].budget.looks)
        return self.goal.gain(self.goal.paired_readings(self.experiments, alpha))

    def _open_counts(self, weighing: Weighing) -> Collection[int]:
        """Return every count while a noticeable gain is open, and then those that the verdict needs."""
        gain = self._gain()
        is_open = gain.low <= 0 and gain.high >= self.goal.noticeable and not weighing.is_same_play
        return self.counts if is_open else weighing.open_counts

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
        best = settle(self.parameters, self.trials)
        if not best:
            return None
        patch = self._patch(best)
        paths = [parameter.path for parameter in self.parameters]
        unchecked = Tuning(
            variant=self.variant.name,
            seed=self.study.seed,
            players=self.counts,
            goals=self.goal.texts,
            trials=len(self.trials),
            best=dict(zip(paths, best, strict=True)),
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
            trainings=arm_of(
                self.variant, self.counts[0], self.options.bots, self.options.trainings
            ).lineup.trainings,
            _tuned=patch.applied_to(self.variant),
            _objectives=self.goal.objectives,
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
                for name in self.goal.objectives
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
    """Search for better numbers.

    `vary` maps each path to its lowest and highest value, and `goals` are such as `min:shared_wins`
    or `play_rate.queen=0.5`. `bots` are `trained`, unless the `study` was begun with others.
    `on_progress` is given a `Progress` now and then. If `cancel` stops the call, it raises
    `Cancelled`, whose `partial` is the best so far. The other arguments are `royals tune`'s flags.
    """
    at_least_one("--trials", trials)
    at_least_one("--games", games)
    variant = as_variant(variant)
    goal, path = Goal.of(goals, rules_of(variant)), Path(study) if study else None
    parameters, counts = parameters_of(variant, vary), player_counts(variant, players)
    bots = default_bots(STUDY, path, variant, counts[0]) if bots is None else bots
    first_arm = arm_of(variant, counts[0], bots, trainings)
    trial_games = int(games or min(games_for_bots(first_arm, _USUAL_GAMES), _USUAL_GAMES))
    question = {
        "rules": rules_checksum(variant),
        "vary": [[parameter.path, parameter.low, parameter.high] for parameter in parameters],
        "goal": goal.texts,
        "players": counts,
        "games": trial_games,
        "bots": str(first_arm.lineup),
    }
    opened = Study.open(STUDY, path, question, seed)
    earlier, task = trials_in(opened, parameters), Task(cancel, on_progress)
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
            screen=Screen(
                runner=runner,
                bots=bots,
                seed=opened.seed,
                games=dict.fromkeys(counts, trial_games),
                side_runs=["skill"] if "skill" in goal.objectives else [],
            ),
            budget=trials,
            study=opened,
            trials=earlier,
        )
        with contextlib.suppress(*STOPS), attach_partial_result(tuner.result):
            tuner.play()
    result = tuner.result()
    if result is None or not tuner.weighing:
        raise task.stopped(result)
    return result
