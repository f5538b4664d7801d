"""The figures that `simulate` gives."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from royals_rules.bots.compiled.facts import SHARE
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.job import Measure, Part, Sums, take_measures
from royals_rules.simulation.statistics import Estimate

JSON_FORMAT = 1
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


MEASURES: dict[str, Measure] = {
    "seat_wins": lambda batch: (batch["shares"], SHARE),
    "seat_scores": lambda batch: (batch["scores"], 1),
    "bot_wins": _bot_wins,
    "bot_scores": lambda batch: _by_bot(batch, "scores"),
    "picks": lambda batch: (batch["plays"], batch["plays"].sum(axis=0)),
    "character_wins": lambda batch: (batch["play_shares"], batch["plays"] * SHARE),
    "shared_wins": shared_wins,
    "cut_short": lambda batch: (batch["cut_short"], 1),
}


def summarise(batch: Batch) -> Sums:
    return take_measures(MEASURES, batch)


def plain(value: Any) -> Any:
    """Estimates as JSON, wherever they are."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, dict):
        return {str(key): plain(inner) for key, inner in value.items()}
    return [plain(inner) for inner in value] if isinstance(value, list | tuple) else value


def seat_figures(sums: Sums) -> list[Figures]:
    return [
        {"win_rate": sums["seat_wins"].rate(seat), "score": sums["seat_scores"].mean(seat)}
        for seat in range(len(sums["seat_wins"]))
    ]


def numbered(seats: list[Figures]) -> list[dict[str, Any]]:
    return [{"seat": number, **figures} for number, figures in enumerate(seats, start=1)]


def character_figures(arm: Arm, sums: Sums) -> dict[str, Figures]:
    return {
        id: {"pick_rate": sums["picks"].rate(index), "win_rate": sums["character_wins"].rate(index)}
        for index, id in enumerate(arm.program.characters)
    }


@dataclass(frozen=True)
class Results:
    """What `simulate` measured. Seats, bots and characters map figures' names to `Estimate`s."""

    variant: str
    players: int
    sides: int
    games: int
    seed: int
    truncated: int  # games cut short at the limit of steps
    seats: list[Figures]
    bots: dict[str, Figures]
    characters: dict[str, Figures]
    shared_wins: Estimate

    def to_dict(self) -> dict[str, Any]:
        """The document that `--json` prints."""
        return {"format": JSON_FORMAT, **plain(vars(self) | {"seats": numbered(self.seats)})}


def results_of(name: str, arm: Arm, seed: int, part: Part) -> Results:
    sums = part.sums
    bots = {
        bot: {"win_rate": sums["bot_wins"].rate(index), "score": sums["bot_scores"].mean(index)}
        for index, bot in enumerate(arm.lineup.names)
    }
    truncated = int(sums["cut_short"].sums[0, 0])
    return Results(
        name,
        arm.program.players,
        arm.program.sides,
        part.games,
        seed,
        truncated,
        seat_figures(sums),
        bots,
        character_figures(arm, sums),
        sums["shared_wins"].rate(),
    )
