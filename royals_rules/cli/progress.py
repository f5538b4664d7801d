"""Shows how far a long call has got: a bar on a terminal, and a line now and then in a pipe."""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from royals_rules.cli.output import screen
from royals_rules.support.catalogue import ENGLISH
from royals_rules.support.messages import Message, worded
from royals_rules.support.progress import OnProgress, Progress
from royals_rules.support.status import Status
from royals_rules.support.text import clean

if TYPE_CHECKING:
    from royals_rules.present.terminal.screen import Screen

SECONDS_BETWEEN_LINES = 10


def occasional_lines(errors: Screen, clock: Callable[[], float] = time.monotonic) -> OnProgress:
    """Return an `on_progress` that prints a plain line now and then, and none in a short run."""
    status, last_line = Status(clock), clock()

    def update(progress: Progress) -> None:
        nonlocal last_line
        line = status.of(progress)
        if clock() - last_line >= SECONDS_BETWEEN_LINES:
            last_line = clock()
            errors.line(line)

    return update


@contextlib.contextmanager
def _bar(errors: Screen) -> Iterator[OnProgress]:
    """Yield an `on_progress` that draws one bar, which is wiped at the end."""
    from rich import progress as bars

    columns = (bars.BarColumn(bar_width=20), bars.TextColumn("{task.description}", markup=False))
    status = Status()
    with bars.Progress(
        *columns, console=errors.console, transient=True, redirect_stdout=False
    ) as display:
        bar = display.add_task(worded(Message("terminal.starting"), errors.language), total=1)

        def update(progress: Progress) -> None:
            description = clean(worded(status.of(progress), errors.language))
            display.update(bar, completed=progress.overall, description=description)

        yield update


@contextlib.contextmanager
def progress_bar(language: str = ENGLISH) -> Iterator[OnProgress]:
    """Yield an `on_progress` that shows the progress of a whole call on standard error.

    What a user's bot prints meanwhile goes there too, as standard output is for results.
    """
    errors = screen(stderr=True, language=language)
    is_terminal = errors.console.is_terminal
    display = _bar(errors) if is_terminal else contextlib.nullcontext(occasional_lines(errors))
    with display as on_progress, contextlib.redirect_stdout(sys.stderr):
        yield on_progress
