"""The dialog that changes, adds or removes a card."""

from __future__ import annotations

import secrets
from functools import partial
from typing import Any

from nicegui import run, ui

from royals_rules.language.editing.prices import price_to_play, set_price_to_play
from royals_rules.language.ids import new_id
from royals_rules.language.rules import in_language
from royals_rules.language.schema.keys import CHARACTER, PICTURE_SUFFIXES, SCORE_CARD
from royals_rules.language.variant import rules_of
from royals_rules.studio.forms.choices import Choices
from royals_rules.studio.forms.fields import Fields
from royals_rules.studio.forms.price import PriceFields
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.editing import Editing, Proposal, ids_in_use
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.rewriting import Outdated
from royals_rules.studio.widgets.cards import card_frame, card_picture
from royals_rules.studio.widgets.inputs import folded, labelled, menu, text_input, upload_button
from royals_rules.studio.widgets.live import live, watch
from royals_rules.studio.widgets.notices import confirm, dialog, notice, problem_list
from royals_rules.studio.widgets.tags import button, tag
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.support import limits

SECTIONS = {"character": "characters", "score": "score_cards"}  # by the kind of a drawn card
_RECORDS = {"character": CHARACTER, "score": SCORE_CARD}
_FIRST_KEYS = {
    "character": ("name", "priority", "hand_value", "action"),
    "score": ("name", "value", "copies"),
}
_KEYS_BEFORE_THE_PRICE = 3
_USUAL_COLOUR = "#4b2673"
_LOOKS = ("art", "color", "description", "flavor")


class CardForm:
    """Opens the dialog for the card with this id or, with none, for a new card."""

    def __init__(self, project: Project, kind: str, id: str = "", kept_as: str = "") -> None:
        """`kept_as` is the name of an unfinished form to go on with."""
        kept = project.forms.all.get(kept_as)
        self._project, self._kind, self._id = project, kind, id
        self._name, self._editing = kept_as or secrets.token_hex(4), Editing(project, kept)
        rules, self._taken = rules_of(self._editing.variant), ids_in_use(self._editing.variant)
        was_there = kept is not None and id in kept.before.get(SECTIONS[kind], {})
        self._is_new = id not in rules.kinds and not was_there
        # A kind that `values` made has no entry until it is changed.
        self._section.setdefault(id, self._new_card() if self._is_new else {})
        self._picture: DrawnCard | None = None  # the last that could be drawn
        self._drawings = 0
        self._changed()
        self._as_opened = "" if kept else repr(self._editing.wanted)
        title = say(f"card.{'new' if self._is_new else 'change'}.{kind}")
        with dialog(title, "wide", on_close=self._ask_to_close) as window:
            self._window, client = window, ui.context.client
            project.shown_forms[self._name] = lambda: (
                not window.is_deleted and client.has_socket_connection
            )
            watch(lambda: repr(self._editing.wanted), lambda _: self._keep())
            with tag("div", "body card-form"):
                live(self._preview, self._draw_preview, "preview")
                live(
                    lambda: (self._drawings, self._choices().state()), lambda _: self._draw_fields()
                )
            with tag("footer"):
                if not self._is_new:
                    button(say("card.remove"), self._remove, "delete_outline", "danger")
                tag("span", "spacer")
                button(say("cancel"), self._close)
                button(say("card.add" if self._is_new else "done"), self._finish, "check", "main")

    @property
    def _section(self) -> dict[str, dict[str, Any]]:
        section: dict[str, dict[str, Any]] = self._editing.wanted.setdefault(
            SECTIONS[self._kind], {}
        )
        return section

    @property
    def _card(self) -> dict[str, Any]:
        return self._section[self._id]

    def _choices(self) -> Choices:
        return Choices(lambda: self._editing.variant, self._editing.wanted, self._card)

    def _redraw(self) -> None:
        self._drawings += 1

    def _new_card(self) -> dict[str, Any]:
        name = say(f"card.new.{self._kind}")
        if self._kind == "score":
            return {"name": name, "value": 4, "copies": 2}
        rules, players = rules_of(self._editing.variant), self._project.players
        last = (
            max(rules.fixed(each.priority, players) for each in rules.characters.values())
            if rules.characters
            else 0
        )
        if not any(each.has_priority for each in rules.characters.values()) and (
            rules.nobody_picks or rules.characters
        ):
            return {"name": name}
        return {"name": name, "priority": last + 1, "hand_value": 1}

    def _changed(self) -> None:
        """A new card's id follows its name."""
        if self._is_new:
            card = self._section.pop(self._id)
            name = card.get("name", "")
            name = in_language(name) if isinstance(name, dict) else name
            self._id = new_id(name, self._taken, otherwise="new_card")
            self._section[self._id] = card

    def _preview(self) -> Proposal | None:
        return self._editing.preview(language(), self._id)

    def _draw_preview(self, proposal: Proposal | None) -> None:
        self._picture = (proposal and proposal.card) or self._picture
        with card_frame(None, "stale" if proposal and not proposal.card else ""):
            if self._picture:
                card_picture(self._picture)
        with tag("div", "stack", role="status"):
            problem_list(proposal.problems if proposal else ())
            for warning in proposal.card.warnings if proposal and proposal.card else ():
                with notice("warning"):
                    tag("span", text=warning)
            if proposal and proposal.card:
                tag("p", "wording", proposal.card.text, aria_hidden="true")

    def _draw_keys(self, names: tuple[str, ...]) -> None:
        """Draw some of the card's keys, without the rules that its price stands for."""
        card, shown = self._card, dict(self._card)
        if price_to_play(shown):
            set_price_to_play(shown, None)

        def changed() -> None:
            if price := price_to_play(card):
                set_price_to_play(card, None)
            for name in names:
                if name in shown:
                    card[name] = shown[name]
                else:
                    card.pop(name, None)
            if price:
                set_price_to_play(card, price)
            self._changed()

        fields = Fields(self._editing, self._choices())
        fields.of_record(_RECORDS[self._kind], shown, changed, names, self._kind)

    def _draw_fields(self) -> None:
        first = _FIRST_KEYS[self._kind]
        self._draw_keys(first[:_KEYS_BEFORE_THE_PRICE])
        with tag("fieldset", "group"):
            tag("legend", text=say("price.title"))
            PriceFields(self._editing, self._choices(), self._kind, self._card, self._redraw).draw()
        self._draw_keys(first[_KEYS_BEFORE_THE_PRICE:])
        if self._card.get("text"):
            with notice("note"):
                tag("span", text=say("card.has_own_text"))
        with tag("fieldset", "group"):
            tag("legend", text=say("card.looks"))
            with tag("div", "fields"):
                self._draw_looks()
            self._draw_keys(("description", "flavor"))
        rest = tuple(name for name in _RECORDS[self._kind].keys if name not in (*first, *_LOOKS))
        in_use = any(self._card.get(name) for name in ("text", "triggers", "bonus", "sets"))
        folded(say("form.more_options"), partial(self._draw_keys, rest), is_open=in_use)

    def _put(self, name: str, value: str | None, redraws: bool = False) -> None:
        if value:
            self._card[name] = value
        else:
            self._card.pop(name, None)
        if redraws:
            self._redraw()

    def _draw_looks(self) -> None:
        project, chosen = self._project, self._card.get("art", "")
        found = [chosen, *project.document.folder.pictures_for(project.name)]
        pictures = {"": say("card.no_art")} | {name: name for name in found if name}
        with labelled(term("keys.art"), say("card.about_art")):
            menu(pictures, chosen, partial(self._put, "art"))
            refusal = say("card.bad_upload", megabytes=limits.ART_BYTES // 1_000_000)
            upload_button(
                say("card.upload"), PICTURE_SUFFIXES, limits.ART_BYTES, self._take_upload, refusal
            )
        with labelled(term("keys.color")):
            if self._card.get("color"):
                shown = self._card["color"]
                is_code = str(shown).startswith("#") and len(shown) == len(_USUAL_COLOUR)
                shown = shown if is_code else self._colour()
                text_input(shown, partial(self._put, "color"), type="color", data_key="color")
                usual = partial(self._put, "color", None, redraws=True)
                button(say("card.usual_color"), usual, "", "quiet")
            else:
                button(say("card.own_color"), self._take_own_colour, "palette", data_key="color")

    def _colour(self) -> str:
        """Return the colour that the card was last drawn in, or else had in the file."""
        kind = rules_of(self._editing.variant).kinds.get(self._id)
        in_file = kind.looks.color if kind else ""
        return self._picture.colour if self._picture else in_file or _USUAL_COLOUR

    def _take_own_colour(self) -> None:
        self._put("color", self._colour(), redraws=True)

    async def _take_upload(self, title: str, content: bytes) -> None:
        add = partial(self._project.document.folder.add_picture, self._project.name, title, content)
        self._put("art", await run.io_bound(add), redraws=True)

    def _is_touched(self) -> bool:
        return repr(self._editing.wanted) != self._as_opened

    def _keep(self) -> None:
        """Have what the form holds outlast its page."""
        is_kept = self._window.value and self._is_touched()
        self._project.forms.keep(
            self._name, self._editing.unfinished(self._kind, self._id) if is_kept else None
        )

    def _close(self) -> None:
        self._window.close()
        self._keep()
        self._project.shown_forms.pop(self._name, None)

    def _ask_to_close(self) -> None:
        if not self._is_touched():
            self._close()
            return
        title, about = say("card.discard_title"), say("card.discard_about")
        confirm(title, about, say("card.keep_on"), say("card.discard"), self._close)

    def _finish(self) -> None:
        now = self._project.checker.load(self._project.document.text).variant
        if not self._is_new and self._id not in rules_of(now).kinds:
            self._ask_whose_stays("gone")
            return
        try:
            self._editing.apply()
        except Outdated:
            self._ask_whose_stays("outdated")
        else:
            self._close()

    def _ask_whose_stays(self, what: str) -> None:
        title, about, theirs, mine = (
            say(f"card.{what}.{key}") for key in ("title", "about", "theirs", "mine")
        )
        confirm(title, about, theirs, mine, self._insist, otherwise=self._close)

    def _insist(self) -> None:
        card = self._card
        self._editing.follow()
        self._section.setdefault(self._id, card)
        self._redraw()
        self._editing.apply()
        self._close()

    def _remove(self) -> None:
        # A refusal must leave the form as it was.
        removal = Editing(self._project)
        section, kind = (
            removal.wanted[SECTIONS[self._kind]],
            rules_of(removal.variant).kinds.get(self._id),
        )
        if not kind or kind.entry == self._id:
            section.pop(self._id, None)
        else:
            section[self._id] = {"copies": 0}
        removal.apply()
        self._close()


def reopen_card(project: Project) -> None:
    """Open a card that was half made when its page went, if there is one."""
    for name, form in project.forms.all.items():
        is_shown = project.shown_forms.get(name, lambda: False)()
        if form.kind and not is_shown:
            CardForm(project, form.kind, form.id, name)
            return
