"""What every screen has round it: the way to the others, the file, and news of that file."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from functools import partial

from nicegui import ui

from royals_rules.language.variant import rules_of
from royals_rules.studio.model.project import Project
from royals_rules.studio.screens.addresses import (
    IMPROVE,
    LIBRARY,
    PLAYTESTS,
    PRINT,
    TABLE,
    VERDICT,
    WORKSHOP,
    address,
)
from royals_rules.studio.storage.document import Stored
from royals_rules.studio.storage.unfinished import RULES
from royals_rules.studio.widgets.inputs import folded
from royals_rules.studio.widgets.live import each_tick, live, start_watching, watch
from royals_rules.studio.widgets.notices import notice, problem_list, problem_words
from royals_rules.studio.widgets.tags import button, guarded, icon, link, notify, tag
from royals_rules.studio.widgets.words import direction, language, say
from royals_rules.support.catalogue import languages
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem
from royals_rules.support.text import isolated
from royals_rules.wording.words import Words

_SYMBOLS = {
    LIBRARY: "collections_bookmark",
    WORKSHOP: "brush",
    VERDICT: "balance",
    IMPROVE: "flag",
    TABLE: "style",
    PLAYTESTS: "forum",
    PRINT: "print",
}
_LONGEST_SHOWN = 20_000  # characters of the other side of a conflict


def _navigation(screen: str, name: str) -> None:
    with tag("nav", aria_label=say("screens.label")):
        for each, symbol in _SYMBOLS.items():
            title = say(f"screens.{each}")
            if name or each == LIBRARY:
                current = "page" if each == screen else None
                link(title, address(each, name), symbol, aria_current=current)
            else:
                with tag("span", "closed", title=say("screens.choose_first")):
                    icon(symbol)
                    tag("span", text=title)


def _save(project: Project) -> None:
    if not project.save():
        notify(say("file.not_saved"), is_bad=True)


def _file_status(project: Project) -> None:
    document = project.document

    def draw(state: tuple[bool, bool]) -> None:
        is_saved, has_unfinished_rules = state
        if document.is_bundled:
            tag("span", "state", say("file.bundled"))
        elif is_saved and has_unfinished_rules:
            link(say("file.unfinished"), address(WORKSHOP, project.name), "edit_note", "state")
        elif is_saved:
            with tag("span", "state", tabindex=-1, data_key="save"):
                icon("check")
                tag("span", text=say("file.saved"))
        else:
            button(say("file.save"), partial(_save, project), "save", "gold", data_key="save")

    tag("bdi", "file-name", project.name, title=project.name, dir="ltr")
    live(lambda: (project.is_saved, RULES in project.forms.all), draw, "saving", role="status")
    if not document.is_bundled:
        ui.on("save", lambda: guarded(_save)(project))


def _draw_conflict(project: Project, theirs: Stored | None) -> None:
    if not theirs:
        return
    is_gone, name = theirs.content is None, isolated(project.name)
    with notice("warning", role="alert"):
        tag("strong", text=say("file.gone" if is_gone else "file.conflict", name=name))
        if not is_gone:
            tag("span", text=say("file.both_kept"))
            show = partial(tag, "pre", text=theirs.text[:_LONGEST_SHOWN], dir="ltr")
            folded(say("file.show_theirs"), show)
        with tag("div", "actions"):
            keep = partial(project.keep_mine, theirs)
            button(say("file.write_again" if is_gone else "file.keep_mine"), keep)
            if not is_gone:
                button(say("file.take_theirs"), project.take_theirs)


def _draw_troubles(troubles: tuple[Problem | None, ...]) -> None:
    for problem in filter(None, troubles):
        with notice("warning", role="alert"):
            if problem.code != "damaged-file":
                tag("span", text=say("file.trouble", name=isolated(problem.file)))
            problem_words(problem)


def _file_news(project: Project) -> None:
    document = project.document
    watch(lambda: document.reloads, lambda _: notify(say("file.reloaded")))
    live(lambda: document.conflict, partial(_draw_conflict, project))
    live(
        lambda: (document.trouble, project.versions.trouble, project.forms.trouble), _draw_troubles
    )


@contextlib.contextmanager
def frame(screen: str, project: Project | None) -> Iterator[None]:
    """Begin a page. What is added inside is its main part."""
    name = project.name if project else ""
    ui.page_title(" · ".join(filter(None, (say(f"screens.{screen}"), name, say("title")))))
    start_watching()
    if project:
        each_tick(project.tick)
    with tag("div", f"studio {screen}-screen", dir=direction()):
        with tag("header", "top"):
            with tag("a", "brand", href=address(LIBRARY, name), tabindex=-1):
                tag("img", src="../static/icon.svg", alt="", width=30, height=30)
                tag("span", text=say("title"))
            _navigation(screen, name)
            with tag("div", "tools"):
                if project:
                    _file_status(project)
                for other in (each for each in languages() if each != language()):
                    own_name = Message("studio.language_name").in_language(other)
                    link(
                        own_name, f"../{other}/{address(screen, name)}", "", "language", lang=other
                    )
        with tag("div", "page"):
            if project:
                _file_news(project)
            yield


def title_of(project: Project) -> str:
    """Return a variant's own name, or else that of its file."""
    loaded = project.loaded
    return Words(rules_of(loaded.variant), language()).title if loaded else project.name


def broken_notice(project: Project) -> None:
    """Add a warning for as long as the screen shows older rules than the text's, or none."""

    def draw(state: tuple[bool, bool]) -> None:
        is_broken, has_rules = state
        if is_broken:
            with notice("error", role="alert"):
                tag("strong", text=say("broken.older_rules" if has_rules else "broken.no_rules"))
                link(say("broken.mend"), address(WORKSHOP, project.name))

    live(lambda: (project.is_broken, bool(project.loaded)), draw)


def refusal_page(problems: list[Problem]) -> None:
    """Show why a variant cannot be opened."""
    with frame(LIBRARY, None), tag("section", "panel"):
        tag("h1", text=say("library.cannot_open"))
        problem_list(problems)
        link(say("library.back"), address(LIBRARY), "arrow_back", "button turns")
