"""All of a variant's cards, to click on.

A button that is drawn anew may lose a click, so a change of the rules redraws only the pictures.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from royals_rules.studio.forms.card import SECTIONS
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.project import Project
from royals_rules.studio.widgets.cards import card_frame, card_picture
from royals_rules.studio.widgets.live import live, watch
from royals_rules.studio.widgets.tags import icon, tag
from royals_rules.studio.widgets.words import language, say

_KINDS = (*SECTIONS, "reference")


def _draw_caption(card: DrawnCard) -> None:
    tag("span", text=say("workshop.copies", count=card.copies))
    for warning in card.warnings:
        tag("span", "faulty", warning)


class CardGrid:
    """`open_card` is given a card's kind, and its id unless it is to be a new one."""

    def __init__(self, project: Project, open_card: Callable[..., object]) -> None:
        self._project, self._open_card = project, open_card
        self._by_kind: dict[str, list[DrawnCard]] = {}

    def _take(self, cards: list[DrawnCard] | None) -> None:
        if cards is not None:
            self._by_kind = {kind: [each for each in cards if each.kind == kind] for kind in _KINDS}

    def _names(self, kind: str) -> list[tuple[str, str]]:
        return [(card.id, card.name) for card in self._by_kind[kind]]

    def _draw_card(self, card: DrawnCard, place: int) -> None:
        def latest() -> DrawnCard:
            return self._by_kind[card.kind][place]

        change = partial(self._open_card, card.kind, card.id) if card.kind in SECTIONS else None
        label = say("workshop.change_card", name=card.name) if change else card.name
        with tag("figure"):
            with card_frame(change, aria_label=label, title=label, data_key=f"card {card.id}"):
                live(latest, card_picture, "contents")
                if change:
                    with tag("span", "pencil"):
                        icon("edit")
            with tag("figcaption"):
                live(latest, _draw_caption, "contents")

    def _draw_kind(self, kind: str, _: object) -> None:
        for place, card in enumerate(self._by_kind[kind]):
            self._draw_card(card, place)

    def _draw_kinds(self, is_ready: bool) -> None:
        if not is_ready:
            tag("progress", aria_label=say("starting"))
            return
        for kind in _KINDS:
            tag("h2", text=say(f"workshop.kinds.{kind}"))
            with tag("div", "cards"):
                live(partial(self._names, kind), partial(self._draw_kind, kind), "contents")
                if kind in SECTIONS:
                    add = partial(self._open_card, kind)
                    with card_frame(add, "blank", data_key=f"new {kind}"):
                        icon("add")
                        tag("span", text=say(f"workshop.add.{kind}"))

    def draw(self) -> None:
        self._take(watch(partial(self._project.cards, language()), self._take))
        live(lambda: bool(self._by_kind), self._draw_kinds)
