"""What expressions ask about cards and zones."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.ops.common import STOPPED, clamp, has, kind_value, knows, size_of, value_of
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import RuleTables, State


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


@performs(Op.STAT_OF)
def stat_of(
    state: State, tables: RuleTables, next_pc: int, result: int, kind: int, stat: int
) -> int:
    state.regs[result] = 0 if kind == R.NO_KIND else tables.stats[stat * tables.kinds + kind]
    return next_pc


@performs(Op.PRIORITY_OF)
def priority_of(state: State, tables: RuleTables, next_pc: int, result: int, kind: int) -> int:
    state.regs[result] = 0 if kind == R.NO_KIND else tables.priority[kind]
    return next_pc


@performs(Op.COUNTER_ON)
def counter_on(
    state: State, tables: RuleTables, next_pc: int, result: int, row: int, kind: int
) -> int:
    character = kind - tables.first_character
    state.regs[result] = state.regs[row + character] if character >= 0 else 0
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


@compiled
def _first_known(state: State, zone: int, kind: int, viewer: int) -> int:
    """Return the topmost card that the viewer knows to be of a kind, or else the zone itself."""
    card = state.below[zone]
    while card != zone and not (state.kind[card] == kind and knows(state, viewer, card)):
        card = state.below[card]
    return card


@performs(Op.KINDS)
def kinds(
    state: State, tables: RuleTables, next_pc: int, result: int, zone: int, viewer: int
) -> int:
    faces = 0
    card = state.below[zone]
    while card != zone:
        faces += _first_known(state, zone, state.kind[card], viewer) == card
        card = state.below[card]
    state.regs[result] = faces
    return next_pc


@performs(Op.HOLDS)
def holds(
    state: State, tables: RuleTables, next_pc: int, result: int, zone: int, kind: int, viewer: int
) -> int:
    state.regs[result] = _first_known(state, zone, kind, viewer) != zone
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
