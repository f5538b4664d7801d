"""The threads that all runs in this process share, and waiting for them in a way that can stop."""

import functools
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from royals_rules.support.compiling import on_compile
from royals_rules.support.progress import POLL_SECONDS, Stage, Task

T = TypeVar("T")

_making_pool = threading.Lock()


def core_count() -> int:
    """Return how many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@functools.cache
def _pool_of(process_id: int) -> ThreadPoolExecutor:
    """A forked process has none of its parent's threads, so each process has its own pool."""
    return ThreadPoolExecutor(core_count(), thread_name_prefix="royals")


def shared_pool() -> ThreadPoolExecutor:
    """Return the pool with a thread for each core. It takes work in turn, whoever gives it."""
    with _making_pool:
        return _pool_of(os.getpid())


def awaited(future: Future[T], while_waiting: Callable[[], None]) -> T:
    """Return a future's result. `while_waiting` is called often, and may raise to give up."""
    while not wait([future], POLL_SECONDS).done:
        while_waiting()
    return future.result()


def run_aside(work: Callable[[], T], while_waiting: Callable[[], None]) -> T:
    """Do work on a thread of its own, so that this one can take Ctrl-C or a cancel meanwhile."""
    thread = ThreadPoolExecutor(1)
    future = thread.submit(work)
    thread.shutdown(wait=False)
    return awaited(future, while_waiting)


def load_aside(load: Callable[[], object], task: Task) -> None:
    """Load compiled code, and report if that means compiling it.

    A compile cannot be broken off. If the task stops, it goes on and serves the next call.
    """
    compiling = threading.Event()

    def while_waiting() -> None:
        if compiling.is_set():
            task.report(Stage.COMPILING, 0, 0)
        task.check()

    with on_compile(compiling.set):
        run_aside(load, while_waiting)
