"""A connection to a dask scheduler. No wait on it outlasts a stop, or the cluster itself."""

from __future__ import annotations

import asyncio
import contextlib
import importlib.metadata
import logging
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from royals_rules.simulation.remote.versions import fault, release, require_dask, require_release
from royals_rules.support.cores import awaited
from royals_rules.support.extras import need
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError
from royals_rules.support.progress import POLL_SECONDS, Task

T = TypeVar("T")

_CONNECT_SECONDS = 5
_WORKER_SECONDS = 20  # for a first worker to come, or for another after the last has left
_SILENT_SECONDS = 60  # a scheduler that loses its power or its network says no goodbye
_ROLL_CALL_SECONDS = 0.25
_CLOSE_SECONDS = 1
_DASKS_LOGGERS = ("distributed", "tornado", "asyncio")


def _begun(call: Callable[[], T]) -> Future[T]:
    """Begin a call that may never return, on a thread that does not keep the process alive."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


@contextlib.contextmanager
def _dask_silenced() -> Iterator[None]:
    """Drop dask's log, which tells in tracebacks what we tell as one problem."""

    def drop(record: logging.LogRecord) -> bool:
        return False

    names = [
        name for name in list(logging.root.manager.loggerDict) if name.startswith(_DASKS_LOGGERS)
    ]
    for name in names:
        logging.getLogger(name).addFilter(drop)
    try:
        yield
    finally:
        for name in names:
            logging.getLogger(name).removeFilter(drop)


class Connection:
    """Connects to a scheduler that has workers, all with the same royals and dask as here."""

    def __init__(self, address: str, task: Task) -> None:
        self.address, self.task = address, task
        self.distributed = need("distributed", "cluster")
        self.threads: dict[str, int] = {}  # of each worker, by its address
        self._last_heard = self._last_staffed = time.monotonic()
        self._closed = threading.Event()
        with contextlib.ExitStack() as opened:
            opened.enter_context(_dask_silenced())
            self.client = self._connect(opened)
            opened.callback(self._closed.set)
            self._roll_calls = _begun(self._call_the_roll)
            self._check_machines()
            self._opened = opened.pop_all()

    def close(self) -> None:
        """Leave. The scheduler then drops all the work that was given to it here."""
        self._opened.close()

    def _connect(self, opened: contextlib.ExitStack) -> Any:
        """Return a client, which `opened` will close even if a stop comes before it is ready."""
        deadline = time.monotonic() + 3 * _CONNECT_SECONDS

        def while_waiting() -> None:
            self.task.check()
            if time.monotonic() > deadline:  # something listens there, but it is not dask
                raise fault("cluster.no_scheduler", address=self.address)

        def hang_up() -> None:
            with contextlib.suppress(Exception):
                client.result().close(timeout=_CLOSE_SECONDS)

        client = _begun(self._new_client)
        opened.callback(client.add_done_callback, lambda _: hang_up())
        return awaited(client, while_waiting)

    def _new_client(self) -> Any:
        try:
            # Asked first, since a client cannot even greet a scheduler of some other versions.
            versions = asyncio.run(self._versions_of_scheduler())
            require_dask(Message("cluster.the_scheduler"), versions, self.distributed.__version__)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                return self.distributed.Client(
                    self.address, timeout=_CONNECT_SECONDS, set_as_default=False
                )
        except VariantError:
            raise
        except Exception:
            raise fault("cluster.no_scheduler", address=self.address) from None

    async def _versions_of_scheduler(self) -> Any:
        secured = self.distributed.Security().get_connection_args("client")
        async with self.distributed.rpc(
            self.address, timeout=_CONNECT_SECONDS, connection_args=secured
        ) as scheduler:
            return await scheduler.versions()

    def _call_the_roll(self) -> None:
        """Keep `threads` up to date until the connection is closed, and check each newcomer."""
        while not self._closed.is_set():
            threads = self.client.nthreads()
            if threads.keys() - self.threads.keys():
                self._check_workers_dask()
            self.threads, self._last_heard = threads, time.monotonic()
            if threads:
                self._last_staffed = self._last_heard
            self._closed.wait(_ROLL_CALL_SECONDS)

    def _check_workers_dask(self) -> None:
        for worker, versions in self.client.get_versions()["workers"].items():
            machine = Message("cluster.worker_at", address=worker)
            require_dask(machine, versions, self.distributed.__version__)

    def _check_machines(self) -> None:
        """Refuse a cluster that has no workers, or another royals."""
        while not self.threads:
            if self._last_heard - self._last_staffed > _WORKER_SECONDS:
                raise fault("cluster.no_workers", address=self.address)
            self._check_scheduler()
            time.sleep(POLL_SECONDS)
        self.ask(self._check_royals)

    def _check_royals(self) -> None:
        try:
            self.client.run_on_scheduler(importlib.metadata.version, "royals")
        except ImportError:
            help = Message("cluster.same_release")
            raise fault("cluster.scheduler_lacks_royals", help=help) from None
        for worker, theirs in self.client.run(release, on_error="return").items():
            if not isinstance(theirs, OSError):  # or else it has just left
                require_release(Message("cluster.worker_at", address=worker), theirs, release())

    def _check_scheduler(self) -> None:
        self.task.check()
        error = self._roll_calls.exception() if self._roll_calls.done() else None
        if isinstance(error, VariantError):
            raise self.task.abort(error)
        is_silent = time.monotonic() - self._last_heard > _SILENT_SECONDS
        if error or is_silent or self.client.status != "running":
            raise self.task.abort(fault("cluster.scheduler_lost", address=self.address))

    def check(self) -> None:
        """Raise if the task is stopped, and abort it if the scheduler or the last worker is lost."""
        self._check_scheduler()
        if self._last_heard - self._last_staffed > _WORKER_SECONDS:
            raise self.task.abort(fault("cluster.workers_left", address=self.address))

    def ask(self, call: Callable[[], T]) -> T:
        """Return the result of a call of dask. If dask fails, abort the task."""
        answer = _begun(call)
        while not wait([answer], POLL_SECONDS).done:
            self.check()
        error = answer.exception()
        if error is None or isinstance(error, VariantError):
            return answer.result()
        # Dask reports a loss in many ways, so the next roll call is given time to name it.
        for _ in range(round(2 * _ROLL_CALL_SECONDS / POLL_SECONDS)):
            self.check()
            time.sleep(POLL_SECONDS)
        cause = f"{type(error).__name__}: {error}"
        raise self.task.abort(fault("cluster.failed", error=cause))
