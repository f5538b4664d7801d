"""Sets of players, and what steps do to a player."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Reason, Signal
from royals_rules.engine.native.jit import inline
from royals_rules.engine.native.primitives import lowest_bit
from royals_rules.engine.ops.common import (
    STOPPED,
    first_from,
    give_up,
    has,
    is_empty,
    neighbour_of,
    tell,
)
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.ops.several_turns import lose_next_turn
from royals_rules.engine.state import SEATS, RuleTables, State


@performs(Op.PLAYERS)
def players(
    state: State, tables: RuleTables, next_pc: int, group: int, me: int, opponents: int
) -> int:
    state.regs[group] = state.regs[R.ALIVE] & ~(tables.team[me] if opponents else 0)
    return next_pc


@inline
def _protected_from(state: State, me: int) -> int:
    """Return the seats that the steps of `me` cannot touch."""
    return state.regs[R.PROTECTED] & ~(state.regs[R.WILLING] | 1 << me)


@performs(Op.REACHABLE)
def reachable(
    state: State, tables: RuleTables, next_pc: int, group: int, me: int, opponents: int
) -> int:
    players(state, tables, next_pc, group, me, opponents)
    state.regs[group] &= ~_protected_from(state, me)
    return next_pc


@performs(Op.ONLY)
def only(state: State, tables: RuleTables, next_pc: int, group: int, seat: int) -> int:
    state.regs[group] = 1 << seat
    return next_pc


@performs(Op.INTERSECT)
def intersect(state: State, tables: RuleTables, next_pc: int, group: int, other: int) -> int:
    state.regs[group] &= other
    return next_pc


@performs(Op.KEEP)
def keep(
    state: State, tables: RuleTables, next_pc: int, group: int, seat: int, condition: int
) -> int:
    if not condition:
        state.regs[group] &= ~(1 << seat)
    return next_pc


@inline
def _holding(state: State, group: int, zones: int) -> int:
    """Return those seats of a set whose zone has a card."""
    holders = 0
    while group:
        seat = lowest_bit(group)
        holders |= (not is_empty(state, zones + seat)) << seat
        group &= group - 1
    return holders


@performs(Op.HOLDERS)
def holders(
    state: State, tables: RuleTables, next_pc: int, group: int, zones: int, none: int
) -> int:
    if state.regs[group] == 0:
        return give_up(state, Reason.NO_PLAYER, none)
    state.regs[group] = _holding(state, state.regs[group], zones)
    return next_pc if state.regs[group] else give_up(state, Reason.NO_CARD, none)


@performs(Op.PARTNERED)
def partnered(
    state: State,
    tables: RuleTables,
    next_pc: int,
    group: int,
    zones: int,
    others: int,
    other_zones: int,
    whole: int,
    none: int,
) -> int:
    """Keep the seats whose zone has another to trade with. With `whole`, one must hold a card."""
    kept = left = state.regs[group]
    if kept == 0 or others == 0:
        return give_up(state, Reason.NO_PLAYER, none)
    while left:
        seat = lowest_bit(left)
        left &= left - 1
        partners = others
        if whole and is_empty(state, zones + seat):
            partners = _holding(state, others, other_zones)
        same = zones + seat - other_zones
        if 0 <= same < SEATS:
            partners &= ~(1 << same)
        if partners == 0:
            kept &= ~(1 << seat)
    state.regs[group] = kept
    return next_pc if kept else give_up(state, Reason.NO_PARTNER, none)


@performs(Op.NEXT_PLAYER)
def next_player(
    state: State,
    tables: RuleTables,
    next_pc: int,
    seat: int,
    group: int,
    start: int,
    body: int,
    done: int,
) -> int:
    if tables.stop:
        return STOPPED
    left = state.regs[group] & state.regs[R.ALIVE]
    if left == 0:
        return done
    next_seat = first_from(left, start)
    state.regs[seat] = next_seat
    state.regs[group] = left & ~(1 << next_seat)
    return body


@performs(Op.NEIGHBOUR)
def neighbour(
    state: State, tables: RuleTables, next_pc: int, seat: int, me: int, clockwise: int
) -> int:
    state.regs[seat] = neighbour_of(state, me, clockwise)
    return next_pc


@performs(Op.GUARD)
def guard(state: State, tables: RuleTables, next_pc: int, zone: int, me: int, none: int) -> int:
    owner = tables.owner[zone]
    if owner != R.NOBODY and has(_protected_from(state, me), owner):
        return give_up(state, Reason.PROTECTED, none)
    return next_pc


@performs(Op.AIM)
def aim(
    state: State, tables: RuleTables, next_pc: int, seat: int, met: int, zone: int, me: int
) -> int:
    owner = tables.owner[zone]
    spared = state.regs[met] | state.regs[R.WILLING] | state.regs[R.PROTECTED] | 1 << me
    state.regs[seat] = R.NOBODY
    if owner != R.NOBODY and has(state.regs[R.ALIVE] & ~spared, owner):
        state.regs[seat] = owner
        state.regs[met] |= 1 << owner
    return next_pc


@performs(Op.PREVENT)
def prevent(state: State, tables: RuleTables, next_pc: int, prevented: int, me: int) -> int:
    if not state.regs[prevented]:
        state.regs[prevented] = 1
        tell(state, Signal.PREVENTED, me, 0)
    return next_pc


@performs(Op.PROTECT)
def protect(state: State, tables: RuleTables, next_pc: int, seat: int) -> int:
    state.protected_for_round |= 1 << seat
    if not has(state.regs[R.PROTECTED], seat):
        state.regs[R.PROTECTED] |= 1 << seat
        tell(state, Signal.PROTECTED, seat, 0)
    return next_pc


@performs(Op.CANCEL)
def cancel(state: State, tables: RuleTables, next_pc: int, seat: int) -> int:
    if not has(state.regs[R.WAITING], seat):
        return give_up(state, Reason.TOO_LATE, next_pc)
    if tables.picks > 1:
        lose_next_turn(state, tables, seat)
    else:
        state.regs[R.WAITING] &= ~(1 << seat)
    tell(state, Signal.CANCELLED, seat, 0)
    return next_pc


@performs(Op.TAKE_LEAD)
def take_lead(state: State, tables: RuleTables, next_pc: int, seat: int) -> int:
    if has(state.regs[R.ALIVE], seat) and state.regs[R.LEAD] != seat:
        state.lead_fell = not has(state.regs[R.ALIVE], state.regs[R.LEAD])
        state.regs[R.LEAD] = seat
        tell(state, Signal.LEADS, seat, 0)
    return next_pc


@performs(Op.ELIMINATE)
def eliminate(state: State, tables: RuleTables, next_pc: int, seat: int) -> int:
    left = state.regs[R.ALIVE] & ~(1 << seat)
    if left == 0 or left == state.regs[R.ALIVE]:
        return give_up(state, Reason.NO_PLAYER, next_pc)
    state.regs[R.ALIVE] = left
    state.regs[R.WAITING] &= left
    tell(state, Signal.ELIMINATED, seat, 0)
    if left & ~tables.team[lowest_bit(left)] == 0:
        state.last_round = 1
    return take_lead(state, tables, next_pc, first_from(left, state.regs[R.LEAD]))


@performs(Op.END_GAME)
def end_game(state: State, tables: RuleTables, next_pc: int) -> int:
    if not state.last_round:
        state.last_round = 1
        tell(state, Signal.LAST_ROUND, R.NOBODY, 0)
    return next_pc
