"""Runs jobs on this machine's cores or on a cluster, and adds up their batches in order."""

from __future__ import annotations

import contextlib
import math
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from royals_rules.bots.learning.training_run import TrainingRun, game_work, length_of
from royals_rules.bots.weight_cache import WeightCache, runs_of
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.cluster import Cluster
from royals_rules.simulation.job import Job, Part
from royals_rules.simulation.workers import LocalWorkers, Workers
from royals_rules.support.problems import at_least_one
from royals_rules.support.progress import STOPS, Stage, Task

_EFFORT_OF_LEARNING = 10  # one game of training, as `Setup.effort` counts
_SO_FAR_SECONDS = 0.5  # making a result of the total costs some milliseconds


def playing_work(arm: Arm) -> float:
    """Return about how long one game takes, in the unit of a training's `work`."""
    work = game_work(arm.program) * arm.lineup.effort / _EFFORT_OF_LEARNING
    # A search plays the rest of the game at each decision, so it pays for length twice.
    return work * length_of(arm.program) if arm.lineup.searches else work


class Runner:
    """Plays the jobs of one long call. `jobs` is the most cores that it may use."""

    def __init__(
        self, jobs: int | None = None, cluster: str | None = None, task: Task | None = None
    ) -> None:
        at_least_one("--jobs", jobs)
        self.most_cores, self.task = jobs, task or Task()
        try:
            self.cluster = Cluster(cluster, self.task) if cluster else None
        except STOPS:
            raise self.task.stopped(None) from None
        self.weights = WeightCache(self.task, jobs, self.cluster.learn if self.cluster else None)

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        if self.cluster:
            self.cluster.close()

    def missing_runs(self, arms: Iterable[Arm]) -> list[TrainingRun]:
        """Return the trainings that some arms need, and that are not in the cache."""
        needed = (run for arm in arms for run in runs_of(arm.lineup, arm.program))
        return self.weights.missing(needed)

    def trained(self, arm: Arm) -> Arm:
        """Return the arm with its trained bots' weights, learning any that are missing."""
        return replace(arm, lineup=self.weights.trained(arm.lineup, arm.program))

    def _workers_for(self, job: Job) -> Workers:
        """Train the job's players, and return whoever is to play its batches."""
        if runs := self.missing_runs(job.arms):
            learning = sum(run.work for run in runs)
            playing = job.games * sum(playing_work(arm) for arm in job.arms)
            with self.task.portion(learning / (learning + playing)):
                self.weights.train(runs)
        job = replace(job, arms=tuple(map(self.trained, job.arms)))
        if self.cluster:
            return self.cluster.workers_for(job)
        return LocalWorkers(job, self.most_cores, self.task)

    def run(
        self,
        job: Job,
        stage: Stage = Stage.PLAYING,
        *,
        players: int | None = None,
        bots: str = "",
        rows: Callable[[Batch], None] | None = None,
        so_far: Callable[[Part], None] | None = None,
    ) -> Part:
        """Play a job, and return what its games add up to.

        `stage`, `players` and `bots` go into the reports of progress. `rows` is given each batch
        and `so_far` now and then the total. If the run is stopped, the exception's `partial` has the
        games finished, which are the run's first ones.
        """
        at_least_one("--games", job.games)
        total, batches, waiting = Part(), job.batches(), deque[Any]()
        last_told = -math.inf
        try:
            workers = self._workers_for(job)
        except STOPS:
            raise self.task.stopped(total) from None

        def accept(part: Part) -> None:
            if rows and part.rows:
                rows(part.rows)
            total.add(part)

        try:
            while total.games < job.games:
                self.task.report(stage, total.games, job.games, players, bots)
                while len(waiting) < workers.width and (
                    bundle := list(islice(batches, workers.bundle))
                ):
                    waiting.append(workers.submit(bundle))
                parts = workers.result(waiting[0])
                with _undisturbed():
                    waiting.popleft()
                    for part in parts:
                        accept(part)
                if so_far and time.monotonic() - last_told > _SO_FAR_SECONDS:
                    so_far(total)
                    last_told = time.monotonic()
        except STOPS:
            workers.stop(list(waiting))
            for part in workers.salvage(list(waiting)):
                accept(part)
                if not part.is_whole:
                    break
            raise self.task.stopped(total) from None
        finally:
            workers.stop(list(waiting))
        self.task.finish(stage, job.games, players, bots)
        return total


@contextlib.contextmanager
def _undisturbed() -> Iterator[None]:
    """Hold Ctrl-C back for a moment, so that a batch is counted whole or not at all."""
    if (
        threading.current_thread() is not threading.main_thread()
        or signal.getsignal(signal.SIGINT) is not signal.default_int_handler
    ):
        yield
        return
    pressed: list[int] = []
    signal.signal(signal.SIGINT, lambda number, frame: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt
