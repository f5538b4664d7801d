"""A plan is a list of runs. It is costed as a whole, for the progress, and then played."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from royals_rules.analysis.sample import Sample, Totals
from royals_rules.bots.learning.training import name_of
from royals_rules.bots.scale import measure_aside
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.job import Job, Part, Sums
from royals_rules.simulation.runner import Runner, playing_work
from royals_rules.support.progress import Aborted, Cancelled, Interrupted, Stage

Gather = Callable[[Batch], Totals]  # from the batch of one arm
GatherTogether = Callable[..., Totals]  # from one batch for each arm


@dataclass(frozen=True)
class Run:
    """Some arms, played on the same deals."""

    samples: list[Sample]  # one for each
    together: Totals  # what was gathered from them side by side, game by game

    def __add__(self, later: Run) -> Run:
        pairs = zip(self.samples, later.samples, strict=True)
        return Run([ours + theirs for ours, theirs in pairs], self.together + later.together)


@dataclass(frozen=True, kw_only=True)
class PlannedRun:
    """Games to play with arms for one number of players, and where their result goes."""

    stage: Stage
    bots: str = ""  # for the stage's title
    arms: Sequence[Arm]
    seed: int
    games: range
    gather: Gather
    gather_together: GatherTogether | None = None
    keep: Callable[[Run], object]


def _summarise(gather: Gather, gather_together: GatherTogether | None, *batches: Batch) -> Sums:
    """Gather from each batch, under its number, and from all of them together."""
    by_arm = {str(number): gather(batch) for number, batch in enumerate(batches)}
    return by_arm | {"together": gather_together(*batches) if gather_together else Totals()}


def _keep(planned: PlannedRun, part: Part) -> None:
    samples = [Sample(arm, part.games, part.sums[str(n)]) for n, arm in enumerate(planned.arms)]
    planned.keep(Run(samples, part.sums["together"]))


def _play(runner: Runner, planned: PlannedRun) -> None:
    """Play a run. If it is stopped, the games that it finished are kept."""
    summarise = partial(_summarise, planned.gather, planned.gather_together)
    games, players = planned.games, planned.arms[0].program.players
    job = Job(tuple(planned.arms), planned.seed, len(games), summarise, first_game=games.start)
    try:
        part = runner.run(job, planned.stage, players=players, bots=planned.bots)
    except (Cancelled, Interrupted, Aborted) as stop:
        if stop.partial and stop.partial.games:
            _keep(planned, stop.partial)
        raise
    _keep(planned, part)


def _costs(runner: Runner, plan: Sequence[PlannedRun]) -> list[tuple[float, float]]:
    """Return the work of each run's training and of its games. A training is counted once."""
    costs, counted = [], set[str]()
    for planned in plan:
        for arm in planned.arms:
            measure_aside(arm.program, runner.task)
        missing = {name_of(run): run.work for run in runner.missing_runs(planned.arms)}
        training = sum(work for name, work in missing.items() if name not in counted)
        costs.append((training, len(planned.games) * sum(map(playing_work, planned.arms))))
        counted.update(missing)
    return costs


def play_plan(
    runner: Runner,
    plan: Sequence[PlannedRun],
    share: float,
    after_each: Callable[[], None] = lambda: None,
) -> None:
    """Train the players of each run and play it, in a share of the progress that is left."""
    task, costs = runner.task, _costs(runner, plan)
    total = sum(map(sum, costs))
    with task.portion_of_rest(share):
        for planned, (training, playing) in zip(plan, costs, strict=True):
            with task.portion(training / total):
                missing = runner.missing_runs(planned.arms)
                runner.weights.train(missing, planned.arms[0].program.players)
            with task.portion(playing / total):
                _play(runner, planned)
            after_each()
