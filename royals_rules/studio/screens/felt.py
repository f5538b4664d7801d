"""The cards on the table. It is given only a view, so it can show no secret."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from royals_rules.bytecode.program import Zone
from royals_rules.game.view import Decision, View, zone_key
from royals_rules.play.prompts import PromptWords
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.widgets.cards import card_frame, card_picture
from royals_rules.studio.widgets.tags import icon, tag
from royals_rules.studio.widgets.words import say
from royals_rules.wording.words import capitalised

_UNSEEN = "unseen"
_MOST_FACE_UP = 12  # in a row; with more, the copies of a card are stacked


@dataclass(frozen=True)
class Offer:
    """The open question, whose cards can be clicked."""

    decision: Decision
    answer: Callable[[str], object]
    hint: str | None


@dataclass(frozen=True)
class Result:
    """How a game ended."""

    scores: Sequence[int]
    winners: Sequence[int]


class Felt:
    """Draws one view."""

    def __init__(
        self,
        wording: PromptWords,
        pictures: Mapping[str, DrawnCard],
        view: View,
        people: int,
        offer: Offer | None = None,
        result: Result | None = None,
    ) -> None:
        self.wording, self.pictures, self.view = wording, pictures, view
        self.people, self.offer, self.result = people, offer, result
        self._printed = {kind.id: kind.value for kind in wording.program.kinds}

    def _card(
        self, face: str | None, count: int = 1, zone: str = "", is_buried: bool = False
    ) -> None:
        """Draw a card, or a stack of like ones."""
        offer, option, words = self.offer, face or _UNSEEN, self.wording.words
        action, classes = None, ""
        if offer and zone and offer.decision.zone == zone and option in offer.decision.options:
            action = partial(offer.answer, option)
            classes = "offered hinted" if option == offer.hint else "offered"
        name = words.name(face) if face else words("tell.hidden", count=count)
        if is_buried and face and not action:
            classes, name = "buried", say("table.buried", name=name)
        with card_frame(action, classes, aria_label=name, title=name, data_key="move"):
            if face:
                card_picture(self.pictures[face])
            else:
                tag("span", "back", role="img", aria_label=name)
            if count > 1:
                tag("span", "count", words.number(count), aria_hidden="true")
            if face and (value := self.view.values.get(face)) not in (None, self._printed[face]):
                tag("span", "worth", words("prompts.now_worth", value=value))

    def _cards(self, zone: Zone, faces: Sequence[str | None]) -> None:
        """Draw a zone's cards. Those in a face-down stack that are known all the same are small."""
        is_stack = zone.owner < 0 and not zone.viewers
        if is_stack and all(faces) and not (self.offer and self.offer.decision.zone == zone.id):
            # Someone who sees everything needs only the top card.
            if faces:
                self._card(faces[0], len(faces))
            return
        is_long = sum(face is not None for face in faces) > _MOST_FACE_UP and not is_stack
        for place, (face, run) in enumerate(groupby(sorted(faces, key=str) if is_long else faces)):
            count = len(list(run))
            for each in [count] if is_long or is_stack or face is None else [1] * count:
                self._card(face, each, zone_key(zone), is_buried=is_stack and place > 0)
        if is_stack and faces and faces[0] is None and any(faces):
            tag("small", text=say("table.further_down"))

    def _zone(self, zone: Zone) -> None:
        key = zone_key(zone)
        faces = self.view.zones[key]
        is_asked = bool(self.offer and self.offer.decision.zone == key)
        rules = self.wording.words.rules
        is_always_shown = {"market": rules.has_market, "pile": bool(rules.score_cards)}.get(zone.id)
        if not is_asked and (
            zone.id in self.wording.unlisted_zones or not (faces or is_always_shown)
        ):
            return
        title = self.wording.zone_title(zone.id)
        with tag("div", f"zone {_size_class(zone)}", role="group", aria_label=title):
            tag("h4", text=title)
            with tag("div", "laid"):
                self._cards(zone, faces)
                if not faces:
                    tag("span", "card empty", role="img", aria_label=say("table.empty"))

    def _facts(self, seat: int) -> None:
        if not self.result:
            for fact in self.wording.seat_facts(self.view, seat):
                tag("span", "fact", capitalised(fact))
            return
        tag("span", "fact", say("table.final_score", points=self.result.scores[seat - 1]))
        if seat in self.result.winners:
            tag("span", "fact winner", say("table.winner"))

    def _seat(self, seat: int) -> None:
        view, wording = self.view, self.wording
        name = capitalised(wording.table_words.seat(seat))
        is_own = seat == view.seat
        with tag("section", "seat own" if is_own else "seat", aria_label=name):
            with tag("header"):
                icon("person" if seat <= self.people else "smart_toy")
                tag("h3", text=say("table.you", who=name) if is_own else name)
                self._facts(seat)
            with tag("div", "zones"):
                if picked := view.picked[seat - 1]:
                    with tag("div", "zone"):
                        tag("h4", text=say("table.playing"))
                        with tag("div", "laid"):
                            for face in picked:
                                self._card(face)
                for zone in wording.program.zones:
                    if zone.owner == seat - 1:
                        self._zone(zone)

    def draw(self) -> None:
        view, wording = self.view, self.wording
        is_about_seats = self.offer and self.offer.decision.question == "player"
        with tag("div", "felt"):
            with tag("div", "seats asked-of" if is_about_seats else "seats"):
                for seat in range(1, wording.program.players + 1):
                    if seat != view.seat:
                        self._seat(seat)
            with tag("section", "middle zones"):
                for zone in wording.program.zones:
                    if zone.owner < 0:
                        self._zone(zone)
            for line in (*wording.table_counters(view), *wording.changes(view)):
                tag("p", "fact", line)
            if view.seat:
                self._seat(view.seat)


def _size_class(zone: Zone) -> str:
    """Return a class for the zones whose cards are drawn large. A user's id never becomes one."""
    return zone.id if zone.id in ("market", "hand") else ""
