"""A checked expression."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum

from royals_rules.language.expressions.syntax import COMPARISONS
from royals_rules.support.messages import Message
from royals_rules.support.places import Place


class Type(Enum):
    """What an expression stands for."""

    NUMBER = "number"
    PLAYER = "player"
    KIND = "kind"  # of card, such as `gold`
    CARD = "card"
    ZONE = "zone"
    GROUP = "group"  # of players

    @property
    def phrase(self) -> Message:
        """How a problem names the type, such as "a number" or "a zone", in a sentence."""
        return Message(f"expression.type.{self.value}")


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
    """One part of an expression, with its meaning and its type settled."""

    form: str  # one of FORMS
    type: Type
    place: Place = field(compare=False, repr=False)
    name: str = ""  # the id or word that was written
    value: int = 0  # of a number
    args: tuple[Expr, ...] = ()  # the operands, or whose fact this is
    holds: str = ""  # of a zone, card or kind: `score_cards` or `characters`
    hidden: bool = field(default=False, compare=False)  # a zone or card that not all can see

    def walk(self) -> Iterator[Expr]:
        """Yield this part and every part inside it."""
        waiting = [self]
        while waiting:
            part = waiting.pop()
            yield part
            waiting += part.args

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


def literal(value: int, place: Place) -> Expr:
    """Return the expression of a plain number."""
    return Expr("number", Type.NUMBER, place, value=value)
