"""The dialog that changes, adds or removes a card."""

from __future__ import annotations

import copy
from functools import partial
from typing import Any

from nicegui import events, run, ui

from royals_rules.language.ids import new_id
from royals_rules.language.rules import in_language
from royals_rules.language.schema.keys import CHARACTER, PICTURE_SUFFIXES, SCORE_CARD
from royals_rules.language.variant import rules_of
from royals_rules.studio.forms.choices import Choices
from royals_rules.studio.forms.fields import Fields
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.model.editing import Editing, Proposal, ids_in_use
from royals_rules.studio.model.project import Project
from royals_rules.studio.widgets.cards import card_frame, card_picture
from royals_rules.studio.widgets.inputs import folded, labelled, menu, text_input
from royals_rules.studio.widgets.live import Redrawn, live
from royals_rules.studio.widgets.notices import confirm, dialog, notice, problem_list
from royals_rules.studio.widgets.tags import button, notify, problem_text, tag
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.support import limits
from royals_rules.support.problems import VariantError

SECTIONS = {"character": "characters", "score": "score_cards"}  # by the kind of a drawn card
_RECORDS = {"character": CHARACTER, "score": SCORE_CARD}
_FIRST_KEYS = {
    "character": ("name", "priority", "hand_value", "action"),
    "score": ("name", "value", "copies"),
}
_USUAL_COLOUR = "#4b2673"
_LOOKS = ("art", "color", "description", "flavor")


class CardForm:
    """Opens the dialog for the card with this id or, with none, for a new card."""

    def __init__(self, project: Project, kind: str, id: str = "") -> None:
        self._project, self._kind, self._id, self._is_new = project, kind, id, not id
        self._editing = Editing(project)
        self._taken = ids_in_use(self._editing.variant)
        self._section = self._editing.wanted.setdefault(SECTIONS[kind], {})
        # A kind that `values` made has no entry until it is changed.
        self._card: dict[str, Any] = self._section.setdefault(id, {}) if id else self._new_card()
        self._picture: DrawnCard | None = None  # the last that could be drawn
        self._fields = Fields(Choices(lambda: self._editing.variant, self._card))
        self._changed()
        self._as_opened = copy.deepcopy(self._card)
        title = say(f"card.{'new' if self._is_new else 'change'}.{kind}")
        with dialog(title, "wide", on_close=self._close) as window:
            self._window = window
            # While this mark is there, `studio.js` has the browser ask before the page is left.
            live(self._is_touched, lambda now: tag("div", "unfinished" if now else ""), "contents")
            with tag("div", "body card-form"):
                live(self._preview, self._draw_preview, "preview")
                with tag("div", "stack"):
                    self._draw_fields()
            with tag("footer"):
                if not self._is_new:
                    button(say("card.remove"), self._remove, "delete_outline", "danger")
                tag("span", "spacer")
                button(say("cancel"), window.close)
                button(say("card.add" if self._is_new else "done"), self._finish, "check", "main")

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
            self._section.pop(self._id, None)
            name = self._card.get("name", "")
            name = in_language(name) if isinstance(name, dict) else name
            self._id = new_id(name, self._taken, otherwise="new_card")
            self._section[self._id] = self._card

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
        record = _RECORDS[self._kind]
        self._fields.of_record(record, self._card, self._changed, names, self._kind)

    def _draw_fields(self) -> None:
        first = _FIRST_KEYS[self._kind]
        self._draw_keys(first)
        if self._card.get("text"):
            with notice("note"):
                tag("span", text=say("card.has_own_text"))
        with tag("fieldset", "group"):
            tag("legend", text=say("card.looks"))
            self._redraw_looks = Redrawn(self._draw_looks, "fields")
            self._redraw_looks()
            self._draw_keys(("description", "flavor"))
        rest = tuple(name for name in _RECORDS[self._kind].keys if name not in (*first, *_LOOKS))
        in_use = any(
            self._card.get(name) for name in ("text", "triggers", "bonus", "stats", "sets")
        )
        folded(say("form.more_options"), partial(self._draw_keys, rest), is_open=in_use)

    def _put(self, name: str, value: str | None, redraws: bool = False) -> None:
        if value:
            self._card[name] = value
        else:
            self._card.pop(name, None)
        if redraws:
            self._redraw_looks()

    def _draw_looks(self) -> None:
        project, chosen = self._project, self._card.get("art", "")
        found = [chosen, *project.document.folder.pictures_for(project.name)]
        pictures = {"": say("card.no_art")} | {name: name for name in found if name}
        with labelled(term("keys.art"), say("card.about_art")):
            menu(pictures, chosen, partial(self._put, "art"))
            upload = ui.upload(
                auto_upload=True,
                max_file_size=limits.ART_BYTES,
                on_upload=self._take_upload,
                on_rejected=self._refuse_upload,
            )
            upload.props("no-thumbnails")
            upload.props["accept"] = ",".join(PICTURE_SUFFIXES)
            button(say("card.upload"), lambda: None, "upload", data_upload=upload.html_id)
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

    def _refuse_upload(self) -> None:
        notify(say("card.bad_upload", megabytes=limits.ART_BYTES // 1_000_000), is_bad=True)

    async def _take_upload(self, upload: events.UploadEventArguments) -> None:
        project, content = self._project, await upload.file.read()
        add = partial(project.document.folder.add_picture, project.name, upload.file.name, content)
        try:
            name = await run.io_bound(add)
        except VariantError as error:
            notify(problem_text(error.problems[0]), is_bad=True)
            name = self._card.get("art", "")
        self._put("art", name, redraws=True)

    def _is_touched(self) -> bool:
        return self._card != self._as_opened

    def _close(self) -> None:
        if not self._is_touched():
            self._window.close()
            return
        title, about = say("card.discard_title"), say("card.discard_about")
        confirm(title, about, say("card.keep_on"), say("card.discard"), self._window.close)

    def _finish(self) -> None:
        self._editing.apply()
        self._window.close()

    def _remove(self) -> None:
        # A refusal must leave the form as it was.
        removal = Editing(self._project)
        section = removal.wanted[SECTIONS[self._kind]]
        if rules_of(removal.variant).kinds[self._id].entry == self._id:
            section.pop(self._id, None)
        else:
            section[self._id] = {"copies": 0}
        removal.apply()
        self._window.close()
