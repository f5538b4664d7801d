"""The figures that `simulate` gives. Their records are plain dicts, with the keys of the JSON."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypedDict

import numpy as np

from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.figures import INTERVALS, counted_games, interval, number
from royals_rules.simulation.job import Part, Statistic, Sums, take_statistics
from royals_rules.simulation.statistics import Estimate
from royals_rules.support import limits
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.messages import Message, joined
from royals_rules.wording.variant_names import VariantNames
from royals_rules.wording.words import Words

_BAR_WIDTH = 16


class SeatFigures(TypedDict):
    """How one seat did. Seats count from 1."""

    seat: int
    win_rate: Estimate
    score: Estimate


class BotFigures(TypedDict):
    """How one bot did, in a seat of its own."""

    win_rate: Estimate
    score: Estimate


class CharacterFigures(TypedDict):
    """A character's share of all picks, and how often those who played it won."""

    pick_rate: Estimate
    win_rate: Estimate


def _by_bot(batch: Batch, fact: str) -> tuple[Any, Any]:
    """Return a fact summed over each bot's seats, and how many seats that is."""
    lineup = batch.arm.lineup
    if len(lineup.names) == 1:
        return batch[fact].sum(axis=0), batch.arm.program.players
    bot_in_seat = np.array([lineup.names.index(slot.name) for slot in lineup.slots])[batch.slots]
    is_seated = bot_in_seat == np.arange(len(lineup.names))[:, None, None]
    return (is_seated * batch[fact]).sum(axis=1), is_seated.sum(axis=1)


def _bot_wins(batch: Batch) -> tuple[Any, Any]:
    shares, seats = _by_bot(batch, "shares")
    return shares, seats * SHARE


def shared_wins(batch: Batch) -> tuple[Any, Any]:
    """Measure the games in which nobody has the whole of the win."""
    return batch["shares"].max(axis=0) < SHARE, 1


def measured(batch: Batch) -> tuple[Any, Any]:
    """Return each of the variant's own measures. Those who share a win share its weight."""
    of_winners = np.array([row.of_winners for row in batch.arm.program.measures], bool)
    weights = np.where(of_winners[:, None, None], batch["shares"], 1)
    return (batch["measured"] * weights).sum(axis=1), weights.sum(axis=1)


# What `report` and `compare` measure too.
TABLE_STATISTICS: dict[str, Statistic] = {
    "seat_wins": lambda batch: (batch["shares"], SHARE),
    "seat_scores": lambda batch: (batch["scores"], 1),
    "picks": lambda batch: (batch["plays"], batch["plays"].sum(axis=0)),
    "character_wins": lambda batch: (batch["play_shares"], batch["plays"] * SHARE),
    "measured": measured,
    "cut_short": lambda batch: (batch["cut_short"], 1),
}
_STATISTICS: dict[str, Statistic] = {
    **TABLE_STATISTICS,
    "bot_wins": _bot_wins,
    "bot_scores": lambda batch: _by_bot(batch, "scores"),
    "shared_wins": shared_wins,
}


def summarise(batch: Batch) -> Sums:
    """Return the sums that `results_of` needs from one batch."""
    return take_statistics(_STATISTICS, batch)


def seat_figures(sums: Sums) -> list[SeatFigures]:
    """Return each seat's figures, in order."""
    wins, scores = sums["seat_wins"], sums["seat_scores"]
    return [
        SeatFigures(seat=seat + 1, win_rate=wins.rate(seat), score=scores.mean(seat))
        for seat in range(len(wins))
    ]


def character_figures(arm: Arm, sums: Sums) -> dict[str, CharacterFigures]:
    """Return each character's figures, by its id."""
    picks, wins = sums["picks"], sums["character_wins"]
    return {
        id: CharacterFigures(pick_rate=picks.rate(index), win_rate=wins.rate(index))
        for index, id in enumerate(arm.program.characters)
    }


def measure_figures(arm: Arm, sums: Sums) -> dict[str, Estimate]:
    """Return each of the variant's own measures, by its id."""
    return {
        row.id: sums["measured"].rate(index) if row.is_share else sums["measured"].mean(index)
        for index, row in enumerate(arm.program.measures)
    }


def games_cut_short(sums: Sums) -> int:
    """Return how many games reached the limit of steps."""
    return int(sums["cut_short"].sums[0, 0])


def cut_short_notes(games: int) -> list[str]:
    """Return a note that so many games were cut short, or no note if none was."""
    if not games:
        return []
    return [Message("results.cut_short", games=counted_games(games), steps=limits.STEPS_PER_GAME)]


def _headings(*columns: str) -> list[str]:
    return [Message(f"results.heading.{column}") if column else "" for column in columns]


@dataclass(frozen=True)
class Results(Shown):
    """What `simulate` measured. Seats, bots and characters map figures' names to `Estimate`s."""

    variant: str
    players: int
    sides: int
    games: int
    seed: int
    truncated: int  # games cut short at the limit of steps
    seats: list[SeatFigures]
    measures: dict[str, Estimate]
    bots: dict[str, BotFigures]
    characters: dict[str, CharacterFigures]
    shared_wins: Estimate
    trainings: int  # sets of trained players that shared the games; 0 if no bot is trained
    _names: VariantNames = field(repr=False, compare=False)

    def _blocks(self) -> Iterator[Block]:
        title = Message(
            "results.title",
            variant=self._names.title,
            games=counted_games(self.games),
            players=self.players,
            bots=joined(self.bots),
            seed=self.seed,
        )
        fair_share = number(1 / self.sides, is_share=True)
        yield Block(title, [Message("results.fair_share", share=fair_share, intervals=INTERVALS)])
        yield self._seat_table()
        if len(self.bots) > 1:
            yield self._bot_table()
        yield self._character_table()
        if self.measures:
            yield self._measure_table()
        shared = Message("results.shared_wins", share=interval(self.shared_wins))
        yield Block(paragraphs=[shared, *cut_short_notes(self.truncated), *self._about_bots()])

    def _about_bots(self) -> list[str]:
        """Return a line on the sets of trained players, if any played."""
        return [Message("results.trainings", count=self.trainings)] if self.trainings else []

    def _seat_table(self) -> Block:
        win_rates = [seat["win_rate"].value or 0 for seat in self.seats]
        longest_bar = max(win_rates) or 1
        rows = [
            (
                Message("figure.whole", value=seat["seat"]),
                interval(seat["win_rate"]),
                "█" * round(_BAR_WIDTH * win_rate / longest_bar),
                interval(seat["score"], is_share=False),
            )
            for seat, win_rate in zip(self.seats, win_rates, strict=True)
        ]
        return Block(headings=_headings("seat", "wins", "", "score"), rows=rows)

    def _measure_table(self) -> Block:
        rows = [
            (self._names.measure(id), interval(figure, self._names.rules.is_share(id)))
            for id, figure in self.measures.items()
        ]
        return Block(headings=_headings("measure", ""), rows=rows)

    def _bot_table(self) -> Block:
        rows = [
            (name, interval(bot["win_rate"]), interval(bot["score"], is_share=False))
            for name, bot in self.bots.items()
        ]
        return Block(headings=_headings("bot", "wins", "score"), rows=rows)

    def _character_table(self) -> Block:
        rows = [
            (self._names.card(id), interval(figures["pick_rate"]), interval(figures["win_rate"]))
            for id, figures in self.characters.items()
        ]
        return Block(headings=_headings("character", "picks", "wins_when_played"), rows=rows)


def results_of(words: Words, arm: Arm, seed: int, part: Part) -> Results:
    """Return the results of the games that `part` adds up."""
    sums = part.sums
    bots = {
        bot: BotFigures(win_rate=sums["bot_wins"].rate(index), score=sums["bot_scores"].mean(index))
        for index, bot in enumerate(arm.lineup.names)
    }
    return Results(
        variant=words.title,
        players=arm.program.players,
        sides=arm.program.sides,
        games=part.games,
        seed=seed,
        truncated=games_cut_short(sums),
        seats=seat_figures(sums),
        measures=measure_figures(arm, sums),
        bots=bots,
        characters=character_figures(arm, sums),
        shared_wins=sums["shared_wins"].rate(),
        trainings=arm.lineup.trainings,
        _names=VariantNames(words.rules),
    )
