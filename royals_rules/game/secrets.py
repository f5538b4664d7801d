"""Hides secrets. All that leaves a game for a player or a spectator passes through `disclose`.

An audience is given as `eyes`, with a bit for each seat. Several seats are told only what all of
them know. To keep a new secret, give its event `witnesses` and name its fields in `SECRETS`.
"""

from __future__ import annotations

from typing import TypeVar, overload

from royals_rules.bytecode import registers as R
from royals_rules.engine.ops.common import PUBLIC, has
from royals_rules.game.events import Event
from royals_rules.game.table import Table
from royals_rules.game.view import Decision, View, zone_key

REFEREE = 0  # knows everything

_AnyEvent = TypeVar("_AnyEvent", bound=Event)


def eyes_of(seat: int, *more_seats: int) -> int:
    """Return the audience that is these seats together."""
    eyes = 1 << seat - 1
    for other in more_seats:
        eyes |= 1 << other - 1
    return eyes


def spectator(players: int) -> int:
    """Return the audience that knows only what every seat knows, and so can give nothing away."""
    return (1 << players) - 1


@overload
def disclose(item: _AnyEvent, eyes: int) -> _AnyEvent: ...
@overload
def disclose(item: Table, eyes: int) -> View: ...
@overload
def disclose(item: Decision | None, eyes: int) -> Decision | None: ...
def disclose(item: Event | Table | Decision | None, eyes: int) -> Event | View | Decision | None:
    """Return as much of an event, a table or a decision as an audience may know.

    An event has None for each secret. A table becomes a `View`. A decision is None for all but the
    seat that is asked, as its options may name hidden cards.
    """
    if isinstance(item, Event):
        if eyes == REFEREE:
            return item
        return item.for_witnesses if _knows(eyes, item.witnesses) else item.for_others
    if isinstance(item, Table):
        return _view(item, eyes)
    asked = eyes_of(item.seat) if item and item.seat else 0
    return item if _knows(eyes, asked) else None


def _knows(eyes: int, witnesses: int) -> bool:
    """Return whether the whole audience is among the witnesses."""
    return witnesses & eyes == eyes


def _view(table: Table, eyes: int) -> View:
    """Return the table as an audience knows it."""
    program, registers, seen = table.program, table.state.regs, table.state.seen
    zones = {
        zone_key(zone): tuple(
            table.face(card) if _knows(eyes, seen[card]) else None for card in table.cards(number)
        )
        for number, zone in enumerate(program.zones)
    }
    scores = tuple(
        table.running_score(seat, (card for card in cards if _knows(eyes, seen[card])))
        for seat, cards in enumerate(table.scoring_cards(), start=1)
    )
    counters = {
        counter: table.row(register) if is_per_player else (registers[register],)
        for counter, (register, is_per_player) in program.counters.items()
    }
    return View(
        seat=eyes.bit_length() if eyes.bit_count() == 1 else 0,
        round=registers[R.ROUND],
        lead=registers[R.LEAD] + 1,
        zones=zones,
        counters=counters,
        scores=scores,
        picks=tuple(_known_pick(table, index, eyes) for index in range(program.players)),
        positions=table.row(R.POSITION),
        protected=table.seats_in(R.PROTECTED),
        waiting=table.seats_in(R.WAITING),
        eliminated=tuple(not is_alive for is_alive in table.seats_in(R.ALIVE)),
        decision=disclose(table.decision, eyes),
    )


def pick_witnesses(table: Table, seat_index: int) -> int:
    """Return who knows a seat's pick until it is revealed."""
    return PUBLIC if table.program.open_picks else 1 << seat_index


def _known_pick(table: Table, seat_index: int, eyes: int) -> str | None:
    """Return the character that a seat plays this round, if the audience knows it."""
    state = table.state
    if (revealed := state.regs[R.CHARACTER + seat_index]) != R.NO_KIND:
        return table.program.kinds[revealed].id
    if has(state.playing, seat_index) and _knows(eyes, pick_witnesses(table, seat_index)):
        return table.face(state.picks[seat_index])
    return None
