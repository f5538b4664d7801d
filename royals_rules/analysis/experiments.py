"""The runs that `report`, `compare` and `tune` are made of."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.metrics import METRICS, RunKind
from royals_rules.analysis.sample import (
    NO_BINS,
    Sample,
    Totals,
    gather_all,
    gather_metrics,
    gather_scores,
    metrics_of,
    score_bins,
)
from royals_rules.bots.learning.course import MOST_TRAININGS, USUAL_TRAININGS, Opponents
from royals_rules.bots.learning.lesson import length_of
from royals_rules.bots.lineup import Bots, Lineup, line_up
from royals_rules.bots.scale import measure_aside
from royals_rules.bots.specs import GREEDY_EFFORT
from royals_rules.language.variant import Variant, player_count, program_of
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.job import Job, Part, Sums
from royals_rules.simulation.runner import Runner, playing_work
from royals_rules.simulation.statistics import ALPHA, Estimate
from royals_rules.support.problems import at_least_one, refuse
from royals_rules.support.progress import Aborted, Cancelled, Interrupted, Stage
from royals_rules.support.shell import command_line

Gather = Callable[[Batch], Totals]  # from the batch of one arm
GatherTogether = Callable[..., Totals]  # from one batch for each arm


@dataclass(frozen=True, kw_only=True)
class RunSize:
    """How many games a side run plays."""

    share: float  # of the main run's games
    least: int  # unless that is more than half of those


STRONG = "mcts:100"
NEWCOMER = "greedy"
USUAL_GAMES = 10_000  # in the main run of `report` and `compare`
RANDOM_PLAY_SIZE = RunSize(share=0.3, least=500)
NEWCOMER_SIZE = RunSize(share=0.2, least=500)
_SKILL_SIZE = RunSize(share=0.15, least=200)
_PILOT_GAMES = 200
_LONGEST_AT_FULL_SIZE = 2.5  # beyond this `length_of`, a side run has fewer games
_LONGEST_MAIN_RUN = 25  # and beyond this, so has the main run
_MOST_REDUCTION = 20  # the slowest bots still play a twentieth of the usual games


def player_counts(variants: Sequence[Variant], players: int | Iterable[int] | None) -> list[int]:
    """Return the counts asked for, or else the smallest, a middle and the largest that all allow."""
    if players is not None:
        asked = list(players) if isinstance(players, Iterable) else [players]
        if counts := {player_count(variant, count) for variant in variants for count in asked}:
            return sorted(counts)
    allowed = sorted(set.intersection(*(set(variant.players) for variant in variants)))
    if not allowed:
        raise refuse("--players", "player-count", "comparison.no_common_count")
    return sorted({allowed[0], allowed[len(allowed) // 2], allowed[-1]})


def arm_of(variant: Variant, players: int, bots: Bots, trainings: int | None = None) -> Arm:
    """Return a variant with its players, set to gather every fact."""
    program = program_of(variant, players)
    return Arm(program, line_up(bots, program, trainings=trainings), watched=True)


def with_bots(arm: Arm, bots: str) -> Arm:
    """Return the arm with other bots in every seat."""
    return replace(arm, lineup=line_up(bots, arm.program, trainings=arm.lineup.trainings or None))


def with_challenger(arm: Arm, challenger: str, others: str, trainings: int | None = None) -> Arm:
    """Return an arm in which one side is the challenger's, moving round from game to game."""
    bots = [challenger] + [others] * (arm.program.sides - 1)
    trainings = trainings or arm.lineup.trainings or None
    return Arm(arm.program, line_up(bots, arm.program, trainings=trainings))


def trained_bot(arm: Arm) -> str | None:
    """Return the name of the bot in every seat, if it is one that learnt by self-play."""
    course = arm.lineup.slots[0].setup.course
    is_trained = course and course.opponents is Opponents.SELF_PLAY and len(arm.lineup.names) == 1
    return arm.lineup.names[0] if is_trained else None


def default_games(games: int | None, usual: int, arm: Arm) -> int:
    """Return the games asked for, or else the usual number, which is lower for slower bots."""
    at_least_one("--games", games)
    if games:
        return int(games)
    in_the_same_time = usual * GREEDY_EFFORT // arm.lineup.effort
    return min(max(in_the_same_time, usual // _MOST_REDUCTION), usual)


def grown_trainings(trainings: int, times: int) -> int:
    """Return the trainings of a run that is so many times as large."""
    # A few sets of players settle nothing, however many games they play.
    return min(max(trainings * times, USUAL_TRAININGS if times > 1 else 1), MOST_TRAININGS)


def cost_of(arms: Iterable[Arm], games: int) -> float:
    """Return roughly how long a run takes, in the unit of a lesson's `work`."""
    return games * sum(map(playing_work, arms))


@dataclass(frozen=True)
class _TotalsByArm:
    """One `Totals` for each arm of a run."""

    each: list[Totals]

    def __add__(self, other: _TotalsByArm) -> _TotalsByArm:
        pairs = zip(self.each, other.each, strict=True)
        return _TotalsByArm([ours + theirs for ours, theirs in pairs])


def _summarise(
    gather: Gather, gather_together: GatherTogether | None, arm_count: int, *batches: Batch
) -> Sums:
    """Gather from each of the first `arm_count` batches, and from all of them together."""
    return {
        "by_arm": _TotalsByArm([gather(batch) for batch in batches[:arm_count]]),
        "together": gather_together(*batches) if gather_together else Totals(),
    }


@dataclass(frozen=True)
class Run:
    """Some variants played on the same deals."""

    samples: list[Sample]  # one for each
    together: Totals  # what was gathered from them side by side, game by game

    @property
    def games(self) -> int:
        """How many games each variant played."""
        return self.samples[0].games

    def difference(self, metric: str, alpha: float = ALPHA) -> Estimate:
        """Return the second variant's value of a metric minus the first's."""
        return METRICS[metric].difference(self.together.metrics[metric], alpha)


class Experiments:
    """Plays the runs of one call, and gives each its portion of the call's progress.

    A stop ends the run under way, which keeps the games that it finished. The next run, or
    `finish`, then raises the stop.
    """

    def __init__(self, runner: Runner, seed: int, games: int) -> None:
        self.runner, self.task, self.seed = runner, runner.task, seed
        self.games = games  # of the main run; side runs are sized from it
        self._was_stopped = False
        self._last_stage, self._last_games = Stage.PILOT, 0  # of the latest run
        self._cost_left = 0.0  # of the runs that are expected
        self._share_left = 1.0  # of the call's progress

    def prepare(self, arms: Iterable[Arm], games_were_given: bool = True) -> None:
        """Measure the arms' games, which costs depend on. Very long ones get fewer by default."""
        longest = 0.0
        for arm in arms:
            measure_aside(arm.program, self.task)
            longest = max(longest, length_of(arm.program))
        if longest > _LONGEST_MAIN_RUN and not games_were_given:
            self.games = math.ceil(self.games * _LONGEST_MAIN_RUN / longest)

    def training_cost(self, arms: Iterable[Arm]) -> float:
        """Return the cost of the training that the arms need, and that is not in the cache."""
        return sum(lesson.work for lesson in self.runner.lessons_to_learn(arms))

    def expect(self, cost: float) -> None:
        """Say what the runs still to come will cost in all. A later guess replaces this one."""
        self._cost_left = cost

    def expect_also(self, cost: float) -> None:
        """Add the cost of runs that were not foreseen."""
        self._cost_left += cost

    def raise_if_stopped(self) -> None:
        """Raise the stop that cut an earlier run short, if one did."""
        if self._was_stopped:
            raise self.task.stopped(None)

    def finish(self) -> None:
        """Tell the listeners that all the work is done, unless it was stopped."""
        self.raise_if_stopped()
        self.task.finish(self._last_stage, self._last_games)

    def games_in(self, size: RunSize, arm: Arm) -> int:
        """Return a side run's games: a multiple of the sides, to seat a challenger evenly."""
        games = max(size.share * self.games, min(size.least, self.games / 2))
        too_long = max(length_of(arm.program) / _LONGEST_AT_FULL_SIZE, 1)
        games /= too_long * too_long if arm.lineup.searches else too_long
        return math.ceil(max(round(games), 1) / arm.program.sides) * arm.program.sides

    def cost(self, arms: Sequence[Arm], size: RunSize) -> float:
        """Return the cost of a side run."""
        return cost_of(arms, min(self.games_in(size, arm) for arm in arms))

    def command(
        self, arguments: Sequence[str], counts: Sequence[int], lineup: Lineup, times: int = 1
    ) -> str:
        """Return the command line that repeats these runs, or makes them so many times as large."""
        players = ["--players", str(counts[0])] if len(counts) == 1 else []
        flags = ["--games", str(self.games * times), "--bots", str(lineup)]
        if lineup.trainings:
            flags += ["--trainings", str(grown_trainings(lineup.trainings, times))]
        flags += ["--seed", str(self.seed)]
        return command_line(["royals", *arguments, *players, *flags])

    def _portion(self, cost: float) -> AbstractContextManager[None]:
        """Return the next portion of the progress, as large as this cost is of what is left."""
        share = self._share_left * cost / max(self._cost_left, cost)
        self._share_left -= share
        self._cost_left -= cost
        return self.task.portion(share)

    def train(self, arms: Sequence[Arm]) -> None:
        """Train the players that the arms lack, all at once. They are for one number of players."""
        self.raise_if_stopped()
        self.prepare(arms)
        if lessons := self.runner.lessons_to_learn(arms):
            with self._portion(sum(lesson.work for lesson in lessons)):
                self.runner.teacher.teach(lessons, arms[0].program.players)

    def _play(self, job: Job, stage: Stage, bots: str) -> Part:
        """Play a job. If it is stopped, return the games finished, unless there are none."""
        self.raise_if_stopped()
        self._last_stage, self._last_games = stage, job.games
        players = job.arms[0].program.players
        self.train(job.arms)
        try:
            with self._portion(cost_of(job.arms, job.games)):
                return self.runner.run(job, stage, players=players, bots=bots)
        except (Cancelled, Interrupted, Aborted) as stop:
            self._was_stopped = True
            part: Part | None = stop.partial
            if part is None or not part.games:
                raise
            return part

    def run(
        self,
        stage: Stage,
        arms: Sequence[Arm],
        gather: Gather,
        gather_together: GatherTogether | None = None,
        *,
        games: int | None = None,
        seed: int | None = None,
        beside: Sequence[Arm] = (),
        bots: str = "",
    ) -> Run:
        """Play the arms on the same deals.

        Arms `beside` them play too, but only `gather_together` sees their games. `bots` is for the
        stage's title.
        """
        job = Job(
            arms=(*arms, *beside),
            seed=self.seed if seed is None else seed,
            games=games or self.games,
            summarise=partial(_summarise, gather, gather_together, len(arms)),
        )
        part = self._play(job, stage, bots)
        by_arm = zip(arms, part.sums["by_arm"].each, strict=True)
        samples = [Sample(arm, part.games, totals) for arm, totals in by_arm]
        return Run(samples, part.sums["together"])

    def main_run(
        self,
        arms: Sequence[Arm],
        gather_together: GatherTogether | None = None,
        beside: Sequence[Arm] = (),
    ) -> Run:
        """Measure everything. A short run goes first, to find the range of the scores."""
        pilot = self.run(Stage.PILOT, arms, gather_scores, games=min(self.games, _PILOT_GAMES))
        bins = score_bins(pilot.samples)
        gather = partial(gather_all, bins)
        main = self.run(Stage.MEASURING, arms, gather, gather_together, beside=beside)
        return replace(main, samples=[replace(sample, bins=bins) for sample in main.samples])

    def main_run_cost(self, arms: Sequence[Arm], beside: Sequence[Arm] = ()) -> float:
        """Return the cost of `main_run`."""
        return cost_of(arms, min(self.games, _PILOT_GAMES)) + cost_of([*arms, *beside], self.games)

    def other_bots_run(self, arm: Arm, bots: str, size: RunSize) -> Sample:
        """Measure the same variant with other bots in every seat."""
        arms, gather = [with_bots(arm, bots)], partial(gather_all, NO_BINS)
        games = self.games_in(size, arms[0])
        return self.run(Stage.OTHER_BOTS, arms, gather, games=games, bots=bots).samples[0]

    def skill_run(self, arms: Sequence[Arm], seed: int | None = None) -> Run:
        """Play a strong bot among random ones, in one variant or in two."""
        gather = partial(gather_metrics, metrics_of(RunKind.SKILL))
        rivals = [with_challenger(arm, STRONG, "random") for arm in arms]
        return self.run(
            Stage.SKILL,
            rivals,
            gather,
            gather if len(arms) == 2 else None,
            games=min(self.games_in(_SKILL_SIZE, rival) for rival in rivals),
            seed=seed,
        )

    def skill_run_cost(self, arms: Sequence[Arm]) -> float:
        """Return the cost of `skill_run`."""
        return self.cost([with_challenger(arm, STRONG, "random") for arm in arms], _SKILL_SIZE)
