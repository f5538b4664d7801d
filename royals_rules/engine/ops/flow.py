"""Jumps, loops and calls."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.ops.common import OVER, give_up, log, tell
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import ENTRY, WITNESSES, RuleTables, State
from royals_rules.support import limits

_JUMP_WIDTH = Op.JUMP.width


@performs(Op.JUMP)
def jump(state: State, tables: RuleTables, next_pc: int, target: int) -> int:
    return target


@performs(Op.UNLESS)
def unless(state: State, tables: RuleTables, next_pc: int, condition: int, target: int) -> int:
    return next_pc if condition else target


@performs(Op.REQUIRE)
def require(
    state: State, tables: RuleTables, next_pc: int, condition: int, reason: int, none: int
) -> int:
    return next_pc if condition else give_up(state, reason, none)


@performs(Op.COUNT_DOWN)
def count_down(
    state: State, tables: RuleTables, next_pc: int, left: int, body: int, done: int
) -> int:
    if state.regs[left] <= 0:
        return done
    state.regs[left] -= 1
    return body


@performs(Op.SWITCH)
def switch(state: State, tables: RuleTables, next_pc: int, index: int) -> int:
    return next_pc + index * _JUMP_WIDTH


@performs(Op.CALL)
def call(state: State, tables: RuleTables, next_pc: int, link: int, target: int) -> int:
    state.regs[link] = next_pc
    return target


@performs(Op.RETURN)
def go_back(state: State, tables: RuleTables, next_pc: int, link: int) -> int:
    return link


@performs(Op.ACT)
def act(
    state: State,
    tables: RuleTables,
    next_pc: int,
    link: int,
    performer: int,
    me: int,
    kind: int,
    card: int,
    table: int,
) -> int:
    """Call a character's action.

    `table` holds one JUMP per character; a JUMP back to `table` means that it has no action.
    """
    if kind == R.NO_KIND:
        return next_pc
    character = kind - tables.first_character
    target = tables.code[table + character * _JUMP_WIDTH + 1]
    if target == table:
        return next_pc
    if state.listening:
        log(state, Signal.ENTERED, me, character, 0, 0)
        if card != R.NO_CARD:
            # Only those who have seen the card learn whose action it is.
            state.log[state.logged - ENTRY + WITNESSES] = state.seen[card]
    state.regs[link] = next_pc
    state.regs[performer] = me
    return target


@performs(Op.END_ACT)
def end_act(state: State, tables: RuleTables, next_pc: int, link: int) -> int:
    tell(state, Signal.LEFT, R.NOBODY, 0)
    return link


@performs(Op.ENTER)
def enter(state: State, tables: RuleTables, next_pc: int, handler: int, me: int) -> int:
    tell(state, Signal.ENTERED, me, handler)
    return next_pc


@performs(Op.LEAVE)
def leave(state: State, tables: RuleTables, next_pc: int) -> int:
    tell(state, Signal.LEFT, R.NOBODY, 0)
    return next_pc


@performs(Op.NOTIFY)
def notify(state: State, tables: RuleTables, next_pc: int, signal: int, seat: int) -> int:
    tell(state, signal, seat, 0)
    return next_pc


@performs(Op.STEP)
def step(state: State, tables: RuleTables, next_pc: int) -> int:
    if state.steps == limits.STEPS_PER_GAME:
        state.cut_short, state.unaware = 1, 0
        tell(state, Signal.CUT_SHORT, R.NOBODY, 0)
        return tables.scoring
    state.steps += 1
    return next_pc


@performs(Op.HALT)
def halt(state: State, tables: RuleTables, next_pc: int) -> int:
    return OVER
