"""With several picks a round: which of its cards a seat's character, priority and position are.

They are those of the card that is acting, else of the seat's next, else of its last.
"""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import bit_count
from royals_rules.engine.ops.common import has, slots_of
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.state import SEATS, RuleTables, State

_NO_PLACE = -1


@compiled
def _focus(state: State, tables: RuleTables, slot: int) -> None:
    """Give a slot's seat that slot's character and priority, or none if it was not picked."""
    seat, is_picked = slot % SEATS, has(state.playing, slot)
    kind = state.regs[tables.slot_kinds + slot]
    state.regs[R.CHARACTER + seat] = kind if is_picked else R.NO_KIND
    state.regs[R.PRIORITY + seat] = state.regs[tables.slot_priorities + slot] * is_picked


@performs(Op.FOCUS)
def focus(state: State, tables: RuleTables, next_pc: int, seat: int, pick: int) -> int:
    _focus(state, tables, seat + SEATS * pick)
    return next_pc


@compiled
def focus_first_picks(state: State, tables: RuleTables) -> None:
    """Until the turns are in order, each seat stands for the card that it picked first."""
    for seat in range(tables.players):
        _focus(state, tables, seat)


@inline
def turns_to_come(state: State) -> int:
    """Return the set of slots whose turn is still to come."""
    return state.to_act & slots_of(state.regs[R.WAITING])


@compiled
def _first_place(state: State, slots: int) -> int:
    """Return the earliest place in the order that one of these slots has, or _NO_PLACE."""
    for place in range(bit_count(state.playing)):
        if has(slots, state.order[place]):
            return place
    return _NO_PLACE


@compiled
def _focus_place(state: State, tables: RuleTables, place: int) -> None:
    _focus(state, tables, state.order[place])
    state.regs[R.POSITION + state.order[place] % SEATS] = place + 1


@compiled
def look_ahead(state: State, tables: RuleTables) -> None:
    """Focus each seat on its next turn or else its last, and note which seats are waiting."""
    places, to_come, waiting = bit_count(state.playing), turns_to_come(state), 0
    for place in range(places):
        seat = state.order[place] % SEATS
        if not has(waiting, seat):
            _focus_place(state, tables, place)
            waiting |= has(to_come, state.order[place]) << seat
    state.regs[R.WAITING] = waiting
    if state.in_turn:
        _focus_place(state, tables, state.turn - 1)


@compiled
def begin_next_turn(state: State, tables: RuleTables) -> None:
    """Move on to the next turn that has not been lost, if there is one."""
    place = _first_place(state, turns_to_come(state))
    state.in_turn = place != _NO_PLACE
    if state.in_turn:
        state.turn = place + 1
        state.to_act &= ~(1 << state.order[place])
    look_ahead(state, tables)


@inline
def _turns_lost(state: State, seat: int) -> int:
    return bit_count(state.losing & slots_of(1 << seat))


@compiled
def lose_next_turn(state: State, tables: RuleTables, seat: int) -> None:
    """Take away the next turn of a seat that is waiting for one."""
    place = _first_place(state, turns_to_come(state) & slots_of(1 << seat))
    if place == _NO_PLACE:
        # The picks are still to come, and the first turns of that seat are those that it loses.
        state.losing |= 1 << seat + SEATS * _turns_lost(state, seat) * (1 - tables.uncorrected)
        if _turns_lost(state, seat) == tables.picks:
            state.regs[R.WAITING] &= ~(1 << seat)
        return
    state.to_act &= ~(1 << state.order[place])
    look_ahead(state, tables)


@compiled
def lose_first_turns(state: State, tables: RuleTables) -> None:
    """Once the turns are in order, take away those that were cancelled before the picks."""
    look_ahead(state, tables)
    for seat in range(tables.players):
        for _ in range(_turns_lost(state, seat)):
            if has(state.regs[R.WAITING], seat):
                lose_next_turn(state, tables, seat)
    state.losing = 0
