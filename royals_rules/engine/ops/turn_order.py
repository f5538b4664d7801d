"""Who acts when."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Signal, Ties
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.native.primitives import bit_count, lowest_bit
from royals_rules.engine.ops.common import ASKING, PAUSED, decide, has, log, tell
from royals_rules.engine.ops.questions import offer_seats
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import BETWEEN_TURNS, NO_ANSWER, SEATS, RuleTables, State


@performs(Op.RANK)
def rank(
    state: State, tables: RuleTables, next_pc: int, ranks: int, keys: int, sign: int, first: int
) -> int:
    """A rank is the number of players who come strictly before."""
    for seat in range(tables.players):
        state.options[seat] = 0 if first else state.regs[ranks + seat]
    for seat in range(tables.players):
        ahead = state.options[seat]
        for other in range(tables.players):
            level = has(state.playing, other) and state.options[other] == state.options[seat]
            ahead += level and sign * state.regs[keys + other] < sign * state.regs[keys + seat]
        state.regs[ranks + seat] = ahead
    return next_pc


@performs(Op.BREAK_TIES)
def break_ties(state: State, tables: RuleTables, next_pc: int, ranks: int) -> int:
    for place in range(tables.players):
        tied = 0
        for seat in range(tables.players):
            if has(state.playing, seat) and state.regs[ranks + seat] == place:
                tied |= 1 << seat
        if bit_count(tied) > 1:
            count = offer_seats(state, tied, state.regs[R.LEAD])
            answer = decide(state, R.CHANCE, Question.TIE, count)
            if answer == NO_ANSWER:
                return ASKING
            for index in range(count):
                state.regs[ranks + state.options[index]] += index != answer
    return next_pc


@compiled
def _log_order(state: State) -> None:
    """Log each revealed character, in the order of turns."""
    for place in range(bit_count(state.playing)):
        seat = state.order[place]
        kind, priority = state.regs[R.CHARACTER + seat], state.regs[R.PRIORITY + seat]
        log(state, Signal.REVEALED, seat, kind, priority, not has(state.regs[R.WAITING], seat))


@performs(Op.ORDER)
def order(state: State, tables: RuleTables, next_pc: int, keys: int, sign: int, ties: int) -> int:
    lead = state.regs[R.LEAD]
    direction = -1 if ties == Ties.COUNTERCLOCKWISE else 1
    tied = 0
    left = state.playing
    while left:
        seat = lowest_bit(left)
        left &= left - 1
        key = sign * state.regs[keys + seat]
        distance = direction * (seat - lead) % SEATS
        ahead = 0
        others = state.playing & ~(1 << seat)
        while others:
            other = lowest_bit(others)
            others &= others - 1
            other_key = sign * state.regs[keys + other]
            other_distance = direction * (other - lead) % SEATS
            ahead += other_key * SEATS + other_distance < key * SEATS + distance
            tied |= (other_key == key) << seat
        state.order[ahead] = seat
        state.regs[R.POSITION + seat] = ahead + 1
    if ties == Ties.CANCEL:
        state.regs[R.WAITING] &= ~tied
    state.turn = 0
    if state.listening:
        _log_order(state)
    return next_pc


@performs(Op.NEXT_TURN)
def next_turn(state: State, tables: RuleTables, next_pc: int, me: int, body: int, done: int) -> int:
    if state.pause == BETWEEN_TURNS:
        return PAUSED
    waiting = state.regs[R.WAITING]
    state.recalled = 0
    state.in_turn = waiting != 0
    if waiting == 0:
        tell(state, Signal.TURNS_OVER, R.NOBODY, 0)
        return done
    turn = state.turn
    while not has(waiting, state.order[turn]):
        turn += 1
    seat = state.order[turn]
    state.turn = turn + 1
    state.regs[me] = seat
    state.regs[R.WAITING] = waiting & ~(1 << seat)
    state.regs[R.ACTED] |= 1 << seat
    tell(state, Signal.TURN, seat, state.regs[R.CHARACTER + seat])
    return body
