"""The interpreter loop, and the few other things that are done to a whole state."""

from royals_rules.bytecode.signals import Status
from royals_rules.engine import ops  # noqa: F401 (registers the opcodes)
from royals_rules.engine.native.dispatch import perform
from royals_rules.engine.native.jit import compiled, entry, inline
from royals_rules.engine.native.primitives import copy_bytes
from royals_rules.engine.state import LOG_HEADROOM, LOG_SIZE, RuleTables, State
from royals_rules.engine.streams import blend, reseed, roll

_MIX, _MARKS, _CORE, _NODES, _REGS = (
    State.fields[name].offset for name in ("mix", "marks", "streams", "below", "regs")
)
_LOG_FULL = Status.LOG_FULL.value


@entry
def advance(s: State, p: RuleTables) -> int:
    """Run until something stops the machine, and return that `Status`."""
    pc = s.pc
    while pc >= 0:
        s.pc = pc
        if s.logged > LOG_SIZE - LOG_HEADROOM:
            return _LOG_FULL
        pc = perform(s, p, pc)
    return -pc


@inline
def score_table(s: State, p: RuleTables) -> int:
    """Fill in the scores and winners as if the game ended now. The game can go on afterwards."""
    pc = s.pc
    s.pc = p.scoring
    status = advance(s, p)
    s.pc = pc
    return status


@compiled
def copy_game(target: State, source: State, p: RuleTables) -> None:
    """Copy just the part in use, into a state that was cloned from the same opening."""
    copy_bytes(target, source, _CORE, _NODES - _CORE + 8 * p.nodes)
    copy_bytes(target, source, _REGS, 4 * p.live_registers)
    if p.shuffles_in_play:
        copy_bytes(target, source, _MIX, 4 * p.nodes)
    if p.marks_cards:
        copy_bytes(target, source, _MARKS, p.nodes)


@inline
def deal_game(s: State, p: RuleTables, seed: int, number: int) -> None:
    """Give a game the luck that belongs to its number in a run."""
    reseed(s, p, blend(seed, number))


@entry
def begin(s: State, p: RuleTables, seed: int, number: int) -> int:
    deal_game(s, p, seed, number)
    return 1


@entry
def roll_answer(s: State) -> int:
    """What the machine would draw for the open question, counting from 1."""
    return 1 + roll(s, s.asker, s.option_count)
