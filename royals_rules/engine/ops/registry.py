"""Joins each opcode to the function that performs it."""

import inspect
from collections.abc import Callable

from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.dispatch import operands_of, switch_on_opcode
from royals_rules.engine.native.jit import F, built_by, inline
from royals_rules.engine.state import RuleTables, State

_OPS = list(Op)
_performers: dict[Op, Callable[..., int]] = {}


def performs(op: Op) -> Callable[[F], F]:
    """Register the function that performs an opcode.

    It takes the state, the tables, the next instruction's address and the opcode's operands. It
    returns the address to go on at, or a negated `Status` to stop the machine.
    """

    def register(function: F) -> F:
        parameters = list(inspect.signature(function).parameters)[3:]
        if parameters != [name for name, _ in op.operands]:
            raise TypeError(f"{function.__name__} must take the operands of {op.name}")
        _performers[op] = function
        return inline(function)

    return register


@built_by(switch_on_opcode(_performers))
def perform(state: State, tables: RuleTables, pc: int) -> int:
    """Perform the instruction at `pc`. Compiled, this is one jump table."""
    op = _OPS[tables.code[pc]]
    operands = operands_of(
        op, lambda offset: tables.code[pc + offset], state.regs.__getitem__, int.__add__
    )
    return _performers[op](state, tables, pc + op.width, *operands)
