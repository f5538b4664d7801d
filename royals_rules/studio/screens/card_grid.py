"""All of a variant's cards, to click on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from royals_rules.studio.forms.card import SECTIONS
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.project import Project
from royals_rules.studio.widgets.cards import card_frame, card_picture
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.tags import icon, tag
from royals_rules.studio.widgets.words import language, say

OpenCard = Callable[
    ..., object
]  # it is given a card's kind, and its id unless it is to be a new one


def _draw_card(open_card: OpenCard, card: DrawnCard) -> None:
    change = partial(open_card, card.kind, card.id) if card.kind in SECTIONS else None
    label = say("workshop.change_card", name=card.name) if change else card.name
    with tag("figure", data_key=f"figure {card.id}"):
        with card_frame(change, aria_label=label, title=label, data_key=f"card {card.id}"):
            card_picture(card)
            if change:
                with tag("span", "pencil"):
                    icon("edit")
        with tag("figcaption"):
            tag("span", text=say("workshop.copies", count=card.copies))
            for warning in card.warnings:
                tag("span", "faulty", warning)


def _draw_cards(open_card: OpenCard, cards: list[DrawnCard] | None) -> None:
    if cards is None:
        tag("progress", aria_label=say("starting"))
        return
    for kind in (*SECTIONS, "reference"):
        tag("h2", text=say(f"workshop.kinds.{kind}"))
        with tag("div", "cards"):
            for card in (each for each in cards if each.kind == kind):
                _draw_card(open_card, card)
            if kind in SECTIONS:
                with card_frame(partial(open_card, kind), "blank", data_key=f"new {kind}"):
                    icon("add")
                    tag("span", text=say(f"workshop.add.{kind}"))


def card_grid(project: Project, open_card: OpenCard) -> None:
    """Add the cards, as they were last drawn."""
    live(partial(project.cards, language()), partial(_draw_cards, open_card))
