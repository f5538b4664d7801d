"""How large a variant's games and numbers are, from a few random games with fixed luck.

Bots measure points by this, so that multiplying every value by 1,000 does not change their play.
"""

from __future__ import annotations

import math
import weakref
from dataclasses import dataclass
from functools import partial
from statistics import median_low

import numpy as np

from royals_rules.bots.compiled.probe import Probe, probe_game
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Program
from royals_rules.engine import loader, machine
from royals_rules.engine.state import RuleTables
from royals_rules.support import limits
from royals_rules.support.cores import load_aside
from royals_rules.support.progress import STOPS, Task

_MOST_GAMES, _FEWEST_GAMES = 64, 2
_MOST_STEPS = 200_000  # in all the games together, if they are very long
_SEED = 0
# If scores differ by more than this many of their smallest steps, one step means too little.
_MOST_STEPS_IN_A_GAP = 40
_UNITS_IN_A_GAP = 4

_measured: weakref.WeakKeyDictionary[Program, Scale] = weakref.WeakKeyDictionary()


@dataclass(frozen=True)
class Scale:
    """The sizes of one program."""

    gap: int  # the usual difference between two players' final scores
    unit: int  # a small difference of scores that still matters: 1 in most variants
    decisions: float  # in a game
    options: float  # at a decision
    steps: int  # in a game that could reach the limit of steps; else 0, as they are not counted
    largest: tuple[int, ...]  # by register, up to the last counter: the largest size seen


def scale_of(program: Program, tables: RuleTables | None = None) -> Scale:
    """Return a program's scale. Setting `stop` in `tables` ends the measuring, with no result."""
    if program not in _measured:
        tables = tables or loader.rule_tables(program)
        scale = _measure(program, tables)
        if tables.stop:
            return scale
        _measured[program] = scale
    return _measured[program]


def measure_aside(program: Program, task: Task) -> Scale:
    """Return a program's scale in a way that the task can stop, even while the engine compiles."""
    if program not in _measured:
        tables = loader.rule_tables(program)
        try:
            load_aside(partial(scale_of, program, tables), task)
        except STOPS:
            tables.stop = 1
            raise
    return _measured[program]


def _measure(program: Program, tables: RuleTables) -> Scale:
    opening, probe = loader.opening_for_bots(program), Probe()
    last = max(row.first + row.size for row in program.counters.values())
    probe.largest = largest = np.zeros(last, "i")
    # `most_steps` allows for full queues of `later` steps, which hardly any game has.
    likely_steps = program.most_steps // (
        limits.LATER // limits.PLAYERS if program.postponed else 1
    )
    games = min(max(_MOST_STEPS // max(likely_steps, 1), _FEWEST_GAMES), _MOST_GAMES)
    gaps, steps = [], 0
    for number in range(games):
        game = opening.clone()
        machine.begin(game, tables, _SEED, number)
        probe_game(game, tables, probe)
        steps += game.steps
        scores = [game.regs[R.SCORE + seat] for seat in range(program.players)]
        gaps += [abs(score - scores[seat - 1]) for seat, score in enumerate(scores)]
    gaps = [gap for gap in gaps if gap] or [1]
    gap, step = median_low(gaps), math.gcd(*gaps)
    return Scale(
        gap=gap,
        unit=step if gap <= _MOST_STEPS_IN_A_GAP * step else gap // _UNITS_IN_A_GAP,
        decisions=probe.decisions / games,
        options=probe.options / max(probe.decisions, 1),
        steps=steps // games,
        largest=tuple(largest.tolist()),
    )
