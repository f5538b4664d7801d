"""The one way to a compiled bot: it is shown what its player knows, and nothing else."""

from royals_rules.bots.compiled import greedy, line, mcts, uniform  # noqa: F401 (registers them)
from royals_rules.bots.compiled.memory import GAVE_UP, SETTINGS, BotMemory
from royals_rules.bots.compiled.registry import consult
from royals_rules.engine.knowledge import observe
from royals_rules.engine.native.jit import entry, inline
from royals_rules.engine.state import RuleTables, State

IN_PYTHON = -1  # in place of a compiled bot's code
_SHIFT = 1 - GAVE_UP  # lifts every answer above 0, which an entry may not return


@entry
def shifted_answer(state: State, tables: RuleTables, memory: BotMemory, slot: int) -> int:
    """The compiled part of `bot_answer`."""
    observe(memory.known, state, tables)
    answer = consult(memory.bot[slot], memory, tables, slot * SETTINGS)
    state.streams[state.asker] = memory.known.table.streams[state.asker]
    return answer + _SHIFT


@inline
def bot_answer(state: State, tables: RuleTables, memory: BotMemory, slot: int) -> int:
    """Return the index of the option that the bot in a slot takes, or GAVE_UP."""
    return shifted_answer(state, tables, memory, slot) - _SHIFT


@inline
def slot_in_seat(seat: int, moves: int, slots: int) -> int:
    """Return which slot of a line-up sits in a seat, once the bots have moved on `moves` times."""
    return (seat + moves) % slots
