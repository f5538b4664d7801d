"""Plays a job's batches, and runs trainings, on the workers of a dask scheduler."""

from __future__ import annotations

import pickle
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from royals_rules.bots import user_modules
from royals_rules.bots.learning.training_run import TrainingRun
from royals_rules.bots.learning.weights import Weights
from royals_rules.bots.weight_cache import Assignment
from royals_rules.simulation.job import BatchRange, Job, Part
from royals_rules.simulation.remote import errands
from royals_rules.simulation.remote.connection import Connection
from royals_rules.simulation.remote.versions import fault, release
from royals_rules.simulation.workers import QUEUED_PER_THREAD
from royals_rules.support.progress import POLL_SECONDS, Task

_MOST_BUNDLED = 32
_MOST_BUNDLED_IN_PYTHON = 4  # a stop loses the bundles under way, and these bots may be slow


class Cluster:
    """The workers of one long call."""

    def __init__(self, address: str, task: Task) -> None:
        self.connection = Connection(address, task)
        self.caller = errands.Caller(uuid.uuid4().hex, errands.THIS_PROCESS, release())
        self._digests: dict[str, str] = {}  # of the user's modules here, by name

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Give the workers a call, to begin after those given before, and return its future."""
        submit = self.connection.client.submit
        return self.connection.ask(lambda: submit(function, *arguments, pure=False, fifo_timeout=0))

    def workers_for(self, job: Job) -> _ClusterWorkers:
        """Return the cluster's workers, ready to play a job."""
        return _ClusterWorkers(self, job)

    def learn(
        self, assignments: Sequence[Assignment], report: Callable[[int], None]
    ) -> Iterator[tuple[TrainingRun, Weights]]:
        """Run each training on a worker, as a `Executor` does."""
        under_way = {
            self.submit(errands.learn, self.caller, pickle.dumps((run, start))): run
            for run, start in assignments
        }
        games = 0
        while under_way:
            report(games)
            self.connection.check()
            time.sleep(POLL_SECONDS)
            for future in [future for future in under_way if future.done()]:
                run = under_way.pop(future)
                games += run.games
                yield run, self.connection.ask(future.result)

    def require_same_modules(self, theirs: Mapping[str, str]) -> None:
        """Refuse games that were played with another copy of one of the user's modules."""
        for name, digest in theirs.items():
            if self._digests.get(name) == digest or not (spec := user_modules.find(name)):
                continue
            if self._digests.setdefault(name, user_modules.digest(spec)) != digest:
                raise fault("cluster.other_bot", module=name, file=str(spec.origin))

    def close(self) -> None:
        """Leave, which frees the workers."""
        self.connection.close()


class _ClusterWorkers:
    """Plays one job, as `Workers` describes."""

    def __init__(self, cluster: Cluster, job: Job) -> None:
        self.cluster = cluster
        try:
            pickled_job = pickle.dumps(job)
        except (pickle.PicklingError, AttributeError):
            raise fault("cluster.bot_not_sendable") from None
        # The weights make a job large, so it is sent once, and the workers pass it on.
        self.pickled_job = cluster.submit(bytes, pickled_job)
        bots = [slot.custom for arm in job.arms for slot in arm.lineup.slots if slot.custom]
        self.packages = sorted({bot.__module__.partition(".")[0] for bot in bots})
        threads = cluster.connection.threads
        self.width = QUEUED_PER_THREAD * max(len(threads) if bots else sum(threads.values()), 1)
        batches = job.games // next(job.batches())[1]
        most = _MOST_BUNDLED_IN_PYTHON if bots else _MOST_BUNDLED
        self.bundle = 1 if job.keeps_rows else min(max(batches // self.width, 1), most)

    def submit(self, batches: list[BatchRange]) -> Any:
        caller = self.cluster.caller
        return self.cluster.submit(errands.play, caller, self.pickled_job, self.packages, batches)

    def result(self, future: Any) -> list[Part]:
        parts, digests = self.cluster.connection.ask(future.result)
        self.cluster.require_same_modules(digests)
        return list(parts)

    def stop(self, waiting: list[Any]) -> None:
        for future in waiting:
            future.release()

    def salvage(self, waiting: list[Any]) -> Iterator[Part]:
        """Each bundle is fetched as soon as those before it are, so none is left to save."""
        return iter(())
