"""Arithmetic."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.ops.common import clamp, has
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import RuleTables, State


@performs(Op.COPY)
def copy(state: State, tables: RuleTables, next_pc: int, result: int, value: int) -> int:
    state.regs[result] = value
    return next_pc


@performs(Op.ADD)
def add(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = clamp(a + b)
    return next_pc


@performs(Op.SUBTRACT)
def subtract(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = clamp(a - b)
    return next_pc


@performs(Op.MULTIPLY)
def multiply(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = clamp(a * b)
    return next_pc


@performs(Op.DIVIDE)
def divide(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = a // b if b else 0
    return next_pc


@performs(Op.REMAINDER)
def remainder(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = a % b if b else 0
    return next_pc


@performs(Op.MIN)
def smaller(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = min(a, b)
    return next_pc


@performs(Op.MAX)
def larger(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = max(a, b)
    return next_pc


@performs(Op.EQUAL)
def equal(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = a == b
    return next_pc


@performs(Op.LESS)
def less(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = a < b
    return next_pc


@performs(Op.SAME_KIND)
def same_kind(state: State, tables: RuleTables, next_pc: int, result: int, a: int, b: int) -> int:
    state.regs[result] = a == b and a != R.NO_KIND
    return next_pc


@performs(Op.LOAD)
def load(state: State, tables: RuleTables, next_pc: int, result: int, row: int, seat: int) -> int:
    state.regs[result] = state.regs[row + seat]
    return next_pc


@performs(Op.MEMBER)
def member(
    state: State, tables: RuleTables, next_pc: int, result: int, group: int, seat: int
) -> int:
    state.regs[result] = has(group, seat)
    return next_pc


@performs(Op.STORE)
def store(state: State, tables: RuleTables, next_pc: int, row: int, seat: int, value: int) -> int:
    state.regs[row + seat] = value
    return next_pc
