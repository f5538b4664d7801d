"""Plays a job's batches on the workers of a dask scheduler."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib.metadata
import pickle
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from royals_rules.bots.learning.lesson import Lesson
from royals_rules.bots.learning.training import learn_whole
from royals_rules.bots.learning.weights import Weights
from royals_rules.bots.teacher import Assignment
from royals_rules.simulation.job import BatchPlayer, BatchRange, Job, Part
from royals_rules.simulation.workers import QUEUED_PER_THREAD
from royals_rules.support.bundled import PACKAGE
from royals_rules.support.extras import need
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.progress import Task

_CONNECT_SECONDS = 5
_WORKER_SECONDS = 20
_POLL_SECONDS = 0.2
_MOST_BUNDLED = 32


@functools.cache
def release() -> str:
    """Return the version and a hash of the code, as two checkouts may differ under one version."""
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*.py"), key=lambda path: path.parts):
        digest.update(path.read_text(encoding="utf-8").encode())
    return f"{importlib.metadata.version('royals')}+{digest.hexdigest()[:8]}"


def _fault(key: str, **parameters: Any) -> VariantError:
    return refuse("--cluster", "cluster", key, **parameters)


def _require_release(machine: Message, theirs: object, ours: str) -> None:
    """Refuse a machine whose royals is missing or differs, as its figures could too."""
    help = Message("cluster.same_release")
    if isinstance(theirs, BaseException):
        raise _fault("cluster.no_royals", help=help, machine=machine, ours=ours)
    if theirs != ours:
        raise _fault("cluster.other_royals", help=help, machine=machine, theirs=theirs, ours=ours)


@functools.lru_cache(maxsize=2)
def _player(pickled_job: bytes) -> BatchPlayer:
    try:
        return BatchPlayer(pickle.loads(pickled_job))
    except (ImportError, AttributeError) as error:
        raise _fault("cluster.bot_not_found", error=str(error)) from None


def _play(ours: str, pickled_job: bytes, batches: list[BatchRange]) -> list[Part]:
    """Play some batches. This runs on a worker."""
    # The worker may have joined since the first check.
    _require_release(Message("cluster.a_worker"), release(), ours)
    return [_player(pickled_job).play(*batch) for batch in batches]


def _learn(ours: str, pickled_assignment: bytes) -> Weights:
    """Run one training. This runs on a worker."""
    _require_release(Message("cluster.a_worker"), release(), ours)
    return learn_whole(*pickle.loads(pickled_assignment))


class Cluster:
    """A connection to a scheduler whose workers have the same royals."""

    def __init__(self, address: str) -> None:
        self.distributed = need("distributed", "cluster")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self.client = self.distributed.Client(
                    address, timeout=_CONNECT_SECONDS, set_as_default=False
                )
        except (OSError, ValueError, TypeError):
            raise _fault("cluster.no_scheduler", address=address) from None
        try:
            self._check(address)
        except BaseException:
            self.close()
            raise

    def _check(self, address: str) -> None:
        """Refuse a cluster that has no workers, or another royals."""
        try:
            self.client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise _fault("cluster.no_workers", address=address) from None
        try:
            self.client.run_on_scheduler(importlib.metadata.version, "royals")
        except ImportError:
            raise _fault(
                "cluster.scheduler_lacks_royals", help=Message("cluster.same_release")
            ) from None
        for worker, theirs in self.client.run(release, on_error="return").items():
            _require_release(Message("cluster.worker_at", address=worker), theirs, release())

    def threads(self) -> int:
        """Return how many threads the workers have now."""
        return sum(self.client.nthreads().values())

    def workers_for(self, job: Job, task: Task) -> _ClusterWorkers:
        """Return the cluster's workers, ready to play a job."""
        return _ClusterWorkers(self, job, task)

    def learn(
        self, assignments: Sequence[Assignment], report: Callable[[int], None]
    ) -> Iterator[tuple[Lesson, Weights]]:
        """Run each training on a worker, as a `Classroom` does."""
        futures = [
            (
                lesson,
                self.client.submit(_learn, release(), pickle.dumps((lesson, start)), pure=False),
            )
            for lesson, start in assignments
        ]

        def report_finished() -> None:
            report(sum(lesson.games for lesson, future in futures if future.done()))

        for lesson, future in futures:
            yield lesson, self.awaited(future, report_finished)

    def awaited(self, future: Any, while_waiting: Callable[[], None]) -> Any:
        """Return a future's result. `while_waiting` is called often, and may raise to give up."""
        last_staffed = time.monotonic()
        while True:
            try:
                with contextlib.suppress(TimeoutError):
                    return future.result(timeout=_POLL_SECONDS)
                has_workers = self.threads() > 0
            except VariantError:
                raise
            except Exception as error:  # dask reports a lost scheduler in many ways
                raise _fault("cluster.failed", error=f"{type(error).__name__}: {error}") from None
            if has_workers:
                last_staffed = time.monotonic()
            elif time.monotonic() - last_staffed > _WORKER_SECONDS:
                raise _fault("cluster.workers_left")
            while_waiting()

    def close(self) -> None:
        self.client.close(timeout=_CONNECT_SECONDS)


class _ClusterWorkers:
    """Plays one job, as `Workers` describes."""

    def __init__(self, cluster: Cluster, job: Job, task: Task) -> None:
        self.cluster, self.task = cluster, task
        try:
            pickled_job = pickle.dumps(job)
        except (pickle.PicklingError, AttributeError):
            raise _fault("cluster.bot_not_sendable") from None
        # The weights make a job large, so it is sent once, and the workers pass it on.
        self.pickled_job = cluster.client.submit(bytes, pickled_job, pure=False)
        self.width = QUEUED_PER_THREAD * max(cluster.threads(), 1)
        batches = job.games // next(job.batches())[1]
        self.bundle = 1 if job.keeps_rows else min(max(batches // self.width, 1), _MOST_BUNDLED)

    def submit(self, batches: list[BatchRange]) -> Any:
        return self.cluster.client.submit(_play, release(), self.pickled_job, batches, pure=False)

    def result(self, future: Any) -> list[Part]:
        return list(self.cluster.awaited(future, self.task.check))

    def stop(self, waiting: list[Any]) -> None:
        """Closing the client cancels what is left."""

    def salvage(self, waiting: list[Any]) -> Iterator[Part]:
        return iter(())
