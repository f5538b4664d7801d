"""Moving cards, looking at them, and the queue of moves that card triggers read."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.ops.common import has, is_empty, log_card, move, neighbour_of, size_of
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import RuleTables, State

# A queue is its length, how much has been read, and then three registers for each move.
_READ = 1
_MOVES = 2
_MOVE_SIZE = 3


@inline
def _pile_owner(tables: RuleTables, zone: int) -> int:
    """Return the seat whose pile a zone is, or NOBODY."""
    return zone - R.PILES if R.PILES <= zone < R.PILES + tables.players else R.NOBODY


@compiled
def _enqueue(state: State, tables: RuleTables, queue: int, card: int, target: int) -> None:
    """Queue a move for the card triggers, if a pile loses or gains by it."""
    loser, gainer = _pile_owner(tables, state.zone[card]), _pile_owner(tables, target)
    if loser != gainer:
        at = queue + _MOVES + state.regs[queue]
        state.regs[at] = card
        state.regs[at + 1] = loser
        state.regs[at + 2] = gainer
        state.regs[queue] += _MOVE_SIZE


@performs(Op.NEXT_MOVE)
def next_move(
    state: State,
    tables: RuleTables,
    next_pc: int,
    queue: int,
    card: int,
    loser: int,
    gainer: int,
    body: int,
    done: int,
) -> int:
    read = state.regs[queue + _READ]
    if read == state.regs[queue]:
        state.regs[queue] = state.regs[queue + _READ] = 0
        return done
    at = queue + _MOVES + read
    state.regs[card] = state.regs[at]
    state.regs[loser] = state.regs[at + 1]
    state.regs[gainer] = state.regs[at + 2]
    state.regs[queue + _READ] = read + _MOVE_SIZE
    return body


@performs(Op.MOVE)
def move_card(
    state: State, tables: RuleTables, next_pc: int, card: int, target: int, me: int, queue: int
) -> int:
    if queue:
        _enqueue(state, tables, queue, card, target)
    move(state, card, target, me)
    return next_pc


@performs(Op.EXCHANGE)
def exchange(
    state: State, tables: RuleTables, next_pc: int, first: int, second: int, me: int, queue: int
) -> int:
    origin = state.zone[first]
    move_card(state, tables, next_pc, first, state.zone[second], me, queue)
    return move_card(state, tables, next_pc, second, origin, me, queue)


@performs(Op.EXCHANGE_ALL)
def exchange_all(
    state: State, tables: RuleTables, next_pc: int, first: int, second: int, me: int, queue: int
) -> int:
    returning = size_of(state, second)
    while not is_empty(state, first):
        move_card(state, tables, next_pc, state.below[first], second, me, queue)
    for _ in range(returning):
        move_card(state, tables, next_pc, state.below[second], first, me, queue)
    return next_pc


@performs(Op.PASS)
def pass_on(
    state: State, tables: RuleTables, next_pc: int, zones: int, clockwise: int, queue: int
) -> int:
    for seat in range(tables.players):
        state.options[seat] = size_of(state, zones + seat) * has(state.regs[R.ALIVE], seat)
    for seat in range(tables.players):
        receiver = neighbour_of(state, seat, clockwise)
        for _ in range(state.options[seat] * (receiver != seat)):
            card = state.below[zones + seat]
            move_card(state, tables, next_pc, card, zones + receiver, seat, queue)
    return next_pc


@performs(Op.PEEK)
def peek(state: State, tables: RuleTables, next_pc: int, card: int, me: int) -> int:
    if not has(state.seen[card], me):
        state.seen[card] |= 1 << me
        if state.listening:
            log_card(state, Signal.PEEKED, me, card, state.zone[card])
    return next_pc


@performs(Op.SHOW)
def show(state: State, tables: RuleTables, next_pc: int, card: int, me: int) -> int:
    state.seen[card] = tables.everyone
    if state.listening:
        log_card(state, Signal.SHOWN, me, card, state.zone[card])
    return next_pc
