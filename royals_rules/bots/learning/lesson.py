"""One training: how many games it takes, and the settings that it learns with.

All of it follows from the compiled rules, so that a training gives the same bits anywhere. Use
nothing here but + - * / and square roots: the system's `pow` and `exp` differ between machines.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from royals_rules.bots.learning.course import Course, Opponents
from royals_rules.bots.scale import scale_of
from royals_rules.bytecode.program import Program

# Work is counted in features read: about what a decision's time goes by.
_WORK_IN_A_DECISION = 40
_WORK_IN_AN_OPTION = 3
_USUAL_GAME_WORK = 2800  # of a game as large as four-player Royals
_USUAL_GAMES = 70_000  # for such a game
# Larger games get more work in all, but fewer games. These bound that, as shares of the usual.
_LEAST_WORK, _MOST_WORK = 0.7, 2.0
_FEWEST_GAMES = 8
_SMALLEST_BATCH, _LARGEST_BATCH = 16, 900
_FEWEST_CHANGES = 2000  # of the weights, if the batches can be made small enough
_MOST_FOLLOW_UP = 10
_FOLLOW_UP_SHARE = 0.5  # of the games of self-play, for a challenger or for adapting to a line
_USUAL_DECISIONS = 8  # that one player has in a game


@dataclass(frozen=True)
class Schedule:
    """A setting that moves evenly from its first value to its last, as training goes on."""

    first: float
    last: float

    def at(self, along: float) -> float:
        """Return the value when this share of the training is done."""
        return self.first + (self.last - self.first) * min(along, 1.0)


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
class Lesson:
    """Training `number` of a course under some rules. Those of other numbers are independent."""

    program: Program
    course: Course
    number: int

    @cached_property
    def self_play_games(self) -> int:
        """The games of self-play: of this training, or of the one that it goes on from."""
        return self.course.games or usual_games(self.program)

    @property
    def start(self) -> Lesson | None:
        """The training that this one goes on from, if any."""
        if self.course.opponents is Opponents.SELF_PLAY:
            return None
        return Lesson(self.program, Course(self.course.games), self.number)

    @property
    def games(self) -> int:
        """How many games it plays."""
        if not self.start:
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
    def temperature(self) -> Schedule:
        """The difference in the chance of winning that makes one option e times as likely.

        Too cold, and players settle on one habit that a single counter beats. That is likeliest
        with two sides. In a long game each decision matters less, so it is colder.
        """
        decisions = scale_of(self.program).decisions / self.program.players
        shortness = min(math.sqrt(_USUAL_DECISIONS / max(decisions, 1)), 1.3)
        last = shortness * (0.03 if self.program.sides == 2 else 0.048 / self.program.sides)
        if self.course.opponents is Opponents.FINISHED_PLAYERS:
            return Schedule(last, last / 4)  # nobody will answer a challenger, so it need not mix
        if self.start:
            return Schedule(last, last)
        return Schedule(last * (3 if self.program.sides == 2 else 2), last)

    @property
    def rate(self) -> Schedule:
        """How far a row of weights moves in one step."""
        return Schedule(0.08, 0.0)

    @property
    def margin_weight(self) -> Schedule:
        """How much the margin counts beside the win. It guides the first half of self-play.

        A little stays, so that players still take points when the game is as good as decided.
        """
        if self.course.opponents is Opponents.FINISHED_PLAYERS:
            return Schedule(0.05, 0.0)
        return Schedule(0.15 if self.start else 0.6, 0.15)
