"""Tells whoever wants to know that the engine is being compiled, which takes a while."""

import contextlib
from collections.abc import Callable, Iterator

_listeners: list[Callable[[], None]] = []


@contextlib.contextmanager
def on_compile(listener: Callable[[], None]) -> Iterator[None]:
    """Call `listener` before each compile, on the thread that compiles."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def announce_compile() -> None:
    """Call every listener."""
    for listener in list(_listeners):
        listener()
