"""Further passes round the table after the turns, and ending a round early."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import PhaseOrder, Signal
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.native.primitives import bit_count
from royals_rules.engine.ops.common import PAUSED, has, slots_of, tell
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.ops.several_turns import look_ahead
from royals_rules.engine.state import BETWEEN_TURNS, SEATS, RuleTables, State


@performs(Op.BEGIN_PHASE)
def begin_phase(state: State, tables: RuleTables, next_pc: int) -> int:
    state.in_phase = state.begun
    return next_pc


@compiled
def _next_place(state: State, slots: int, order: int) -> int:
    """Return the place, in the order of turns, of the one of these slots that goes next."""
    if order == PhaseOrder.CLOCKWISE:
        seat = state.regs[R.LEAD]
        while not slots & slots_of(1 << seat):
            seat = (seat + 1) % SEATS
        slots &= slots_of(1 << seat)
    is_reversed = order == PhaseOrder.REVERSE
    place = bit_count(state.playing) - 1 if is_reversed else 0
    while not has(slots, state.order[place]):
        place += -1 if is_reversed else 1
    return place


@performs(Op.NEXT_IN_PHASE)
def next_in_phase(
    state: State, tables: RuleTables, next_pc: int, me: int, order: int, body: int, done: int
) -> int:
    if state.pause == BETWEEN_TURNS:
        return PAUSED
    left = state.in_phase & state.begun & slots_of(state.regs[R.ALIVE])
    state.recalled, state.in_turn = 0, left != 0
    if left:
        state.turn = _next_place(state, left, order) + 1
    if tables.picks > 1:
        look_ahead(state, tables)
    if not left:
        tell(state, Signal.TURNS_OVER, R.NOBODY, 0)
        return done
    slot = state.order[state.turn - 1]
    state.in_phase &= ~(1 << slot)
    state.regs[me] = slot % SEATS
    tell(state, Signal.PHASE, slot % SEATS, state.regs[R.CHARACTER + slot % SEATS])
    return body


@performs(Op.END_ROUND)
def end_round(state: State, tables: RuleTables, next_pc: int) -> int:
    if state.regs[R.WAITING] or state.begun:
        tell(state, Signal.ROUND_ENDED, R.NOBODY, 0)
    state.regs[R.WAITING] = state.begun = 0
    return next_pc
