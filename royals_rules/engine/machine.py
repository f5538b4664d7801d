"""The interpreter loop, and the few other things that are done to a whole state."""

from royals_rules.bytecode.signals import Status
from royals_rules.engine import ops  # noqa: F401 (registers the opcodes)
from royals_rules.engine.native.jit import built_by, compiled, entry, inline
from royals_rules.engine.native.primitives import build_copy
from royals_rules.engine.ops.registry import perform
from royals_rules.engine.state import LOG_HEADROOM, LOG_SIZE, NODE_BYTES, RuleTables, State
from royals_rules.engine.streams import blend, reseed, roll

# Where the runs of a state that are copied begin, and the bytes of an item of each.
_CORE = State.fields["streams"].offset
_NODES = State.fields["below"].offset
_REGS, _REGISTER_BYTES = State.fields["regs"].offset, 4
_MIX, _MIX_BYTES = State.fields["mix"].offset, 4
_SEEN = State.fields["seen"].offset
_MARKS = State.fields["marks"].offset
_LOG_FULL = Status.LOG_FULL.value


@entry
def advance(state: State, tables: RuleTables) -> int:
    """Run until something stops the machine, and return that `Status`."""
    pc = state.pc
    while pc >= 0:
        state.pc = pc
        if state.logged > LOG_SIZE - LOG_HEADROOM:
            return _LOG_FULL
        pc = perform(state, tables, pc)
    return -pc


@inline
def score_table(state: State, tables: RuleTables) -> int:
    """Fill in the scores and winners as if the game ended now. The game can go on afterwards."""
    pc = state.pc
    state.pc = tables.scoring
    status = advance(state, tables)
    state.pc = pc
    return status


@built_by(build_copy)
def copy_bytes(target: State, source: State, start: int, size: int) -> None:
    """Copy a run of bytes to the same place in another state."""
    target.memory[start : start + size] = source.memory[start : start + size]


@compiled
def copy_game(target: State, source: State, tables: RuleTables) -> None:
    """Copy just the part in use, into a state that was cloned from the same opening."""
    copy_bytes(target, source, _CORE, _NODES - _CORE + NODE_BYTES * tables.nodes)
    copy_bytes(target, source, _SEEN, tables.nodes)
    copy_bytes(target, source, _REGS, _REGISTER_BYTES * tables.live_registers)
    if tables.shuffles_in_play:
        copy_bytes(target, source, _MIX, _MIX_BYTES * tables.nodes)
    if tables.marks_cards:
        copy_bytes(target, source, _MARKS, tables.nodes)


@inline
def restart(state: State, opening: State, tables: RuleTables) -> None:
    """Put a finished game back to its opening, with no answer remembered."""
    copy_game(state, opening, tables)
    state.recalled = 0
    for seat in range(tables.players):
        state.last_word[seat] = 0


@inline
def deal_game(state: State, tables: RuleTables, seed: int, number: int) -> None:
    """Give a game the luck that belongs to its number in a run."""
    reseed(state, tables, blend(seed, number))


@entry
def begin(state: State, tables: RuleTables, seed: int, number: int) -> int:
    """`deal_game`, for Python to call."""
    deal_game(state, tables, seed, number)
    return 1


@entry
def _roll_from_one(state: State) -> int:
    """The compiled part of `roll_answer`. An entry may not return 0."""
    return 1 + roll(state, state.asker, state.option_count)


def roll_answer(state: State) -> int:
    """Return the index that the machine would draw for the open question."""
    return _roll_from_one(state) - 1
