"""What one trained bot of a line-up is to learn, whatever the rules."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

USUAL_TRAININGS = 8
MOST_TRAININGS = 64
MOST_GAMES = 100_000_000


class Opponents(IntEnum):
    """Whom the learner meets. All but the first go on from players who have learnt by SELF_PLAY."""

    SELF_PLAY = 0  # itself, in every seat
    FINISHED_PLAYERS = 1  # it has one side, and they no longer learn: it becomes a challenger
    FIXED_LINE = 2  # itself, but one side follows a line of picks: it adapts to that line


@dataclass(frozen=True)
class TrainingConfig:
    """How players come to be trained."""

    games: int | None = None  # of self-play; None for the usual number under the rules
    opponents: Opponents = Opponents.SELF_PLAY
    line: tuple[int, ...] = ()  # the kinds that a FIXED_LINE picks, in order
