"""How much good play pays."""

from typing import Any

from royals_rules.analysis.metrics.metric import MORE, Ratio, define
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.statistics import Estimate, estimate, unseen_rate


def challenger_share(batch: Batch) -> Any:
    """What the side of the line-up's first bot wins."""
    sides = batch.arm.program.sides
    return (batch["shares"][:sides] * (batch.slots[:sides] == 0)).sum(axis=0)


def edge(batch: Batch) -> tuple[Any, Any]:
    """The first bot's wins beyond a fair share, out of the most there could be."""
    sides = batch.arm.program.sides
    return challenger_share(batch) * sides - SHARE, SHARE * (sides - 1)


class Edge(Ratio):
    """Unlike a rate, its estimate may fall a little below 0."""

    def estimate(self, sums: Any, alpha: float) -> Estimate:
        found, least = sums.mean(alpha=alpha), 2 * unseen_rate(sums.games, alpha)
        low, high = min(found.low, found.value - least), max(found.high, found.value + least)
        return estimate(found.value, max(low, -1), min(high, 1))


define(
    Edge(
        name="skill",
        title="Skill",
        meaning="How far a strong bot among random ones gets from a fair share (0) to always winning (1).",
        better=MORE,
        matters=0.03,
        run="skill",
        measure=edge,
    )
)
