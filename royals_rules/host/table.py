"""One table: who has which seat, and their game."""

from __future__ import annotations

import math
import random
import secrets
import time
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Any

from royals_rules.game.record import RECORD, Record
from royals_rules.game.table_notes import TableNotes, timestamp
from royals_rules.host.players import BOTS
from royals_rules.host.refusal import Refusal
from royals_rules.language.variant import Variant
from royals_rules.play.session import Prompt
from royals_rules.play.simultaneous import SimultaneousSession
from royals_rules.support.file_formats import StoredFormat, array, record
from royals_rules.support.seeds import MAX_SEED

SECONDS_TO_REACT = 5.0  # the others learn of an answer to a chance to react only at a multiple
_MEAN_SECONDS_FEIGNED = 3.0  # for which a seat with no choice seems to think
_LONGEST_PAUSE = 600.0  # seconds between two moves that count towards a game's length

_TEXT, _COUNT, _FLAG = {"type": "string"}, {"type": "integer", "minimum": 0}, {"type": "boolean"}
_SEAT = record(guest=_TEXT, has_stand_in=_FLAG, question=_COUNT, held=array(_TEXT), reaction=_TEXT)
TABLE = StoredFormat(
    "table",
    1,
    record(
        number=_COUNT,
        events_dealt_with=_COUNT,
        has_begun=_FLAG,
        file=_TEXT,
        seats=array(_SEAT | {"additionalProperties": False}),
        record=RECORD.schema | {"required": [*RECORD.schema["required"], "table"]},
    ),
)


@dataclass
class Seat:
    """One seat. Without a guest it is free before the game, and a bot's during it."""

    guest: str = ""
    has_stand_in: bool = False  # a bot plays for the guest
    # An answer must name this. It counts only the seat's own answers, so it tells no secret.
    question: int = 0
    held: list[str] = field(default_factory=list)  # its answers in the open poll
    reaction: str = ""  # its answer, while that waits for its time


@dataclass
class UndoRequest:
    """A seat's wish to take its last choice back."""

    seat: int
    number: int  # that a consent must name
    knowing: list[int]  # the people who have seen a secret since that choice
    undecided: set[str]  # the guests who have not consented yet


def _is_a_reaction(prompt: Prompt) -> bool:
    """Return whether a question is, or stands in for, one that a hidden card may ask."""
    return prompt.is_empty or prompt.decision._is_unnoticed


def feigned_thought() -> float:
    """Return some seconds to add to an answer with no choice, so that a long wait proves no card."""
    return random.SystemRandom().expovariate(1 / _MEAN_SECONDS_FEIGNED)


class Table:
    """Its `session` is given to it once its bots are trained. `changes` counts what has happened."""

    def __init__(self, id: str, number: int, game: Record, seats: list[Seat]) -> None:
        assert game.table
        self.id, self.number, self.seats, self.notes = id, number, seats, game.table
        self._record = game
        self.session: SimultaneousSession | None = None
        self.art: dict[str, Any] = {}  # the cards' pictures, which come with the session
        self.has_begun = self.is_watched = False
        self.file = ""  # the name of its record, once that has been kept
        self.events_dealt_with = 0  # so that a restart repeats no chance to react
        self.next_table = ""  # the id of the one at which its people play again
        self.undo: UndoRequest | None = None
        self.last_undo: tuple[int, bool] | None = None  # whose it was, and whether it was allowed
        self.rewinds = 0  # how often moves have been taken back
        self.hints: dict[int, str] = {}  # by seat, for its open question
        self.changes = 0
        self.moved_at = self._asked_at = time.monotonic()
        self._reaction_due = 0.0

    @classmethod
    def new(cls, number: int, variant: Variant, players: int) -> Table:
        """Return an empty table, whose deal comes from a secret seed."""
        game = Record.new(variant, players, 0, BOTS, secrets.randbelow(MAX_SEED))
        game = replace(game, table=TableNotes([None] * players, "", None, [0] * players))
        return cls(secrets.token_hex(6), number, game, [Seat() for _ in range(players)])

    @property
    def record(self) -> Record:
        """The game so far."""
        played = self.session.record if self.session else self._record
        return replace(played, humans=sum(name is not None for name in self.notes.names))

    def to_document(self) -> dict[str, Any]:
        return {
            **{
                key: getattr(self, key)
                for key in ("number", "has_begun", "file", "events_dealt_with")
            },
            "seats": [asdict(seat) for seat in self.seats],
            "record": self.record.to_document(),
        }

    @property
    def is_over(self) -> bool:
        return bool(self.session and self.session.is_over)

    @property
    def has_moves(self) -> bool:
        """Whether a person has made one, which starts the game's clock."""
        return self.notes.minutes is not None

    def seats_of(self, guest: str) -> list[int]:
        """Return a guest's seats. Several people at one screen have several."""
        return [number for number, seat in enumerate(self.seats, start=1) if seat.guest == guest]

    @property
    def guests(self) -> set[str]:
        """The guests who have seats."""
        return {seat.guest for seat in self.seats if seat.guest}

    @property
    def _playing(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.guest and not seat.has_stand_in]

    @property
    def _is_private(self) -> bool:
        """Whether one person is all there is, so that there is nobody to keep a secret from."""
        return sum(bool(seat.guest) for seat in self.seats) == 1 and not self.is_watched

    def sit(self, seat: int, guest: str, name: str) -> None:
        if self.has_begun or not 1 <= seat <= len(self.seats) or self.seats[seat - 1].guest:
            raise Refusal("seat_taken")
        self.seats[seat - 1].guest, self.notes.names[seat - 1] = guest, name
        self.changes += 1

    def leave(self, guest: str) -> None:
        """Take a guest's seats from them. In a game under way, bots go on in them."""
        for number in self.seats_of(guest):
            self.seats[number - 1].guest, self.undo = "", None
            if not self.has_begun:
                self.notes.names[number - 1] = None
            self.changes += 1
        if self.guests:
            self._play_on()

    def begin(self) -> None:
        """Close the seats. Bots take those that are free."""
        if not self.has_begun:
            self.has_begun, self.notes.began = True, timestamp(datetime.now())
            self.changes += 1

    def open(self, session: SimultaneousSession) -> None:
        """Play, or go on with, the game."""
        self.session = session
        self.moved_at = self._asked_at = time.monotonic()
        self._play_on()
        self.changes += 1

    def stand_in(self, seat: int, is_on: bool) -> None:
        """Have a bot play for a person, or give the seat back."""
        if 1 <= seat <= len(self.seats) and self.seats[seat - 1].guest and self.has_begun:
            self.seats[seat - 1].has_stand_in, self.undo = is_on, None
            self.changes += 1
            self._play_on()

    def prompt(self, seat: int) -> Prompt | None:
        """Return the question that a seat's person may answer now."""
        place = self.seats[seat - 1]
        is_theirs = not place.reaction and not place.has_stand_in
        return self.session.prompt(seat) if self.session and is_theirs else None

    def _open_prompt(self, seat: int, question: int) -> Prompt:
        prompt = self.prompt(seat)
        if not prompt or question != self.seats[seat - 1].question:
            raise Refusal("stale")
        return prompt

    def answer(self, seat: int, question: int, option: str) -> None:
        """Make a person's move, if it answers their open question."""
        prompt, session, now = self._open_prompt(seat, question), self.session, time.monotonic()
        assert session
        if option not in prompt.decision.options:
            raise Refusal("stale")
        self.notes.minutes = (self.notes.minutes or 0) + min(
            now - self.moved_at, _LONGEST_PAUSE
        ) / 60
        self.moved_at = now
        self.seats[seat - 1].question += 1
        self.hints.pop(seat, None)
        self.changes += 1
        if not _is_a_reaction(prompt) or self._is_private:
            self._choose(seat, option)
        elif session.asks_again_unnoticed(seat, option):
            session.choose(seat, option)  # to the others, it is all one chance to react
        else:
            seconds = now - self._asked_at + (feigned_thought() if prompt.is_empty else 0)
            periods = math.floor(seconds / SECONDS_TO_REACT) + 1
            self.seats[seat - 1].reaction = option
            self._reaction_due = self._asked_at + periods * SECONDS_TO_REACT

    def tick(self) -> None:
        """Make any answer whose time has come."""
        for number, seat in enumerate(self.seats, start=1):
            if seat.reaction and self.session and time.monotonic() >= self._reaction_due:
                option, seat.reaction = seat.reaction, ""
                prompt = self.session.prompt(number)
                if prompt and option in prompt.decision.options:
                    self._choose(number, option)
                self.changes += 1

    def _choose(self, seat: int, option: str) -> None:
        assert self.session
        self.session.choose(seat, option)
        self.undo = self.last_undo = None
        self._play_on()

    def _is_answered_by_itself(self, number: int) -> bool:
        """Return whether a bot answers a seat's question: its own, or a private table's forced one."""
        assert self.session
        seat, prompt = self.seats[number - 1], self.session.prompt(number)
        if seat.reaction or not prompt:
            return False
        if not seat.guest or seat.has_stand_in:
            return True
        return len(prompt.decision.options) == 1 and self._is_private

    def _play_on(self) -> None:
        """Let the bots play until only people are asked."""
        if not (session := self.session):
            return
        while number := next(filter(self._is_answered_by_itself, session.asked_seats), 0):
            seat = self.seats[number - 1]
            is_for_a_person = self.notes.names[number - 1] is not None and (
                seat.has_stand_in or not seat.guest
            )
            if is_for_a_person and number not in self.notes.stood_in:
                self.notes.stood_in.append(number)
            session.choose(number, session.bots_choice(number))
            seat.question += 1
            self.hints.pop(number, None)
        for number, seat in enumerate(self.seats, start=1):
            seat.held = session.held.get(number, [])
        self.events_dealt_with, self._asked_at = session.events_dealt_with, time.monotonic()

    def hint(self, seat: int, question: int) -> None:
        """Note what a trained bot would most likely answer."""
        self._open_prompt(seat, question)
        assert self.session
        if seat not in self.hints:
            self.hints[seat] = self.session.bots_choice(seat, is_a_hint=True)
            self.notes.hints[seat - 1] += 1
            self.changes += 1

    def can_undo(self, seat: int) -> bool:
        session, place = self.session, self.seats[seat - 1]
        is_free = not self.undo and not place.has_stand_in and not place.reaction
        return bool(session and is_free and not session.is_over and session.can_undo_for(seat))

    def ask_to_undo(self, seat: int, question: int) -> None:
        """Ask the others. A choice of which nothing has come yet is taken back at once."""
        place, session = self.seats[seat - 1], self.session
        if not session or not self.can_undo(seat) or question != place.question:
            raise Refusal("stale")
        place.question += 1
        self.changes += 1
        if session.is_undo_free(seat):
            self.hints.pop(seat, None)
            self._take_back(seat)
            return
        knowing = [each for each in session.would_know_too_much(seat) if self.seats[each - 1].guest]
        asked = {each.guest for each in self._playing}
        self.undo = UndoRequest(seat, secrets.randbelow(1 << 30), knowing, asked)
        self.consent(place.guest, self.undo.number, agrees=True)

    def _take_back(self, seat: int) -> None:
        assert self.session
        self.session.undo_for(seat)
        self.rewinds += 1
        self._play_on()

    def consent(self, guest: str, number: int, agrees: bool) -> None:
        """Take a guest's answer to the open request to undo. Whoever made it may withdraw it so."""
        request = self.undo
        if not request or number != request.number or guest not in self.guests:
            raise Refusal("stale")
        request.undecided.discard(guest)
        self.changes += 1
        if not agrees or not request.undecided:
            self.undo, self.last_undo = None, (request.seat, agrees)
        if agrees and not request.undecided:
            self.hints, self.notes.undos = {}, self.notes.undos + 1
            for seat in self.seats:
                seat.question, seat.reaction = seat.question + 1, ""
            self._take_back(request.seat)
