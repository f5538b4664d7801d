"""Cards, markers and a score board to cut out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from royals_rules.language.rules import CardKind, Character, ScoreCard, Trigger
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.present.printing.pdf import Document, typeset
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.meaning import Meaning, meaning
from royals_rules.wording.rules import RuleWords
from royals_rules.wording.words import Words, capitalised

PAPER_SIZES = {"a4": "a4", "letter": "us-letter"}  # each with its name in Typst
_BOARD_SCORES = range(-10, 60)
_REFERENCE_LENGTH = 750  # characters that a reference card holds in type that can be read


class Face(NamedTuple):
    """All that is printed on a card and what it stands for, so that equal faces are the same card."""

    kind: str  # `character`, `score` or `reference`
    name: str
    lines: tuple[str, ...]
    back: str
    number: str = ""
    footer: str = ""
    shade: int = 0  # picks the colour and the emblem
    rules: Meaning = ()  # not printed: the same words may stand for different rules


class Marker(NamedTuple):
    """A token to cut out. One that belongs to no seat has no `seat` and no `shade`."""

    name: str
    seat: str = ""
    shade: int = 0


def _meaning(wording: RuleWords, *parts: object) -> Meaning:
    """Return what some parts of the rules mean, with the number of players that is printed for."""
    return meaning(parts, wording.rules.known(wording.phrases.players or 0))


def _triggers_on(wording: RuleWords, kind: CardKind) -> list[Trigger]:
    """Return the rules that the card sets off, which belong on its face."""
    return [
        trigger
        for trigger in wording.rules.triggers.values()
        if trigger.when in CARD_EVENTS
        and any(part.form == "tag" and part.name in kind.tags for part in trigger.where.walk())
    ]


def _score_face(wording: RuleWords, kind: ScoreCard) -> Face:
    """Return a score card's face. A card with text and no value shows no number."""
    words, value = wording.words, wording.phrases.known(kind.value) or 0
    lines, triggers = wording.card_paragraphs(kind), _triggers_on(wording, kind)
    if not kind.text:
        lines += map(wording.trigger, triggers)
    if kind.start in ("deck", "market", "discard"):
        back = words("print.score_back")
    else:
        back = capitalised(zone_name(words, kind.start))
    number = words.number(value) if value or not lines else ""
    return Face(
        kind="score",
        name=words.name(kind.id),
        lines=tuple(lines),
        back=back,
        number=number,
        shade=value,
        rules=_meaning(
            wording, kind.value, sorted(kind.tags), kind.bonus, triggers, [*kind.triggers.values()]
        ),
    )


def _character_face(wording: RuleWords, kind: Character) -> Face:
    """Return a character's face. A number that changes in play is a star, which a line explains."""
    words, priority, value = (
        wording.words,
        wording.phrases.known(kind.priority),
        wording.phrases.known(kind.value),
    )
    lines = wording.card_paragraphs(kind)
    if priority is None:
        lines.append(words("print.priority", value=wording.amount(kind.priority)))
    if value is None:
        lines.append(words("print.in_hand", value=wording.amount(kind.value)) + ".")
    return Face(
        kind="character",
        name=words.name(kind.id),
        lines=tuple(lines),
        back=words("print.character_back"),
        number="*" if priority is None else words.number(priority),
        footer=words(
            "print.in_hand", value="*" if value is None else words.number(value, signed=True)
        ),
        shade=priority or 0,
        rules=_meaning(
            wording,
            kind.priority,
            kind.value,
            sorted(kind.tags),
            kind.playable,
            kind.must_play,
            kind.action,
            [*kind.triggers.values()],
        ),
    )


def _split_over_cards(lines: list[str]) -> Iterator[tuple[str, ...]]:
    """Yield as many lines at a time as fit on a reference card, and always at least one."""
    card: list[str] = []
    for line in lines:
        if card and len("".join([*card, line])) > _REFERENCE_LENGTH:
            yield tuple(card)
            card = []
        card.append(line)
    if card:
        yield tuple(card)


def _reference_cards(wording: RuleWords) -> Iterator[Face]:
    """Yield the round, and then the other rules, on as many cards as they take."""
    words, rules = wording.words, wording.rules
    events = dict.fromkeys(each.when for each in rules.triggers.values() if each.when != "setup")
    round_end = [wording.leftovers()]
    if rules.rotates:
        round_end.append(words("book.lead_passes"))
    topics = {
        "round": [
            wording.market(),
            wording.picks(),
            f"{wording.order()} {wording.ties()}",
            wording.turn(),
            " ".join(round_end),
        ],
        "scoring": [
            *wording.triggers(*events),
            *map(wording.action, rules.actions.values()),
            words("book.ends", rounds=wording.rounds()),
            *wording.scoring(),
        ],
    }
    round_aspects = ("market", "picks", "order", "ties", "leftovers")
    triggers = [each for each in rules.triggers.values() if each.when != "setup"]
    meanings = {
        "round": _meaning(wording, rules.turn, *map(wording.parts_of, round_aspects)),
        "scoring": _meaning(
            wording,
            triggers,
            rules.actions,
            rules.rounds,
            rules.bonuses,
            rules.tiebreak,
            rules.cannot_win,
        ),
    }
    back = words("print.reference_back")
    for topic, lines in topics.items():
        for fitting in _split_over_cards(lines):
            yield Face(
                kind="reference",
                name=words(f"print.{topic}"),
                lines=fitting,
                back=back,
                rules=meanings[topic],
            )


def faces(words: Words, players: int) -> Counter[Face]:
    """Return each card of a game, with its copies. Two players share a set of reference cards."""
    wording, rules, copies = RuleWords(words, players), words.rules, Counter[Face]()
    sets = rules.character_sets(players)
    for character in rules.characters.values():
        copies[_character_face(wording, character)] += sets * rules.fixed(character.copies, players)
    for card in rules.score_cards.values():
        copies[_score_face(wording, card)] += rules.fixed(card.copies, players)
    copies.update(dict.fromkeys(_reference_cards(wording), (players + 1) // 2))
    return +copies  # without the cards that have no copies


def _markers(words: Words, players: int) -> Iterator[Marker]:
    """Yield the markers for points and counters, and one for the lead if it can move."""
    rules = words.rules
    for id in ["points", *rules.counters]:
        if id == "points" or rules.counters[id].per_player:
            for seat in range(1, players + 1):
                yield Marker(
                    words.counter(id), seat=capitalised(words(f"tell.seats.{seat}")), shade=seat
                )
        else:
            yield Marker(words.counter(id))
    if rules.rotates or any(step.definition.may_move_lead for step in rules.all_steps()):
        yield Marker(words("play.lead"))


def sheets(
    words: Words, players: int, cards: Counter[Face], *, paper: str, backs: bool, board: bool
) -> Document:
    """Return the PDF of some cards, with the markers and, if `board`, the score board."""
    content = {
        "title": words.title,
        "game": words("print.game"),
        "paper": PAPER_SIZES[paper],
        "backs": backs,
        "faces": [face._replace(rules=())._asdict() for face in cards],
        "cards": [index for index, count in enumerate(cards.values()) for _ in range(count)],
        "board": [
            {"label": words.number(score), "score": score} for score in _BOARD_SCORES if board
        ],
        "board_title": words("print.board"),
        "markers": [marker._asdict() for marker in _markers(words, players)],
    }
    return typeset("cards.typ", words, content)
