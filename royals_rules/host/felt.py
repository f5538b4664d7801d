"""A view of the table as the page draws it. It is given only a view, so it can show no secret."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from royals_rules.bytecode.program import Zone
from royals_rules.game.view import View, zone_key
from royals_rules.play.prompts import PromptWords
from royals_rules.present.printing.cards import faces_by_id
from royals_rules.present.printing.colours import scheme
from royals_rules.present.printing.pictures import Pictures
from royals_rules.present.printing.sizes import POKER
from royals_rules.wording.words import capitalised

Json = dict[str, Any]
_MOST_ROUNDS_TOLD = 30  # more is only a limit, which a game that ends by its rules never reaches
_MOST_SPREAD = 10  # cards in a row; with more, the copies of a card are stacked


def card_faces(wording: PromptWords) -> Json:
    """Return what is on each kind of card, by its id."""
    words, rule_words = wording.words, wording.rule_words
    return {
        id: {
            "name": face.name,
            "number": face.number,
            "kind": face.kind,
            "text": (rule_words.card_summary if face.kind == "score" else rule_words.card_text)(
                words.rules.kinds[id]
            ),
            "footer": face.footer,
            "flavor": face.flavor,
            "colours": scheme(face.colour)[:3],
        }
        for id, face in faces_by_id(words, wording.program.players, POKER, Pictures()).items()
    }


def _is_a_deck(zone: Zone) -> bool:
    return zone.owner < 0 and not zone.viewers


def _buried_cards(wording: PromptWords, view: View) -> Iterator[str]:
    """Yield which cards are known to lie in each deck, unless all are."""
    for zone in filter(_is_a_deck, wording.program.zones):
        faces = view.zones[zone_key(zone)]
        if zone.id not in wording.unlisted_zones and any(faces[1:]) and not all(faces):
            cards = wording.table_words.cards(filter(None, faces[1:]))
            yield wording.words("host.known_in_deck", zone=wording.zone_title(zone.id), cards=cards)


def _stacks(zone: Zone, faces: Sequence[str | None]) -> Iterator[tuple[str | None, int]]:
    """Yield a zone's cards as they lie, each with how many lie there together."""
    if _is_a_deck(zone):
        yield from [(faces[0], len(faces))] if faces else []
        return
    is_long = sum(face is not None for face in faces) > _MOST_SPREAD
    for face, run in groupby(sorted(faces, key=str) if is_long else faces):
        count = len(list(run))
        yield from [(face, count)] if is_long or not face else [(face, 1)] * count


def _zones(wording: PromptWords, view: View, seat: int) -> Iterator[Json]:
    """Yield a seat's zones that are worth showing. Seat 0 is the table."""
    rules = wording.words.rules
    shown_empty = {"market": rules.has_market, "pile": bool(rules.score_cards)}
    if seat and (picked := view.picked[seat - 1]):
        yield {
            "key": f"p{seat}.played",
            "title": wording.words("host.playing"),
            "cards": [(face, 1) for face in picked],
        }
    for zone in wording.program.zones:
        faces = view.zones[zone_key(zone)]
        is_shown = zone.id not in wording.unlisted_zones and (faces or shown_empty.get(zone.id))
        if zone.owner == seat - 1 and is_shown:
            yield {
                "key": zone_key(zone),
                "title": wording.zone_title(zone.id),
                "cards": list(_stacks(zone, faces)),
            }


def felt(wording: PromptWords, view: View) -> Json:
    """Return the round, each seat, and the middle of the table."""
    words, program = wording.words, wording.program
    key = "host.round" if program.rounds <= _MOST_ROUNDS_TOLD else "host.round_alone"
    heading = (
        words(key, round=view.round, rounds=program.rounds) if view.round else words("host.set_up")
    )
    if program.match:
        [game] = view.counters[words.rules.standing_id("game")]
        heading = words("play.in_match", heading=heading, number=game)
    printed = {kind.id: kind.value for kind in program.kinds}
    unpicked = replace(view, picked=((),) * program.players)  # the picks are shown as cards
    return {
        "heading": heading,
        "seats": [
            {
                "facts": [capitalised(fact) for fact in wording.seat_facts(unpicked, seat)],
                "zones": list(_zones(wording, view, seat)),
            }
            for seat in range(1, program.players + 1)
        ],
        "middle": list(_zones(wording, view, 0)),
        "notes": [
            *wording.table_counters(view),
            *wording.changes(view),
            *_buried_cards(wording, view),
        ],
        "values": {
            id: words.number(value) for id, value in view.values.items() if value != printed[id]
        },
    }
