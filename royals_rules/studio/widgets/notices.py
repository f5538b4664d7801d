"""Dialogs, problems and the progress of long work."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from nicegui import ui

from royals_rules.studio.background.jobs import Advance, Job
from royals_rules.studio.model.editing import Proposal
from royals_rules.studio.model.engine import Engine
from royals_rules.studio.widgets.elements import open_dialogs
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.tags import bullets, button, icon, tag, with_code
from royals_rules.studio.widgets.words import said, say
from royals_rules.support.problems import Problem
from royals_rules.wording.words import capitalised

SYMBOLS = {"error": "error", "warning": "warning", "note": "info"}


@contextlib.contextmanager
def dialog(
    title: str, classes: str = "", on_close: Callable[[], object] | None = None
) -> Iterator[ui.dialog]:
    """Open a dialog with what is added inside. A stray click does not close it.

    Its close button calls `on_close`, if given, in place of closing. Escape presses that button.
    """
    with ui.context.client.content, ui.dialog() as window:
        window.props["aria-label"] = title
        window.props("no-backdrop-dismiss no-esc-dismiss no-shake")
        window.props("transition-show=fade transition-hide=fade transition-duration=100")
        window.on("hide", window.delete, args=[])
        with tag("div", f"sheet {classes}"):
            with tag("header"):
                with tag("h2"):
                    tag("bdi", text=title)
                button(say("close"), on_close or window.close, "close", "bare", data_close=True)
            yield window
    window.open()
    open_dialogs().append(window)


def confirm(
    title: str,
    about: str,
    no: str,
    yes: str,
    action: Callable[[], object],
    otherwise: Callable[[], object] = lambda: None,
) -> None:
    """Ask before an action that loses something. `no` and `yes` are the buttons' labels."""

    def answer(with_this: Callable[[], object]) -> None:
        window.close()
        with_this()

    with dialog(title) as window:
        with tag("div", "body"):
            tag("p", text=about)
        with tag("footer"):
            tag("span", "spacer")
            button(no, partial(answer, otherwise))
            button(yes, partial(answer, action), "", "main")


@contextlib.contextmanager
def notice(severity: str, role: str | None = None) -> Iterator[None]:
    """Put what is added inside into a box for an `error`, a `warning` or a `note`."""
    with tag("div", f"notice {severity}", role=role):
        icon(SYMBOLS[severity])
        with tag("div", "words"):
            yield


def problem_words(problem: Problem) -> None:
    with_code(capitalised(said(problem.message)), "strong")
    with_code(capitalised(said(problem.help)), "span", "help")


def problem_list(problems: Iterable[Problem]) -> None:
    for problem in problems:
        with notice(problem.severity):
            problem_words(problem)


def proposal_preview(section: str, proposal: Proposal | None) -> None:
    """Add what a change would lead to. `section` of the catalogue has the headings."""
    if proposal is None:
        tag("progress", aria_label=say("starting"))
        return
    outcome = "would_change" if proposal.changes else "nothing"
    tag("strong", text=say(f"{section}.{'does_not_fit' if proposal.text is None else outcome}"))
    bullets(proposal.changes)
    problem_list(proposal.problems)


def progress(title: str, job: Callable[[], Job | None], stop: Callable[[], object]) -> None:
    """Add a bar that follows a job, and a button that stops it."""

    def advance() -> Advance:
        return running.advance if (running := job()) and running.is_wanted else Advance()

    def draw(now: Advance) -> None:
        tag("progress", value=now.share or None, max=1, aria_label=title)
        tag("small", text=said(now.status) or say("starting"))

    with tag("div", "progress"):
        with tag("div", "words"):
            tag("strong", text=title)
            live(advance, draw, "bar")
        button(say("stop"), stop, "stop")


def engine_progress(engine: Engine) -> None:
    """Add what is shown in place of work that waits for the engine."""
    job = engine.job
    if job and engine.is_loading:
        progress(say("engine.loading"), lambda: job, job.stop)
        return
    problem_list(job.problems if job else ())
    with tag("div", "progress"):
        tag("span", "words", say("engine.stopped"))
        button(say("go_on"), engine.start, "play_arrow")
