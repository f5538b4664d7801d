"""Picks that stay face down until their turn, and what a player can tell of them."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.engine.native.jit import compiled, inline
from royals_rules.engine.native.primitives import bit_count, lowest_bit
from royals_rules.engine.ops.common import has, log_card
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.ops.several_turns import look_ahead, turns_to_come
from royals_rules.engine.ops.shuffling import veil
from royals_rules.engine.state import SEATS, RuleTables, State
from royals_rules.support import limits


@compiled
def hide_picks(state: State, tables: RuleTables) -> None:
    """Make the others lose track of each hand that a pick is about to leave."""
    state.hidden = state.playing
    for seat in range(tables.players):
        if has(state.playing, seat):
            veil(state, tables, 0, tables.hands + seat, tables.played + seat, seat)


@inline
def _lies_played(state: State, tables: RuleTables, slot: int) -> bool:
    return state.zone[state.picks[slot]] == tables.played + slot % SEATS


@compiled
def turn_up(state: State, tables: RuleTables, slot: int) -> None:
    """Let everyone know a pick, and see its card if that has not been moved."""
    state.hidden &= ~(1 << slot)
    if _lies_played(state, tables, slot):
        card = state.picks[slot]
        state.seen[card] = tables.everyone
        if state.listening:
            log_card(state, Signal.TURNED_UP, slot % SEATS, card, state.zone[card])


@performs(Op.TURN_UP_PICKS)
def turn_up_picks(state: State, tables: RuleTables, next_pc: int) -> int:
    while state.hidden:
        turn_up(state, tables, lowest_bit(state.hidden))
    return next_pc


@inline
def knows_pick(state: State, tables: RuleTables, slot: int, viewer: int) -> bool:
    """Return whether a viewer knows a revealed pick: it is turned up, their own, or seen."""
    if not has(state.hidden, slot) or viewer == R.NOBODY or viewer == slot % SEATS:
        return True
    return _lies_played(state, tables, slot) and has(state.seen[state.picks[slot]], viewer)


@compiled
def _turned_up_among(state: State, places: int) -> int:
    """Return how many of the first places are known. A lost turn's pick may lie hidden among them."""
    known = 0
    for place in range(places):
        known += not has(state.hidden, state.order[place])
    return known


@inline
def known_of_pick(state: State, tables: RuleTables, row: int, seat: int, viewer: int) -> int:
    """Return a seat's character, priority or position as a viewer knows it."""
    position = state.regs[R.POSITION + seat]
    if state.hidden and position and viewer != R.NOBODY:
        slot = state.order[position - 1]
        if row == R.POSITION:
            return 0 if has(state.hidden, slot) else _turned_up_among(state, position)
        if not knows_pick(state, tables, slot, viewer):
            return R.NO_KIND if row == R.CHARACTER else 0
    return state.regs[row + seat]


@performs(Op.OF_PICK)
def of_pick(
    state: State, tables: RuleTables, next_pc: int, result: int, row: int, seat: int, viewer: int
) -> int:
    state.regs[result] = known_of_pick(state, tables, row, seat, viewer)
    return next_pc


@inline
def _next_guessed(state: State, tables: RuleTables, slots: int) -> int:
    """Return the slot that comes first: one whose turn is lost, or else by priority and seat."""
    lost = slots & ~turns_to_come(state)
    if lost:
        return lowest_bit(lost)
    first, least = 0, 2 * limits.NUMBER * SEATS
    for slot in range(R.SLOTS):
        if has(slots, slot):
            distance = (slot - state.regs[R.LEAD]) & (SEATS - 1)
            key = tables.hidden_order * state.regs[tables.slot_priorities + slot] * SEATS + distance
            if key < least:
                first, least = slot, key
    return first


@compiled
def guess_hidden_picks(state: State, tables: RuleTables, seat: int) -> None:
    """In a game that a seat imagines, make the hidden picks follow the faces that it gave them.

    They take their turns by their printed priorities, as the true order may rest on more secrets.
    """
    left = state.hidden
    for slot in range(R.SLOTS):
        if has(left, slot) and slot % SEATS != seat:
            is_there, kind = _lies_played(state, tables, slot), state.kind[state.picks[slot]]
            state.regs[tables.slot_kinds + slot] = kind if is_there else R.NO_KIND
            state.regs[tables.slot_priorities + slot] = tables.priority[kind] * is_there
    known, turn = 0, _turned_up_among(state, state.turn)
    for place in range(bit_count(state.playing)):
        if not has(state.hidden, state.order[place]):
            state.order[known] = state.order[place]
            known += 1
    for place in range(bit_count(state.playing)):
        if place >= known:
            state.order[place] = _next_guessed(state, tables, left)
            left &= ~(1 << state.order[place])
        state.regs[R.POSITION + state.order[place] % SEATS] = place + 1
    state.turn = turn
    if tables.picks > 1:
        look_ahead(state, tables)
