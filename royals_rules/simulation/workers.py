"""Who plays a job's batches: what any workers can do, and this machine's."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, Protocol

from royals_rules.bots.equipping import load_bots
from royals_rules.engine.native import jit
from royals_rules.simulation.compiled.batch import play_batch
from royals_rules.simulation.job import BatchPlayer, BatchRange, Job, Part
from royals_rules.support.cores import awaited, core_count, load_aside, shared_pool
from royals_rules.support.progress import Task

_GRACE_SECONDS = 0.3  # for stopped batches to hand in their finished games
QUEUED_PER_THREAD = 4  # so that no thread waits while results are being added up


class Workers(Protocol):
    """Whoever plays one job's batches."""

    bundle: int  # batches to submit together
    width: int  # bundles to keep under way

    def submit(self, batches: list[BatchRange]) -> Any:
        """Begin on a bundle, and return its future."""

    def result(self, future: Any) -> list[Part]:
        """Wait for a bundle. Raises if the task is stopped meanwhile."""

    def stop(self, waiting: list[Any]) -> None:
        """End all play of this job."""

    def salvage(self, waiting: list[Any]) -> Iterator[Part]:
        """After `stop`, yield what had been played, in order and with no gap."""


class LocalWorkers:
    """The threads of this process, which concurrent runs share batch by batch."""

    bundle = 1

    def __init__(self, job: Job, most_cores: int | None, task: Task) -> None:
        if not jit.is_loaded(play_batch):
            load_aside(partial(jit.load, play_batch), task)
        for arm in job.arms:
            load_bots(arm.lineup, task)
        self.player, self.task = BatchPlayer(job), task
        # Python bots hold the GIL, need not be safe for threads, and may never return.
        has_python_bots = any(arm.lineup.has_custom for arm in job.arms)
        self._own_thread = ThreadPoolExecutor(1) if has_python_bots else None
        is_capped = most_cores is not None and most_cores < core_count()
        self.width = int(most_cores or 1) if is_capped else QUEUED_PER_THREAD * core_count()

    def submit(self, batches: list[BatchRange]) -> Future[Part]:
        return (self._own_thread or shared_pool()).submit(self.player.play, *batches[0])

    def result(self, future: Future[Part]) -> list[Part]:
        return [awaited(future, self.task.check)]

    def stop(self, waiting: list[Future[Part]]) -> None:
        self.player.stop()
        for future in waiting:
            future.cancel()
        if self._own_thread:
            self._own_thread.shutdown(wait=False)

    def salvage(self, waiting: list[Future[Part]]) -> Iterator[Part]:
        wait([future for future in waiting if not future.cancelled()], _GRACE_SECONDS)
        for future in waiting:
            if not future.done() or future.cancelled() or future.exception():
                return
            yield future.result()
