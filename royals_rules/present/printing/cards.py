"""What is on each card of a game, and on its markers."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from royals_rules.language.markup import spans
from royals_rules.language.rules import CardKind, Character, Rules, ScoreCard
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.present.printing import colours
from royals_rules.present.printing.pictures import Illustration, Pictures
from royals_rules.present.printing.reference import split_over_cards
from royals_rules.present.printing.rows import within_reason
from royals_rules.present.printing.sizes import Size
from royals_rules.wording.card_text import (
    CardLine,
    card_lines,
    majorities_for,
    reference_topics,
    rules_naming,
)
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.meaning import Meaning, meaning
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words, capitalised

_TITLES = {"set-up": "book.set_up", "round": "print.round", "scoring": "printing.other_rules"}
_SECTIONS = {"character": "characters", "score": "score_cards"}  # by the kind of a back


class Back(NamedTuple):
    """The back of some cards. It shows nothing of their faces."""

    kind: str  # `character`, `score` or `reference`
    name: str
    id: str  # for the name of a file
    art: Illustration | None = None


@dataclass(frozen=True)
class Face:
    """All that is printed on a card and what it stands for, so that equal faces are the same card."""

    id: str = field(compare=False)  # for the name of a file
    name: str
    back: Back
    colour: str
    lines: tuple[CardLine, ...]
    is_cut: bool  # there were far too many lines
    is_authored: bool = field(default=False, compare=False)  # its words may be set smaller
    number: str = ""
    footer: str = ""
    shade: int = 0  # picks the emblem
    flavor: str = ""
    art: Illustration | None = None
    icons: tuple[tuple[int, Illustration], ...] = ()  # those that its words show, by their numbers
    rules: Meaning = ()  # not printed: the same words may stand for different rules

    @property
    def kind(self) -> str:
        """`character`, `score` or `reference`."""
        return self.back.kind


@dataclass(frozen=True)
class Marker:
    """A token to cut out. One that belongs to no seat has a `seat` of 0."""

    id: str = field(compare=False)
    name: str
    seat: int = 0


def _meaning(wording: RuleWords, *parts: object) -> Meaning:
    """Return what some parts of the rules mean, with the number of players that is printed for."""
    return meaning(parts, wording.rules.known(wording.phrases.players or 0))


def _numbers_and_sets(wording: RuleWords, kind: CardKind) -> list[object]:
    return [kind.stats, kind.sets, majorities_for(wording.rules, kind)]


def _plain_face(wording: RuleWords, kind: CardKind, size: Size, back: Back, colour: str) -> Face:
    """Return a face with what any card has. `colour` is used unless it has one of its own."""
    words = wording.words
    lines, is_cut = within_reason(card_lines(words, kind, wording.phrases.players), size)
    return Face(
        id=kind.id,
        name=words.name(kind.id),
        back=back,
        colour=kind.looks.color or colour,
        lines=lines,
        is_cut=is_cut,
        is_authored=bool(kind.text or kind.looks.description),
        flavor=words.styled(kind.looks.flavor),
    )


def _score_face(wording: RuleWords, kind: ScoreCard, size: Size) -> Face:
    """Return a score card's face. A card with text and no value shows no number."""
    words, value = wording.words, wording.phrases.known(kind.value) or 0
    if kind.start in ("deck", "market", "discard"):
        back = Back("score", words("print.score_back"), "score")
    else:
        back = Back("score", capitalised(zone_name(words, kind.start)), f"score-{kind.start}")
    # Cards with no value would all look alike, so their ids pick their colours and emblems.
    by_id = zlib.crc32(kind.id.encode())
    colour = colours.score_colour(value) if value else colours.character_colour(by_id)
    face = _plain_face(wording, kind, size, back, colour)
    triggers, bonuses = rules_naming(wording.rules, kind)
    triggers += kind.triggers.values()
    scoring = [
        kind.bonus,
        *_numbers_and_sets(wording, kind),
        *(wording.rules.bonuses[id] for id in bonuses),
    ]
    return replace(
        face,
        number=words.number(value) if value or not face.lines else "",
        shade=value or by_id,
        rules=_meaning(wording, kind.value, sorted(kind.tags), scoring, triggers),
    )


def _character_face(wording: RuleWords, kind: Character, size: Size) -> Face:
    """Return a character's face. A number that changes in play is a star, which a line explains."""
    words = wording.words
    priority, value = wording.phrases.known(kind.priority), wording.phrases.known(kind.value)
    back = Back("character", words("print.character_back"), "character")
    # Cards with no priority would all look alike, so their ids pick their colours and emblems.
    shade = (priority or 0) if kind.has_priority else zlib.crc32(kind.id.encode())
    number = "*" if priority is None else words.number(priority)
    in_hand = words(
        "print.in_hand", value="*" if value is None else words.number(value, signed=True)
    )
    return replace(
        _plain_face(wording, kind, size, back, colours.character_colour(shade)),
        number=number if kind.has_priority else "",
        footer=in_hand if wording.has_hand_values else "",
        shade=shade,
        rules=_meaning(
            wording,
            kind.priority,
            kind.value,
            sorted(kind.tags),
            kind.playable,
            kind.must_play,
            kind.action,
            *_numbers_and_sets(wording, kind),
            [*kind.triggers.values()],
        ),
    )


def _reference_faces(wording: RuleWords, size: Size) -> Iterator[Face]:
    """Yield the set-up, the round and the other rules, each on as many cards as they take."""
    words, rules = wording.words, wording.rules
    triggers = [each for each in rules.triggers.values() if each.when != "setup"]
    round_aspects = ("market", "picks", "order", "ties", "leftovers")
    in_round = [each for each in triggers if each.when not in (*CARD_EVENTS, TARGETED, "game_end")]
    at_setup = [each for each in rules.triggers.values() if each not in triggers]
    meanings = {
        "set-up": _meaning(wording, at_setup),
        "round": _meaning(
            wording, rules.turn, rules.phases, in_round, *map(wording.parts_of, round_aspects)
        ),
        "scoring": _meaning(
            wording,
            [each for each in triggers if each not in in_round],
            rules.actions,
            rules.rounds,
            rules.bonuses,
            rules.majorities,
            rules.match,
            rules.tiebreak,
            rules.cannot_win,
        ),
    }
    for topic, its_lines in reference_topics(words, wording.phrases.players).items():
        if not its_lines:
            continue
        cards = split_over_cards(words, its_lines, size)
        for number, (fitting, is_cut) in enumerate(cards, start=1):
            yield Face(
                id=f"{topic}-{number}",
                name=words(_TITLES[topic]),
                back=Back("reference", words("print.reference_back"), "reference"),
                colour=colours.REFERENCE,
                lines=fitting,
                is_cut=is_cut,
                number=words("printing.page", page=number, pages=len(cards)) if cards[1:] else "",
                rules=meanings[topic],
            )


def _told_apart(faces: dict[str, Face], rules: Rules) -> Iterator[tuple[str, Face]]:
    """Yield the faces, with another colour and emblem for each that looks like an earlier one."""
    looks: set[tuple[str, str]] = set()
    used: list[str] = []
    for id, face in faces.items():
        shows_coin = face.kind == "score" and face.number
        look = face.colour, face.number if shows_coin else ""
        if look in looks and not rules.kinds[id].looks.color:
            shade = face.shade if shows_coin else face.shade + len(used)
            face = replace(face, colour=colours.spare_colour(used), shade=shade)
        looks |= {look, (face.colour, look[1])}
        used.append(face.colour)
        yield id, face


def _with_pictures(face: Face, pictures: Pictures) -> Face:
    """Return a face with its back's picture and its icons."""
    texts = [face.flavor, *(line.text for line in face.lines)]
    shown = {span.icon for text in texts for span in spans(text)}
    return replace(
        face,
        back=face.back._replace(art=pictures.backs.get(_SECTIONS.get(face.kind, ""))),
        icons=tuple(icon for icon in pictures.icons.items() if icon[0] in shown),
    )


def faces_by_id(words: Words, players: int, size: Size, pictures: Pictures) -> dict[str, Face]:
    """Return the face of each character, and then of each score card."""
    wording, rules = RuleWords(words, players), words.rules
    characters = {id: _character_face(wording, kind, size) for id, kind in rules.characters.items()}
    others = {id: _score_face(wording, kind, size) for id, kind in rules.score_cards.items()}
    return {
        id: replace(_with_pictures(face, pictures), art=pictures.art.get(id))
        for deck in (characters, others)
        for id, face in _told_apart(deck, rules)
    }


def faces(words: Words, players: int, size: Size, pictures: Pictures) -> Counter[Face]:
    """Return each card of a game, with its copies. Two players share a set of reference cards."""
    wording, rules, copies = RuleWords(words, players), words.rules, Counter[Face]()
    sets = rules.character_sets(players)
    for id, face in faces_by_id(words, players, size, pictures).items():
        in_a_set = rules.fixed(rules.kinds[id].copies, players)
        copies[face] += sets * in_a_set if id in rules.characters else in_a_set
    for face in _reference_faces(wording, size):
        copies[_with_pictures(face, pictures)] = (players + 1) // 2
    return +copies  # without the cards that have no copies


def markers(words: Words, players: int) -> Counter[Marker]:
    """Return the markers for points and counters, and one for the lead if it can move."""
    rules, needed = words.rules, Counter[Marker]()
    kept = {"points": "player"} if RuleWords(words).has_scores else {}
    for id, per in (kept | {id: counter.per for id, counter in rules.counters.items()}).items():
        seats = {
            "player": range(1, players + 1),
            "table": [0],
            "character": [0] * len(rules.characters),
        }
        needed.update(Marker(id, words.counter(id), seat) for seat in seats[per])
    passes_on = rules.rotates or (rules.match and rules.match.lead != "fixed")
    if passes_on or any(step.definition.may_move_lead for step in rules.all_steps()):
        needed[Marker("lead", words("play.lead"))] += 1
    return needed
