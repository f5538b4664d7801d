"""What a page may ask for. Each request is checked against its schema, and against who asks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import jsonschema

from royals_rules.game.table_notes import HIGHEST_RATING, LOWEST_RATING, Feedback
from royals_rules.host import limits
from royals_rules.host.addresses import invitation_link, qr_rows
from royals_rules.host.felt import Json
from royals_rules.host.guests import Guest
from royals_rules.host.lobby import Lobby
from royals_rules.host.pages import Pages, rules_in_words
from royals_rules.host.refusal import Refusal
from royals_rules.host.table import Table
from royals_rules.host.visit import Visit
from royals_rules.support import limits as game_limits
from royals_rules.support.catalogue import languages
from royals_rules.support.file_formats import array, record
from royals_rules.support.messages import Message
from royals_rules.support.text import clean

_TEXT, _FLAG = {"type": "string"}, {"type": "boolean"}
_WHOLE = {"type": "integer", "minimum": 0, "maximum": 1 << 31}
_SCORE = {"type": "integer", "minimum": -game_limits.NUMBER, "maximum": game_limits.NUMBER}
_NOTE = _TEXT | {"maxLength": limits.NOTE_CHARACTERS}
_MINUTES_IN_A_DAY = 24 * 60
# To JSON Schema, 1.0 is an integer.
_Validator = jsonschema.validators.extend(  # type: ignore[no-untyped-call]
    jsonschema.Draft202012Validator,
    type_checker=jsonschema.Draft202012Validator.TYPE_CHECKER.redefine(
        "integer", lambda _, value: type(value) is int
    ),
)


class Rank(IntEnum):
    """Who a visit has shown itself to be."""

    STRANGER, INVITED, GUEST, HOST = range(4)


@dataclass(frozen=True)
class Asker:
    """A visit that has made a request, and what that may act on."""

    lobby: Lobby
    pages: Pages
    visit: Visit

    @property
    def rank(self) -> Rank:
        if guest := self.visit.guest:
            return Rank.HOST if guest.is_host else Rank.GUEST
        return (
            Rank.INVITED if self.lobby.guests.is_invited(self.visit.invitation) else Rank.STRANGER
        )

    @property
    def guest(self) -> Guest:
        assert self.visit.guest
        return self.visit.guest

    def table_with(self, seat: int) -> Table:
        """Return the table, if this seat at it is the one whose cards the visit is shown."""
        table = self.lobby.table_of(self.guest)
        own = table.seats_of(self.guest.id)
        if seat not in own or (len(own) > 1 and seat != self.visit.at_screen):
            raise Refusal("stale")
        return table

    def become(self, guest: Guest) -> None:
        self.visit.guest, self.visit.invitation = guest, ""
        self.lobby.present[guest.id] += 1
        self.lobby.changes += 1

    def tell(self, key: str, **parameters: Any) -> None:
        self.visit.send(
            {"notice": Message(f"host.{key}", **parameters).in_language(self.visit.language)}
        )


class _Request(NamedTuple):
    rank: Rank  # the lowest that may make it
    validator: Any
    carry_out: Callable[..., object]


_REQUESTS: dict[str, _Request] = {}


def _request(rank: Rank, **fields: Json) -> Callable[[Callable[..., object]], object]:
    """Register a function as the request of its name, with the schema of each of its arguments."""

    def register(function: Callable[..., object]) -> object:
        validator = _Validator(record(**fields) | {"additionalProperties": False})
        _REQUESTS[function.__name__] = _Request(rank, validator, function)
        return function

    return register


def carry_out(asker: Asker, message: object) -> None:
    """Do what a message asks, or refuse it."""
    if not isinstance(message, dict) or not (request := _REQUESTS.get(str(message.get("do")))):
        raise Refusal("malformed")
    arguments = {key: value for key, value in message.items() if key != "do"}
    if asker.rank < request.rank:
        raise Refusal("not_invited" if asker.rank is Rank.STRANGER else "malformed")
    if not request.validator.is_valid(arguments):
        raise Refusal("malformed")
    request.carry_out(asker, **arguments)


def _note(typed: str) -> str:
    return "\n".join(map(clean, typed.splitlines())).strip()


@_request(Rank.STRANGER, keys=array(_TEXT) | {"maxItems": 2}, language=_TEXT)
def hello(asker: Asker, keys: list[str], language: str) -> None:
    """A page shows its address's key and the one that it has kept. Either may be the one that works."""
    guests, visit = asker.lobby.guests, asker.visit
    if visit.is_known:
        raise Refusal("malformed")
    visit.language = language if language in languages() else visit.language
    for key in keys:
        if guest := guests.with_key(key):
            asker.become(guest)
            visit.send({"key": key})
            return
    visit.invitation = next(filter(guests.is_invited, keys), "")
    if not visit.invitation:
        raise Refusal("not_invited")


@_request(Rank.INVITED, language={"enum": languages()})
def speak(asker: Asker, language: str) -> None:
    asker.visit.language = language


@_request(Rank.INVITED)
def read_rules(asker: Asker) -> None:
    lobby, visit = asker.lobby, asker.visit
    table = lobby.tables.get(visit.guest.table) if visit.guest else None
    variant, players = (
        (table.record.variant, len(table.seats))
        if table
        else (lobby.variant, lobby.players or None)
    )
    visit.send({"rules": rules_in_words(variant, visit.language, players)})


@_request(Rank.INVITED, name=_TEXT)
def join(asker: Asker, name: str) -> None:
    if asker.visit.guest:
        raise Refusal("stale")
    guest, key = asker.lobby.admit(name)
    asker.become(guest)
    asker.visit.send({"key": key})


@_request(Rank.GUEST, players=_WHOLE, name=_TEXT)
def open_table(asker: Asker, players: int, name: str) -> None:
    asker.lobby.open_table(asker.guest, players, name, is_for_bots=False)


@_request(Rank.HOST, players=_WHOLE)
def watch_bots(asker: Asker, players: int) -> None:
    asker.lobby.open_table(asker.guest, players, "", is_for_bots=True)


@_request(Rank.GUEST, table=_TEXT)
def visit(asker: Asker, table: str) -> None:
    asker.lobby.visit(asker.guest, table)


@_request(Rank.GUEST, seat=_WHOLE, name=_TEXT)
def sit(asker: Asker, seat: int, name: str) -> None:
    asker.lobby.sit(asker.guest, seat, name)


@_request(Rank.GUEST)
def begin(asker: Asker) -> None:
    asker.lobby.begin(asker.guest)


@_request(Rank.GUEST, table=_TEXT)
def leave(asker: Asker, table: str) -> None:
    if table == asker.guest.table:
        asker.lobby.leave(asker.guest)


@_request(Rank.GUEST)
def play_again(asker: Asker) -> None:
    asker.lobby.play_again(asker.guest)


_MOVE: dict[str, Json] = {"table": _TEXT, "seat": _WHOLE, "number": _WHOLE}


def _table_of_move(asker: Asker, table: str, seat: int) -> Table:
    if table != asker.guest.table:
        raise Refusal("stale")
    return asker.table_with(seat)


@_request(Rank.GUEST, **_MOVE, option=_TEXT)
def answer(asker: Asker, table: str, seat: int, number: int, option: str) -> None:
    _table_of_move(asker, table, seat).answer(seat, number, option)


@_request(Rank.GUEST, **_MOVE)
def hint(asker: Asker, table: str, seat: int, number: int) -> None:
    _table_of_move(asker, table, seat).hint(seat, number)


@_request(Rank.GUEST, **_MOVE)
def undo(asker: Asker, table: str, seat: int, number: int) -> None:
    _table_of_move(asker, table, seat).ask_to_undo(seat, number)


@_request(Rank.GUEST, number=_WHOLE, agrees=_FLAG)
def consent(asker: Asker, number: int, agrees: bool) -> None:
    asker.lobby.table_of(asker.guest).consent(asker.guest.id, number, agrees)


@_request(Rank.GUEST, seat=_WHOLE)
def take_screen(asker: Asker, seat: int) -> None:
    """At a shared screen, a person says that they are there. Seat 0 hides their cards again."""
    table, visit = asker.lobby.table_of(asker.guest), asker.visit
    if seat and (
        visit.at_screen or not table.session or seat != asker.pages.next_at_screen(visit, table)
    ):
        raise Refusal("stale")
    visit.at_screen = seat


@_request(
    Rank.GUEST,
    seat=_WHOLE,
    rating={"type": ["integer", "null"], "minimum": LOWEST_RATING, "maximum": HIGHEST_RATING},
    card=_TEXT,
    note=_NOTE,
)
def rate(asker: Asker, seat: int, rating: int | None, card: str, note: str) -> None:
    asker.lobby.rate(asker.guest, Feedback(seat, rating, card, _note(note)))


@_request(Rank.GUEST, table=_TEXT, seat=_WHOLE, is_on=_FLAG)
def stand_in(asker: Asker, table: str, seat: int, is_on: bool) -> None:
    """The host gives a seat to a bot, and back. A guest may take their own seat back."""
    found = asker.lobby.tables.get(table)
    guest = asker.guest
    if not found or not (guest.is_host or (not is_on and seat in found.seats_of(guest.id))):
        raise Refusal("stale")
    found.stand_in(seat, is_on)
    asker.lobby.changes += 1


@_request(Rank.HOST, table=_TEXT)
def close_table(asker: Asker, table: str) -> None:
    if found := asker.lobby.tables.get(table):
        asker.lobby.close(found)


@_request(Rank.HOST, table=_TEXT, seat=_WHOLE)
def invite_back(asker: Asker, table: str, seat: int) -> None:
    """Give the host a link that leads a guest to their seat from another browser."""
    lobby = asker.lobby
    link = invitation_link(lobby.address, lobby.renew_key(table, seat))
    asker.visit.send(
        {"way_back": {"link": link, "code": qr_rows(link) if lobby.is_reachable else None}}
    )


@_request(Rank.HOST)
def withdraw(asker: Asker) -> None:
    asker.lobby.withdraw_invitation()


@_request(Rank.HOST, name=_TEXT)
def forget(asker: Asker, name: str) -> None:
    asker.tell("forgotten", count=asker.lobby.forget(name))


@_request(
    Rank.HOST,
    names=array(_TEXT),
    scores=array(_SCORE),
    minutes={"type": ["number", "null"], "minimum": 0, "maximum": _MINUTES_IN_A_DAY},
    note=_NOTE,
)
def add_paper_game(
    asker: Asker, names: list[str], scores: list[int], minutes: float | None, note: str
) -> None:
    asker.lobby.add_paper_game(names, scores, minutes, _note(note))
    asker.tell("paper_kept")
