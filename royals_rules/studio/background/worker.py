"""A second process for the heavy work, at a low priority, so that the page never waits for it.

A process can also be ended, which is the only way to stop a compile or the typesetter. The two
talk over a `multiprocessing` connection, and it ends when that does. Its standard input is not used,
as on Windows SciPy hangs while it is loaded beside a thread that reads that (numpy#24290).
"""

from __future__ import annotations

import contextlib
import os
import queue
import secrets
import subprocess
import sys
import threading
import time
from functools import partial
from itertools import count
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener
from typing import Any

from royals_rules.studio.background.jobs import (
    BackgroundTask,
    Ending,
    Job,
    Update,
    failure,
    perform,
)
from royals_rules.support.messages import Message
from royals_rules.support.progress import CancelToken

_SECONDS_TO_STOP = 1.0  # for a job to heed its token, before the process is ended
_NICENESS = 5
_ADDRESS, _KEY = "ROYALS_WORKER_ADDRESS", "ROYALS_WORKER_KEY"  # others could read a command line
# Ctrl-C is for the studio, which then ends this process.
_APART: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    _APART = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }

Order = tuple[int, BackgroundTask | None]  # a job's number, and its task or else None to stop it


class _Process:
    """One life of the second process, with the jobs that it has not ended yet."""

    def __init__(self) -> None:
        key = secrets.token_hex()
        self._listener = Listener(authkey=key.encode())
        path = os.pathsep.join(filter(None, sys.path))
        # With -P, no file in the user's folder can stand in for a module.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            env=os.environ | {"PYTHONPATH": path, _ADDRESS: str(self._listener.address), _KEY: key},
            **_APART,
        )
        self.jobs: dict[int, Job] = {}
        self.is_alive = True
        self.orders: queue.SimpleQueue[Order | None] = queue.SimpleQueue()
        for target in (self._pass_orders, self._await_end):
            threading.Thread(target=target, daemon=True).start()

    def _pass_orders(self) -> None:
        with contextlib.suppress(OSError, EOFError, AuthenticationError):
            with self._listener:
                connection = self._listener.accept()
            threading.Thread(target=self._pass_updates, args=(connection,), daemon=True).start()
            while order := self.orders.get():
                connection.send(order)

    def _pass_updates(self, connection: Connection) -> None:
        try:
            with contextlib.suppress(OSError, EOFError), connection:
                while True:
                    number, update = connection.recv()
                    job = self.jobs.pop(number) if isinstance(update, Ending) else self.jobs[number]
                    job.hear(update)
        finally:
            self.end()

    def _await_end(self) -> None:
        self._child.wait()
        self.end()
        self._listener.close()
        for job in list(self.jobs.values()):
            job.hear(failure(Message("studio.errors.process_ended")))

    def end(self) -> None:
        self.is_alive = False
        self._child.kill()
        self.orders.put(None)


class Worker:
    """Runs tasks in the second process, which is started when it is needed."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._numbers = count()

    @property
    def running(self) -> list[Job]:
        """The jobs that have not ended."""
        process = self._process
        return list(process.jobs.values()) if process and process.is_alive else []

    def start(self, task: BackgroundTask) -> Job:
        """Start a task, which must be one that can be pickled."""
        if not (self._process and self._process.is_alive):
            self._process = _Process()
        process, number = self._process, next(self._numbers)
        job = process.jobs[number] = Job(partial(process.orders.put, (number, None)))
        process.orders.put((number, task))
        return job

    def tick(self) -> None:
        """End the process if all that it does was told to stop, and has not."""
        stops = [job.stopped_at for job in self.running]
        if stops and all(at and time.monotonic() - at > _SECONDS_TO_STOP for at in stops):
            self.close()

    def close(self) -> None:
        if self._process:
            self._process.end()


def _serve() -> None:
    """Be the second process: run each task on a thread of its own."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    try:
        connection = Client(os.environ.pop(_ADDRESS), authkey=os.environ.pop(_KEY).encode())
    except (EOFError, OSError):
        return  # the studio has ended meanwhile
    writing = threading.Lock()
    tokens: dict[int, CancelToken] = {}

    def tell(number: int, update: Update) -> None:
        with writing, contextlib.suppress(OSError):
            connection.send((number, update))
        if isinstance(update, Ending):
            del tokens[number]

    with contextlib.suppress(EOFError, OSError):
        while True:
            number, task = connection.recv()
            if task:
                tokens[number] = CancelToken()
                arguments = (task, tokens[number], partial(tell, number))
                threading.Thread(target=perform, args=arguments, daemon=True).start()
            elif token := tokens.get(number):
                token.cancel()
    os._exit(0)  # without waiting for a compile


if __name__ == "__main__":
    _serve()
