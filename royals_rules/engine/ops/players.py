"""Sets of players, and what steps do to a player."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Reason, Signal
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.jit import inline
from royals_rules.engine.native.primitives import lowest_bit
from royals_rules.engine.ops.common import (
    STOPPED,
    clamp,
    first_from,
    give_up,
    has,
    is_empty,
    log,
    tell,
)
from royals_rules.engine.state import SEATS, RuleTables, State


@performs(Op.PLAYERS)
def players(s: State, p: RuleTables, on: int, group: int, me: int, opponents: int) -> int:
    s.regs[group] = s.regs[R.ALIVE] & ~(p.team[me] if opponents else 0)
    return on


@inline
def _protected_from(s: State, me: int) -> int:
    return s.regs[R.PROTECTED] & ~(1 << me)


@performs(Op.REACHABLE)
def reachable(s: State, p: RuleTables, on: int, group: int, me: int, opponents: int) -> int:
    players(s, p, on, group, me, opponents)
    s.regs[group] &= ~_protected_from(s, me)
    return on


@performs(Op.ONLY)
def only(s: State, p: RuleTables, on: int, group: int, seat: int) -> int:
    s.regs[group] = 1 << seat
    return on


@performs(Op.INTERSECT)
def intersect(s: State, p: RuleTables, on: int, group: int, other: int) -> int:
    s.regs[group] &= other
    return on


@performs(Op.KEEP)
def keep(s: State, p: RuleTables, on: int, group: int, seat: int, condition: int) -> int:
    if not condition:
        s.regs[group] &= ~(1 << seat)
    return on


@inline
def _holding(s: State, group: int, zones: int) -> int:
    holders = 0
    while group:
        seat = lowest_bit(group)
        holders |= (not is_empty(s, zones + seat)) << seat
        group &= group - 1
    return holders


@performs(Op.HOLDERS)
def holders(s: State, p: RuleTables, on: int, group: int, zones: int, none: int) -> int:
    if s.regs[group] == 0:
        return give_up(s, Reason.NO_PLAYER, none)
    s.regs[group] = _holding(s, s.regs[group], zones)
    return on if s.regs[group] else give_up(s, Reason.NO_CARD, none)


@performs(Op.PARTNERED)
def partnered(
    s: State,
    p: RuleTables,
    on: int,
    group: int,
    zones: int,
    others: int,
    other_zones: int,
    whole: int,
    none: int,
) -> int:
    """With `whole`, one of the two zones must hold a card."""
    kept = left = s.regs[group]
    if kept == 0 or others == 0:
        return give_up(s, Reason.NO_PLAYER, none)
    while left:
        seat = lowest_bit(left)
        left &= left - 1
        partners = others
        if whole and is_empty(s, zones + seat):
            partners = _holding(s, others, other_zones)
        same = zones + seat - other_zones
        if 0 <= same < SEATS:
            partners &= ~(1 << same)
        if partners == 0:
            kept &= ~(1 << seat)
    s.regs[group] = kept
    return on if kept else give_up(s, Reason.NO_PARTNER, none)


@performs(Op.NEXT_PLAYER)
def next_player(
    s: State, p: RuleTables, on: int, seat: int, group: int, start: int, body: int, done: int
) -> int:
    if p.stop:
        return STOPPED
    left = s.regs[group] & s.regs[R.ALIVE]
    if left == 0:
        return done
    found = first_from(left, start)
    s.regs[seat] = found
    s.regs[group] = left & ~(1 << found)
    return body


@performs(Op.NEIGHBOUR)
def neighbour(s: State, p: RuleTables, on: int, seat: int, me: int, clockwise: int) -> int:
    stride = 1 if clockwise else SEATS - 1
    found = (me + stride) % SEATS
    while not has(s.regs[R.ALIVE], found):
        found = (found + stride) % SEATS
    s.regs[seat] = found
    return on


@performs(Op.GUARD)
def guard(s: State, p: RuleTables, on: int, zone: int, me: int, none: int) -> int:
    owner = p.owner[zone]
    if owner != R.NOBODY and has(_protected_from(s, me), owner):
        return give_up(s, Reason.PROTECTED, none)
    return on


@performs(Op.SET)
def set_counter(s: State, p: RuleTables, on: int, row: int, seat: int, value: int) -> int:
    before = s.regs[row + seat]
    s.regs[row + seat] = value
    if s.listening and value != before:
        log(s, Signal.COUNTED, seat, row, value - before, value)
    return on


@performs(Op.GAIN)
def gain(s: State, p: RuleTables, on: int, row: int, seat: int, amount: int) -> int:
    return set_counter(s, p, on, row, seat, clamp(s.regs[row + seat] + amount))


@performs(Op.PROTECT)
def protect(s: State, p: RuleTables, on: int, seat: int) -> int:
    if not has(s.regs[R.PROTECTED], seat):
        s.regs[R.PROTECTED] |= 1 << seat
        tell(s, Signal.PROTECTED, seat, 0)
    return on


@performs(Op.CANCEL)
def cancel(s: State, p: RuleTables, on: int, seat: int) -> int:
    if not has(s.regs[R.WAITING], seat):
        return give_up(s, Reason.TOO_LATE, on)
    s.regs[R.WAITING] &= ~(1 << seat)
    tell(s, Signal.CANCELLED, seat, 0)
    return on


@performs(Op.TAKE_LEAD)
def take_lead(s: State, p: RuleTables, on: int, seat: int) -> int:
    if has(s.regs[R.ALIVE], seat) and s.regs[R.LEAD] != seat:
        s.regs[R.LEAD] = seat
        tell(s, Signal.LEADS, seat, 0)
    return on


@performs(Op.ELIMINATE)
def eliminate(s: State, p: RuleTables, on: int, seat: int) -> int:
    left = s.regs[R.ALIVE] & ~(1 << seat)
    if left == 0 or left == s.regs[R.ALIVE]:
        return give_up(s, Reason.NO_PLAYER, on)
    s.regs[R.ALIVE] = left
    s.regs[R.WAITING] &= left
    tell(s, Signal.ELIMINATED, seat, 0)
    if left & ~p.team[lowest_bit(left)] == 0:
        s.last_round = 1
    return take_lead(s, p, on, first_from(left, s.regs[R.LEAD]))


@performs(Op.END_GAME)
def end_game(s: State, p: RuleTables, on: int) -> int:
    if not s.last_round:
        s.last_round = 1
        tell(s, Signal.LAST_ROUND, R.NOBODY, 0)
    return on
