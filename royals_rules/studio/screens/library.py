"""The Library: the variants to open, or to start from."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from nicegui import ui

from royals_rules.studio.background.newest import Newest
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.library import (
    BASE_GAME,
    Listing,
    bundled_listings,
    own_listings,
)
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.addresses import WORKSHOP, address
from royals_rules.studio.widgets.cards import card_frame, card_picture
from royals_rules.studio.widgets.inputs import labelled, text_input
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import dialog, notice
from royals_rules.studio.widgets.tags import button, icon, link, tag
from royals_rules.studio.widgets.words import language, say
from royals_rules.support.text import clean, isolated
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words

_LONGEST_DESCRIPTION = 300


def ask_for_name(studio: Studio, parent: str, parent_title: str) -> None:
    """Open the dialog that starts a new variant, and then goes to its workshop."""
    title, is_made = say("library.usual_name"), False

    def rename(typed: str) -> None:
        nonlocal title
        title = typed

    def create() -> None:
        nonlocal is_made
        if not is_made:  # a double click must not make two files
            name = studio.start_variant(
                parent, title.strip() or say("library.usual_name"), language()
            )
            is_made = True
            ui.navigate.to(address(WORKSHOP, name))

    with dialog(say("library.start_title", name=isolated(parent_title))) as window:
        with tag("div", "body"):
            tag("p", "muted", say("library.start_about"))
            if studio.has_unsaved(parent):
                with notice("warning"):
                    tag("span", text=say("library.parent_unsaved"))
            with labelled(say("library.name")):
                text_input(title, rename, maxlength=80, data_autofocus="", data_enter="main")
        with tag("footer"):
            tag("span", "spacer")
            button(say("cancel"), window.close)
            button(say("library.create"), create, "check", "main")


def _draw_unsaved(has_unsaved: bool) -> None:
    if has_unsaved:
        tag("span", "badge", say("library.unsaved"))


def _tile(studio: Studio, listing: Listing) -> None:
    words = Words(listing.rules, language()) if listing.rules else None
    title = words.title if words else listing.name
    with tag("article", "tile", aria_label=title):
        with tag("h3"):
            tag("a", text=title, href=address(WORKSHOP, listing.name), dir="auto")
        if words:
            description = words.text(words.rules.description)[:_LONGEST_DESCRIPTION]
            tag("p", text=description, dir="auto" if description else None)
        else:
            tag("p", "faulty", say("library.has_errors"))
        with tag("div", "facts"):
            if words:
                icon("group")
                tag("span", text=RuleWords(words).player_counts())
            if studio.has_unsaved(listing.name):
                live(partial(studio.has_unsaved, listing.name), _draw_unsaved, "contents")
            tag("bdi", "id", listing.name, dir="ltr")
        with tag("div", "actions"):
            link(say("library.open"), address(WORKSHOP, listing.name), "", "button", tabindex=-1)
            if words:
                start = partial(ask_for_name, studio, listing.name, title)
                button(say("library.start"), start, "add", "quiet")


def _shelf(studio: Studio, heading: str, listings: list[Listing] | None) -> None:
    tag("h2", text=heading)
    if listings is None:
        tag("progress", aria_label=say("starting"))
    elif not listings:
        tag("p", "muted", say("library.empty", folder=isolated(clean(str(studio.folder.path)))))
    with tag("div", "tiles"):
        for listing in listings or ():
            _tile(studio, listing)


def _start_from_base(studio: Studio) -> None:
    base = bundled_listings()[0].rules
    assert base
    ask_for_name(studio, BASE_GAME, Words(base, language()).title)


def library_screen(studio: Studio) -> None:
    folder = studio.folder
    with tag("section", "welcome"):
        with tag("div", "stack"):
            tag("h1", text=say("library.heading"))
            tag("p", text=say("library.about"))
            button(say("library.new"), partial(_start_from_base, studio), "add", "gold large")
        live(partial(studio.sample_cards, language()), _fan, "fan", aria_hidden="true")
    shelves: dict[str, Callable[[], list[Listing]]] = {
        "own": partial(own_listings, folder),
        "bundled": bundled_listings,
    }
    for name, find in shelves.items():
        search = Newest[list[Listing]]()
        live(partial(search.ask, name, find), partial(_shelf, studio, say(f"library.{name}")))


def _fan(cards: list[DrawnCard] | None) -> None:
    for card in cards or ():
        with card_frame(None):
            card_picture(card, description="")
