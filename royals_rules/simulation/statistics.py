"""Running sums of per-game numbers, and the 95% intervals that come from them.

Every figure is a ratio of two sums over games, so the game is the unit of sampling. Trained players
add a second kind of luck: that of their training. Sums are then also kept by training, and an
interval reaches as far as the wider of two says: the games', or Student's over the trainings.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from royals_rules.support import limits

Numbers = NDArray[np.float64]
ALPHA = 0.05
_DIGITS = 6
_ROUNDING = 1e-13  # a variance this small beside its terms is only rounding


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval. `value` is None if there was nothing to measure."""

    value: float | None
    low: float
    high: float


def estimate(value: float | None, low: float, high: float) -> Estimate:
    """Return an estimate, rounded so that its JSON is short."""

    def rounded(number: float) -> float:
        return round(float(number), _DIGITS) + 0.0

    return Estimate(None if value is None else rounded(value), rounded(low), rounded(high))


def difference_of(before: Estimate, after: Estimate) -> Estimate:
    """Return one estimate minus an independent other, by adding their errors in squares."""
    first, second = before.value or 0.0, after.value or 0.0
    below = math.hypot(second - after.low, before.high - first)
    above = math.hypot(after.high - second, first - before.low)
    return estimate(second - first, second - first - below, second - first + above)


def critical_value(games: int, alpha: float = ALPHA) -> float:
    """Return how many standard errors Student's two-sided interval reaches."""
    from scipy.special import stdtrit

    return float(stdtrit(games - 1, 1 - alpha / 2))


class Trainings(NamedTuple):
    """Which sets of trained players played some games."""

    first: int  # the number of the first set
    played: Numbers  # by set and game: 1 where it played


@dataclass
class ByTraining:
    """The same sums, apart for each set of trained players."""

    first: int  # the number of the first set
    games: Numbers  # by training
    sums: Numbers  # by training, and then as the whole's sums are

    @classmethod
    def of(cls, trainings: Trainings, sums: Numbers) -> ByTraining:
        """Return the sums of some sets, with how many games each played."""
        return cls(trainings.first, trainings.played.sum(axis=1), sums)

    def __add__(self, other: ByTraining) -> ByTraining:
        first = min(self.first, other.first)
        count = max(part.first + len(part.games) for part in (self, other)) - first
        total = ByTraining(first, np.zeros(count), np.zeros((count, *self.sums.shape[1:])))
        for part in (self, other):
            own = slice(part.first - first, part.first - first + len(part.games))
            total.games[own] += part.games
            total.sums[own] += part.sums
        return total

    def half_width(self, deviations: Numbers, alpha: float) -> Any:
        """Return half an interval's width, given each training's part of the figure's error.

        The last axis of `deviations` is the training.
        """
        trainings = int(np.count_nonzero(self.games))
        if trainings < 2:
            return np.zeros(deviations.shape[:-1])
        variance = (deviations**2).sum(axis=-1) * trainings / (trainings - 1)
        return critical_value(trainings, alpha) * np.sqrt(variance)


def _added(first: ByTraining | None, second: ByTraining | None) -> ByTraining | None:
    return first + second if first and second else None


@dataclass
class Moments:
    """Sums and sums of products of the columns x, y (and, for a second variant, x, y again)."""

    games: int
    sums: Numbers  # by column and figure
    products: Numbers  # by column, column and figure
    by_training: ByTraining | None = None

    @classmethod
    def of(
        cls, columns: Sequence[Any], games: int, trainings: Sequence[Trainings | None] = ()
    ) -> Moments:
        """Sum up columns that are by figure and game, or that broadcast to that.

        `trainings` go with the columns, as line-ups of two lengths share out their games differently.
        """
        rows = [np.atleast_2d(np.asarray(column, dtype="d")) for column in columns]
        figures = max(len(row) for row in rows) if all(map(len, rows)) else 0
        rows = [row if row.shape[1] == games else np.repeat(row, games, axis=1) for row in rows]
        sums, products = np.empty((len(rows), figures)), np.empty((len(rows), len(rows), figures))
        for i, a in enumerate(rows):
            sums[i] = np.einsum("fg->f", a)
            for j, b in enumerate(rows[: i + 1]):
                products[i, j] = products[j, i] = np.einsum("fg,fg->f", a, b)
        if not (sets := [each for each in trainings if each]):
            return cls(games, sums, products)
        apart = np.empty((len(sets[0].played), *sums.shape))
        for i, a in enumerate(rows):
            apart[:, i] = np.einsum("tg,fg->tf", sets[i].played, a)
        return cls(games, sums, products, ByTraining.of(sets[0], apart))

    def __add__(self, other: Moments) -> Moments:
        return Moments(
            self.games + other.games,
            self.sums + other.sums,
            self.products + other.products,
            _added(self.by_training, other.by_training),
        )

    def __len__(self) -> int:
        return int(self.sums.shape[1])

    def arm(self, index: int) -> Moments:
        """Return one variant's part of a paired run."""
        part = slice(2 * index, 2 * index + 2)
        apart = self.by_training and replace(self.by_training, sums=self.by_training.sums[:, part])
        return Moments(self.games, self.sums[part], self.products[part, part], apart)

    def ratio(self, figure: int = 0) -> float | None:
        """Return a figure's value, or None if there was nothing to measure."""
        x, y = self.sums[:2, figure]
        return float(x / y) if y else None

    def _gradient(self, figure: int) -> Numbers:
        """Return how the ratio changes with each of its two sums."""
        x, y = self.sums[:2, figure]
        return np.array([1 / y, -x / y**2])

    def _error(self, gradient: Numbers, figure: int) -> float:
        """Return a standard error, by the delta method."""
        if self.games < 2:
            return math.inf
        terms = (
            np.outer(gradient, gradient) * self.products[: len(gradient), : len(gradient), figure]
        )
        variance = math.fsum(terms.flat)
        is_rounding = variance <= _ROUNDING * np.abs(terms).sum()
        return 0.0 if is_rounding else math.sqrt(variance * self.games / (self.games - 1))

    def error(self, figure: int = 0) -> float:
        """Return the standard error of a figure."""
        return self._error(self._gradient(figure), figure)

    def _half_width(self, gradient: Numbers, figure: int, alpha: float) -> float:
        """Return half an interval's width, for the luck of the games and of the trainings."""
        half_width = critical_value(self.games, alpha) * self._error(gradient, figure)
        if self.by_training and half_width:
            parts = self.by_training.sums[:, : len(gradient), figure]
            half_width = max(
                half_width,
                float(self.by_training.half_width((parts * gradient).sum(axis=1), alpha)),
            )
        return half_width

    def ratios_by_training(self, figure: int = 0) -> list[float]:
        """Return a figure's value for each set of trained players that measured it."""
        if not self.by_training:
            return []
        return [float(x / y) for x, y in self.by_training.sums[:, :2, figure] if y]

    def mean(self, figure: int = 0, alpha: float = ALPHA) -> Estimate:
        """Return a figure with Student's t interval."""
        value = self.ratio(figure)
        if value is None or self.games < 2:
            return estimate(value, -limits.NUMBER, limits.NUMBER)
        half_width = self._half_width(self._gradient(figure), figure, alpha)
        return estimate(value, value - half_width, value + half_width)

    def rate(self, figure: int = 0, alpha: float = ALPHA) -> Estimate:
        """Return a rate with Clopper and Pearson's interval at the effective sample size.

        Unlike Student's, it holds near 0 and 1.
        """
        from scipy.special import betaincinv

        value = self.ratio(figure)
        if value is None:
            return estimate(None, 0, 1)
        error = self.error(figure)
        if not 0 < error < math.inf or not 0 < value < 1:
            # All games agreed: allow for a kind of game that is too rare to have come up.
            informative = self.sums[1, figure] ** 2 / self.products[1, 1, figure]
            usual = 1 - unseen_rate(informative, alpha)
            return estimate(value, value * usual, 1 - (1 - value) * usual)
        if self.by_training:
            half_width = self._half_width(self._gradient(figure), figure, alpha)
            error = half_width / critical_value(self.games, alpha)
        size = value * (1 - value) / error**2
        hits, misses = value * size, (1 - value) * size
        return estimate(
            value,
            betaincinv(hits, misses + 1, alpha / 2),
            betaincinv(hits + 1, misses, 1 - alpha / 2),
        )

    def difference(self, figure: int = 0, alpha: float = ALPHA) -> Estimate:
        """Return the second variant's figure minus the first's, from the paired games."""
        a, b = self.arm(0), self.arm(1)
        first, second = a.ratio(figure), b.ratio(figure)
        if first is None or second is None or self.games < 2:
            return estimate(
                None if first is None or second is None else second - first,
                -limits.NUMBER,
                limits.NUMBER,
            )
        gradient = np.concatenate([-a._gradient(figure), b._gradient(figure)])
        half_width = self._half_width(gradient, figure, alpha)
        return estimate(second - first, second - first - half_width, second - first + half_width)


@dataclass
class Joint:
    """Sums of several per-game numbers, and of their products, for a figure made from them all."""

    games: int
    sums: Numbers
    products: Numbers
    split: int  # how many of the numbers are the first variant's
    by_training: ByTraining | None = None

    @classmethod
    def of(cls, blocks: Sequence[Numbers], trainings: Trainings | None = None) -> Joint:
        """There is a block for each variant, by number and game."""
        rows = np.concatenate(blocks)
        products = np.einsum("ig,jg->ij", rows, rows)
        apart = None
        if trainings is not None:
            apart = ByTraining.of(trainings, np.einsum("tg,ig->ti", trainings.played, rows))
        return cls(rows.shape[1], rows.sum(axis=1), products, len(blocks[0]), apart)

    def __add__(self, other: Joint) -> Joint:
        games = self.games + other.games
        return Joint(
            games,
            self.sums + other.sums,
            self.products + other.products,
            self.split,
            _added(self.by_training, other.by_training),
        )

    def arm(self, index: int) -> Joint:
        """Return one variant's part of a paired run."""
        part = slice(self.split, None) if index else slice(self.split)
        apart = self.by_training and replace(self.by_training, sums=self.by_training.sums[:, part])
        sums = self.sums[part]
        return Joint(self.games, sums, self.products[part, part], len(sums), apart)

    @property
    def means(self) -> Numbers:
        return self.sums / self.games

    def half_width(self, weights: Numbers, alpha: float) -> Any:
        """Return half the width of the interval of each weighted sum of the means."""
        if self.games < 2:
            return np.full(weights.shape[:-1], float(limits.NUMBER))
        spread = self.products / self.games - np.outer(self.means, self.means)
        variance = np.einsum("...i,ij,...j->...", weights, spread, weights) / (self.games - 1)
        half_width = critical_value(self.games, alpha) * np.sqrt(np.maximum(variance, 0))
        if not self.by_training:
            return half_width
        surplus = self.by_training.sums - np.outer(self.by_training.games, self.means)
        deviations = np.einsum("...i,ti->...t", weights, surplus) / self.games
        return np.maximum(half_width, self.by_training.half_width(deviations, alpha))


def unseen_rate(games: float, alpha: float) -> float:
    """Return how common a kind of game may be, and yet not come up in so many."""
    return float(1 - (alpha / 2) ** (1 / games))
