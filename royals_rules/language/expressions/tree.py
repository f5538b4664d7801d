"""A checked expression."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

from royals_rules.language.expressions.syntax import COMPARISONS
from royals_rules.support.places import Place


class Type(Enum):
    NUMBER = "a number"
    PLAYER = "a player"
    KIND = "a kind of card"
    CARD = "a card"
    ZONE = "a zone"
    GROUP = "a set of players"


GAME_NUMBERS = ("players", "round", "rounds")
SEATS = ("me", "left", "right", "lead")
CHOSEN = ("opponent", "anyone")
GROUPS = ("everyone", "opponents")
PLAYER_FACTS = (
    "score",
    "points",
    "seat",
    "protected",
    "acted",
    "character",
    "priority",
    "position",
)
AGGREGATES = ("count", "total", "highest", "lowest", "kinds")
FUNCTIONS = ("min", "max", "abs")
ARITHMETIC = ("+", "-", "*", "//", "%", "negate")
LOGIC = ("and", "or", "not")
FORMS = (
    *("number", "param", "table_counter", "counter", "bound", "kind", "value", "tag", "zone"),
    *("owner", "if", *GAME_NUMBERS, *SEATS, *CHOSEN, *GROUPS, *PLAYER_FACTS),
    *(*AGGREGATES, *FUNCTIONS, *ARITHMETIC, *LOGIC, *COMPARISONS),
)


@dataclass(frozen=True)
class Expr:
    form: str  # one of FORMS
    type: Type
    place: Place = field(compare=False, repr=False)
    name: str = ""
    value: int = 0
    args: tuple[Expr, ...] = ()
    holds: str = ""  # of a zone, card or kind: `score_cards` or `characters`
    hidden: bool = field(default=False, compare=False)  # a zone or card that not all can see

    def walk(self) -> Iterator[Expr]:
        waiting = [self]
        while waiting:
            found = waiting.pop()
            yield found
            waiting += found.args

    @property
    def owner(self) -> Expr | None:
        """The player whose zone or fact this is."""
        return self.args[0] if self.args and self.args[0].type is Type.PLAYER else None

    @property
    def is_chosen(self) -> bool:
        """Whether `me` is asked which player is meant."""
        return (self.owner or self).form in CHOSEN

    @property
    def member(self) -> str:
        """What an aggregate over this set calls each member."""
        return "card" if self.type is Type.ZONE else "player"
