"""What is gathered from watched games, and the figures that come from it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from royals_rules.analysis.metrics import METRICS, Metric, RunKind
from royals_rules.analysis.metrics.front_runner import leader_wins
from royals_rules.analysis.metrics.named import place_of, played_by, taken
from royals_rules.analysis.metrics.skill import challenger_share
from royals_rules.analysis.names import prompt_of
from royals_rules.analysis.records import (
    CharacterDetails,
    ChoiceFigures,
    RuleFigures,
    ScoreCardFigures,
    VariantFigures,
)
from royals_rules.bytecode.program import Handler
from royals_rules.simulation import results
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.job import Statistic, Sums, moments, take_statistics
from royals_rules.simulation.statistics import ALPHA, Estimate, Moments

NO_BINS = range(0)
FEWEST_GAMES = 30  # a handful can all come out alike by chance, which would look like certainty
_MOST_BINS = 24
_SPREAD = 3  # standard deviations that the bins cover on each side


@dataclass(frozen=True)
class Totals:
    """What some games add up to."""

    statistics: dict[str, Moments] = field(default_factory=dict)  # for tables, charts and findings
    metrics: Sums = field(default_factory=dict)  # what each metric gathered, by its name

    def __add__(self, other: Totals) -> Totals:
        return Totals(
            statistics={
                name: sums + other.statistics[name] for name, sums in self.statistics.items()
            },
            metrics={name: sums + other.metrics[name] for name, sums in self.metrics.items()},
        )


def _round_picks(batch: Batch) -> tuple[Any, Any]:
    """Measure each character's share of a round's picks, one round after another."""
    picks = batch["round_plays"]
    totals = np.broadcast_to(picks.sum(axis=1, keepdims=True), picks.shape)
    return picks.reshape(-1, batch.games), totals.reshape(-1, batch.games)


def _times_asked(batch: Batch) -> Any:
    """Return, by answer and game, how often the answer's choice was asked."""
    answers = batch["answers"]
    asked = np.empty_like(answers)
    for choice in batch.arm.program.choices:
        own = slice(choice.first_answer, choice.first_answer + len(choice.labels))
        asked[own] = answers[own].sum(axis=0)
    return asked


_STATISTICS: dict[str, Statistic] = {
    **results.TABLE_STATISTICS,
    "round_picks": _round_picks,
    "leader_wins": leader_wins,
    "stages": lambda batch: (batch["stages"], 1),
    # By character:
    "played_by": played_by,
    "gained": lambda batch: (batch["gained"], batch["plays"]),
    # By score card:
    "taken": taken,
    "kept": lambda batch: (batch["keepers"] > 0, 1),
    "keeper_wins": lambda batch: (batch["keeper_shares"], batch["keepers"] * SHARE),
    "top_wins": lambda batch: (batch["top_shares"], (batch["top_holders"] > 0) * SHARE),
    "top_holders": lambda batch: (batch["top_holders"], batch["top_holders"] > 0),
    # By answer of a labelled choice:
    "asked": lambda batch: (_times_asked(batch), 1),
    "answers": lambda batch: (batch["answers"], _times_asked(batch)),
    "chosen": lambda batch: (batch["answers"], batch["on_offer"]),
    "on_offer": lambda batch: (batch["on_offer"], 1),
    "sure_answers": lambda batch: (batch["sure_answers"], batch["on_offer"]),
    # By handler, of which the characters' actions come first:
    "runs": lambda batch: (batch["entered"], 1),
    "ran": lambda batch: (batch["entered"] > 0, 1),
    "idle": lambda batch: (batch["idle"], batch["entered"]),
    "worked": lambda batch: (batch["entered"] > batch["idle"], 1),
}


def metrics_of(run: RunKind) -> list[Metric]:
    """Return the metrics that are measured in one kind of run."""
    return [metric for metric in METRICS.values() if metric.run is run]


def gather_metrics(metrics: Iterable[Metric], *batches: Batch) -> Totals:
    """Gather some metrics. With two batches, the sums are paired game by game."""
    return Totals(metrics={metric.name: metric.gather(*batches) for metric in metrics})


def gather_wins(batch: Batch) -> Totals:
    """Gather the wins of the line-up's first bot, and its edge over a fair share as `skill`."""
    wins = moments(lambda batch: (challenger_share(batch), SHARE), batch)
    return Totals({"wins": wins}, gather_metrics(metrics_of(RunKind.SKILL), batch).metrics)


def gather_scores(batch: Batch) -> Totals:
    """Gather only what `score_bins` needs."""
    return Totals(statistics={"seat_scores": moments(_STATISTICS["seat_scores"], batch)})


def gather_all(bins: range, batch: Batch) -> Totals:
    """Gather every statistic, and the metrics of the main run.

    `bins` has the lowest score of each bin; scores outside them count in the end ones.
    """
    statistics = take_statistics(_STATISTICS, batch)
    if bins:
        bin_of_score = np.clip((batch["scores"] - bins.start) // bins.step, 0, len(bins) - 1)
        counts = (bin_of_score == np.arange(len(bins))[:, None, None]).sum(axis=1)
        statistics["spread"] = moments(lambda batch: (counts, batch.arm.program.players), batch)
    return Totals(statistics, gather_metrics(metrics_of(RunKind.MAIN), batch).metrics)


def score_bins(pilots: Iterable[Sample]) -> range:
    """Return bins that hold nearly all the scores of these short runs."""
    ends = []
    for pilot in pilots:
        scores = pilot.statistics["seat_scores"]
        mean = scores.sums[0].mean() / scores.games
        deviation = math.sqrt(max(scores.products[0, 0].mean() / scores.games - mean**2, 0))
        ends += [math.floor(mean - _SPREAD * deviation), math.ceil(mean + _SPREAD * deviation)]
    return range(min(ends), max(ends) + 1, (max(ends) - min(ends)) // _MOST_BINS + 1)


@dataclass(frozen=True)
class Sample:
    """The games of one variant in one run."""

    arm: Arm
    games: int
    totals: Totals
    bins: range = NO_BINS

    def __add__(self, later: Sample) -> Sample:
        """Add further games, which further sets of trained players may have played."""
        lineup = replace(self.arm.lineup, trainings=later.arm.lineup.training_numbers.stop)
        arm = replace(self.arm, lineup=lineup)
        return Sample(arm, self.games + later.games, self.totals + later.totals, self.bins)

    @property
    def can_prove(self) -> bool:
        """Whether its intervals can be trusted. One training hides how much trainings differ."""
        return self.games >= FEWEST_GAMES and self.arm.lineup.trainings != 1

    @property
    def bots(self) -> str:
        """The names of the bots that played."""
        return ", ".join(self.arm.lineup.names)

    @property
    def statistics(self) -> dict[str, Moments]:
        """The sums of each statistic, by its name."""
        return self.totals.statistics

    def metric(self, name: str, alpha: float = ALPHA) -> Estimate:
        """Return the estimate of one metric."""
        return METRICS[name].estimate(self.totals.metrics[name], alpha)

    def metrics(self) -> dict[str, Estimate]:
        """Return the estimate of each metric that was gathered."""
        return {name: self.metric(name) for name in METRICS if name in self.totals.metrics}

    def figure(self, metric: Metric, alpha: float = ALPHA) -> Estimate | None:
        """Return the estimate of a metric, a card's rate or a measure, if it was gathered."""
        if metric.name in self.totals.metrics:
            return metric.estimate(self.totals.metrics[metric.name], alpha)
        if not (place := place_of(self.arm.program, metric.name)):
            return None
        sums, index = self.statistics[place[0]], place[1]
        return sums.rate(index, alpha) if metric.is_share else sums.mean(index, alpha)

    def rate(self, statistic: str, index: int = 0, alpha: float = ALPHA) -> Estimate:
        """Return a statistic that is a share. `index` picks the seat, character, round or handler."""
        return self.statistics[statistic].rate(index, alpha)

    def value(self, statistic: str, index: int = 0) -> float:
        """Return a statistic without its interval, or 0 if there was nothing to statistic."""
        return self.statistics[statistic].ratio(index) or 0.0

    def handlers(self, *roles: str) -> list[tuple[int, Handler]]:
        """Return the handlers that have these roles, each after its index."""
        handlers = enumerate(self.arm.program.handlers)
        return [(index, handler) for index, handler in handlers if handler.role in roles]

    def _characters(self) -> dict[str, CharacterDetails]:
        characters = results.character_figures(self.arm, self.statistics)
        details: dict[str, CharacterDetails] = {}
        for index, (id, figures) in enumerate(characters.items()):
            in_each_round = range(index, len(self.statistics["round_picks"]), len(characters))
            details[id] = {
                **figures,
                "play_rate": self.rate("played_by", index),
                "points_gained": self.statistics["gained"].mean(index),
                "idle_rate": self.rate("idle", index),
                "pick_rate_by_round": [self.rate("round_picks", at) for at in in_each_round],
            }
        return details

    def _rules(self, role: str) -> dict[str, RuleFigures]:
        return {
            handler.id: RuleFigures(
                per_game=self.statistics["runs"].mean(index),
                share_of_games=self.rate("ran", index),
                idle_rate=self.rate("idle", index),
            )
            for index, handler in self.handlers(role)
        }

    def _score_cards(self) -> dict[str, ScoreCardFigures]:
        program = self.arm.program
        in_game = {card.kind for card in program.cards}
        return {
            kind.id: ScoreCardFigures(
                take_rate=self.rate("taken", index),
                win_rate=self.rate("keeper_wins", index),
                share_of_games=self.rate("kept", index),
            )
            for index, kind in enumerate(program.kinds[: program.first_character])
            if index in in_game
        }

    def _choices(self) -> list[ChoiceFigures]:
        return [
            ChoiceFigures(
                role=choice.handler.role,
                rule=choice.handler.id,
                number=choice.number,
                question="may" if choice.is_yes_or_no else "label",
                per_game=self.statistics["asked"].mean(choice.first_answer),
                answers={
                    label: self.rate("answers", index)
                    for index, label in enumerate(choice.labels, start=choice.first_answer)
                },
                prompt=prompt_of(self.arm.program, choice),
            )
            for choice in self.arm.program.choices
        ]

    def figures(self) -> VariantFigures:
        """Return all the figures but the metrics."""
        program = self.arm.program
        return VariantFigures(
            sides=program.sides,
            truncated=results.games_cut_short(self.statistics),
            seats=results.seat_figures(self.statistics),
            measures=results.measure_figures(self.arm, self.statistics),
            characters=self._characters(),
            score_cards=self._score_cards(),
            choices=self._choices(),
            triggers=self._rules("trigger"),
            actions=self._rules("action"),
            leader_wins=[self.rate("leader_wins", stage) for stage in range(program.stages)],
            score_spread=[
                {"from": low, "to": low + self.bins.step - 1, "share": self.rate("spread", index)}
                for index, low in enumerate(self.bins)
            ],
        )
