"""How far a change reaches: how often it comes into play, and whether it moves the winner or the deal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from royals_rules.analysis.metrics.outcome import side_totals
from royals_rules.analysis.records import ImpactFigures
from royals_rules.analysis.sample import Totals
from royals_rules.bytecode.program import Handler
from royals_rules.game.driver import Driver
from royals_rules.language.variant import Variant, program_of, rules_of
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.statistics import Estimate, Moments
from royals_rules.wording.diff import Difference

_DEALS_CHECKED = 5


def _in_play(change: Difference, batch: Batch) -> Any:
    """Return, by game, whether a change came into play. What a variant lacks never does there."""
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
        fact, rows = (
            "entered",
            [handler == Handler(role, change.id) for handler in program.handlers],
        )
    return batch[fact][rows].any(axis=0)


def _other_winner(a: Batch, b: Batch) -> Moments:
    """Measure the deals that two arms end with other winners."""
    differs = ((a["shares"] > 0) != (b["shares"] > 0)).any(axis=0)
    return Moments.of([differs, 1], a.games, [a.trainings] * 2)


def gather_impact(changes: Sequence[Difference], a: Batch, b: Batch) -> Totals:
    """Gather how far the changes reach."""
    in_play = np.array([_in_play(change, a) | _in_play(change, b) for change in changes], bool)
    in_play = in_play.reshape(len(changes), a.games)
    return Totals(
        {
            "each_in_play": Moments.of([in_play, 1], a.games, [a.trainings] * 2),
            "in_play": Moments.of([in_play.any(axis=0), 1], a.games, [a.trainings] * 2),
            "winner_changed": _other_winner(a, b),
        }
    )


def gather_replay(a: Batch, a_with_other_luck: Batch) -> Totals:
    """Gather how often luck alone changes the winner of a deal."""
    return Totals({"winner_changed": _other_winner(a, a_with_other_luck)})


def impact_figures(impact: Totals, replay: Totals | None) -> ImpactFigures:
    """Return the figures of what those two gathered."""
    by_change = impact.statistics["each_in_play"]
    return ImpactFigures(
        in_play=impact.statistics["in_play"].rate(),
        winner_changed=impact.statistics["winner_changed"].rate(),
        winner_changed_by_replay=replay.statistics["winner_changed"].rate()
        if replay
        else Estimate(None, 0, 1),
        changes_in_play=[by_change.rate(index) for index in range(len(by_change))],
    )


def _deal(variant: Variant, players: int, seed: int) -> list[object]:
    """Return where the shuffled cards lie at first, and the rules that draw on them later."""
    rules, program = rules_of(variant), program_of(variant, players)
    dealt: list[object] = [
        rules.leftovers,
        [
            (step.verb, step.args.get("count"))
            for step in rules.all_steps()
            for zone in [*(pick.origin for pick in step.picks()), step.args.get("zone")]
            if zone and zone.name == "deck" and not step.definition.only_looks
        ],
    ]
    for number in range(_DEALS_CHECKED):
        driver = Driver(program, seed, number, listens=False)
        driver.resume()
        driver.settle()
        zones = driver.view(None).zones
        held = (".hand", f".{rules.packet}")
        hands = [faces for key, faces in zones.items() if key.endswith(held)]
        dealt += [zones["deck"], zones["market"], hands if rules.deal != "identical" else None]
    return dealt


def shifts_the_deal(a: Variant, b: Variant, players: int, seed: int) -> bool:
    """Return whether the same seed brings up other cards in the two variants."""
    return _deal(a, players, seed) != _deal(b, players, seed)
