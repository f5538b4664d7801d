"""Joins each opcode to the function that performs it, and decodes its operands."""

import inspect
from collections.abc import Callable
from typing import Any

from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.jit import F, built_by, inline, signature_of
from royals_rules.engine.native.lowering import WORD, field_type, get_field, get_item
from royals_rules.engine.state import RuleTables, State

_performers: dict[int, tuple[Op, Callable[..., int]]] = {}


def performs(op: Op) -> Callable[[F], F]:
    """The function takes the state, the rulebook, the next address and the opcode's operands."""

    def register(function: F) -> F:
        parameters = list(inspect.signature(function).parameters)[3:]
        if parameters != [name for name, _ in op.operands]:
            raise TypeError(f"{function.__name__} must take the operands of {op.name}")
        _performers[op.code] = op, function
        return inline(function)

    return register


def _operands(
    op: Op, word: Callable[[int], Any], register: Callable[[Any], Any], add: Callable[..., Any]
) -> list[Any]:
    values, at = [], 1
    for _, form in op.operands:
        if form == "zone":
            values.append(add(register(word(at)), register(word(at + 1))))
            at += 1
        else:
            values.append(register(word(at)) if form == "value" else word(at))
        at += 1
    return values


def _build_switch(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    s, p, pc = values

    def item(block: Any, base: Any, name: str, index: Any) -> Any:
        array = get_field(context, builder, block, base, name)
        return get_item(context, builder, field_type(block, name), array, index)

    def word(at: int) -> Any:
        return item(signature.args[1], p, "code", builder.add(pc, WORD(at)))

    def register(number: Any) -> Any:
        return item(signature.args[0], s, "regs", number)

    unknown, done = builder.append_basic_block("unknown"), builder.append_basic_block("done")
    switch = builder.switch(word(0), unknown)
    builder.position_at_end(unknown)
    builder.unreachable()
    builder.position_at_end(done)
    following = builder.phi(WORD)
    for op in Op:
        function = _performers[op.code][1]
        case = builder.append_basic_block(op.name)
        switch.add_case(WORD(op.code), case)
        builder.position_at_end(case)
        operands = _operands(op, word, register, builder.add)
        call = context.get_function(function, signature_of(function))
        result = call(builder, [s, p, builder.add(pc, WORD(op.width)), *operands])
        following.add_incoming(result, builder.block)
        builder.branch(done)
    builder.position_at_end(done)
    return following


@built_by(_build_switch)
def perform(s: State, p: RuleTables, pc: int) -> int:
    """Perform the instruction at `pc`. Compiled, this is one jump table."""
    op, function = _performers[p.code[pc]]
    operands = _operands(op, lambda at: p.code[pc + at], s.regs.__getitem__, int.__add__)
    return function(s, p, pc + op.width, *operands)
