"""Runs a long call behind a progress bar, and shows its result."""

import contextlib
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from royals_rules.cli.output import note, print_json, screen
from royals_rules.cli.progress import progress_bar
from royals_rules.cli.running import reporting
from royals_rules.support.blocks import Shown
from royals_rules.support.catalogue import ENGLISH
from royals_rules.support.extras import need
from royals_rules.support.files import UnwrittenFile, check_writable, write_file
from royals_rules.support.messages import Message
from royals_rules.support.progress import Aborted, Interrupted

Result = TypeVar("Result", bound=Shown)


def page_writer(
    path: Path | None, force: bool, language: str = ENGLISH
) -> Callable[[Any], None] | None:
    """Return what writes a result's page, having refused now what would fail after the work."""
    if path is None:
        return None
    from royals_rules.present.pages.analysis import analysis_page

    check_writable(path, force)
    for module in ("jinja2", "vl_convert"):
        need(module, "html")

    def write(result: Any) -> None:
        page = analysis_page(result, language)
        write_file(path, page.html, force)
        if not page.has_charts:
            screen(stderr=True, language=language).line(
                Message("analysis_page.no_charts"), "yellow"
            )
        note(Message("terminal.wrote", file=str(path)), language)

    return write


def work_and_show(
    work: Callable[..., Result],
    as_json: bool,
    keep: Callable[[Result], None] | None = None,
    language: str = ENGLISH,
    takes_stdout: bool = False,
    details: bool = False,
) -> Result:
    """Call `work`, show its result and then give it to `keep`. After Ctrl-C, use what was finished.

    `language` is that of the text, the progress and the notes. JSON is always in English.
    If the work itself `takes_stdout`, its result is shown on standard error.
    """
    from royals_rules.wording.words import check_language

    def show(result: Result) -> None:
        try:
            if as_json:
                print_json(result.to_dict())
            else:
                blocks = result._blocks() if details else result._first_screen()
                screen(takes_stdout, language).blocks(blocks)
        finally:  # a closed pipe must not cost the file
            if keep:
                with reporting(language=language):  # as text: the one JSON document is out
                    keep(result)

    check_language(language)
    started = time.perf_counter()
    would_cross_bar = takes_stdout and sys.stdout.isatty()
    try:
        with contextlib.nullcontext() if would_cross_bar else progress_bar(language) as on_progress:
            result = work(on_progress=on_progress)
    except Interrupted as stop:
        if stop.partial is not None:
            show(stop.partial)
        raise
    except (Aborted, UnwrittenFile) as stop:
        if stop.partial is None:
            raise
        show(stop.partial)
        with reporting(language=language):  # as text: the one JSON document is out
            raise
    show(result)
    note(Message("terminal.took", seconds=time.perf_counter() - started), language)
    return result
