"""Who acts when."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Signal, Ties
from royals_rules.engine.native.dispatch import performs
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.native.primitives import bit_count, lowest_bit
from royals_rules.engine.ops.common import ASKING, PAUSED, decide, has, log, tell
from royals_rules.engine.ops.questions import offer_seats
from royals_rules.engine.state import BETWEEN_TURNS, NO_ANSWER, SEATS, RuleTables, State


@performs(Op.RANK)
def rank(s: State, p: RuleTables, on: int, ranks: int, keys: int, sign: int, first: int) -> int:
    """A rank is the number of players who come strictly before."""
    for seat in range(p.players):
        s.options[seat] = 0 if first else s.regs[ranks + seat]
    for seat in range(p.players):
        ahead = s.options[seat]
        for other in range(p.players):
            level = has(s.playing, other) and s.options[other] == s.options[seat]
            ahead += level and sign * s.regs[keys + other] < sign * s.regs[keys + seat]
        s.regs[ranks + seat] = ahead
    return on


@performs(Op.BREAK_TIES)
def break_ties(s: State, p: RuleTables, on: int, ranks: int) -> int:
    for place in range(p.players):
        tied = 0
        for seat in range(p.players):
            if has(s.playing, seat) and s.regs[ranks + seat] == place:
                tied |= 1 << seat
        if bit_count(tied) > 1:
            count = offer_seats(s, tied, s.regs[R.LEAD])
            answer = decide(s, R.CHANCE, Question.TIE, count)
            if answer == NO_ANSWER:
                return ASKING
            for index in range(count):
                s.regs[ranks + s.options[index]] += index != answer
    return on


@compiled
def _log_order(s: State) -> None:
    for place in range(bit_count(s.playing)):
        seat = s.order[place]
        kind, priority = s.regs[R.CHARACTER + seat], s.regs[R.PRIORITY + seat]
        log(s, Signal.REVEALED, seat, kind, priority, not has(s.regs[R.WAITING], seat))


@performs(Op.ORDER)
def order(s: State, p: RuleTables, on: int, keys: int, sign: int, ties: int) -> int:
    lead = s.regs[R.LEAD]
    direction = -1 if ties == Ties.COUNTERCLOCKWISE else 1
    tied = 0
    left = s.playing
    while left:
        seat = lowest_bit(left)
        left &= left - 1
        key = sign * s.regs[keys + seat]
        distance = direction * (seat - lead) % SEATS
        ahead = 0
        others = s.playing & ~(1 << seat)
        while others:
            other = lowest_bit(others)
            others &= others - 1
            other_key = sign * s.regs[keys + other]
            other_distance = direction * (other - lead) % SEATS
            ahead += other_key * SEATS + other_distance < key * SEATS + distance
            tied |= (other_key == key) << seat
        s.order[ahead] = seat
        s.regs[R.POSITION + seat] = ahead + 1
    if ties == Ties.CANCEL:
        s.regs[R.WAITING] &= ~tied
    s.turn = 0
    if s.listening:
        _log_order(s)
    return on


@performs(Op.NEXT_TURN)
def next_turn(s: State, p: RuleTables, on: int, me: int, body: int, done: int) -> int:
    if s.pause == BETWEEN_TURNS:
        return PAUSED
    waiting = s.regs[R.WAITING]
    s.in_turn = waiting != 0
    if waiting == 0:
        tell(s, Signal.TURNS_OVER, R.NOBODY, 0)
        return done
    turn = s.turn
    while not has(waiting, s.order[turn]):
        turn += 1
    seat = s.order[turn]
    s.turn = turn + 1
    s.regs[me] = seat
    s.regs[R.WAITING] = waiting & ~(1 << seat)
    s.regs[R.ACTED] |= 1 << seat
    tell(s, Signal.TURN, seat, s.regs[R.CHARACTER + seat])
    return body
