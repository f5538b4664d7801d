"""What expressions ask about cards and zones."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.primitives import bit_count
from royals_rules.engine.ops.common import STOPPED, clamp, has, kind_value, knows, size_of, value_of
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import RuleTables, State
from royals_rules.support import limits


@performs(Op.KIND_OF)
def kind_of(
    state: State, tables: RuleTables, next_pc: int, result: int, card: int, viewer: int
) -> int:
    state.regs[result] = state.kind[card] if knows(state, viewer, card) else R.NO_KIND
    return next_pc


@performs(Op.VALUE_OF)
def value_of_kind(state: State, tables: RuleTables, next_pc: int, result: int, kind: int) -> int:
    state.regs[result] = 0 if kind == R.NO_KIND else kind_value(state, tables, kind)
    return next_pc


@performs(Op.HAS_TAG)
def has_tag(
    state: State, tables: RuleTables, next_pc: int, result: int, kind: int, tag: int
) -> int:
    state.regs[result] = kind != R.NO_KIND and has(tables.tags[kind], tag)
    return next_pc


@performs(Op.ZONE_OF)
def zone_of(state: State, tables: RuleTables, next_pc: int, result: int, card: int) -> int:
    state.regs[result] = state.zone[card]
    return next_pc


@performs(Op.COUNT)
def count(state: State, tables: RuleTables, next_pc: int, result: int, zone: int) -> int:
    state.regs[result] = size_of(state, zone)
    return next_pc


@performs(Op.TOTAL)
def total(
    state: State, tables: RuleTables, next_pc: int, result: int, zone: int, viewer: int
) -> int:
    state.regs[result] = clamp(value_of(state, tables, zone, viewer))
    return next_pc


@performs(Op.KINDS)
def kinds(
    state: State, tables: RuleTables, next_pc: int, result: int, zone: int, viewer: int
) -> int:
    faces = 0
    card = state.below[zone]
    while card != zone:
        if knows(state, viewer, card):
            faces |= 1 << (state.kind[card] % limits.KINDS)
        card = state.below[card]
    state.regs[result] = bit_count(faces)
    return next_pc


@performs(Op.NEXT_CARD)
def next_card(
    state: State, tables: RuleTables, next_pc: int, card: int, body: int, done: int
) -> int:
    # Nested walks over cards are the longest thing that one step can do.
    if tables.stop:
        return STOPPED
    following = state.below[state.regs[card]]
    state.regs[card] = following
    return body if following >= tables.zones else done
