"""Changing counters, in the open or in secret."""

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Saw, Signal
from royals_rules.engine.ops.common import clamp, log
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import ENTRY, SLOT, WITNESSES, RuleTables, State


@performs(Op.SET)
def set_counter(
    state: State, tables: RuleTables, next_pc: int, row: int, seat: int, value: int
) -> int:
    before = state.regs[row + seat]
    state.regs[row + seat] = value
    if state.listening and value != before:
        log(state, Signal.COUNTED, seat, row, value - before, value)
    return next_pc


@performs(Op.GAIN)
def gain(state: State, tables: RuleTables, next_pc: int, row: int, seat: int, amount: int) -> int:
    return set_counter(state, tables, next_pc, row, seat, clamp(state.regs[row + seat] + amount))


@performs(Op.COUNT_SECRETLY)
def count_secretly(
    state: State,
    tables: RuleTables,
    next_pc: int,
    row: int,
    seat: int,
    number: int,
    sets: int,
    is_seen: int,
) -> int:
    """Whether it is logged does not depend on any secret, so that the log tells none."""
    before, counted = state.regs[row + seat], row + tables.players + seat
    state.regs[row + seat] = value = number if sets else clamp(before + number)
    if is_seen:
        state.regs[counted] = number if sets else clamp(state.regs[counted] + number)
    if state.listening and (sets or number or not is_seen):
        log(state, Signal.COUNTED_SECRETLY, seat, row, value - before, value)
        state.log[state.logged - ENTRY + WITNESSES] = 1 << seat
        state.log[state.logged - ENTRY + SLOT] = is_seen * (Saw.VALUE if sets else Saw.CHANGE)
    return next_pc
