"""Trains the tables' bots on a thread, while the games go on."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.bytecode.program import Program
from royals_rules.support.progress import CancelToken, Task

T = TypeVar("T")
BOTS = "trained"  # whatever a record names, so that none can have a Python bot imported


class Trainer:
    """Tables with the same rules share their bots."""

    def __init__(self) -> None:
        self._thread, self._token = ThreadPoolExecutor(max_workers=1), CancelToken()
        self._bots: weakref.WeakValueDictionary[bytes, Seating] = weakref.WeakValueDictionary()
        self._latest: Seating | None = None  # held, so that they outlast a moment with no table

    def bots_for(self, program: Program, task: Task | None = None) -> Seating:
        """Return trained bots, which may take a while."""
        if not (bots := self._bots.get(program.fingerprint)):
            bots = Seating(
                line_up(BOTS, program, trainings=1), program, 0, task=task or Task(self._token)
            )
            self._bots[program.fingerprint] = bots
        self._latest = bots
        return bots

    def begin(self, work: Callable[[], T]) -> Future[T]:
        """Have some work done on the thread."""
        return self._thread.submit(work)

    def close(self) -> None:
        self._token.cancel()
        self._thread.shutdown(cancel_futures=True)
