"""Print: the cards, the rulebook and the report, to download."""

from __future__ import annotations

from functools import partial
from pathlib import PurePosixPath
from typing import Any

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.report import Report
from royals_rules.language.variant import nearest_count, rules_of
from royals_rules.present.printing.sizes import CARD_SIZES, PAPER_SIZES
from royals_rules.simulation.figures import counted_players
from royals_rules.studio.background import tasks
from royals_rules.studio.background.jobs import BackgroundTask
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.checks import Loaded
from royals_rules.studio.model.pages import for_a_page
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.frame import broken_notice
from royals_rules.studio.screens.judgement import analysis_progress
from royals_rules.studio.widgets.cards import card_frame, card_picture
from royals_rules.studio.widgets.downloads import Download, Order
from royals_rules.studio.widgets.inputs import labelled, menu, switch
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.tags import icon, tag
from royals_rules.studio.widgets.words import language, said, say
from royals_rules.support.text import isolated
from royals_rules.wording.words import Words

_CARDS_SHOWN = 5
_FORMATS = ("pdf", "png", "tts")
_BLEEDS = (0, 2, 3)  # millimetres


class _Printing:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project = studio, project
        self.stem = PurePosixPath(project.name).stem
        self.options: dict[str, Any] = {
            "format": "pdf",
            "paper": "a4",
            "size": "poker",
            "bleed": 0,
            "backs": False,
        }
        self.players = 0  # until someone chooses, as many as the verdict is for
        self.is_only_changed = False

    @property
    def loaded(self) -> Loaded:
        assert self.project.loaded
        return self.project.loaded

    @property
    def parent(self) -> Loaded | None:
        return self.project.sound.parent if self.project.sound else None

    def card_options(self) -> dict[str, Any]:
        players = nearest_count(self.loaded.variant, self.players or self.project.players)
        unused = {"bleed": 0} if self.options["format"] == "tts" else {}
        return self.options | unused | {"players": players, "language": language()}

    def cards_order(self) -> Order | None:
        owned = self.parent.snapshot if self.parent and self.is_only_changed else None
        ending = "cards.pdf" if self.options["format"] == "pdf" else f"{self.options['format']}.zip"
        return self.order(
            ending, partial(tasks.make_cards, self.loaded.snapshot, owned, self.card_options())
        )

    def rulebook_order(self) -> Order | None:
        return self.order(
            "rulebook.pdf", partial(tasks.make_rulebook, self.loaded.snapshot, language())
        )

    def page_result(self, key: str) -> Comparison | Report | None:
        analysis = self.project.analysis
        return (analysis.report if key == "report" else analysis.comparison) if analysis else None

    def page_order(self, key: str) -> Order | None:
        if not (result := self.page_result(key)):
            return None
        return self.order(
            f"{key}.html", partial(tasks.make_page, for_a_page(self.project, result), language())
        )

    def order(self, ending: str, task: BackgroundTask) -> Order | None:
        """Return the order for a file, once the rules are those of the last edit."""
        return Order(f"{self.stem}-{ending}", task) if self.project.is_checked else None

    def draw_title(self, key: str, symbol: str) -> None:
        icon(symbol)
        tag("h2", text=say(f"print.{key}.title"))
        tag("p", text=say(f"print.{key}.about"))

    def draw_sample(self, cards: list[DrawnCard] | None) -> None:
        characters = [card for card in cards or () if card.kind == "character"]
        for card in characters[-_CARDS_SHOWN:]:
            with card_frame(None):
                card_picture(card, description="")

    def draw_options(self, _: object) -> None:
        menus: dict[str, dict[Any, str]] = {
            "format": {name: say(f"print.formats.{name}") for name in _FORMATS},
            "paper": {name: say(f"print.papers.{name}") for name in PAPER_SIZES},
            "size": {
                name: say(f"print.sizes.{name}", width=size.width, height=size.height)
                for name, size in CARD_SIZES.items()
            },
            "bleed": {
                width: say("print.millimetres", width=width) if width else say("print.no_bleed")
                for width in _BLEEDS
            },
        }
        unused = {"png": ("paper",), "tts": ("paper", "bleed")}.get(self.options["format"], ())
        counts = {count: said(counted_players(count)) for count in self.loaded.variant.players}
        with tag("div", "fields"):
            with labelled(say("print.players")):
                menu(counts, self.card_options()["players"], partial(setattr, self, "players"))
            for key, options in menus.items():
                if key not in unused:
                    with labelled(say(f"print.{key}")):
                        menu(options, self.options[key], partial(self.options.__setitem__, key))
        switch(
            say("print.backs"), self.options["backs"], partial(self.options.__setitem__, "backs")
        )
        if self.parent:
            title = isolated(Words(rules_of(self.parent.variant), language()).title)
            label, help = say("print.only_changed"), say("print.about_changed", parent=title)
            switch(label, self.is_only_changed, partial(setattr, self, "is_only_changed"), help)

    def page_download(self, key: str) -> Download:
        project = self.project
        return Download(
            self.studio,
            partial(self.page_order, key),
            lambda: (project.sources, project.is_saved, project.analysis, self.page_result(key)),
        )

    def draw_pages(self) -> None:
        """The report and the verdict wait for the analysis, and have it go on if it was stopped."""
        project = self.project
        report, verdict = self.page_download("report"), self.page_download("verdict")

        def draw_button(key: str, download: Download) -> None:
            def start() -> None:
                download.start()
                if not self.page_result(key):
                    project.judge_now()

            download.draw(say(f"print.{key}.get"), start)

        def draw_progress(is_waiting: bool) -> None:
            if is_waiting:
                analysis_progress(self.studio, project)

        draw_button("report", report)
        live(
            lambda: bool(project.analysis and project.analysis.request.baseline),
            lambda has_change: draw_button("verdict", verdict) if has_change else verdict.drop(),
        )
        live(lambda: report.is_waiting or verdict.is_waiting, draw_progress)

    def draw(self, has_rules: bool) -> None:
        if not has_rules:
            return
        project = self.project

        def cards_state() -> object:
            return project.sources, self.card_options(), self.is_only_changed

        with tag("div", "outputs"):
            with tag("section", "panel way cards-output"):
                live(partial(project.cards, language()), self.draw_sample, "fan")
                tag("h2", text=say("print.cards.title"))
                tag("p", text=say("print.cards.about"))
                live(cards_state, self.draw_options)
                Download(self.studio, self.cards_order, cards_state).draw(say("print.cards.get"))
            with tag("section", "panel way"):
                self.draw_title("rulebook", "menu_book")
                rulebook = Download(self.studio, self.rulebook_order, lambda: project.sources)
                rulebook.draw(say("print.rulebook.get"))
            with tag("section", "panel way"):
                self.draw_title("report", "insights")
                self.draw_pages()


def print_screen(studio: Studio, project: Project) -> None:
    broken_notice(project)
    with tag("div", "heading"):
        tag("h1", text=say("print.heading"))
    live(lambda: bool(project.loaded), _Printing(studio, project).draw)
