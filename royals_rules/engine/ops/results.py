"""Final scores and winners."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.jit import inline
from royals_rules.engine.ops.common import clamp, value_of
from royals_rules.engine.state import SEATS, RuleTables, State
from royals_rules.support import limits


@performs(Op.BASE_SCORES)
def base_scores(s: State, p: RuleTables, on: int) -> int:
    for seat in range(p.players):
        cards = value_of(s, p, R.PILES + seat, R.NOBODY) + value_of(s, p, p.hands + seat, R.NOBODY)
        s.regs[R.SCORE + seat] = clamp(s.regs[R.POINTS + seat] + cards)
    return on


@inline
def side_total(s: State, p: RuleTables, row: int, side: int) -> int:
    total = 0
    while side < p.players:
        total += s.regs[row + side]
        side += p.sides
    return total


@performs(Op.CONTEST)
def contest(s: State, p: RuleTables, on: int, keys: int, sign: int, first: int) -> int:
    contenders = s.regs[R.ALIVE] if first else s.regs[R.WINNERS]
    winners, best = 0, -2 * SEATS * limits.NUMBER
    for side in range(p.sides):
        if p.team[side] & contenders:
            total = sign * side_total(s, p, keys, side)
            if total > best:
                winners, best = 0, total
            if total == best:
                winners |= p.team[side]
    s.regs[R.WINNERS] = winners
    return on
