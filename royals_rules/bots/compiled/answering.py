"""The one way to a compiled bot: it is shown what its player knows, and nothing else."""

from royals_rules.bots.compiled import greedy, line, mcts, uniform  # noqa: F401 (registers them)
from royals_rules.bots.compiled.memory import GAVE_UP, SETTINGS, BotMemory
from royals_rules.bots.compiled.registry import consult
from royals_rules.engine.knowledge import observe
from royals_rules.engine.native.dispatch import build_call_by_address
from royals_rules.engine.native.jit import built_by, call_uncompiled, entry, inline
from royals_rules.engine.native.structs import Struct
from royals_rules.engine.state import SEATS, RuleTables, State

IN_PYTHON = -1  # in place of a compiled bot's code
TRAINED = -2  # likewise, for a bot that is reached by its address
_SHIFT = 1 - GAVE_UP  # lifts every answer above 0, which an entry may not return


@built_by(build_call_by_address)
def _ask_trained(address: int, state: State, tables: RuleTables, player: int) -> int:
    """Call `trained_answer`, given its address and its player's."""
    return call_uncompiled(address, state, tables, Struct.at[player])


@entry
def shifted_answer(state: State, tables: RuleTables, memory: BotMemory, slot: int) -> int:
    """The compiled part of `bot_answer`."""
    if memory.bot[slot] == TRAINED:
        player = memory.trained_players[memory.training * SEATS + slot]
        return _ask_trained(memory.trained_entry, state, tables, player) - 1 + _SHIFT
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


@inline
def training_of_game(number: int, slots: int, trainings: int) -> int:
    """Return which set of trained players plays a game. Each plays a whole rotation in turn."""
    return number // slots % trainings
