"""Moving cards, looking at them, and the queue of moves that card triggers read."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import has, is_empty, log_card, move, size_of
from royals_rules.engine.state import RuleTables, State

# A queue is its length, how much has been read, and then three registers for each move.
_READ = 1
_MOVES = 2


@inline
def _pile_owner(p: RuleTables, zone: int) -> int:
    return zone - R.PILES if R.PILES <= zone < R.PILES + p.players else R.NOBODY


@compiled
def _enqueue(s: State, p: RuleTables, queue: int, card: int, target: int) -> None:
    loser, gainer = _pile_owner(p, s.zone[card]), _pile_owner(p, target)
    if loser != gainer:
        at = queue + _MOVES + s.regs[queue]
        s.regs[at] = card
        s.regs[at + 1] = loser
        s.regs[at + 2] = gainer
        s.regs[queue] += 3


@performs(Op.NEXT_MOVE)
def next_move(
    s: State,
    p: RuleTables,
    on: int,
    queue: int,
    card: int,
    loser: int,
    gainer: int,
    body: int,
    done: int,
) -> int:
    read = s.regs[queue + _READ]
    if read == s.regs[queue]:
        s.regs[queue] = s.regs[queue + _READ] = 0
        return done
    at = queue + _MOVES + read
    s.regs[card] = s.regs[at]
    s.regs[loser] = s.regs[at + 1]
    s.regs[gainer] = s.regs[at + 2]
    s.regs[queue + _READ] = read + 3
    return body


@performs(Op.MOVE)
def move_card(s: State, p: RuleTables, on: int, card: int, target: int, me: int, queue: int) -> int:
    if queue:
        _enqueue(s, p, queue, card, target)
    move(s, card, target, me)
    return on


@performs(Op.EXCHANGE)
def exchange(s: State, p: RuleTables, on: int, first: int, second: int, me: int, queue: int) -> int:
    origin = s.zone[first]
    move_card(s, p, on, first, s.zone[second], me, queue)
    return move_card(s, p, on, second, origin, me, queue)


@performs(Op.EXCHANGE_ALL)
def exchange_all(
    s: State, p: RuleTables, on: int, first: int, second: int, me: int, queue: int
) -> int:
    returning = size_of(s, second)
    while not is_empty(s, first):
        move_card(s, p, on, s.below[first], second, me, queue)
    for _ in range(returning):
        move_card(s, p, on, s.below[second], first, me, queue)
    return on


@performs(Op.PEEK)
def peek(s: State, p: RuleTables, on: int, card: int, me: int) -> int:
    if not has(s.seen[card], me):
        s.seen[card] |= 1 << me
        if s.listening:
            log_card(s, Signal.PEEKED, me, card, s.zone[card])
    return on
