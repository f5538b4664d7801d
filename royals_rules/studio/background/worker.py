"""A second process for the heavy work, at a low priority, so that the page never waits for it.

A process can also be ended, which is the only way to stop a compile or the typesetter. The two
exchange pickles over its standard streams, and it ends when its input does.
"""

from __future__ import annotations

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from functools import partial
from itertools import count
from typing import IO, Any

from royals_rules.studio.background.jobs import Ending, Errand, Job, News, failure, perform
from royals_rules.support.messages import Message
from royals_rules.support.progress import CancelToken

_SECONDS_TO_STOP = 1.0  # for a job to heed its token, before the process is ended
_NICENESS = 5
# Ctrl-C is for the studio, which then ends this process.
_APART: dict[str, Any] = {"start_new_session": True}
if sys.platform == "win32":
    _APART = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }

Order = tuple[int, Errand | None]  # a job's number, and its errand or else None to stop it


def _send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


class _Process:
    """One life of the second process, with the jobs that it has not ended yet."""

    def __init__(self) -> None:
        # With -P, no file in the user's folder can stand in for a module.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            **_APART,
        )
        self.jobs: dict[int, Job] = {}
        self.is_alive = True
        self.orders: queue.SimpleQueue[Order | None] = queue.SimpleQueue()
        for target in (self._pass_orders, self._pass_news):
            threading.Thread(target=target, daemon=True).start()

    def _pass_orders(self) -> None:
        """Write on a thread, as a full pipe waits until the process has started."""
        assert self._child.stdin
        with contextlib.suppress(OSError), self._child.stdin as stream:
            while order := self.orders.get():
                _send(stream, order)

    def _pass_news(self) -> None:
        assert self._child.stdout
        try:
            with (
                contextlib.suppress(EOFError, pickle.UnpicklingError),
                self._child.stdout as stream,
            ):
                while True:
                    number, news = pickle.load(stream)
                    job = self.jobs.pop(number) if isinstance(news, Ending) else self.jobs[number]
                    job.hear(news)
        finally:
            self.end()
            self._child.wait()
            for job in list(self.jobs.values()):
                job.hear(failure(Message("studio.errors.process_ended")))

    def end(self) -> None:
        self.is_alive = False
        self._child.kill()
        self.orders.put(None)


class Worker:
    """Runs errands in the second process, which is started when it is needed."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._numbers = count()

    @property
    def running(self) -> list[Job]:
        """The jobs that have not ended."""
        process = self._process
        return list(process.jobs.values()) if process and process.is_alive else []

    def start(self, errand: Errand) -> Job:
        """Start an errand, which must be one that can be pickled."""
        if not (self._process and self._process.is_alive):
            self._process = _Process()
        process, number = self._process, next(self._numbers)
        job = process.jobs[number] = Job(partial(process.orders.put, (number, None)))
        process.orders.put((number, errand))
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
    """Be the second process: run each errand on a thread of its own."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    # Whatever a library prints must not land among the pickles.
    output, writing = os.fdopen(os.dup(1), "wb"), threading.Lock()
    os.dup2(2, 1)
    tokens: dict[int, CancelToken] = {}

    def tell(number: int, news: News) -> None:
        with writing, contextlib.suppress(OSError):
            _send(output, (number, news))
        if isinstance(news, Ending):
            del tokens[number]

    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            number, errand = pickle.load(sys.stdin.buffer)
            if errand:
                tokens[number] = CancelToken()
                arguments = (errand, tokens[number], partial(tell, number))
                threading.Thread(target=perform, args=arguments, daemon=True).start()
            elif token := tokens.get(number):
                token.cancel()
    os._exit(0)  # without waiting for a compile


if __name__ == "__main__":
    _serve()
