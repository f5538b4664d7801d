"""Runs jobs on this machine's cores or on a cluster, and adds up their batches in order."""

from __future__ import annotations

import contextlib
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import Any, Protocol

from royals_rules.bots.seating import POLL_SECONDS
from royals_rules.engine.native import jit
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.job import BatchPlayer, Job, Part
from royals_rules.support.problems import at_least_one
from royals_rules.support.progress import STOPS, Stage, Task

_GRACE_SECONDS = 0.3


class Crew(Protocol):
    """Whoever plays one job's batches."""

    bundle: int  # batches in one task
    width: int  # tasks to keep under way

    def submit(self, batches: list[tuple[int, int]]) -> Any: ...
    def result(self, future: Any) -> list[Part]: ...
    def stop(self, waiting: list[Any]) -> Iterator[Part]: ...


class _Threads:
    bundle = 1

    def __init__(self, job: Job, threads: int) -> None:
        jit.warm_up()
        self.player, self.pool, self.width = (
            BatchPlayer(job),
            ThreadPoolExecutor(threads),
            4 * threads,
        )

    def submit(self, batches: list[tuple[int, int]]) -> Future[Part]:
        return self.pool.submit(self.player.play, *batches[0])

    def result(self, future: Future[Part]) -> list[Part]:
        while not future.done():
            wait([future], POLL_SECONDS)
        return [future.result()]

    def stop(self, waiting: list[Future[Part]]) -> Iterator[Part]:
        self.player.stop()
        self.pool.shutdown(wait=False, cancel_futures=True)
        wait([future for future in waiting if not future.cancelled()], _GRACE_SECONDS)
        for future in waiting:
            if not future.done() or future.cancelled() or future.exception():
                return
            yield future.result()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Runner:
    def __init__(
        self, jobs: int | None = None, cluster: str | None = None, task: Task | None = None
    ) -> None:
        at_least_one("--jobs", jobs)
        self.threads, self.task = min(jobs or _cores(), 4 * _cores()), task or Task()
        self.cluster = None
        if cluster:
            from royals_rules.simulation.cluster import Cluster

            self.cluster = Cluster(cluster)

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        if self.cluster:
            self.cluster.close()

    def _crew(self, job: Job) -> Crew:
        if self.cluster:
            return self.cluster.crew(job)
        # Python bots hold the GIL, and need not be safe for threads.
        return _Threads(job, 1 if any(arm.lineup.has_custom for arm in job.arms) else self.threads)

    def run(
        self,
        job: Job,
        stage: Stage = Stage.PLAYING,
        *,
        players: int | None = None,
        bots: str = "",
        rows: Callable[[Batch], None] | None = None,
    ) -> Part:
        """On Ctrl-C raises `Interrupted` with the games finished, which are the run's first ones."""
        at_least_one("--games", job.games)
        crew, total = self._crew(job), Part()
        batches, waiting = job.batches(), deque[Any]()

        def accept(part: Part) -> None:
            if rows and part.rows:
                rows(part.rows)
            total.add(part)

        try:
            while total.games < job.games:
                self.task.report(stage, total.games, job.games, players, bots)
                while len(waiting) < crew.width and (task := list(islice(batches, crew.bundle))):
                    waiting.append(crew.submit(task))
                parts = crew.result(waiting[0])
                with _undisturbed():
                    waiting.popleft()
                    for part in parts:
                        accept(part)
        except STOPS:
            for part in crew.stop(list(waiting)):
                accept(part)
                if not part.is_whole:
                    break
            raise self.task.stopped(total) from None
        finally:
            deque(crew.stop([]), maxlen=0)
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
