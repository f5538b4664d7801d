"""Cards, markers and a score board to cut out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from royals_rules.language.rules import CardKind, Character, ScoreCard
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.present.printing.pdf import typeset
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words, capitalised

_BOARD = range(-10, 60)
_REFERENCE_LENGTH = 750  # characters that a reference card holds in type that can be read


class Face(NamedTuple):
    """All that is printed on a card, so that equal faces are the same card."""

    kind: str  # `character`, `score` or `reference`
    name: str
    lines: tuple[str, ...]
    back: str
    number: str = ""
    footer: str = ""
    shade: int = 0  # picks the colour and the emblem


def _triggers_on(r: RuleWords, kind: CardKind) -> list[str]:
    """The rules that the card sets off, which belong on its face."""
    return [
        r.trigger(trigger)
        for trigger in r.rules.triggers.values()
        if trigger.when in CARD_EVENTS
        and any(part.form == "tag" and part.name in kind.tags for part in trigger.where.walk())
    ]


def _face(r: RuleWords, kind: CardKind) -> Face:
    w, name, text = r.w, r.w.name(kind.id), r.card_text(kind)
    value = r.p.known(kind.value)
    if isinstance(kind, ScoreCard):
        back = (
            w("print.score_back")
            if kind.start in ("deck", "market", "discard")
            else capitalised(zone_name(w, kind.start))
        )
        number = w.number(value or 0) if value or not text else ""
        return Face(
            "score",
            name,
            (text, *_triggers_on(r, kind) * (not kind.text)) * bool(text),
            back,
            number,
            shade=value or 0,
        )
    assert isinstance(kind, Character)
    priority = r.p.known(kind.priority)
    notes = [w("print.priority", value=r.amount(kind.priority))] * (priority is None)
    notes += [w("print.in_hand", value=r.amount(kind.value)) + "."] * (value is None)
    footer = w("print.in_hand", value="*" if value is None else w.number(value, signed=True))
    number = "*" if priority is None else w.number(priority)
    return Face(
        "character", name, (text, *notes), w("print.character_back"), number, footer, priority or 0
    )


def _reference_cards(r: RuleWords) -> Iterator[Face]:
    """The round, and then the other rules, on as many cards as they take."""
    w, rules = r.w, r.rules
    events = [
        event
        for event in dict.fromkeys(each.when for each in rules.triggers.values())
        if event != "setup"
    ]
    pages = {
        "round": [
            r.market(),
            r.picks(),
            f"{r.order()} {r.ties()}",
            r.turn(),
            r.leftovers() + f" {w('book.lead_passes')}" * rules.rotates,
        ],
        "scoring": [
            *r.triggers(*events),
            *map(r.action, rules.actions.values()),
            w("book.ends", rounds=r.rounds()),
            *r.scoring(),
        ],
    }
    for key, lines in pages.items():
        while lines:
            fitting = max(
                sum(
                    len("".join(lines[:end])) <= _REFERENCE_LENGTH
                    for end in range(1, len(lines) + 1)
                ),
                1,
            )
            yield Face(
                "reference", w(f"print.{key}"), tuple(lines[:fitting]), w("print.reference_back")
            )
            lines = lines[fitting:]


def faces(w: Words, players: int) -> Counter[Face]:
    """Each card of a game, with how many there are. Two players share a set of reference cards."""
    r, rules, found = RuleWords(w, players), w.rules, Counter[Face]()
    for kind in [*rules.characters.values(), *rules.score_cards.values()]:
        sets = rules.character_sets(players) if isinstance(kind, Character) else 1
        found[_face(r, kind)] += sets * rules.fixed(kind.copies, players)
    found.update(dict.fromkeys(_reference_cards(r), (players + 1) // 2))
    return +found


def _markers(w: Words, players: int) -> Iterator[dict[str, object]]:
    rules = w.rules
    for id in ["points", *rules.counters]:
        seats = range(1, players + 1) if id == "points" or rules.counters[id].per_player else [0]
        yield from (
            {
                "seat": capitalised(w(f"tell.seats.{seat}")) if seat else "",
                "name": w.counter(id),
                "shade": seat,
            }
            for seat in seats
        )
    if rules.rotates or any(step.verb in ("take_lead", "eliminate") for step in rules.all_steps()):
        yield {"seat": "", "name": w("play.lead"), "shade": 0}


def sheets(
    w: Words, players: int, cards: Counter[Face], paper: str, backs: bool, board: bool
) -> tuple[bytes, list[str]]:
    content = {
        "title": w.title,
        "game": w("print.game"),
        "paper": {"a4": "a4", "letter": "us-letter"}[paper],
        "backs": backs,
        "faces": [face._asdict() for face in cards],
        "cards": [index for index, count in enumerate(cards.values()) for _ in range(count)],
        "board": [{"label": w.number(score), "score": score} for score in _BOARD if board],
        "board_title": w("print.board"),
        "markers": list(_markers(w, players)),
    }
    return typeset("cards.typ", w, content)
