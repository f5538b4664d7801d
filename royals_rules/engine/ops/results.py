"""Final scores and winners."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.native.jit import inline
from royals_rules.engine.ops.common import clamp, has, tell, value_of
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import SEATS, RuleTables, State
from royals_rules.support import limits


@performs(Op.BASE_SCORES)
def base_scores(state: State, tables: RuleTables, next_pc: int) -> int:
    for seat in range(tables.players):
        cards = value_of(state, tables, R.PILES + seat, R.NOBODY) + value_of(
            state, tables, tables.hands + seat, R.NOBODY
        )
        state.regs[R.SCORE + seat] = clamp(state.regs[R.POINTS + seat] + cards)
    return next_pc


@inline
def side_total(state: State, tables: RuleTables, row: int, side: int) -> int:
    """Return the sum of a row of registers over one side's seats."""
    total = 0
    while side < tables.players:
        total += state.regs[row + side]
        side += tables.sides
    return total


@performs(Op.QUALIFY)
def qualify(state: State, tables: RuleTables, next_pc: int, group: int) -> int:
    alive = state.regs[R.ALIVE]
    state.regs[R.WINNERS] = group if group else alive
    for seat in range(tables.players):
        if has(alive, seat) and tables.team[seat] & state.regs[R.WINNERS] == 0:
            tell(state, Signal.CANNOT_WIN, seat, 0)
    return next_pc


@performs(Op.CONTEST)
def contest(
    state: State, tables: RuleTables, next_pc: int, keys: int, sign: int, first: int
) -> int:
    contenders = state.regs[R.ALIVE] if first else state.regs[R.WINNERS]
    winners, best = 0, -2 * SEATS * limits.NUMBER
    for side in range(tables.sides):
        if tables.team[side] & contenders:
            total = sign * side_total(state, tables, keys, side)
            if total > best:
                winners, best = 0, total
            if total == best:
                winners |= tables.team[side]
    state.regs[R.WINNERS] = winners
    return next_pc
