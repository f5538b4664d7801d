"""Polls: questions that several players answer as if at once, such as picks and bids.

The machine asks them one by one. While a question is `State.sealed`, a bot's view of the game has
the others' answers erased, and those players are asked again after it.
"""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Signal
from royals_rules.engine.native.jit import inline
from royals_rules.engine.ops.common import ASKING, decide, first_from, has, log, slots_of
from royals_rules.engine.ops.counting import count_secretly, set_counter
from royals_rules.engine.ops.questions import offer_numbers
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import NO_ANSWER, SEATS, RuleTables, State


@performs(Op.POLL)
def poll(state: State, tables: RuleTables, next_pc: int, group: int) -> int:
    state.polls += 1
    state.polled = state.to_ask = group
    state.asked = R.NOBODY
    return next_pc


@inline
def call_next(state: State, start: int) -> bool:
    """Move the poll on to its next seat, clockwise from `start`. Returns whether there was one."""
    left = state.to_ask & state.regs[R.ALIVE]
    if left == 0:
        state.asked = R.NOBODY
        return False
    state.asked = first_from(left, start)
    state.to_ask = left & ~(1 << state.asked)
    return True


@inline
def reopen_poll(state: State) -> None:
    """Erase the answers of all but the asker, so that the others answer after that player."""
    seat = state.asker
    state.to_ask = state.polled & ~(1 << seat)
    for other in range(SEATS):
        state.bids[other] = 0
    if state.question == Question.PICK:
        state.playing &= slots_of(1 << seat)


@performs(Op.NEXT_ASKED)
def next_asked(
    state: State, tables: RuleTables, next_pc: int, seat: int, start: int, body: int, done: int
) -> int:
    if not call_next(state, start):
        return done
    state.regs[seat] = state.asked
    return body


@performs(Op.SEAL_NUMBER)
def seal_number(state: State, tables: RuleTables, next_pc: int, low: int, high: int) -> int:
    answer = decide(state, state.asked, Question.NUMBER, offer_numbers(state, low, max(low, high)))
    if answer == NO_ANSWER:
        state.sealed = 1
        return ASKING
    state.bids[state.asked] = low + answer
    return next_pc


@performs(Op.UNSEAL)
def unseal(state: State, tables: RuleTables, next_pc: int, row: int) -> int:
    for seat in range(tables.players):
        if state.listening and has(state.polled, seat):
            log(state, Signal.BID, seat, row, state.bids[seat], 0)
    for seat in range(tables.players):
        set_counter(state, tables, next_pc, row, seat, state.bids[seat] * has(state.polled, seat))
    return next_pc


@performs(Op.KEEP_BIDS)
def keep_bids(state: State, tables: RuleTables, next_pc: int, row: int) -> int:
    for seat in range(tables.players):
        has_bid = (state.polled & state.regs[R.ALIVE]) >> seat & 1
        count_secretly(
            state, tables, next_pc, row, seat, state.bids[seat] * has_bid, 1, 1 - has_bid
        )
        state.bids[seat] = 0
    return next_pc
