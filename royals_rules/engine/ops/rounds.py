"""The frame of a round: the deal, the market, the picks and clearing up."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Signal
from royals_rules.engine.native.primitives import lowest_bit
from royals_rules.engine.ops.common import (
    ASKING,
    PAUSED,
    decide,
    first_from,
    has,
    is_empty,
    move,
    size_of,
    tell,
)
from royals_rules.engine.ops.hidden_picks import hide_picks
from royals_rules.engine.ops.picking import offer_kinds
from royals_rules.engine.ops.polls import call_next, poll
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.ops.several_turns import focus_first_picks
from royals_rules.engine.state import NO_ANSWER, SEATS, RuleTables, State


@performs(Op.DEAL)
def deal(state: State, tables: RuleTables, next_pc: int, size: int, zones: int) -> int:
    for seat in range(tables.players):
        for _ in range(size):
            if not is_empty(state, R.RESERVE):
                move(state, state.below[R.RESERVE], zones + seat, R.NOBODY)
    return next_pc


@performs(Op.NEXT_ROUND)
def next_round(state: State, tables: RuleTables, next_pc: int, body: int, done: int) -> int:
    if state.pause:
        if state.answer == NO_ANSWER:
            return PAUSED
        state.answer = NO_ANSWER
    finished = state.regs[R.ROUND]
    if finished == tables.rounds or (state.last_round and finished):
        return done
    state.regs[R.ROUND] = finished + 1
    state.regs[R.ACTED] = 0
    state.regs[R.WAITING] = state.regs[R.ALIVE]
    poll(state, tables, next_pc, tables.everyone)
    state.playing = state.recalled = state.to_act = state.begun = state.lead_fell = 0
    for seat in range(SEATS):
        state.regs[R.CHARACTER + seat] = R.NO_KIND
        state.regs[R.PRIORITY + seat] = 0
        state.regs[R.POSITION + seat] = 0
    tell(state, Signal.ROUND, state.regs[R.LEAD], finished + 1)
    return body


@performs(Op.FILL_MARKET)
def fill_market(state: State, tables: RuleTables, next_pc: int, size: int, accumulate: int) -> int:
    missing = size if accumulate else size - size_of(state, R.MARKET)
    while missing > 0 and not is_empty(state, R.DECK):
        move(state, state.below[R.DECK], R.MARKET, R.NOBODY)
        missing -= 1
    return next_pc


@performs(Op.PICK)
def pick(state: State, tables: RuleTables, next_pc: int, sifted: int) -> int:
    while state.asked != R.NOBODY or (not sifted and call_next(state, state.regs[R.LEAD])):
        seat = slot = state.asked
        count = offer_kinds(state, tables, tables.hands + seat, seat, sifted)
        if count:
            answer = decide(state, seat, Question.PICK, count)
            if answer == NO_ANSWER:
                state.sealed = 1 - tables.open_picks
                return ASKING
            while has(state.playing, slot):
                slot += SEATS
            card = state.options[answer]
            state.picks[slot] = card
            state.playing |= 1 << slot
            if tables.open_picks:
                state.seen[card] = tables.everyone
        if sifted:
            break
        state.asked = R.NOBODY
    return next_pc


@performs(Op.REVEAL)
def reveal(state: State, tables: RuleTables, next_pc: int) -> int:
    left = state.playing
    state.regs[R.WAITING] &= left
    if tables.hidden_order:
        hide_picks(state, tables)
    while left:
        slot = lowest_bit(left)
        left &= left - 1
        card = state.picks[slot]
        kind = state.kind[card]
        move(state, card, tables.played + (slot & (SEATS - 1)), R.NOBODY)
        state.regs[tables.slot_kinds + slot] = kind
        state.regs[tables.slot_priorities + slot] = tables.priority[kind]
        state.times_played[kind * SEATS + (slot & (SEATS - 1))] += 1
    if tables.picks > 1:
        focus_first_picks(state, tables)
    if tables.hidden_order:
        state.unaware = tables.everyone  # of the ties, until the order is fixed
    return next_pc


@performs(Op.ALL_PLAY)
def all_play(state: State, tables: RuleTables, next_pc: int) -> int:
    state.playing = state.regs[R.ALIVE]
    return next_pc


@performs(Op.PLAY)
def play(state: State, tables: RuleTables, next_pc: int, card: int, me: int) -> int:
    kind = state.kind[card]
    state.seen[card] = tables.everyone
    move(state, card, tables.played + me, me)
    state.regs[R.CHARACTER + me] = kind
    if state.in_turn and state.order[state.turn - 1] % SEATS == me:
        state.regs[tables.slot_kinds + state.order[state.turn - 1]] = kind
    state.times_played[kind * SEATS + me] += 1
    tell(state, Signal.PLAYED, me, kind)
    return next_pc


@performs(Op.CLEAR_TABLE)
def clear_table(state: State, tables: RuleTables, next_pc: int, leftovers: int, rotate: int) -> int:
    for seat in range(tables.players):
        while not is_empty(state, tables.played + seat):
            move(state, state.below[tables.played + seat], tables.used + seat, R.NOBODY)
    while leftovers != R.MARKET and not is_empty(state, R.MARKET):
        move(state, state.below[R.MARKET], leftovers, R.NOBODY)
    state.regs[R.PROTECTED], state.protected_for_round = state.protected_until_turn, 0
    if rotate and (tables.uncorrected or not state.lead_fell):
        state.regs[R.LEAD] = first_from(state.regs[R.ALIVE], (state.regs[R.LEAD] + 1) % SEATS)
    return next_pc
