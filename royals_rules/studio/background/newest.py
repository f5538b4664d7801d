"""Short work of which only the newest matters, such as checking a text while it is typed."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
_NOTHING = object()


class Newest(Generic[T]):
    """Does one piece of work at a time on a thread, and skips any that a newer one has replaced.

    `value` is the result of the last that finished.
    """

    def __init__(self) -> None:
        self.value: T | None = None
        self._lock = threading.Lock()
        self._asked: object = _NOTHING
        self._next: Callable[[], T] | None = None
        self._is_working = False

    def was_asked(self, key: object) -> bool:
        """Return whether this is the key of the last call of `ask`."""
        return key == self._asked

    def ask(self, key: object, work: Callable[[], T]) -> T | None:
        """Have the work done, unless `key` is that of the last call. Return `value` meanwhile."""
        with self._lock:
            if key is not self._asked and key != self._asked:
                self._asked, self._next = key, work
                if not self._is_working:
                    self._is_working = True
                    threading.Thread(target=self._work_on, daemon=True).start()
        return self.value

    def _work_on(self) -> None:
        while True:
            with self._lock:
                work, self._next = self._next, None
                if work is None:
                    self._is_working = False
                    return
            try:
                self.value = work()
            except Exception:
                # A fault of ours in one piece of work must not keep the next from being done.
                logging.getLogger(__name__).exception("background work failed")
