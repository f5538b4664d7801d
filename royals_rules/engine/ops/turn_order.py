"""Who acts when."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Signal, Ties
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import bit_count, lowest_bit
from royals_rules.engine.ops.common import ASKING, PAUSED, decide, has, log, slots_of, tell
from royals_rules.engine.ops.hidden_picks import turn_up
from royals_rules.engine.ops.questions import offer_seats
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.ops.several_turns import begin_next_turn, lose_first_turns, turns_to_come
from royals_rules.engine.state import BETWEEN_TURNS, NO_ANSWER, SEATS, RuleTables, State


@performs(Op.RANK)
def rank(
    state: State, tables: RuleTables, next_pc: int, ranks: int, keys: int, sign: int, first: int
) -> int:
    """A rank is the number of slots that come strictly before."""
    slots = SEATS * (tables.picks - 1) + tables.players
    for slot in range(slots):
        state.options[slot] = 0 if first else state.regs[ranks + slot]
    for slot in range(slots):
        ahead = state.options[slot]
        for other in range(slots):
            level = has(state.playing, other) and state.options[other] == state.options[slot]
            ahead += level and sign * state.regs[keys + other] < sign * state.regs[keys + slot]
        state.regs[ranks + slot] = ahead
    return next_pc


@performs(Op.BREAK_TIES)
def break_ties(state: State, tables: RuleTables, next_pc: int, ranks: int) -> int:
    """Chance picks among the tied seats. A seat's own tied cards keep the order of picking."""
    slots = SEATS * (tables.picks - 1) + tables.players
    for place in range(bit_count(state.playing)):
        tied = tied_seats = 0
        for slot in range(slots):
            if has(state.playing, slot) and state.regs[ranks + slot] == place:
                tied |= 1 << slot
                tied_seats |= 1 << slot % SEATS
        if bit_count(tied_seats) > 1:
            count = offer_seats(state, tied_seats, state.regs[R.LEAD])
            answer = decide(state, R.CHANCE, Question.TIE, count)
            if answer == NO_ANSWER:
                return ASKING
            tied_seats = 1 << state.options[answer]
        if bit_count(tied) > 1:
            first = lowest_bit(tied & slots_of(tied_seats))
            for slot in range(slots):
                state.regs[ranks + slot] += has(tied, slot) and slot != first
    return next_pc


@compiled
def _log_order(state: State, tables: RuleTables) -> None:
    """Log each revealed character, in the order of turns."""
    for place in range(bit_count(state.playing)):
        slot = state.order[place]
        kind = state.regs[tables.slot_kinds + slot]
        priority = state.regs[tables.slot_priorities + slot]
        is_lost = not has(turns_to_come(state), slot)
        log(state, Signal.REVEALED, slot % SEATS, kind, priority, is_lost)


@compiled
def _tell_ties(state: State, tables: RuleTables, tied: int) -> None:
    """End the secret ordering of hidden picks. All that is told of it is who has lost a turn."""
    state.unaware = 0
    for seat in range(tables.players):
        for _ in range(bit_count(tied & slots_of(1 << seat))):
            tell(state, Signal.CANCELLED, seat, 0)


@inline
def _rank_ties(state: State, lead: int, direction: int) -> None:
    """Put in `state.options` what splits each slot's ties: its seat from the lead, then its pick."""
    left = state.playing
    while left:
        slot = lowest_bit(left)
        left &= left - 1
        distance = direction * (slot - lead) & (SEATS - 1)
        state.options[slot] = distance * R.SLOTS + slot


@inline
def _tied_slots(state: State, keys: int) -> int:
    """Return the slots whose key equals that of another seat's slot."""
    tied = 0
    left = state.playing
    while left:
        slot = lowest_bit(left)
        left &= left - 1
        others = state.playing & ~slots_of(1 << slot % SEATS)
        while others:
            tied |= (state.regs[keys + lowest_bit(others)] == state.regs[keys + slot]) << slot
            others &= others - 1
    return tied


@performs(Op.ORDER)
def order(state: State, tables: RuleTables, next_pc: int, keys: int, sign: int, ties: int) -> int:
    lead = state.regs[R.LEAD]
    direction = -1 if ties == Ties.COUNTERCLOCKWISE else 1
    _rank_ties(state, lead, direction)
    scale = sign * SEATS * R.SLOTS  # so that a key outweighs whatever splits ties
    left = state.playing
    while left:
        slot = lowest_bit(left)
        left &= left - 1
        own = scale * state.regs[keys + slot] + state.options[slot]
        ahead = 0
        others = state.playing & ~(1 << slot)
        while others:
            other = lowest_bit(others)
            others &= others - 1
            ahead += scale * state.regs[keys + other] + state.options[other] < own
        state.order[ahead] = slot
        state.regs[R.POSITION + (slot & (SEATS - 1))] = ahead + 1
    state.to_act = state.playing
    if ties == Ties.CANCEL:
        state.to_act &= ~_tied_slots(state, keys)
    state.turn = 0
    if tables.picks > 1:
        lose_first_turns(state, tables)
    else:
        state.regs[R.WAITING] &= state.to_act
    if state.listening:
        _log_order(state, tables)
    if tables.hidden_order:
        _tell_ties(state, tables, state.playing & ~state.to_act if ties == Ties.CANCEL else 0)
    return next_pc


@inline
def _begin_only_turn(state: State) -> None:
    """With one pick a round, move on to the next turn that has not been lost, if there is one."""
    waiting = state.regs[R.WAITING]
    state.in_turn = waiting != 0
    if waiting:
        turn = state.turn
        while not has(waiting, state.order[turn]):
            turn += 1
        state.turn = turn + 1
        state.regs[R.WAITING] = waiting & ~(1 << state.order[turn])


@performs(Op.NEXT_TURN)
def next_turn(state: State, tables: RuleTables, next_pc: int, me: int, body: int, done: int) -> int:
    if state.pause == BETWEEN_TURNS:
        return PAUSED
    state.recalled = 0
    if tables.picks > 1:
        begin_next_turn(state, tables)
    else:
        _begin_only_turn(state)
    if not state.in_turn:
        tell(state, Signal.TURNS_OVER, R.NOBODY, 0)
        return done
    slot = state.order[state.turn - 1]
    seat = slot & (SEATS - 1)
    state.regs[me] = seat
    state.regs[R.ACTED] |= 1 << seat
    state.begun |= 1 << slot
    if state.hidden:
        turn_up(state, tables, slot)
    if has(state.protected_until_turn, seat):
        state.protected_until_turn &= ~(1 << seat)
        state.regs[R.PROTECTED] = state.protected_until_turn | state.protected_for_round
    tell(state, Signal.TURN, seat, state.regs[R.CHARACTER + seat])
    return body
