"""Plays a job's batches on the workers of a dask scheduler."""

from __future__ import annotations

import functools
import hashlib
import importlib.metadata
import pickle
import time
import warnings
from collections.abc import Iterator
from typing import Any

from royals_rules.engine.native import jit
from royals_rules.simulation.job import BatchPlayer, Job, Part
from royals_rules.support.bundled import PACKAGE
from royals_rules.support.extras import need
from royals_rules.support.problems import VariantError, refusal

_CONNECT_SECONDS = 5
_WORKER_SECONDS = 20
_POLL_SECONDS = 0.5
_MOST_BUNDLED = 32
_SAME_RELEASE = "install the same royals on the scheduler and on every worker"


@functools.cache
def release() -> str:
    """The version, and a hash of the code: two checkouts may differ under one version."""
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*.py"), key=lambda path: path.parts):
        digest.update(path.read_text(encoding="utf-8").encode())
    return f"{importlib.metadata.version('royals')}+{digest.hexdigest()[:8]}"


def _fault(message: str, help: str) -> VariantError:
    return refusal("--cluster", "cluster", message, help)


def _require_release(where: str, theirs: object, ours: str) -> None:
    if isinstance(theirs, BaseException):
        raise _fault(f"{where} has no royals {ours}", _SAME_RELEASE)
    if theirs != ours:
        raise _fault(f"{where} has royals {theirs}, but this is {ours}", _SAME_RELEASE)


@functools.lru_cache(maxsize=2)
def _player(pickled_job: bytes) -> BatchPlayer:
    jit.warm_up()
    try:
        return BatchPlayer(pickle.loads(pickled_job))
    except (ImportError, AttributeError) as error:
        raise _fault(
            f"a worker cannot load your bot: {error}", "put its module on every worker's path"
        ) from None


def _play(ours: str, pickled_job: bytes, batches: list[tuple[int, int]]) -> list[Part]:
    _require_release("a worker", release(), ours)  # it may have joined since the first check
    return [_player(pickled_job).play(*batch) for batch in batches]


class Cluster:
    def __init__(self, address: str) -> None:
        self.distributed = need("distributed", "cluster")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self.client = self.distributed.Client(
                    address, timeout=_CONNECT_SECONDS, set_as_default=False
                )
        except (OSError, ValueError, TypeError):
            help = "start one with `dask scheduler`, and give its address, such as tcp://127.0.0.1:8786"
            raise _fault(f"no scheduler answers at `{address}`", help) from None
        try:
            self._check(address)
        except BaseException:
            self.close()
            raise

    def _check(self, address: str) -> None:
        try:
            self.client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise _fault(
                "the scheduler has no workers", f"start some with `dask worker {address}`"
            ) from None
        try:
            self.client.run_on_scheduler(importlib.metadata.version, "royals")
        except ImportError:
            raise _fault("the scheduler has no royals", _SAME_RELEASE) from None
        for worker, theirs in self.client.run(release, on_error="return").items():
            _require_release(f"the worker at {worker}", theirs, release())

    def threads(self) -> int:
        return sum(self.client.nthreads().values())

    def crew(self, job: Job) -> _Workers:
        return _Workers(self, job)

    def close(self) -> None:
        self.client.close(timeout=_CONNECT_SECONDS)


class _Workers:
    def __init__(self, cluster: Cluster, job: Job) -> None:
        self.cluster = cluster
        try:
            self.pickled_job = pickle.dumps(job)
        except (pickle.PicklingError, AttributeError):
            raise _fault(
                "your bot cannot be sent to workers", "define its class at the top of a module"
            ) from None
        self.width = 4 * max(cluster.threads(), 1)
        batches = job.games // next(job.batches())[1]
        self.bundle = 1 if job.keeps_rows else min(max(batches // self.width, 1), _MOST_BUNDLED)

    def submit(self, batches: list[tuple[int, int]]) -> Any:
        return self.cluster.client.submit(_play, release(), self.pickled_job, batches, pure=False)

    def result(self, future: Any) -> list[Part]:
        last_staffed = time.monotonic()
        try:
            while True:
                try:
                    return list(future.result(timeout=_POLL_SECONDS))
                except TimeoutError:
                    if self.cluster.threads():
                        last_staffed = time.monotonic()
                    elif time.monotonic() - last_staffed > _WORKER_SECONDS:
                        raise _fault("all the workers have left", "start them again") from None
        except VariantError:
            raise
        except Exception as error:  # dask reports a lost scheduler in many ways
            raise _fault(
                f"the cluster failed: {type(error).__name__}: {error}", "see the scheduler's log"
            ) from None

    def stop(self, waiting: list[Any]) -> Iterator[Part]:
        return iter(())  # closing the client cancels the rest
