"""Long work, as the studio sees it: how far it has got, what it gave, and a way to stop it."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, VariantError, make_problem
from royals_rules.support.progress import Cancelled, CancelToken, OnProgress, Progress, Stage
from royals_rules.support.status import Status

_SECONDS_BETWEEN_UPDATES = 0.25

# It is called with a token and a listener, as the library's long calls are, and returns a result.
BackgroundTask = Callable[[CancelToken, OnProgress], Any]


@dataclass(frozen=True)
class Advance:
    """How far a job has got."""

    share: float = 0.0
    status: str = ""


@dataclass(frozen=True)
class Ending:
    """How a job ended. One that was stopped has neither a result nor problems."""

    result: Any = None
    problems: tuple[Problem, ...] = ()


Update = Advance | Ending


def failure(cause: str) -> Ending:
    """Return the ending of a job that broke down."""
    problem = make_problem("studio", "studio-failed", "studio.errors.failed", cause=cause)
    return Ending(problems=(problem,))


def _worded(progress: Progress, status: Status) -> str:
    """Return the progress in words, without the stage, whose title names bots."""
    # The engine's parts differ so much in size that a percentage would seem stuck.
    if progress.stage is Stage.COMPILING and progress.total:
        return Message("studio.engine.part", part=progress.done + 1, parts=progress.total)
    known = status.of(progress).parameters
    return Message("studio.progress_with_time" if "left" in known else "studio.progress", **known)


def perform(task: BackgroundTask, token: CancelToken, tell: Callable[[Update], None]) -> None:
    """Run a task, and tell how it goes."""
    status, last_told = Status(), 0.0

    def on_progress(progress: Progress) -> None:
        nonlocal last_told
        if time.monotonic() - last_told >= _SECONDS_BETWEEN_UPDATES:
            last_told = time.monotonic()
            tell(Advance(progress.overall, _worded(progress, status)))

    try:
        tell(Ending(task(token, on_progress)))
    except Cancelled:
        tell(Ending())
    except VariantError as error:
        tell(Ending(problems=tuple(error.problems)))
    except Exception as error:
        logging.getLogger(__name__).exception("a job failed")
        tell(failure(repr(error)))


class Job:
    """One task that is under way, or has ended."""

    def __init__(self, cancel: Callable[[], None]) -> None:
        self._cancel = cancel
        self.advance = Advance()
        self.ending: Ending | None = None
        self.stopped_at: float | None = None

    @property
    def is_running(self) -> bool:
        """Whether it still uses the processor, even if it has been told to stop."""
        return self.ending is None

    @property
    def is_wanted(self) -> bool:
        """Whether someone is waiting for its result."""
        return self.is_running and self.stopped_at is None

    @property
    def result(self) -> Any:
        return self.ending.result if self.ending and self.stopped_at is None else None

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.ending.problems if self.ending and self.stopped_at is None else ()

    def hear(self, update: Update) -> None:
        if isinstance(update, Ending):
            self.ending = update
        else:
            self.advance = update

    def stop(self) -> None:
        """Make it end soon, with no result."""
        if self.is_wanted:
            self.stopped_at = time.monotonic()
            self._cancel()
