"""What is gathered from watched games, and the figures that come from it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.metrics.front_runner import leader_wins
from royals_rules.bytecode.program import Handler
from royals_rules.simulation import results
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.job import Measure, Sums, moments, take_measures
from royals_rules.simulation.statistics import ALPHA, Estimate, Moments

_MOST_BINS = 24
_SPREAD = 3  # standard deviations that the bins cover on each side


def _round_picks(batch: Batch) -> tuple[Any, Any]:
    picks = batch["round_plays"]
    totals = np.broadcast_to(picks.sum(axis=1, keepdims=True), picks.shape)
    return picks.reshape(-1, batch.games), totals.reshape(-1, batch.games)


_MEASURES: dict[str, Measure] = {
    **results.TABLE_MEASURES,
    "played_by": lambda batch: (batch["users"], batch["holders"]),
    "round_picks": _round_picks,
    "gained": lambda batch: (batch["gained"], batch["plays"]),
    "runs": lambda batch: (batch["entered"], 1),
    "ran": lambda batch: (batch["entered"] > 0, 1),
    "idle": lambda batch: (batch["idle"], batch["entered"]),
    "worked": lambda batch: (batch["entered"] > batch["idle"], 1),
    "leader_wins": leader_wins,
}


def metrics_of(run: str) -> list[str]:
    return [name for name, metric in METRICS.items() if metric.run == run]


def gather_metrics(names: Iterable[str], *batches: Batch) -> Sums:
    return {f"metric:{name}": METRICS[name].gather(*batches) for name in names}


def gather_all(bins: range, batch: Batch) -> Sums:
    """`bins` has the lowest score of each bin; scores outside them count in the end ones."""
    sums = take_measures(_MEASURES, batch) | gather_metrics(metrics_of("main"), batch)
    if bins:
        found = np.clip((batch["scores"] - bins.start) // bins.step, 0, len(bins) - 1)
        counts = (found == np.arange(len(bins))[:, None, None]).sum(axis=1)
        sums["spread"] = moments(lambda batch: (counts, batch.arm.program.players), batch)
    return sums


def score_bins(*pilots: Moments) -> range:
    """Bins for nearly all the scores of these short runs."""
    ends = []
    for scores in pilots:
        mean = scores.sums[0].mean() / scores.games
        deviation = math.sqrt(max(scores.products[0, 0].mean() / scores.games - mean**2, 0))
        ends += [math.floor(mean - _SPREAD * deviation), math.ceil(mean + _SPREAD * deviation)]
    return range(min(ends), max(ends) + 1, (max(ends) - min(ends)) // _MOST_BINS + 1)


@dataclass(frozen=True)
class Sample:
    """One run of one variant."""

    arm: Arm
    games: int
    sums: Sums
    bins: range = range(0)

    @property
    def bots(self) -> str:
        return ", ".join(self.arm.lineup.names)

    def metric(self, name: str, alpha: float = ALPHA) -> Estimate:
        return METRICS[name].estimate(self.sums[f"metric:{name}"], alpha)

    def metrics(self) -> dict[str, Estimate]:
        return {name: self.metric(name) for name in METRICS if f"metric:{name}" in self.sums}

    def rate(self, name: str, figure: int = 0, alpha: float = ALPHA) -> Estimate:
        found: Estimate = self.sums[name].rate(figure, alpha)
        return found

    def value(self, name: str, figure: int = 0) -> float:
        return self.sums[name].ratio(figure) or 0.0

    def characters(self) -> dict[str, dict[str, Any]]:
        figures: dict[str, dict[str, Any]] = results.character_figures(self.arm, self.sums)
        for index, found in enumerate(figures.values()):
            by_round = range(index, len(self.sums["round_picks"]), len(figures))
            found["play_rate"] = self.rate("played_by", index)
            found["points_gained"] = self.sums["gained"].mean(index)
            found["idle_rate"] = self.rate("idle", index)
            found["pick_rate_by_round"] = [self.rate("round_picks", at) for at in by_round]
        return figures

    def handlers(self, *roles: str) -> list[tuple[int, Handler]]:
        return [found for found in enumerate(self.arm.program.handlers) if found[1].role in roles]

    def rules(self, role: str) -> dict[str, results.Figures]:
        return {
            handler.id: {
                "per_game": self.sums["runs"].mean(index),
                "share_of_games": self.rate("ran", index),
                "idle_rate": self.rate("idle", index),
            }
            for index, handler in self.handlers(role)
        }

    def figures(self) -> dict[str, Any]:
        """All but the metrics, as the JSON has them."""
        return {
            "sides": self.arm.program.sides,
            "truncated": int(self.sums["cut_short"].sums[0, 0]),
            "seats": results.seat_figures(self.sums),
            "characters": self.characters(),
            "triggers": self.rules("trigger"),
            "actions": self.rules("action"),
            "leader_wins": [self.rate("leader_wins", at) for at in range(self.arm.program.rounds)],
            "score_spread": [
                {"from": low, "to": low + self.bins.step - 1, "share": self.rate("spread", index)}
                for index, low in enumerate(self.bins)
            ],
        }
