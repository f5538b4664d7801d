"""The Workshop: the cards as they will print and the forms, beside the text."""

from __future__ import annotations

from functools import partial

from royals_rules.language.variant import rules_of
from royals_rules.studio.forms.card import CardForm
from royals_rules.studio.forms.recipes import recipe_list
from royals_rules.studio.forms.rules import RulesForm
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.addresses import VERDICT, address
from royals_rules.studio.screens.card_grid import CardGrid
from royals_rules.studio.screens.feedback import feedback
from royals_rules.studio.screens.judgement import analysis_progress, verdict_badge
from royals_rules.studio.screens.library import ask_for_name
from royals_rules.studio.widgets.editor import Editor
from royals_rules.studio.widgets.live import live, watch
from royals_rules.studio.widgets.notices import notice, problem_list
from royals_rules.studio.widgets.tags import button, link, notify, tag
from royals_rules.studio.widgets.words import isolated, language, said, say
from royals_rules.support.problems import Problem
from royals_rules.wording.words import Words

_TABS = {"cards": "style", "rules": "tune", "recipes": "auto_awesome"}


class _Workshop:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project, self.tab = studio, project, "cards"
        self.is_bundled = project.document.is_bundled

    def title(self) -> str:
        loaded = self.project.loaded
        return Words(rules_of(loaded.variant), language()).title if loaded else self.project.name

    def start_own(self) -> None:
        ask_for_name(self.studio, self.project.name, self.title())

    def open_card(self, kind: str, id: str = "") -> None:
        project = self.project
        if self.is_bundled:
            self.start_own()
        elif project.is_broken or not project.loaded:
            notify(say("workshop.mend_first"), is_bad=True)
        elif not id or id in rules_of(project.loaded.variant).kinds:
            CardForm(project, kind, id)

    def draw_tab(self, state: tuple[str, bool]) -> None:
        tab, has_rules = state
        if not has_rules:
            return
        if tab == "cards":
            CardGrid(self.project, self.open_card).draw()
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
            button(say("undo"), self.project.undo if can_undo else None, "undo", "quiet turns")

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
        if not analysis or not sound or not analysis.question.baseline:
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
            live(self.title, lambda title: tag("h1", text=isolated(title)), "title")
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
