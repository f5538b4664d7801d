"""Reads the machine's log as events."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Program
from royals_rules.bytecode.signals import Reason, Saw, Signal
from royals_rules.engine.ops.common import PUBLIC
from royals_rules.engine.state import ENTRY, UNAWARE
from royals_rules.game import events


def read_log(program: Program, log: Sequence[int]) -> Iterator[events.Event]:
    """Yield an event for each entry of the log."""
    for start in range(0, len(log), ENTRY):
        event = _event(program, tuple(log[start : start + UNAWARE]))
        yield replace(event, unaware=unaware) if (unaware := log[start + UNAWARE]) else event


@functools.lru_cache(maxsize=1 << 14)  # a walk over a game's tree meets few different entries
def _event(program: Program, entry: tuple[int, ...]) -> events.Event:
    """Return the event for one entry. `Signal` says what its subject and details hold."""
    number, address, seat_index, subject, detail, extra, witnesses, slot = entry
    signal, zones = Signal(number), program.zones
    what, site, seat = signal.name.lower(), program.sites[address], seat_index + 1
    match signal:
        case Signal.ROUND:
            return events.RoundBegan(what, site, seat, number=subject)
        case Signal.MOVED:
            face, source, target = program.kinds[subject].id, zones[detail], zones[extra]
            return events.Moved(what, site, seat, face, source, slot, target, witnesses=witnesses)
        case Signal.PEEKED | Signal.SHOWN | Signal.TURNED_UP:
            look = events.Peeked if signal is Signal.PEEKED else events.Shown
            face, source = program.kinds[subject].id, zones[detail]
            return look(what, site, seat, face, source, slot, witnesses=witnesses)
        case Signal.SHUFFLED:
            return events.Shuffled(what, site, seat, zone=zones[detail])
        case Signal.VEILED:
            return events.Veiled(what, site, seat, zone=zones[detail], keepers=extra)
        case Signal.BID:
            return events.BidOpened(what, site, seat, _counter_at(program, subject), amount=detail)
        case Signal.PROTECTED:
            return events.Protected(what, site, seat, last_round=detail)
        case Signal.SHIFTED:
            return events.Shifted(what, site, seat, amount=detail)
        case Signal.REVALUED:
            return events.Revalued(what, site, seat, program.kinds[subject].id, value=detail)
        case Signal.REVEALED:
            character = program.kind_id(subject)
            return events.Revealed(
                what, site, seat, character, priority=detail, loses_turn=bool(extra)
            )
        case Signal.TURN | Signal.PHASE:
            return events.TurnBegan(what, site, seat, character=program.kind_id(subject))
        case Signal.PLAYED:
            return events.Played(what, site, seat, character=program.kind_id(subject))
        case Signal.GAME_SCORED:
            return events.GameScored(what, site, seat, score=detail, has_won=bool(extra))
        case Signal.RESTOCKED:
            return events.Restocked(what, site, seat, zone=zones[detail], size=subject)
        case Signal.ENTERED:
            return events.Entered(what, site, seat, handler=program.handlers[subject])
        case Signal.COUNTED if subject == R.SCORE:
            return events.Scored("scored", site, seat, points=detail)
        case Signal.COUNTED | Signal.COUNTED_SECRETLY:
            counter = _counter_at(program, subject)
            row = program.counters[counter]
            return events.Counted(
                what,
                site,
                seat if row.per == "player" else 0,
                counter,
                change=0 if row.holds_kind else detail,
                value=program.kind_id(extra) if row.holds_kind else extra,
                character=program.characters[seat_index] if row.per == "character" else "",
                seen=Saw(slot).name.lower() if row.is_secret else "",
                witnesses=witnesses if row.is_secret else PUBLIC,
            )
        case Signal.NOTHING:
            reason = Reason(subject).name.lower()
            return events.DidNothing(what, site, seat, reason, protected=detail)
        case _:
            return events.Event(what, site, seat)


def _counter_at(program: Program, register: int) -> str:
    """Return the id of the counter that begins at a register."""
    return next(id for id, row in program.counters.items() if row.first == register and row.size)
