"""The figures that `simulate` gives."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.figures import INTERVALS, interval
from royals_rules.simulation.job import Measure, Part, Sums, take_measures
from royals_rules.simulation.statistics import Estimate
from royals_rules.support import limits
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.text import counted
from royals_rules.wording.words import Words

_BAR_WIDTH = 16
Figures = dict[str, Estimate]


def _by_bot(batch: Batch, fact: str) -> tuple[Any, Any]:
    lineup = batch.arm.lineup
    if len(lineup.names) == 1:
        return batch[fact].sum(axis=0), batch.arm.program.players
    bots = np.array([lineup.names.index(slot.name) for slot in lineup.slots])[batch.slots]
    seated = bots == np.arange(len(lineup.names))[:, None, None]
    return (seated * batch[fact]).sum(axis=1), seated.sum(axis=1)


def _bot_wins(batch: Batch) -> tuple[Any, Any]:
    shares, seats = _by_bot(batch, "shares")
    return shares, seats * SHARE


def shared_wins(batch: Batch) -> tuple[Any, Any]:
    return batch["shares"].max(axis=0) < SHARE, 1


TABLE_MEASURES: dict[str, Measure] = {
    "seat_wins": lambda batch: (batch["shares"], SHARE),
    "seat_scores": lambda batch: (batch["scores"], 1),
    "picks": lambda batch: (batch["plays"], batch["plays"].sum(axis=0)),
    "character_wins": lambda batch: (batch["play_shares"], batch["plays"] * SHARE),
    "cut_short": lambda batch: (batch["cut_short"], 1),
}
_MEASURES: dict[str, Measure] = {
    **TABLE_MEASURES,
    "bot_wins": _bot_wins,
    "bot_scores": lambda batch: _by_bot(batch, "scores"),
    "shared_wins": shared_wins,
}


def summarise(batch: Batch) -> Sums:
    return take_measures(_MEASURES, batch)


def seat_figures(sums: Sums) -> list[dict[str, Any]]:
    wins, scores = sums["seat_wins"], sums["seat_scores"]
    return [
        {"seat": seat + 1, "win_rate": wins.rate(seat), "score": scores.mean(seat)}
        for seat in range(len(wins))
    ]


def character_figures(arm: Arm, sums: Sums) -> dict[str, Figures]:
    return {
        id: {"pick_rate": sums["picks"].rate(index), "win_rate": sums["character_wins"].rate(index)}
        for index, id in enumerate(arm.program.characters)
    }


@dataclass(frozen=True)
class Results(Shown):
    """What `simulate` measured. Seats, bots and characters map figures' names to `Estimate`s."""

    variant: str
    players: int
    sides: int
    games: int
    seed: int
    truncated: int  # games cut short at the limit of steps
    seats: list[dict[str, Any]]
    bots: dict[str, Figures]
    characters: dict[str, Figures]
    shared_wins: Estimate
    _names: dict[str, str] = field(repr=False)

    def _blocks(self) -> Iterator[Block]:
        run = f"{counted(self.games, 'game')}, {self.players} players, {', '.join(self.bots)}"
        fair = f"A fair share of the wins is {1 / self.sides:.1%}. {INTERVALS}"
        best = max(seat["win_rate"].value for seat in self.seats) or 1
        rows: list[Sequence[object]] = [
            (
                seat["seat"],
                interval(seat["win_rate"]),
                "█" * round(_BAR_WIDTH * seat["win_rate"].value / best),
                interval(seat["score"], percent=False),
            )
            for seat in self.seats
        ]
        yield Block(f"{self.variant}: {run}, seed {self.seed}", [fair])
        yield Block(headings=("Seat", "Wins", "", "Average score"), rows=rows)
        if len(self.bots) > 1:
            rows = [
                (name, interval(bot["win_rate"]), interval(bot["score"], percent=False))
                for name, bot in self.bots.items()
            ]
            yield Block(headings=("Bot", "Wins", "Average score"), rows=rows)
        rows = [
            (self._names[id], interval(found["pick_rate"]), interval(found["win_rate"]))
            for id, found in self.characters.items()
        ]
        yield Block(headings=("Character", "Share of picks", "Wins when played"), rows=rows)
        yield Block(
            paragraphs=[f"Shared wins: {interval(self.shared_wins)}", *cut_short(self.truncated)]
        )


def cut_short(games: int) -> list[str]:
    reached = f"{counted(games, 'game')} reached {limits.STEPS_PER_GAME:,} steps"
    return [f"{reached}; such a game is cut short and scored as it stands."] * bool(games)


def results_of(w: Words, arm: Arm, seed: int, part: Part) -> Results:
    sums = part.sums
    bots = {
        bot: {"win_rate": sums["bot_wins"].rate(index), "score": sums["bot_scores"].mean(index)}
        for index, bot in enumerate(arm.lineup.names)
    }
    truncated = int(sums["cut_short"].sums[0, 0])
    return Results(
        w.title,
        arm.program.players,
        arm.program.sides,
        part.games,
        seed,
        truncated,
        seat_figures(sums),
        bots,
        character_figures(arm, sums),
        sums["shared_wins"].rate(),
        {id: w.name(id) for id in arm.program.characters},
    )
