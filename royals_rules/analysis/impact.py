"""How far a change reaches: how often it comes into play, and whether it moves the winner or the deal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from royals_rules.analysis.metrics.outcome import side_totals
from royals_rules.analysis.sample import gather_metrics, metrics_of
from royals_rules.bytecode.program import Handler
from royals_rules.game.driver import Driver
from royals_rules.language.variant import Variant, program_of, rules_of
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.job import Sums
from royals_rules.simulation.statistics import Moments
from royals_rules.wording.diff import Difference

_DEALS_CHECKED = 5


def _in_play(change: Difference, batch: Batch) -> Any:
    """By game. What a variant does not have is never in play there."""
    program, role = batch.arm.program, change.role
    if not role:
        return np.ones(batch.games, bool)
    if role == "tied":
        totals = side_totals(batch)
        return (totals == totals.max(axis=0)).sum(axis=0) > 1
    if role == "played":
        fact, rows = "plays", [id == change.id for id in program.characters]
    elif role == "card":
        fact, rows = "moved", [kind.id == change.id for kind in program.kinds]
    else:
        fact, rows = "entered", [each == Handler(role, change.id) for each in program.handlers]
    return batch[fact][rows].any(axis=0)


def gather_impact(changes: Sequence[Difference], a: Batch, b: Batch, replay: Batch) -> Sums:
    in_play = np.array([_in_play(change, a) | _in_play(change, b) for change in changes], bool)
    in_play = in_play.reshape(len(changes), a.games)

    def other_winner(batch: Batch) -> Any:
        return ((a["shares"] > 0) != (batch["shares"] > 0)).any(axis=0)

    games = {
        "each_in_play": in_play,
        "in_play": in_play.any(axis=0),
        "winner_changed": other_winner(b),
        "winner_changed_by_replay": other_winner(replay),
    }
    sums = {name: Moments.of([found, 1], a.games) for name, found in games.items()}
    return sums | gather_metrics(metrics_of("main"), a, b)


def impact_figures(sums: Sums) -> dict[str, Any]:
    each = sums["each_in_play"]
    return {
        **{
            name: sums[name].rate()
            for name in ("in_play", "winner_changed", "winner_changed_by_replay")
        },
        "changes_in_play": [each.rate(index) for index in range(len(each))],
    }


def _deal(variant: Variant, players: int, seed: int) -> list[object]:
    """Where the shuffled cards lie at the first decision, and the rules that draw on them later."""
    rules, program = rules_of(variant), program_of(variant, players)
    dealt: list[object] = [
        rules.leftovers,
        [
            (step.verb, step.args.get("count"))
            for step in rules.all_steps()
            for zone in [*(pick.origin for pick in step.picks()), step.args.get("zone")]
            if zone and zone.name == "deck" and step.verb != "peek"
        ],
    ]
    for number in range(_DEALS_CHECKED):
        driver = Driver(program, seed, number, listens=False)
        driver.resume()
        driver.settle()
        zones = driver.view(None).zones
        hands = [faces for key, faces in zones.items() if key.endswith(".hand")]
        dealt += [zones["deck"], zones["market"], hands if rules.deal != "identical" else None]
    return dealt


def shifts_the_deal(pair: tuple[Variant, Variant], players: int, seed: int) -> bool:
    return _deal(pair[0], players, seed) != _deal(pair[1], players, seed)
