"""How much an experiment may play, and the error rates that hold while it looks at its results.

An experiment is a group sequential test. It plays a first look, and then further ones until its
questions are settled or the looks run out. Each look adds new games, by new sets of trained players.

- A change is *shown* if luck would explain it less than once in twenty comparisons. Bonferroni's
  correction shares that among the looks, the metrics and the numbers of players.
- A fault is *proven* if luck would explain it less than once in a thousand, over all the looks.
- A noticeable change or a large fault is *ruled out* if it lies outside the 95% interval. One that is
  just large enough is wrongly ruled out at most once in 40 at each look, so once in 10 in all.
  That needs no correction for how many are tested, as a verdict needs every one ruled out.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from royals_rules.bots.learning.config import MOST_TRAININGS, USUAL_TRAININGS
from royals_rules.bots.learning.training_run import length_of, usual_games
from royals_rules.bots.specs import GREEDY_EFFORT
from royals_rules.simulation.arena import Arm
from royals_rules.support.problems import at_least_one

FAULT_ALPHA = 0.001
_GROWTH = (1, 1.5, 2.5, 4)  # the size of an experiment after each look
# With about this many, the luck of the games and that of the trainings cost alike to narrow.
_GAMES_A_TRAINING = 4000
_MOST_PLAY = 0.1  # of the games of a training; it binds when games are long
_GREEDY_GAMES = 10_000  # in a first look; slower bots get as much time
_MOST_REDUCTION = 20  # but the slowest still play a twentieth of their games
_LONGEST_AT_FULL_SIZE = 2.5  # beyond this `length_of`, a side run has fewer games


def games_for_bots(arm: Arm, greedy_games: int) -> int:
    """Return how many games the arm's bots play in the time of so many `greedy` ones."""
    return max(greedy_games * GREEDY_EFFORT // arm.lineup.effort, greedy_games // _MOST_REDUCTION)


def _first_games(arm: Arm) -> int:
    """Return the games of a first look, to two digits."""
    each = min(_GAMES_A_TRAINING, math.ceil(_MOST_PLAY * usual_games(arm.program)))
    games = min(USUAL_TRAININGS * each, games_for_bots(arm, _GREEDY_GAMES))
    return round(games, 2 - len(str(games)))


@dataclass(frozen=True)
class Look:
    """The numbers of the games that one look adds, and of the sets of players who play them."""

    games: range
    trainings: range


@dataclass(frozen=True, kw_only=True)
class RunSize:
    """How many games a side run plays."""

    share: float  # of the first look's games
    least: int  # unless that is more than half of those


SCREENING_SIZE = RunSize(share=0.125, least=1000)


@dataclass(frozen=True)
class Budget:
    """The looks that an experiment may take."""

    looks: Sequence[Look]

    @classmethod
    def of(cls, arms: Sequence[Arm], games: int | None, trainings: int | None) -> Budget:
        """Return the budget for some arms. Games that are given are all played in one look."""
        at_least_one("--games", games)
        sets = [round(USUAL_TRAININGS * growth) for growth in _GROWTH]
        if games:
            enough = min(max(int(games) // _GAMES_A_TRAINING, sets[0]), sets[-1])
            return cls([Look(range(games), range(trainings or enough))])
        first = min(map(_first_games, arms))
        ends = [math.ceil(first * growth) for growth in _GROWTH]
        if trainings == 1 and arms[0].lineup.trainings:  # no look could prove anything
            return cls([Look(range(first), range(1))])
        return cls(
            [
                Look(range(*added), range(trainings) if trainings else range(*new_sets))
                for added, new_sets in zip(pairwise([0, *ends]), pairwise([0, *sets]), strict=True)
            ]
        )

    def games_in(self, size: RunSize, arm: Arm) -> int:
        """Return a side run's games: a multiple of the sides, to seat a challenger evenly."""
        main = len(self.looks[0].games)
        games = max(size.share * main, min(size.least, main / 2))
        too_long = max(length_of(arm.program) / _LONGEST_AT_FULL_SIZE, 1)
        games /= too_long * too_long if arm.lineup.searches else too_long
        return math.ceil(max(round(games), 1) / arm.program.sides) * arm.program.sides


def grown_trainings(trainings: int, times: int) -> int:
    """Return the trainings of a run that is so many times as large."""
    # A few sets of players settle nothing, however many games they play.
    return min(max(trainings * times, USUAL_TRAININGS), MOST_TRAININGS)
