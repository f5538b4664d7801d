"""A variant's rules after layering, checked and typed. Equality ignores where they were written."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.spelling import fold
from royals_rules.support.places import Place

BUILT_IN_ZONES = ("deck", "market", "discard", "reserve", "pile", "hand", "played", "used")
Text = dict[str, str]  # by language; a plain string is under ""


def in_language(text: Text, language: str = "en") -> str:
    return next((text[key] for key in (language, "", "en", *text) if key in text), "")


@dataclass(frozen=True)
class Pick:
    """How one card is found: in a `zone`, or as a `card` that was named earlier."""

    zone: Expr | None
    card: Expr | None
    how: str
    where: Expr | None = None
    by: Expr | None = None
    name: str = ""

    @property
    def origin(self) -> Expr:
        found = self.zone or self.card
        assert found
        return found


@dataclass(frozen=True)
class Step:
    verb: str
    args: dict[str, Any]
    place: Place = field(compare=False, repr=False)
    binds: tuple[str, ...] = ()

    def inner_lists(self) -> Iterator[Steps]:
        for value in self.args.values():
            if isinstance(value, tuple):
                yield value
            elif isinstance(value, dict):
                yield from value.values()

    def picks(self) -> list[Pick]:
        return [value for value in self.args.values() if isinstance(value, Pick)]


Steps = tuple[Step, ...]


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for inner in step.inner_lists():
            yield from walk(inner)


@dataclass(frozen=True)
class Named:
    id: str
    name: Text
    place: Place = field(compare=False, repr=False)

    @property
    def has_own_name(self) -> bool:
        """False if `name` is just the id as it was written."""
        return list(self.name) != [""] or fold(self.name[""]) != self.id


@dataclass(frozen=True)
class Counter(Named):
    start: Expr
    per_player: bool


@dataclass(frozen=True)
class Zone(Named):
    per_player: bool
    seen_by: str
    holds: str
    scores: bool = False


@dataclass(frozen=True)
class CardKind(Named):
    text: Text
    value: Expr  # a character's is its `hand_value`
    copies: Expr
    tags: tuple[str, ...]


@dataclass(frozen=True)
class ScoreCard(CardKind):
    start: str


@dataclass(frozen=True)
class Character(CardKind):
    priority: Expr
    playable: Expr
    action: Steps


@dataclass(frozen=True)
class Action(Named):
    steps: Steps


@dataclass(frozen=True)
class Trigger(Action):
    when: str
    where: Expr
    once: bool
    text: Text


@dataclass(frozen=True)
class Reading:
    """One expression in the rules, with how it is read. The checks work from these."""

    expr: Expr
    place: Place
    moment: str  # an event, `turn`, `pick`, `scoring`, or `any`
    is_condition: bool
    by_chooser: bool


@dataclass(frozen=True)
class Rules:
    name: Text
    description: Text
    players: tuple[int, ...]
    rounds: Expr
    params: dict[str, int]
    counters: dict[str, Counter]
    zones: dict[str, Zone]  # the built-in ones first
    score_cards: dict[str, ScoreCard]
    characters: dict[str, Character]
    tags: tuple[str, ...]
    deal: str
    sets: Expr
    hand_size: Expr
    market_size: Expr
    leftovers: str
    open_picks: bool
    order_by: tuple[Expr, ...]
    first: str
    ties: str
    rotates: bool
    turn: Steps
    actions: dict[str, Action]
    triggers: dict[str, Trigger]
    winner: str
    bonuses: dict[str, Expr]
    tiebreak: tuple[Expr, ...]
    teams: int | None
    words: dict[str, Text]
    readings: list[Reading] = field(compare=False, repr=False)
    places: dict[str, Place] = field(compare=False, repr=False)  # by dotted path

    @property
    def own_zones(self) -> dict[str, Zone]:
        return {id: zone for id, zone in self.zones.items() if id not in BUILT_IN_ZONES}

    def known(self, players: int) -> dict[str, int]:
        return {"players": players, **self.params}

    def fixed(self, expr: Expr, players: int) -> int:
        """The value of a FIXED expression, and 0 for any other."""
        return constant(expr, self.known(players)) or 0

    def step_lists(self) -> Iterator[Steps]:
        yield self.turn
        yield from (character.action for character in self.characters.values())
        yield from (action.steps for action in [*self.actions.values(), *self.triggers.values()])

    def all_steps(self) -> Iterator[Step]:
        for steps in self.step_lists():
            yield from walk(steps)

    def character_sets(self, players: int) -> int:
        return players if self.deal == "identical" else self.fixed(self.sets, players)
