"""Runs a long call behind a progress bar, and shows its result."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from royals_rules.cli.output import note, print_json, screen
from royals_rules.support.blocks import Shown
from royals_rules.support.extras import need
from royals_rules.support.files import check_writable, write_file
from royals_rules.support.messages import Message
from royals_rules.support.progress import Interrupted, OnProgress, Progress
from royals_rules.support.text import clean

Result = TypeVar("Result", bound=Shown)


@contextlib.contextmanager
def progress_bar() -> Iterator[OnProgress | None]:
    """Yield an `on_progress` that draws one bar for the whole call, or None off a terminal.

    What a user's bot prints meanwhile goes to standard error, as standard output is for results.
    """
    from rich import progress as bars

    console = screen(stderr=True).console
    if not console.is_terminal:
        with contextlib.redirect_stdout(sys.stderr):
            yield None
        return
    columns = (
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
        bars.TextColumn("{task.description}", markup=False),
    )
    display = bars.Progress(*columns, console=console, transient=True, redirect_stdout=False)
    with display, contextlib.redirect_stdout(sys.stderr):
        bar = display.add_task(Message("terminal.starting"), total=1)

        def update(progress: Progress) -> None:
            display.update(bar, completed=progress.overall, description=clean(progress.title))

        yield update


def page_writer(path: Path | None, force: bool) -> Callable[[Any], None] | None:
    """Return what writes a result's page, having refused now what would fail after the work."""
    if path is None:
        return None
    from royals_rules.present.pages.analysis import analysis_page

    check_writable(path, force)
    for module in ("jinja2", "vl_convert"):
        need(module, "html")

    def write(result: Any) -> None:
        write_file(path, analysis_page(result), force)
        note(Message("terminal.wrote", file=str(path)))

    return write


def work_and_show(
    work: Callable[..., Result], as_json: bool, keep: Callable[[Result], None] | None = None
) -> Result:
    """Call `work`, give its result to `keep` and show it. After Ctrl-C, show what was finished."""

    def show(result: Result) -> None:
        if keep:
            keep(result)
        if as_json:
            print_json(result.to_dict())
        else:
            screen().blocks(result._blocks())

    started = time.perf_counter()
    try:
        with progress_bar() as on_progress:
            result = work(on_progress=on_progress)
    except Interrupted as stop:
        if stop.partial is not None:
            show(stop.partial)
        raise
    show(result)
    note(Message("terminal.took", seconds=time.perf_counter() - started))
    return result
