"""A checked expression."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, get_args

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


GameNumber = Literal["players", "round", "rounds"]
Seat = Literal["me", "left", "right", "lead"]
Chosen = Literal["opponent", "anyone", "ahead", "behind"]
Standing = Literal["game", "wins", "match_points"]  # of a match
Group = Literal["everyone", "opponents"]
PlayerFact = Literal[
    "score", "points", "seat", "protected", "acted", "character", "priority", "position"
]
Aggregate = Literal["count", "total", "highest", "lowest", "kinds"]
Function = Literal["min", "max", "abs"]
Comparison = Literal["==", "!=", "<", "<=", ">", ">="]
Operator = Literal["+", "-", "*", "//", "%", "negate", "and", "or", "not"] | Comparison | Function
Declared = Literal["param", "table_counter", "counter", "kind", "zone", "value", "tag"]
CardFact = Literal["stat", "card_priority", "character_counter"]
# What an expression is. mypy refuses any other word, and holds the compiler's `match` to all these.
ExprForm = (
    Literal["number", "bound", "owner", "if", "has", "none"]
    | Declared
    | CardFact
    | Standing
    | GameNumber
    | Seat
    | Chosen
    | Group
    | PlayerFact
    | Aggregate
    | Operator
)

GAME_NUMBERS: tuple[GameNumber, ...] = get_args(GameNumber)
SEATS: tuple[Seat, ...] = get_args(Seat)
CHOSEN: tuple[Chosen, ...] = get_args(Chosen)
STANDINGS: tuple[Standing, ...] = get_args(Standing)
CARD_FACTS: tuple[ExprForm, ...] = ("value", "tag", *get_args(CardFact))
GROUPS: tuple[Group, ...] = get_args(Group)
PLAYER_FACTS: tuple[PlayerFact, ...] = get_args(PlayerFact)
AGGREGATES: tuple[Aggregate, ...] = get_args(Aggregate)
FUNCTIONS: tuple[Function, ...] = get_args(Function)
LOGIC = ("and", "or", "not")
# Each form by its word, which is how a word of the syntax becomes one.
FORMS: dict[str, ExprForm] = {form: form for part in get_args(ExprForm) for form in get_args(part)}


@dataclass(frozen=True)
class Expr:
    """One part of an expression, with its meaning and its type settled."""

    form: ExprForm
    type: Type
    place: Place = field(compare=False, repr=False)
    name: str = ""  # the id or word that was written
    value: int = 0  # of a number
    args: tuple[Expr, ...] = ()  # the operands, or whose fact this is
    holds: str = ""  # of a zone, card or kind: `score_cards` or `characters`
    hidden: bool = field(default=False, compare=False)  # it is, or may be, known to only some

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
    def is_condition(self) -> bool:
        """Whether it is either true or false."""
        return self.form in (*get_args(Comparison), *LOGIC, "tag", "protected", "acted", "has")

    @property
    def is_chosen(self) -> bool:
        """Whether `me` is asked which player is meant."""
        return (self.owner or self).form in CHOSEN

    @property
    def reads_faces(self) -> bool:
        """Whether it looks at the faces of a zone's cards, and not only at how many there are."""
        is_of_a_zone = self.form in (*AGGREGATES, "has") and self.args[0].type is Type.ZONE
        return is_of_a_zone and (self.form == "kinds" or len(self.args) > 1)

    @property
    def member(self) -> str:
        """What an aggregate over this set calls each member."""
        return "card" if self.type is Type.ZONE else "player"


def literal(value: int, place: Place) -> Expr:
    """Return the expression of a plain number."""
    return Expr("number", Type.NUMBER, place, value=value)
