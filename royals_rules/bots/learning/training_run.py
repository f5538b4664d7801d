"""One training: how many games it takes, and the settings that it learns with.

All of it follows from the compiled rules, so that a training gives the same bits anywhere. Use
nothing here but + - * / and square roots: the system's `pow` and `exp` differ between machines.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from royals_rules.bots.learning.config import Opponents, TrainingConfig
from royals_rules.bots.scale import scale_of
from royals_rules.bytecode.program import Program

# Work is counted in features read: about what a decision's time goes by.
_WORK_IN_A_DECISION = 40
_WORK_IN_AN_OPTION = 3
_USUAL_GAME_WORK = 2800  # of a game as large as four-player Royals
_USUAL_GAMES = 50_000  # for such a game
# Larger games get more work in all, but fewer games. These bound that, as shares of the usual.
_LEAST_WORK, _MOST_WORK = 1.0, 2.4
_FEWEST_GAMES = 8
_SMALLEST_BATCH, _LARGEST_BATCH = 16, 1200
_FEWEST_CHANGES = 1500  # of the weights, if the batches can be made small enough
_MOST_FOLLOW_UP = 10
_FOLLOW_UP_SHARE = 0.7  # of the games of self-play, for a challenger or for adapting to a line
_USUAL_DECISIONS, _FEW_DECISIONS, _FEWEST_DECISIONS = 8, 5.5, 4  # that one player has in a game

# The level of play: an option that wins this much more often is chosen e times as often. Colder
# players wander among habits that are all about as good, so that their trainings disagree.
TEMPERATURE = 0.024
_MOST_SIDES_AT_FULL = 5  # with more, a win is rarer, so the temperature falls with a fair share
_IN_A_SHORT_DUEL = 1.5  # it is all guessing, and colder players chase each other in circles
_FIRST_TEMPERATURE = 3.0  # times the last
_FIRST_RATE, _LAST_RATE = 0.08, 0.02
_FIRST_MARGIN, _LAST_MARGIN = 0.6, 0.3
_SETTLED = 0.35  # the share of a training after which its settings hold, and weights are averaged


@dataclass(frozen=True)
class Schedule:
    """A setting that moves evenly from its first value to its last, and then holds."""

    first: float
    last: float
    until: float  # the share of the training that the move takes

    def at(self, along: float) -> float:
        """Return the value when this share of the training is done."""
        return self.first + (self.last - self.first) * min(along / self.until, 1.0)


@dataclass(frozen=True)
class Settings:
    """What a training learns with."""

    temperature: Schedule
    rate: Schedule  # how far a row of weights moves in one step
    # How much the margin counts beside the win. It guides the first games. Some stays, so that
    # players still take points when the game is as good as decided.
    margin_weight: Schedule
    averaged_from: float  # the result is the mean of the weights from this share of the training on


def game_work(program: Program) -> float:
    """Return the work of learning from one game."""
    scale = scale_of(program)
    characters = sum(card.kind >= program.first_character for card in program.cards)
    turns = program.players * program.rounds * program.picks
    collected = min(len(program.cards) - characters, turns)
    features = characters + collected / 2 + program.players * (2 + 2 * len(program.counters))
    decision = _WORK_IN_A_DECISION + features + _WORK_IN_AN_OPTION * scale.options
    return max(scale.decisions, 1) * decision + scale.steps


def length_of(program: Program) -> float:
    """Return how many times as much work a game is as one of four-player Royals."""
    return game_work(program) / _USUAL_GAME_WORK


def usual_games(program: Program) -> int:
    """Return how many games of self-play a variant gets, unless a number is given."""
    size = length_of(program)
    work = min(max(math.sqrt(size), _LEAST_WORK), _MOST_WORK)
    return max(int(_USUAL_GAMES * work / size), _FEWEST_GAMES)


@dataclass(frozen=True)
class TrainingRun:
    """Training `number` under some rules. Those of other numbers are independent."""

    program: Program
    config: TrainingConfig
    number: int

    @cached_property
    def self_play_games(self) -> int:
        """The games of self-play: of this training, or of the one that it goes on from."""
        return self.config.games or usual_games(self.program)

    @property
    def start(self) -> TrainingRun | None:
        """The training that this one goes on from, if any."""
        if self.config.opponents is not Opponents.SELF_PLAY:
            return TrainingRun(self.program, TrainingConfig(self.config.games), self.number)
        return None

    @property
    def games(self) -> int:
        """How many games it plays."""
        if self.config.opponents is Opponents.SELF_PLAY:
            return self.self_play_games
        # A challenger needs time to find the faults of players who have had little themselves.
        enough = min(usual_games(self.program), _MOST_FOLLOW_UP * self.self_play_games)
        return math.ceil(_FOLLOW_UP_SHARE * max(self.self_play_games, enough))

    @property
    def batch(self) -> int:
        """How many decisions, in whole games, are learnt from between two changes of the weights."""
        decisions = self.games * scale_of(self.program).decisions
        return min(max(int(decisions / _FEWEST_CHANGES), _SMALLEST_BATCH), _LARGEST_BATCH)

    @property
    def work(self) -> float:
        """How long it takes, in the unit of `game_work`."""
        return self.games * game_work(self.program)

    @property
    def settings(self) -> Settings:
        """The settings. Players are colder in a long game, and in a very short one.

        In a long game each decision matters less, and in a short one a single slip loses it.
        """
        decisions = max(scale_of(self.program).decisions / self.program.players, _FEWEST_DECISIONS)
        level = TEMPERATURE * min(
            math.sqrt(_USUAL_DECISIONS / decisions), decisions / _FEW_DECISIONS
        )
        if self.program.players == 2 and decisions == _FEWEST_DECISIONS:
            level = TEMPERATURE * _IN_A_SHORT_DUEL
        level *= min(_MOST_SIDES_AT_FULL / self.program.sides, 1)
        if self.config.opponents is Opponents.FINISHED_PLAYERS:
            # Nobody will answer a challenger, so it need not mix, nor be steady.
            return Settings(
                temperature=Schedule(level / 2, level / 8, until=1),
                rate=Schedule(_FIRST_RATE, 0, until=1),
                margin_weight=Schedule(0.05, 0, until=0.5),
                averaged_from=1,
            )
        return Settings(
            temperature=Schedule(
                level * (1 if self.start else _FIRST_TEMPERATURE), level, _SETTLED
            ),
            rate=Schedule(_FIRST_RATE, _LAST_RATE, _SETTLED),
            margin_weight=Schedule(
                _LAST_MARGIN if self.start else _FIRST_MARGIN, _LAST_MARGIN, _SETTLED
            ),
            averaged_from=_SETTLED,
        )
