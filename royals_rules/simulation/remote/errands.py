"""What runs on a dask worker. It ends as soon as nobody waits for it any more."""

from __future__ import annotations

import functools
import pickle
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from royals_rules.bots import user_modules
from royals_rules.bots.custom import describe
from royals_rules.bots.learning.training import Training
from royals_rules.bots.learning.weights import Weights
from royals_rules.simulation.job import BatchPlayer, BatchRange, Job, Part
from royals_rules.simulation.remote.versions import fault, release, require_release
from royals_rules.support.cores import awaited, run_aside
from royals_rules.support.extras import need
from royals_rules.support.messages import Message

THIS_PROCESS = uuid.uuid4().hex
_CALLERS_KEPT = 8
_finding_host = threading.Lock()


@dataclass(frozen=True)
class Caller:
    """The long call that an errand is for."""

    id: str
    process: str
    release: str


def _while_wanted(stop: Callable[[], None] = lambda: None) -> Callable[[], None]:
    """Return a check that calls `stop` and gives this dask task up, once it has been cancelled.

    Dask cancels the tasks of a client that has gone, however it went, but lets them run on.
    """
    distributed = need("distributed", "cluster")
    worker = distributed.get_worker()
    key = worker.get_current_task()

    def check() -> None:
        task = worker.state.tasks.get(key)
        if task is None or task.state == "cancelled" or worker.status.name.startswith("clos"):
            stop()
            raise distributed.Reschedule  # should it be wanted after all, it starts again

    return check


@functools.lru_cache(maxsize=2)
def _job(caller: Caller, pickled_job: bytes) -> Job:
    try:
        job: Job = pickle.loads(pickled_job)
    except (Exception, SystemExit) as error:
        raise fault("cluster.bot_not_found", error=describe(error)) from None
    return job


class _BotHost:
    """The one thread on which a call's Python bots are loaded afresh, and play."""

    def __init__(self, caller: Caller) -> None:
        self.caller, self.thread = caller, ThreadPoolExecutor(1)
        # A worker inside the caller's own process has the caller's very modules.
        self._is_fresh = caller.process == THIS_PROCESS
        self._digests: dict[str, str] = {}

    def load(self, pickled_job: bytes, packages: list[str]) -> Job:
        """Return the job, with its bots as their files are now."""
        if not self._is_fresh:
            user_modules.forget(packages)
            self._is_fresh = True
        job = _job(self.caller, pickled_job)
        self.digests(packages)
        return job

    def digests(self, packages: list[str]) -> dict[str, str]:
        """Return a hash of each module that the bots have imported so far, by its name."""
        for name, spec in user_modules.users_modules(packages).items():
            if name not in self._digests:
                self._digests[name] = user_modules.digest(spec)
        return dict(self._digests)


_host_of = functools.lru_cache(maxsize=_CALLERS_KEPT)(_BotHost)


def _play_all(player: BatchPlayer, batches: list[BatchRange]) -> list[Part]:
    parts: list[Part] = []
    for batch in batches:
        parts.append(player.play(*batch))
        if not parts[-1].is_whole:
            break
    return parts


def play(
    caller: Caller, pickled_job: bytes, packages: list[str], batches: list[BatchRange]
) -> tuple[list[Part], dict[str, str]]:
    """Play some batches. `packages` hold the job's Python bots, whose modules' hashes come back."""
    # The worker may have joined since the first check.
    require_release(Message("cluster.a_worker"), release(), caller.release)
    if not packages:
        player = BatchPlayer(_job(caller, pickled_job))
        return run_aside(lambda: _play_all(player, batches), _while_wanted(player.stop)), {}
    with _finding_host:
        host = _host_of(caller)
    job = awaited(host.thread.submit(host.load, pickled_job, packages), _while_wanted())
    player = BatchPlayer(job)
    played = host.thread.submit(lambda: (_play_all(player, batches), host.digests(packages)))
    return awaited(played, _while_wanted(player.stop))


def learn(caller: Caller, pickled_assignment: bytes) -> Weights:
    """Run one training."""
    require_release(Message("cluster.a_worker"), release(), caller.release)
    training = run_aside(lambda: Training(*pickle.loads(pickled_assignment)), _while_wanted())
    return run_aside(training.finish, _while_wanted(training.stop))
