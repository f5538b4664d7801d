"""Print: the cards, the rulebook and the report, to download."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from nicegui import ui

from royals_rules.language.variant import rules_of
from royals_rules.present.printing.sizes import CARD_SIZES, PAPER_SIZES
from royals_rules.simulation.figures import counted_players
from royals_rules.studio.background import errands
from royals_rules.studio.background.jobs import Errand, Job
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.checks import Loaded
from royals_rules.studio.model.judging import Step
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.served import Served
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.frame import broken_notice
from royals_rules.studio.screens.judgement import analysis_progress
from royals_rules.studio.widgets.cards import card_frame, card_picture
from royals_rules.studio.widgets.inputs import labelled, menu, switch
from royals_rules.studio.widgets.live import each_tick, live
from royals_rules.studio.widgets.notices import problem_list, progress
from royals_rules.studio.widgets.tags import button, icon, link, tag, with_code
from royals_rules.studio.widgets.words import isolated, language, said, say
from royals_rules.wording.words import Words

_MEDIA_TYPES = {".pdf": "application/pdf", ".html": "text/html"}
_CARDS_SHOWN = 5


class _Download:
    """A button that has a file made, and then hands it to the browser."""

    def __init__(
        self, studio: Studio, label: str, name: str, errand: Callable[[], Errand | None]
    ) -> None:
        """`errand` returns None for as long as it waits for something else."""
        self._studio, self._label, self._name, self._errand = studio, label, name, errand
        self.is_waiting = False
        self._job: Job | None = None
        self._file: Served | None = None
        self._is_handed_over = False
        each_tick(self._tick)
        ui.context.client.on_delete(self._stop)

    def start(self) -> None:
        self.is_waiting, self._job, self._file, self._is_handed_over = True, None, None, False

    def _stop(self) -> None:
        if self._job:
            self._job.stop()
        self.is_waiting, self._job = False, None

    def _tick(self) -> None:
        if self.is_waiting and (errand := self._errand()):
            self.is_waiting, self._job = False, self._studio.worker.start(errand)
        if self._job and self._job.result and not self._is_handed_over:
            self._is_handed_over = True
            if content := self._job.result.content:
                media_type = _MEDIA_TYPES[PurePosixPath(self._name).suffix]
                self._file = self._studio.files.add(content, media_type, self._name)
                ui.download.from_url(self._file.link, self._name)

    def _draw(self, state: tuple[bool, bool]) -> None:
        job, (is_working, _) = self._job, state
        if is_working:
            progress(say("print.making"), lambda: job, self._stop)
            return
        if self._file:
            with tag("p", "done"):
                icon("check_circle")
                link(self._name, self._file.link, download=self._name, dir="ltr")
        for note in job.result.notes if job and job.result else ():
            with_code(note, "p", "muted")
        problem_list(job.problems if job else ())

    def draw(self, on_click: Callable[[], object] | None = None) -> None:
        def state() -> tuple[bool, bool]:
            return bool(self._job and self._job.is_running), self._is_handed_over

        button(self._label, on_click or self.start, "download", "main")
        live(state, self._draw, role="status")


class _Printing:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project = studio, project
        self.stem = PurePosixPath(project.name).stem
        self.options: dict[str, Any] = {"paper": "a4", "size": "poker", "backs": False}
        self.is_only_changed = False

    @property
    def loaded(self) -> Loaded:
        assert self.project.loaded
        return self.project.loaded

    @property
    def parent(self) -> Loaded | None:
        return self.project.sound.parent if self.project.sound else None

    def cards_errand(self) -> Errand:
        owned = self.parent.snapshot if self.parent and self.is_only_changed else None
        options = self.options | {"players": self.project.players, "language": language()}
        return partial(errands.make_cards, self.loaded.snapshot, owned, options)

    def page_errand(self, step: Step) -> Errand | None:
        analysis = self.project.analysis
        result = analysis and (analysis.report if step is Step.FAULTS else analysis.comparison)
        return partial(errands.make_page, result, language()) if result else None

    def draw_title(self, key: str, symbol: str) -> None:
        icon(symbol)
        tag("h2", text=say(f"print.{key}.title"))
        tag("p", text=say(f"print.{key}.about"))

    def draw_sample(self, cards: list[DrawnCard] | None) -> None:
        characters = [card for card in cards or () if card.kind == "character"]
        for card in characters[-_CARDS_SHOWN:]:
            with card_frame(None):
                card_picture(card, description="")

    def draw_options(self) -> None:
        project = self.project
        counts = {count: said(counted_players(count)) for count in self.loaded.variant.players}
        sizes = {
            name: say(f"print.sizes.{name}", width=size.width, height=size.height)
            for name, size in CARD_SIZES.items()
        }
        papers = {name: say(f"print.papers.{name}") for name in PAPER_SIZES}
        with tag("div", "fields"):
            with labelled(say("print.players")):
                menu(counts, project.players, partial(setattr, project, "chosen_players"))
            for key, options in (("paper", papers), ("size", sizes)):
                with labelled(say(f"print.{key}")):
                    menu(options, self.options[key], partial(self.options.__setitem__, key))
        switch(say("print.backs"), False, partial(self.options.__setitem__, "backs"))
        if self.parent:
            title = isolated(Words(rules_of(self.parent.variant), language()).title)
            label, help = say("print.only_changed"), say("print.about_changed", parent=title)
            switch(label, False, partial(setattr, self, "is_only_changed"), help)

    def download(self, key: str, ending: str, errand: Callable[[], Errand | None]) -> _Download:
        return _Download(self.studio, say(f"print.{key}.get"), f"{self.stem}-{key}{ending}", errand)

    def draw_pages(self) -> None:
        """The report and the verdict wait for the analysis, and have it go on if it was stopped."""
        project = self.project
        report = self.download("report", ".html", partial(self.page_errand, Step.FAULTS))
        verdict = self.download("verdict", ".html", partial(self.page_errand, Step.VERDICT))

        def draw_button(download: _Download) -> None:
            def start() -> None:
                download.start()
                project.judge_now()

            download.draw(start)

        def draw_progress(is_waiting: bool) -> None:
            if is_waiting:
                analysis_progress(self.studio, project)

        draw_button(report)
        live(
            lambda: bool(project.analysis and project.analysis.question.baseline),
            lambda has_change: draw_button(verdict) if has_change else None,
        )
        live(lambda: report.is_waiting or verdict.is_waiting, draw_progress)

    def draw(self, has_rules: bool) -> None:
        if not has_rules:
            return
        with tag("div", "outputs"):
            with tag("section", "panel way cards-output"):
                live(partial(self.project.cards, language()), self.draw_sample, "fan")
                tag("h2", text=say("print.cards.title"))
                tag("p", text=say("print.cards.about"))
                self.draw_options()
                self.download("cards", ".pdf", self.cards_errand).draw()
            with tag("section", "panel way"):
                self.draw_title("rulebook", "menu_book")
                self.download(
                    "rulebook",
                    ".pdf",
                    lambda: partial(errands.make_rulebook, self.loaded.snapshot, language()),
                ).draw()
            with tag("section", "panel way"):
                self.draw_title("report", "insights")
                self.draw_pages()


def print_screen(studio: Studio, project: Project) -> None:
    broken_notice(project)
    with tag("div", "heading"):
        tag("h1", text=say("print.heading"))
    live(lambda: bool(project.loaded), _Printing(studio, project).draw)
