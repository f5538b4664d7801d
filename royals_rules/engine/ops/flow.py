"""Jumps, loops and calls."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.ops.common import OVER, give_up, log, tell
from royals_rules.engine.state import ENTRY, WITNESSES, RuleTables, State
from royals_rules.support import limits

_JUMP_WIDTH = Op.JUMP.width


@performs(Op.JUMP)
def jump(s: State, p: RuleTables, on: int, target: int) -> int:
    return target


@performs(Op.UNLESS)
def unless(s: State, p: RuleTables, on: int, condition: int, target: int) -> int:
    return on if condition else target


@performs(Op.REQUIRE)
def require(s: State, p: RuleTables, on: int, condition: int, reason: int, none: int) -> int:
    return on if condition else give_up(s, reason, none)


@performs(Op.COUNT_DOWN)
def count_down(s: State, p: RuleTables, on: int, left: int, body: int, done: int) -> int:
    if s.regs[left] <= 0:
        return done
    s.regs[left] -= 1
    return body


@performs(Op.SWITCH)
def switch(s: State, p: RuleTables, on: int, index: int) -> int:
    return on + index * _JUMP_WIDTH


@performs(Op.CALL)
def call(s: State, p: RuleTables, on: int, link: int, target: int) -> int:
    s.regs[link] = on
    return target


@performs(Op.RETURN)
def go_back(s: State, p: RuleTables, on: int, link: int) -> int:
    return link


@performs(Op.ACT)
def act(
    s: State,
    p: RuleTables,
    on: int,
    link: int,
    performer: int,
    me: int,
    kind: int,
    card: int,
    table: int,
) -> int:
    """`table` has a JUMP for each character; one that leads to the table itself has no action."""
    if kind == R.NO_KIND:
        return on
    character = kind - p.first_character
    target = p.code[table + character * _JUMP_WIDTH + 1]
    if target == table:
        return on
    if s.listening:
        log(s, Signal.ENTERED, me, character, 0, 0)
        if card != R.NO_CARD:
            s.log[s.logged - ENTRY + WITNESSES] = s.seen[card]
    s.regs[link] = on
    s.regs[performer] = me
    return target


@performs(Op.END_ACT)
def end_act(s: State, p: RuleTables, on: int, link: int) -> int:
    tell(s, Signal.LEFT, R.NOBODY, 0)
    return link


@performs(Op.ENTER)
def enter(s: State, p: RuleTables, on: int, handler: int, me: int) -> int:
    tell(s, Signal.ENTERED, me, handler)
    return on


@performs(Op.LEAVE)
def leave(s: State, p: RuleTables, on: int) -> int:
    tell(s, Signal.LEFT, R.NOBODY, 0)
    return on


@performs(Op.STEP)
def step(s: State, p: RuleTables, on: int) -> int:
    if s.steps == limits.STEPS_PER_GAME:
        s.cut_short = 1
        tell(s, Signal.CUT_SHORT, R.NOBODY, 0)
        return p.scoring
    s.steps += 1
    return on


@performs(Op.HALT)
def halt(s: State, p: RuleTables, on: int) -> int:
    return OVER
