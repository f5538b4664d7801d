"""Arithmetic."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.ops.common import clamp, has
from royals_rules.engine.state import RuleTables, State


@performs(Op.COPY)
def copy(s: State, p: RuleTables, on: int, result: int, value: int) -> int:
    s.regs[result] = value
    return on


@performs(Op.ADD)
def add(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = clamp(a + b)
    return on


@performs(Op.SUBTRACT)
def subtract(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = clamp(a - b)
    return on


@performs(Op.MULTIPLY)
def multiply(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = clamp(a * b)
    return on


@performs(Op.DIVIDE)
def divide(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = a // b if b else 0
    return on


@performs(Op.REMAINDER)
def remainder(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = a % b if b else 0
    return on


@performs(Op.MIN)
def smaller(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = min(a, b)
    return on


@performs(Op.MAX)
def larger(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = max(a, b)
    return on


@performs(Op.EQUAL)
def equal(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = a == b
    return on


@performs(Op.LESS)
def less(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = a < b
    return on


@performs(Op.SAME_KIND)
def same_kind(s: State, p: RuleTables, on: int, result: int, a: int, b: int) -> int:
    s.regs[result] = a == b and a != R.NO_KIND
    return on


@performs(Op.LOAD)
def load(s: State, p: RuleTables, on: int, result: int, row: int, seat: int) -> int:
    s.regs[result] = s.regs[row + seat]
    return on


@performs(Op.MEMBER)
def member(s: State, p: RuleTables, on: int, result: int, group: int, seat: int) -> int:
    s.regs[result] = has(group, seat)
    return on


@performs(Op.STORE)
def store(s: State, p: RuleTables, on: int, row: int, seat: int, value: int) -> int:
    s.regs[row + seat] = value
    return on
