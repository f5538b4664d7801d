"""What happened in a game: a type for each kind of event.

A driver's events are the referee's. Pass them through `secrets.disclose` before they leave a game.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from royals_rules.bytecode.program import Handler, Site, Zone
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.ops.common import PUBLIC

_EFFECTS = {signal.name.lower() for signal in Signal if signal.is_effect}


@dataclass(frozen=True)
class Event:
    """Something that happened. A signal that has only a seat, such as `leads`, is just this."""

    SECRETS: ClassVar[tuple[str, ...]] = ()  # the fields that only the witnesses know

    what: str  # a `Signal` in lower case, `answered`, `scored` or `standing`
    site: Site  # the rule that caused it
    seat: int  # 0 for nobody
    witnesses: int = field(default=PUBLIC, kw_only=True)  # a bit for each seat
    unaware: int = field(default=0, kw_only=True)  # the seats that do not learn that it happened

    @property
    def subject(self) -> str | None:
        """The id of what the event is about, if anything. None where that is secret."""
        return ""

    @property
    def changes_something(self) -> bool:
        """Whether it changes the game, or what someone knows of it."""
        return self.what in _EFFECTS

    # Both copies are kept, as a walk over a game's tree asks for them again and again.
    @cached_property
    def for_witnesses(self) -> Self:
        """The copy for those who saw it. It does not say who else did."""
        return replace(self, witnesses=PUBLIC, **self._referees_fields())

    @cached_property
    def for_others(self) -> Self:
        """The copy for those who did not see it, with None for each secret."""
        blanks: dict[str, Any] = self._referees_fields() | dict.fromkeys(self._secrets())
        return replace(self, witnesses=0, **blanks)

    def _secrets(self) -> Iterable[str]:
        return self.SECRETS

    def _referees_fields(self) -> dict[str, Any]:
        """Return blanks for the fields that no seat is told."""
        return {}


@dataclass(frozen=True)
class RoundBegan(Event):
    """A round began, with `seat` as the lead."""

    number: int


@dataclass(frozen=True)
class CardEvent(Event):
    """Something happened to one card."""

    SECRETS = ("face",)

    face: str | None
    source: Zone  # where it lay
    slot: int | None  # its place there, from the top; only the referee has this

    @property
    def subject(self) -> str | None:
        return self.face

    def _referees_fields(self) -> dict[str, Any]:
        # A hand begins in a known order, so a card's place could give faces away.
        return {"slot": None}


@dataclass(frozen=True)
class Moved(CardEvent):
    """A card went to the bottom of `target`."""

    target: Zone


@dataclass(frozen=True)
class Peeked(CardEvent):
    """A seat looked at a card."""


@dataclass(frozen=True)
class Shown(CardEvent):
    """A seat let everyone see a card."""


@dataclass(frozen=True)
class CardChosen(CardEvent):
    """A seat, or chance, answered a question with a card that it could name."""


@dataclass(frozen=True)
class Answered(Event):
    """A seat, or chance, gave any other answer."""

    SECRETS = ("option",)

    question: str
    option: str | None

    @property
    def subject(self) -> str | None:
        return self.option


@dataclass(frozen=True)
class Shuffled(Event):
    """A zone was shuffled."""

    zone: Zone


@dataclass(frozen=True)
class Veiled(Event):
    """A card is about to leave a zone face down, so some seats lose track of that zone's cards."""

    zone: Zone
    keepers: int  # a bit for each seat that does not


@dataclass(frozen=True)
class CharacterEvent(Event):
    """Something happened to the character that a seat plays this round."""

    character: str  # empty if it has none

    @property
    def subject(self) -> str:
        return self.character


@dataclass(frozen=True)
class Revealed(CharacterEvent):
    """A seat's pick was turned over. These come in the order of play."""

    priority: int
    loses_turn: bool


@dataclass(frozen=True)
class TurnBegan(CharacterEvent):
    """A seat's turn began, or its part in a phase."""


@dataclass(frozen=True)
class Played(CharacterEvent):
    """A step made a card the seat's character."""


@dataclass(frozen=True)
class Entered(Event):
    """A rule began to run for a seat. The plain event `left` ends it."""

    handler: Handler


@dataclass(frozen=True)
class Counted(Event):
    """A seat's counter changed, or with no seat, one of the table's or of a character's."""

    SECRETS = ("change", "value")

    counter: str
    change: int | None
    value: int | str | None  # after the change; the id of a kind, or empty, if it holds one
    character: str = ""
    seen: str = ""  # the field that the others know, if the counter is secret

    def _secrets(self) -> Iterable[str]:
        return (name for name in self.SECRETS if name != self.seen)

    @property
    def subject(self) -> str:
        return self.counter


@dataclass(frozen=True)
class BidOpened(Event):
    """A seat's sealed bid was made known."""

    counter: str
    amount: int

    @property
    def subject(self) -> str:
        return str(self.amount)


@dataclass(frozen=True)
class Protected(Event):
    """A seat became protected."""

    last_round: int  # 0 if it lasts for this round alone, or else UNTIL_TURN


@dataclass(frozen=True)
class Shifted(Event):
    """Something was added to a seat's priority at the next reveal."""

    amount: int


@dataclass(frozen=True)
class Revalued(Event):
    """A kind of score card got a new value."""

    kind: str
    value: int

    @property
    def subject(self) -> str:
        return self.kind


@dataclass(frozen=True)
class DidNothing(Event):
    """A step could not be carried out."""

    reason: str  # a `Reason` in lower case
    protected: int  # a bit for each seat that was protected then

    @property
    def subject(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Standing(Event):
    """A seat's score after a round, known to those who have seen all the cards that count."""

    SECRETS = ("score",)

    score: int | None


@dataclass(frozen=True)
class Scored(Event):
    """A seat got a part of its final score. `site.part` says which."""

    points: int


@dataclass(frozen=True)
class GameScored(Event):
    """A seat's result in one game of a match."""

    score: int
    has_won: bool


@dataclass(frozen=True)
class Restocked(Event):
    """A zone was set up afresh, for the next game of a match."""

    zone: Zone
    size: int
