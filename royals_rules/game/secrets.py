"""Hides secrets. All that leaves a game for a player or a spectator passes through `disclose`.

An audience is given as `eyes`, with a bit for each seat. Several seats are told only what all of
them know. To keep a new secret, give its event `witnesses` and name its fields in `SECRETS`.
To hide that it happened at all, name those who are `unaware` of it.
"""

from __future__ import annotations

from typing import overload

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import CounterRow
from royals_rules.engine.ops.hidden_picks import known_of_pick, knows_pick
from royals_rules.engine.state import SEATS
from royals_rules.game.events import Event
from royals_rules.game.order import in_known_order
from royals_rules.game.table import Table
from royals_rules.game.view import Decision, View, zone_key

REFEREE = 0  # knows everything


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
def disclose(item: list[Event], eyes: int) -> list[Event]: ...
@overload
def disclose(item: Table, eyes: int) -> View: ...
@overload
def disclose(item: Decision | None, eyes: int) -> Decision | None: ...
def disclose(
    item: list[Event] | Table | Decision | None, eyes: int
) -> list[Event] | View | Decision | None:
    """Return as much of some events, a table or a decision as an audience may know.

    An event has None for each secret, or is left out. A table becomes a `View`. A decision is None
    for all but the seat that is asked, as its options may name hidden cards.
    """
    if isinstance(item, list):
        if eyes == REFEREE:
            return list(item)
        return [
            event.for_witnesses if _knows(eyes, event.witnesses) else event.for_others
            for event in item
            if not event.unaware & eyes
        ]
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

    def faces(zone: int) -> tuple[str | None, ...]:
        known = (
            table.face(card) if _knows(eyes, seen[card]) else None for card in table.cards(zone)
        )
        return in_known_order(program, zone, eyes, known)

    zones = {zone_key(zone): faces(number) for number, zone in enumerate(program.zones)}
    scores = tuple(
        table.running_score(seat, (card for card in cards if _knows(eyes, seen[card])))
        for seat, cards in enumerate(table.scoring_cards(), start=1)
    )
    picked = tuple(_known_picks(table, seat, eyes) for seat in range(1, program.players + 1))
    characters = (
        next(iter(known), None) if kind == R.NO_KIND else program.kinds[kind].id
        for kind, known in zip(_of_picks(table, R.CHARACTER, eyes), picked, strict=True)
    )
    return View(
        seat=eyes.bit_length() if eyes.bit_count() == 1 else 0,
        round=registers[R.ROUND],
        lead=registers[R.LEAD] + 1,
        zones=zones,
        counters={id: _known_counter(table, row, eyes) for id, row in program.counters.items()},
        scores=scores,
        picks=tuple(characters),
        positions=_of_picks(table, R.POSITION, eyes),
        protected=table.seats_in(R.PROTECTED),
        waiting=table.seats_in(R.WAITING),
        eliminated=tuple(not is_alive for is_alive in table.seats_in(R.ALIVE)),
        decision=disclose(table.decision, eyes),
        picked=picked,
        values=table.values,
        protected_until=table.optional_row(program.protected_until),
        shifts=table.optional_row(program.shifts),
        postponed=tuple(table.postponed()),
        counted={
            id: _counter(table, row, row.first + row.size)
            for id, row in program.counters.items()
            if row.is_secret
        },
    )


def _counter(table: Table, row: CounterRow, first: int) -> tuple[int | str, ...]:
    """Return a counter's values, from the register `first` on."""
    numbers = [table.state.regs[first + index] for index in range(row.size)]
    return tuple(map(table.program.kind_id, numbers) if row.holds_kind else numbers)


def _known_counter(table: Table, row: CounterRow, eyes: int) -> tuple[int | str | None, ...]:
    return tuple(
        None if row.is_secret and not _knows(eyes, 1 << index) else value
        for index, value in enumerate(_counter(table, row, row.first))
    )


def _viewers(table: Table, eyes: int) -> list[int]:
    """Return an audience as the machine numbers its members."""
    return [seat for seat in range(table.program.players) if eyes >> seat & 1] or [R.NOBODY]


def _of_picks(table: Table, row: int, eyes: int) -> tuple[int, ...]:
    """Return each seat's character or position, but for what hidden picks keep from an audience."""
    if not table.state.hidden:
        return table.row(row)
    return tuple(
        min(
            known_of_pick(table.state, table.tables, row, seat, viewer)
            for viewer in _viewers(table, eyes)
        )
        for seat in range(table.program.players)
    )


def _known_picks(table: Table, seat: int, eyes: int) -> tuple[str, ...]:
    """Return the characters that a seat has picked this round, if the audience knows them."""
    program, state, cards = table.program, table.state, table.picks_of(seat)
    if state.regs[R.CHARACTER + seat - 1] == R.NO_KIND:
        is_known = program.open_picks or _knows(eyes, eyes_of(seat))
        return tuple(map(table.face, cards)) if is_known else ()
    # A revealed card may since have been shuffled away, so its face is not read from it.
    return tuple(
        program.kind_id(state.regs[program.slot_kinds + slot])
        for slot in range(seat - 1, len(cards) * SEATS, SEATS)
        if not state.hidden
        or all(knows_pick(state, table.tables, slot, viewer) for viewer in _viewers(table, eyes))
    )
