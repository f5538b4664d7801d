"""What expressions ask about cards and zones."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.primitives import bit_count
from royals_rules.engine.ops.common import STOPPED, clamp, has, knows, size_of, value_of
from royals_rules.engine.state import RuleTables, State
from royals_rules.support import limits


@performs(Op.KIND_OF)
def kind_of(s: State, p: RuleTables, on: int, result: int, card: int, viewer: int) -> int:
    s.regs[result] = s.kind[card] if knows(s, viewer, card) else R.NO_KIND
    return on


@performs(Op.VALUE_OF)
def kind_value(s: State, p: RuleTables, on: int, result: int, kind: int) -> int:
    s.regs[result] = 0 if kind == R.NO_KIND else p.value[kind]
    return on


@performs(Op.HAS_TAG)
def has_tag(s: State, p: RuleTables, on: int, result: int, kind: int, tag: int) -> int:
    s.regs[result] = kind != R.NO_KIND and has(p.tags[kind], tag)
    return on


@performs(Op.ZONE_OF)
def zone_of(s: State, p: RuleTables, on: int, result: int, card: int) -> int:
    s.regs[result] = s.zone[card]
    return on


@performs(Op.COUNT)
def count(s: State, p: RuleTables, on: int, result: int, zone: int) -> int:
    s.regs[result] = size_of(s, zone)
    return on


@performs(Op.TOTAL)
def total(s: State, p: RuleTables, on: int, result: int, zone: int, viewer: int) -> int:
    s.regs[result] = clamp(value_of(s, p, zone, viewer))
    return on


@performs(Op.KINDS)
def kinds(s: State, p: RuleTables, on: int, result: int, zone: int, viewer: int) -> int:
    found = 0
    card = s.below[zone]
    while card != zone:
        if knows(s, viewer, card):
            found |= 1 << (s.kind[card] % limits.KINDS)
        card = s.below[card]
    s.regs[result] = bit_count(found)
    return on


@performs(Op.NEXT_CARD)
def next_card(s: State, p: RuleTables, on: int, card: int, body: int, done: int) -> int:
    # Nested walks over cards are the longest thing that one step can do.
    if p.stop:
        return STOPPED
    following = s.below[s.regs[card]]
    s.regs[card] = following
    return body if following >= p.zones else done
