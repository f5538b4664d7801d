"""A run cut into batches. Batches depend only on the job, never on who plays them."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from royals_rules.engine import loader
from royals_rules.simulation.arena import Arena, Arm, Batch
from royals_rules.simulation.statistics import Moments

# A statistic gives a numerator and a denominator, each by figure and game.
Statistic = Callable[[Batch], tuple[Any, Any]]
Sums = dict[str, Any]  # `Moments`, or anything else that can be added

BatchRange = tuple[int, int]  # the number of the first game, and how many

_EFFORT_PER_BATCH = 20_000
_MOST_GAMES = 8000
_MOST_FACTS = 1_000_000


@dataclass(frozen=True)
class Job:
    """Games to play with each arm, and how to sum them up. With `keeps_rows`, facts are kept too."""

    arms: tuple[Arm, ...]
    seed: int
    games: int
    summarise: Callable[..., Sums]  # from one batch for each arm; it must survive pickling
    keeps_rows: bool = False
    first_game: int = 0

    def batches(self) -> Iterator[BatchRange]:
        """Yield batches that each take a moment, and little memory."""
        effort = sum(arm.lineup.effort for arm in self.arms)
        facts = sum(math.prod(shape) for arm in self.arms for shape in arm.shapes.values())
        size = max(min(_EFFORT_PER_BATCH // effort, _MOST_FACTS // facts, _MOST_GAMES), 1)
        for first in range(0, self.games, size):
            yield self.first_game + first, min(size, self.games - first)


@dataclass
class Part:
    """What some consecutive games add up to."""

    games: int = 0
    sums: Sums = field(default_factory=dict)
    rows: Batch | None = None
    is_whole: bool = True

    def add(self, other: Part) -> None:
        """Add the games that follow these."""
        self.games += other.games
        self.sums |= {
            name: self.sums[name] + more if name in self.sums else more
            for name, more in other.sums.items()
        }


def moments(statistic: Statistic, *batches: Batch) -> Moments:
    """Return a statistic's sums. With two batches they are paired, game by game."""
    columns = [(column, batch.trainings) for batch in batches for column in statistic(batch)]
    return Moments.of(
        [column for column, _ in columns], batches[0].games, [sets for _, sets in columns]
    )


def take_statistics(statistics: dict[str, Statistic], batch: Batch) -> Sums:
    """Return each statistic's sums, by its name."""
    return {name: moments(statistic, batch) for name, statistic in statistics.items()}


class BatchPlayer:
    """Plays a job's batches, on any number of threads."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._tables = [loader.rule_tables(arm.program) for arm in job.arms]
        self._local = threading.local()

    def stop(self) -> None:
        """Make every batch under way, and every later one, end at once."""
        for tables in self._tables:
            tables.stop = 1

    def play(self, first: int, games: int) -> Part:
        """Play the same games with each arm, and sum them up."""
        job = self.job
        if not hasattr(self._local, "arenas"):
            self._local.arenas = [
                Arena(arm, tables, job.seed)
                for arm, tables in zip(job.arms, self._tables, strict=True)
            ]
        batches = [arena.play(first, games) for arena in self._local.arenas]
        finished = min(batch.games for batch in batches)
        for batch in batches:
            batch.games = finished
        sums = job.summarise(*batches) if finished else {}
        return Part(finished, sums, batches[0] if job.keeps_rows else None, finished == games)
