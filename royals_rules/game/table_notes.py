"""What is kept of the people at a table, beside their game."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from royals_rules.support.file_formats import array, record
from royals_rules.support.messages import Message

LOWEST_RATING, HIGHEST_RATING = 1, 5
_TEXT, _COUNT = {"type": "string"}, {"type": "integer", "minimum": 0}
_CLOSED = {"additionalProperties": False}
_FEEDBACK = record(
    seat=_COUNT,
    rating={"enum": [None, *range(LOWEST_RATING, HIGHEST_RATING + 1)]},
    card=_TEXT,
    note=_TEXT,
)
TABLE_NOTES = _CLOSED | record(
    names=array({"type": ["string", "null"]}),
    began=_TEXT,
    minutes={"type": ["number", "null"], "minimum": 0, "maximum": 1e9},
    hints=array(_COUNT),
    undos=_COUNT,
    stood_in=array(_COUNT),
    feedback=array(_FEEDBACK | _CLOSED),
)


def timestamp(moment: datetime) -> str:
    """Return a moment as `began` holds it. Games are sorted by this text."""
    return f"{moment:%Y-%m-%d %H:%M:%S}"


@dataclass(frozen=True)
class Feedback:
    """What one player said after a game. Seat 0 is the host, who entered a game on paper."""

    seat: int
    rating: int | None
    card: str  # the id of one that confused them, if any
    note: str


@dataclass
class TableNotes:
    """Who played a game, for how long, with what help, and what they thought of it."""

    names: list[str | None]  # by seat: None for a bot, and empty once a name has been removed
    began: str  # the local date and time
    minutes: float | None = None
    hints: list[int] = field(default_factory=list)  # by seat
    undos: int = 0
    stood_in: list[int] = field(default_factory=list)  # the people's seats in which a bot moved
    feedback: list[Feedback] = field(default_factory=list)

    @classmethod
    def of(cls, stored: dict[str, Any], players: int) -> TableNotes:
        """Return the notes that a file holds. Raises ValueError if they are of another table."""
        notes = cls(**stored)
        # JSON Schema lets 1.0 pass as a whole number.
        notes.feedback = [
            Feedback(**each | {"seat": int(each["seat"])}) for each in stored["feedback"]
        ]
        notes.hints, notes.undos = list(map(int, notes.hints)), int(notes.undos)
        if len(notes.names) != players or any(each.seat > players for each in notes.feedback):
            raise ValueError(Message("stored.wrong_part", part="table"))
        return notes

    def take(self, feedback: Feedback) -> None:
        """Note what a player says, in place of what they said before."""
        self.feedback = [*(each for each in self.feedback if each.seat != feedback.seat), feedback]

    def forget(self, name: str) -> None:
        """Remove a person's name, from others' notes too, and their own note. Their rating stays."""
        seats = [
            seat
            for seat, each in enumerate(self.names, start=1)
            if each and each.casefold() == name.casefold()
        ]
        self.names = [
            "" if seat in seats else each for seat, each in enumerate(self.names, start=1)
        ]
        if seats:
            mention = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)
            self.feedback = [
                replace(each, note="" if each.seat in seats else mention.sub("…", each.note))
                for each in self.feedback
            ]
