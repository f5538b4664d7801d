"""Jump tables in compiled code: from an opcode to its instruction, and from a number to a function."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.jit import Builder, signature_of
from royals_rules.engine.native.lowering import WORD, field_type, get_field, get_item


def operands_of(
    op: Op, word: Callable[[int], Any], register: Callable[[Any], Any], add: Callable[..., Any]
) -> list[Any]:
    """Return an instruction's operands. The callbacks work on Python's numbers or on LLVM's.

    `word` reads the code at an offset from the opcode, and `register` reads a register.
    """
    values, offset = [], 1
    for _, form in op.operands:
        if form == "zone":
            values.append(add(register(word(offset)), register(word(offset + 1))))
            offset += 1
        else:
            values.append(register(word(offset)) if form == "value" else word(offset))
        offset += 1
    return values


def switch_on_opcode(performers: Mapping[Op, Callable[..., int]]) -> Builder:
    """Return the builder of a function that performs the instruction at an address."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        state, tables, pc = values

        def item(block: Any, base: Any, name: str, index: Any) -> Any:
            array = get_field(context, builder, block, base, name)
            return get_item(context, builder, field_type(block, name), array, index)

        def word(offset: int) -> Any:
            return item(signature.args[1], tables, "code", builder.add(pc, WORD(offset)))

        def register(number: Any) -> Any:
            return item(signature.args[0], state, "regs", number)

        unknown, done = builder.append_basic_block("unknown"), builder.append_basic_block("done")
        switch = builder.switch(word(0), unknown)
        builder.position_at_end(unknown)
        builder.unreachable()
        builder.position_at_end(done)
        following = builder.phi(WORD)
        for op in Op:
            case = builder.append_basic_block(op.name)
            switch.add_case(WORD(op.code), case)
            builder.position_at_end(case)
            operands = operands_of(op, word, register, builder.add)
            call = context.get_function(performers[op], signature_of(performers[op]))
            result = call(builder, [state, tables, builder.add(pc, WORD(op.width)), *operands])
            following.add_incoming(result, builder.block)
            builder.branch(done)
        builder.position_at_end(done)
        return following

    return build


def switch_on_index(functions: Sequence[Callable[..., int]]) -> Builder:
    """Return the builder of a function that passes its other arguments to `functions[first]`."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        wanted, *arguments = values
        result = cgutils.alloca_once(builder, WORD)
        for index, function in enumerate(functions):
            with builder.if_then(builder.icmp_signed("==", wanted, WORD(index))):
                call = context.get_function(function, signature_of(function))
                builder.store(call(builder, arguments), result)
        return builder.load(result)

    return build


def build_call_by_address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """Build a call of the entry whose address is the first argument. It need not be compiled yet."""
    address, *arguments = values
    prototype = ir.FunctionType(WORD, [argument.type for argument in arguments])
    result = builder.call(builder.inttoptr(address, prototype.as_pointer()), arguments)
    with cgutils.if_unlikely(builder, cgutils.is_null(builder, result)):
        context.call_conv.return_user_exc(builder, RuntimeError, ("an entry failed",))
    return result
