"""Effects that outlast their step: postponed steps, long protection, shifts and new values."""

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import UNTIL_TURN, Reason, Signal
from royals_rules.engine.ops.common import clamp, give_up, has, kind_value, log, tell
from royals_rules.engine.ops.players import protect
from royals_rules.engine.ops.registry import performs
from royals_rules.engine.ops.several_turns import focus_first_picks
from royals_rules.engine.state import SEATS, RuleTables, State
from royals_rules.support import limits

# A queue is its length, how many of its entries are due at the event under way, and the entries.
# An entry is the number of a `later` step, times SEATS, plus the seat that it runs for.
_DUE = 1
ENTRIES = R.LIST_HEADER


@performs(Op.POSTPONE)
def postpone(
    state: State, tables: RuleTables, next_pc: int, queue: int, steps: int, me: int
) -> int:
    length = state.regs[queue]
    if length == limits.LATER:
        return give_up(state, Reason.TOO_MANY, next_pc)
    state.regs[queue + ENTRIES + length] = steps * SEATS + me
    state.regs[queue] = length + 1
    tell(state, Signal.POSTPONED, me, 0)
    return next_pc


@performs(Op.NEXT_DUE)
def next_due(
    state: State,
    tables: RuleTables,
    next_pc: int,
    queue: int,
    steps: int,
    me: int,
    body: int,
    done: int,
) -> int:
    """Take the oldest entry that is due. Those of eliminated players are dropped."""
    while state.regs[queue + _DUE]:
        entry = state.regs[queue + ENTRIES]
        state.regs[queue] -= 1
        state.regs[queue + _DUE] -= 1
        for at in range(queue + ENTRIES, queue + ENTRIES + state.regs[queue]):
            state.regs[at] = state.regs[at + 1]
        if has(state.regs[R.ALIVE], entry % SEATS):
            state.regs[steps], state.regs[me] = entry // SEATS, entry % SEATS
            return body
    return done


@performs(Op.PROTECT_FOR)
def protect_for(state: State, tables: RuleTables, next_pc: int, seat: int, rounds: int) -> int:
    """Protection that is given during the set-up counts from the first round."""
    if rounds < 1:
        return give_up(state, Reason.NO_OPTION, next_pc)
    now = max(state.regs[R.ROUND], 1)
    last = min(now + rounds - 1, tables.rounds)
    if last <= max(now, state.regs[tables.protected_until + seat]):
        return protect(state, tables, next_pc, seat)
    state.regs[tables.protected_until + seat] = last
    state.regs[R.PROTECTED] |= 1 << seat
    state.protected_for_round |= 1 << seat
    if state.listening:
        log(state, Signal.PROTECTED, seat, 0, last, 0)
    return next_pc


@performs(Op.KEEP_PROTECTED)
def keep_protected(state: State, tables: RuleTables, next_pc: int) -> int:
    for seat in range(tables.players):
        lasts = state.regs[tables.protected_until + seat] > state.regs[R.ROUND]
        state.protected_for_round |= lasts << seat
    state.regs[R.PROTECTED] |= state.protected_for_round
    return next_pc


@performs(Op.PROTECT_UNTIL_TURN)
def protect_until_turn(state: State, tables: RuleTables, next_pc: int, seat: int) -> int:
    if state.listening and not has(state.protected_until_turn, seat):
        log(state, Signal.PROTECTED, seat, 0, UNTIL_TURN, 0)
    state.protected_until_turn |= 1 << seat
    state.regs[R.PROTECTED] |= 1 << seat
    return next_pc


@performs(Op.SHIFT)
def shift(state: State, tables: RuleTables, next_pc: int, seat: int, amount: int) -> int:
    state.regs[tables.shifts + seat] = clamp(state.regs[tables.shifts + seat] + amount)
    if state.listening and amount:
        log(state, Signal.SHIFTED, seat, 0, amount, 0)
    return next_pc


@performs(Op.APPLY_SHIFTS)
def apply_shifts(state: State, tables: RuleTables, next_pc: int) -> int:
    for seat in range(tables.players):
        for slot in range(seat, R.SLOTS, SEATS):
            if has(state.playing, slot):
                at = tables.slot_priorities + slot
                state.regs[at] = clamp(state.regs[at] + state.regs[tables.shifts + seat])
        state.regs[tables.shifts + seat] = 0
    if tables.picks > 1:
        focus_first_picks(state, tables)
    return next_pc


@performs(Op.REVALUE)
def revalue(state: State, tables: RuleTables, next_pc: int, kind: int, value: int, me: int) -> int:
    if value != kind_value(state, tables, kind):
        state.regs[tables.values + kind] = value
        if state.listening:
            log(state, Signal.REVALUED, me, kind, value, 0)
    return next_pc
