"""The Workshop: the cards as they will print and the forms, beside the text."""

from __future__ import annotations

from functools import partial

from nicegui import ui

from royals_rules.language.variant import rules_of
from royals_rules.studio.forms.card import CardForm, reopen_card
from royals_rules.studio.forms.recipes import recipe_list
from royals_rules.studio.forms.rules import RulesForm
from royals_rules.studio.forms.sheet import sheet_button
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.addresses import VERDICT, address
from royals_rules.studio.screens.card_grid import card_grid
from royals_rules.studio.screens.feedback import feedback
from royals_rules.studio.screens.frame import title_of
from royals_rules.studio.screens.judgement import analysis_progress, verdict_badge
from royals_rules.studio.screens.library import ask_for_name
from royals_rules.studio.storage.unfinished import RULES
from royals_rules.studio.widgets.editor import Editor
from royals_rules.studio.widgets.elements import open_dialogs
from royals_rules.studio.widgets.live import each_tick, live, watch
from royals_rules.studio.widgets.notices import notice, problem_list
from royals_rules.studio.widgets.tags import button, link, notify, tag
from royals_rules.studio.widgets.words import said, say
from royals_rules.support.problems import Problem
from royals_rules.support.text import isolated

_TABS = {"cards": "style", "rules": "tune", "recipes": "auto_awesome"}
_TICKS_TO_REOPEN = 100  # after a reload, the old page may take a moment to be known as gone


class _Workshop:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project = studio, project
        self.tab = "rules" if RULES in project.forms.all else "cards"
        self.ticks_to_reopen = _TICKS_TO_REOPEN
        self.is_bundled = project.document.is_bundled

    def start_own(self) -> None:
        ask_for_name(self.studio, self.project.name, title_of(self.project))

    def open_card(self, kind: str, id: str = "") -> None:
        project = self.project
        if self.is_bundled:
            self.start_own()
        elif project.is_broken or not project.loaded:
            notify(say("workshop.mend_first"), is_bad=True)
        elif not id or id in rules_of(project.loaded.variant).kinds:
            CardForm(project, kind, id)

    def reopen_card(self) -> None:
        if self.ticks_to_reopen and self.project.loaded and ui.context.client.has_socket_connection:
            self.ticks_to_reopen -= 1
            if not open_dialogs():
                reopen_card(self.project)

    def draw_tab(self, state: tuple[str, bool]) -> None:
        tab, has_rules = state
        if not has_rules:
            return
        if tab == "cards":
            card_grid(self.project, self.open_card)
            if not self.is_bundled:
                sheet_button(self.project)
        elif tab == "rules":
            RulesForm(self.project)
        else:
            recipe_list(self.project)

    def show(self, tab: str) -> None:
        if self.is_bundled and tab != "cards":
            self.start_own()
        else:
            self.tab = tab

    def draw_tabs(self, shown: str) -> None:
        for tab, symbol in _TABS.items():
            pressed = "true" if tab == shown else "false"
            title = say(f"workshop.tabs.{tab}")
            button(title, partial(self.show, tab), symbol, "tab", aria_pressed=pressed)

    def draw_undo(self, can_undo: bool) -> None:
        if not self.is_bundled:
            button(
                say("undo"),
                self.project.undo if can_undo else None,
                "undo",
                "quiet turns",
                data_repeats=True,
            )

    def draw_broken(self, is_broken: bool) -> None:
        if not is_broken:
            return
        project = self.project
        with notice("error"):
            tag("strong", text=say("broken.older_cards" if project.sound else "broken.no_cards"))
            if sound := project.sound:
                button(say("broken.go_back"), partial(project.go_back_to, sound.text), "history")

    def first_warning(self) -> list[Problem]:
        """Return the first warning, if any. A narrow page repeats it, as the others are far below."""
        return [each for each in self.project.checked.problems if each.severity == "warning"][:1]

    def draw_verdict(self, _: object) -> None:
        analysis, sound = self.project.analysis, self.project.sound
        if self.project.is_broken:
            tag("span", "muted", say("workshop.broken_verdict"))
            return
        if not analysis or not sound or not analysis.request.baseline:
            tag("span", "muted", say("workshop.nothing_to_judge"))
            return
        if comparison := analysis.comparison:
            verdict_badge(comparison.verdict, analysis.is_shaky)
            tag("span", "sentence", said(comparison.summary))
        else:
            tag("span", "badge", say("verdict.early" if analysis.early else "verdict.none_yet"))
        where = address(VERDICT, self.project.name)
        link(say("workshop.see_verdict" if comparison else "workshop.see_figures"), where)

    def verdict_state(self) -> object:
        analysis = self.project.analysis
        results = analysis and (bool(analysis.early), analysis.comparison)
        return self.project.is_broken, analysis, results

    def draw_heading(self) -> None:
        project = self.project
        with tag("div", "heading"):
            live(partial(title_of, project), lambda title: tag("h1", text=isolated(title)), "title")
            if self.is_bundled:
                with tag("div", "strip"):
                    tag("span", "sentence", say("workshop.bundled"))
                    button(say("workshop.start_own"), self.start_own, "add", "main")
            else:
                with tag("div", "strip"):
                    live(self.verdict_state, self.draw_verdict, "outcome", role="status")
                    analysis_progress(self.studio, project, is_about_faults=False)

    def draw(self) -> None:
        project = self.project
        each_tick(self.reopen_card)
        self.draw_heading()
        with tag("div", "columns"):
            with tag("section", "stack design"):
                with tag("div", "toolbar"):
                    live(lambda: self.tab, self.draw_tabs, "tabs")
                    live(lambda: bool(project.earlier_texts), self.draw_undo, "contents")
                live(lambda: project.is_broken, self.draw_broken, role="alert")
                live(self.first_warning, problem_list, "stack when-narrow")
                pane = live(lambda: (self.tab, bool(project.loaded)), self.draw_tab)

                def dim(is_broken: bool) -> None:
                    pane.classes(**{"add" if is_broken else "remove": "stale"})

                dim(watch(lambda: project.is_broken, dim))
            with tag("section", "stack source"):
                with tag("div", "panel text"):
                    with tag("header"):
                        tag("h2", text=say("workshop.text"))
                        tag("small", text=say("workshop.text_about"))
                    editor = Editor(project)
                feedback(project, editor)


def workshop_screen(studio: Studio, project: Project) -> None:
    _Workshop(studio, project).draw()
