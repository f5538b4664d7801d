"""The frame of a round: the deal, the market, the picks and clearing up."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Signal
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.jit import inline
from royals_rules.engine.native.primitives import lowest_bit
from royals_rules.engine.ops.common import (
    ASKING,
    PAUSED,
    decide,
    first_from,
    is_empty,
    move,
    size_of,
    tell,
)
from royals_rules.engine.ops.picking import offer_kinds
from royals_rules.engine.state import NO_ANSWER, SEATS, RuleTables, State


@performs(Op.DEAL)
def deal(s: State, p: RuleTables, on: int, size: int) -> int:
    for seat in range(p.players):
        for _ in range(size):
            if not is_empty(s, R.RESERVE):
                move(s, s.below[R.RESERVE], p.hands + seat, R.NOBODY)
    return on


@performs(Op.NEXT_ROUND)
def next_round(s: State, p: RuleTables, on: int, body: int, done: int) -> int:
    if s.pause:
        if s.answer == NO_ANSWER:
            return PAUSED
        s.answer = NO_ANSWER
    finished = s.regs[R.ROUND]
    if finished == p.rounds or (s.last_round and finished):
        return done
    s.regs[R.ROUND] = finished + 1
    s.regs[R.ACTED] = 0
    s.regs[R.WAITING] = s.regs[R.ALIVE]
    s.to_pick = p.everyone
    s.picker = R.NOBODY
    s.playing = 0
    for seat in range(SEATS):
        s.regs[R.CHARACTER + seat] = R.NO_KIND
        s.regs[R.PRIORITY + seat] = 0
        s.regs[R.POSITION + seat] = 0
        s.history[finished * SEATS + seat] = R.NO_KIND
    tell(s, Signal.ROUND, s.regs[R.LEAD], finished + 1)
    return body


@performs(Op.FILL_MARKET)
def fill_market(s: State, p: RuleTables, on: int, size: int, accumulate: int) -> int:
    missing = size if accumulate else size - size_of(s, R.MARKET)
    while missing > 0 and not is_empty(s, R.DECK):
        move(s, s.below[R.DECK], R.MARKET, R.NOBODY)
        missing -= 1
    return on


@inline
def _call_picker(s: State) -> bool:
    left = s.to_pick & s.regs[R.ALIVE]
    if left == 0:
        return False
    s.picker = first_from(left, s.regs[R.LEAD])
    s.to_pick = left & ~(1 << s.picker)
    return True


@performs(Op.NEXT_PICKER)
def next_picker(s: State, p: RuleTables, on: int, seat: int, body: int, done: int) -> int:
    if not _call_picker(s):
        return done
    s.regs[seat] = s.picker
    return body


@performs(Op.PICK)
def pick(s: State, p: RuleTables, on: int, sifted: int) -> int:
    while s.picker != R.NOBODY or (not sifted and _call_picker(s)):
        seat = s.picker
        count = offer_kinds(s, p.hands + seat, seat, sifted)
        if count:
            answer = decide(s, seat, Question.PICK, count)
            if answer == NO_ANSWER:
                return ASKING
            card = s.options[answer]
            s.picks[seat] = card
            s.playing |= 1 << seat
            if p.open_picks:
                s.seen[card] = p.everyone
        s.picker = R.NOBODY
    return on


@performs(Op.REVEAL)
def reveal(s: State, p: RuleTables, on: int) -> int:
    left = s.playing
    s.regs[R.WAITING] &= left
    row = (s.regs[R.ROUND] - 1) * SEATS
    while left:
        seat = lowest_bit(left)
        left &= left - 1
        card = s.picks[seat]
        kind = s.kind[card]
        move(s, card, p.played + seat, R.NOBODY)
        s.regs[R.CHARACTER + seat] = kind
        s.regs[R.PRIORITY + seat] = p.priority[kind]
        s.history[row + seat] = kind
    return on


@performs(Op.CLEAR_TABLE)
def clear_table(s: State, p: RuleTables, on: int, leftovers: int, rotate: int) -> int:
    for seat in range(p.players):
        while not is_empty(s, p.played + seat):
            move(s, s.below[p.played + seat], p.used + seat, R.NOBODY)
    while leftovers != R.MARKET and not is_empty(s, R.MARKET):
        move(s, s.below[R.MARKET], leftovers, R.NOBODY)
    s.regs[R.PROTECTED] = 0
    if rotate:
        s.regs[R.LEAD] = first_from(s.regs[R.ALIVE], (s.regs[R.LEAD] + 1) % SEATS)
    return on
