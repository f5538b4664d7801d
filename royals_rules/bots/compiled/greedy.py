"""The `greedy` bot: tries each option in a few imagined worlds, to the end of the turn or round."""

from royals_rules.bots.compiled.memory import GAVE_UP, BotMemory, advantage, win_share
from royals_rules.bots.compiled.registry import bot, takes_nothing
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.signals import Status
from royals_rules.engine.knowledge import imagine
from royals_rules.engine.machine import advance, copy_game, score_table
from royals_rules.engine.native.jit import compiled
from royals_rules.engine.state import BETWEEN_ROUNDS, BETWEEN_TURNS, RuleTables, State
from royals_rules.engine.streams import roll

_WORLDS_IN_TURN = 2
_WORLDS_IN_ROUND = 4
_ELIMINATED = -1000.0


@compiled
def _worth(s: State, p: RuleTables, seat: int) -> float:
    if p.team[seat] & s.regs[R.ALIVE] == 0:
        return _ELIMINATED
    # The share of the win brings in tiebreaks, and being the last side left.
    return advantage(s, p, seat) + win_share(s, p, seat)


@compiled
def _best_option(mind: BotMemory) -> int:
    s = mind.known.table
    best, equals = 0, 1
    for option in range(1, s.option_count):
        if mind.worth[option] > mind.worth[best]:
            best, equals = option, 1
        elif mind.worth[option] == mind.worth[best]:
            equals += 1
            if roll(s, s.asker, equals) == 0:
                best = option
    return best


@bot("greedy", takes_nothing(effort=50))
def choose_greedily(mind: BotMemory, p: RuleTables, settings: int) -> int:
    s, trial = mind.known.table, mind.trial
    for option in range(s.option_count):
        mind.worth[option] = 0.0
    for _ in range(_WORLDS_IN_TURN if s.in_turn else _WORLDS_IN_ROUND):
        imagine(mind.world, mind.known, p)
        for option in range(s.option_count):
            copy_game(trial, mind.world, p)
            trial.answer = option
            trial.pause = BETWEEN_TURNS if s.in_turn else BETWEEN_ROUNDS
            if advance(trial, p) == Status.PAUSED:
                score_table(trial, p)
            if p.stop:
                return GAVE_UP
            mind.worth[option] += _worth(trial, p, s.asker)
    return _best_option(mind)
