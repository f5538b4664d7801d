"""The `greedy` bot: tries each option in a few imagined worlds, to the end of the turn or round."""

from royals_rules.bots.compiled.memory import GAVE_UP, BotMemory, advantage, win_share
from royals_rules.bots.compiled.registry import bot
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Status
from royals_rules.engine.knowledge import imagine
from royals_rules.engine.machine import advance, copy_game, score_table
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.state import BETWEEN_ROUNDS, BETWEEN_TURNS, RuleTables
from royals_rules.engine.streams import roll

_WORLDS_IN_TURN = 2
_WORLDS_IN_ROUND = 4


@compiled
def _add_worth(memory: BotMemory, tables: RuleTables, option: int) -> None:
    """Count how good the scored table in `memory.trial` is for the player who is asked."""
    state, seat = memory.trial, memory.known.table.asker
    if tables.team[seat] & state.regs[R.ALIVE] == 0:
        memory.eliminations[option] += 1
    else:
        # The share of the win brings in tiebreaks, and being the last side left.
        ahead = advantage(state, tables, seat) / memory.unit
        memory.worth[option] += ahead + win_share(state, tables, seat)


@compiled
def _best_option(memory: BotMemory) -> int:
    """Return the safest option, and of those the one worth most, drawing lots among equals."""
    state = memory.known.table
    best, equals = 0, 1
    for option in range(1, state.option_count):
        safer = memory.eliminations[best] - memory.eliminations[option]
        if safer > 0 or (safer == 0 and memory.worth[option] > memory.worth[best]):
            best, equals = option, 1
        elif safer == 0 and memory.worth[option] == memory.worth[best]:
            equals += 1
            if roll(state, state.asker, equals) == 0:
                best = option
    return best


@bot("greedy")
def choose_greedily(memory: BotMemory, tables: RuleTables, settings: int) -> int:
    """Return the option that scores best over the imagined worlds."""
    state, trial = memory.known.table, memory.trial
    for option in range(state.option_count):
        memory.worth[option], memory.eliminations[option] = 0.0, 0
    for _ in range(_WORLDS_IN_TURN if state.in_turn else _WORLDS_IN_ROUND):
        imagine(memory.world, memory.known, tables)
        for option in range(state.option_count):
            copy_game(trial, memory.world, tables)
            trial.answer = option
            trial.pause = BETWEEN_TURNS if state.in_turn else BETWEEN_ROUNDS
            if advance(trial, tables) == Status.PAUSED:
                score_table(trial, tables)
            if tables.stop:
                return GAVE_UP
            _add_worth(memory, tables, option)
    return _best_option(memory)
