"""What happened, with the rule that caused it and who saw it."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Handler, Program, Site, Zone
from royals_rules.bytecode.signals import Reason, Signal
from royals_rules.engine import state
from royals_rules.engine.ops.common import PUBLIC

_ABOUT_A_KIND = (Signal.MOVED, Signal.PEEKED, Signal.REVEALED, Signal.TURN)
_ABOUT_ZONES = (Signal.MOVED, Signal.PEEKED, Signal.SHUFFLED)


class Event(NamedTuple):
    """`what` is a `Signal` in lower case, `answered`, `scored` or `standing`.

    `subject` is None where it is secret.
    """

    what: str
    site: Site
    seat: int = 0  # 0 for nobody
    subject: str | None = ""  # a kind, counter, handler, reason or answer
    witnesses: int = PUBLIC  # a bit for each seat that knows the subject
    source: Zone | None = None
    target: Zone | None = None
    slot: int = 0  # the card's place in `source`, from the top
    amount: int = 0  # a round, a priority, a counter's change, or the protected seats
    total: int = 0  # a counter's new value, or whether a revealed character loses its turn
    detail: str = ""  # the question that was answered, or the handler's role

    def seen_by(self, eyes: int) -> Event:
        """The event as all of some seats know it, a bit for each. With none, nothing is hidden."""
        return self if self.witnesses & eyes == eyes else self._replace(subject=None)

    @property
    def changes_something(self) -> bool:
        return self.what in _EFFECTS


_EFFECTS = {signal.name.lower() for signal in Signal if signal.is_effect}


def _counter_at(program: Program, register: int) -> str:
    return next((id for id, (row, _) in program.counters.items() if row == register), "")


@functools.lru_cache(maxsize=1 << 14)
def _event(program: Program, entry: tuple[int, ...]) -> Event:
    """A walk over a game's tree meets the same few entries again and again."""
    number, address, seat, subject, detail, extra, witnesses, slot = entry
    signal = Signal(number)
    name: str = program.kinds[subject].id if signal in _ABOUT_A_KIND else ""
    event = Event(signal.name.lower(), program.sites[address], seat + 1, name, witnesses)
    if signal in _ABOUT_ZONES:
        target = program.zones[extra] if signal is Signal.MOVED else None
        return event._replace(source=program.zones[detail], target=target, slot=slot)
    if signal is Signal.COUNTED and subject == R.SCORE:
        return event._replace(what="scored", amount=detail)
    if signal is Signal.COUNTED:
        id = _counter_at(program, subject)
        owner = event.seat if program.counters[id][1] else 0
        return event._replace(seat=owner, subject=id, amount=detail, total=extra)
    if signal is Signal.ENTERED:
        handler: Handler = program.handlers[subject]
        return event._replace(subject=handler.id, detail=handler.role)
    if signal is Signal.NOTHING:
        return event._replace(subject=Reason(subject).name.lower(), amount=detail)
    return event._replace(amount=subject if signal is Signal.ROUND else detail, total=extra)


def read_log(program: Program, log: Sequence[int]) -> Iterator[Event]:
    return (
        _event(program, tuple(log[at : at + state.ENTRY])) for at in range(0, len(log), state.ENTRY)
    )
