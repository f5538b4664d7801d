"""The figures that depend on the variant: its cards' rates and its own measures."""

from __future__ import annotations

from functools import partial
from typing import Any

from royals_rules.analysis.metrics.metric import METRICS, NEITHER, NOTICEABLE_SHARE, Metric, Ratio
from royals_rules.bytecode.program import Program
from royals_rules.language.aims import PLAY_RATE, TAKE_RATE
from royals_rules.language.rules import Rules
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.results import measured


def place_of(program: Program, name: str) -> tuple[str, int] | None:
    """Return the statistic that holds such a figure, and its index there, if the program has it."""
    rate, _, card = name.partition(".")
    score_cards = [kind.id for kind in program.kinds[: program.first_character]]
    statistic, ids, id = {
        PLAY_RATE: ("played_by", program.characters, card),
        TAKE_RATE: ("taken", score_cards, card),
    }.get(rate, ("measured", [row.id for row in program.measures], name))
    return (statistic, ids.index(id)) if id in ids else None


def played_by(batch: Batch) -> tuple[Any, Any]:
    """Measure those who played each character, out of those who held it."""
    return batch["users"], batch["holders"]


def taken(batch: Batch) -> tuple[Any, Any]:
    """Measure how often each score card was taken, out of the times that it could be."""
    return batch["taken"], batch["offered"]


def _one_figure(name: str, batch: Batch) -> tuple[Any, Any]:
    place = place_of(batch.arm.program, name)
    assert place
    statistic = {"played_by": played_by, "taken": taken, "measured": measured}[place[0]]
    numerators, denominators = statistic(batch)
    return numerators[place[1]], denominators[place[1]]


def metric_named(rules: Rules, name: str) -> Metric:
    """Return the metric of any figure that an aim may name."""
    return METRICS.get(name) or Ratio(
        name=name,
        statistic=partial(_one_figure, name),
        better=NEITHER,
        noticeable=NOTICEABLE_SHARE,
        is_share=rules.is_share(name),
        is_relative=not rules.is_share(name),
    )
