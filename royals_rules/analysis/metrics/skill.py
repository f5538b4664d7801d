"""How much good play pays."""

from typing import Any

from royals_rules.analysis.metrics.metric import MORE, NOTICEABLE_SHARE, Ratio, RunKind, define
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.statistics import Estimate, Moments, estimate, unseen_rate


def challenger_share(batch: Batch) -> Any:
    """Return, by game, what the side of the line-up's first bot wins."""
    sides = batch.arm.program.sides
    return (batch["shares"][:sides] * (batch.slots[:sides] == 0)).sum(axis=0)


def edge(batch: Batch) -> tuple[Any, Any]:
    """Measure the first bot's wins beyond a fair share, out of the most there could be."""
    sides = batch.arm.program.sides
    return challenger_share(batch) * sides - SHARE, SHARE * (sides - 1)


class Edge(Ratio):
    """A bot's edge over a fair share. Unlike a rate, its estimate may fall a little below 0."""

    def estimate(self, sums: Moments, alpha: float) -> Estimate:
        mean = sums.mean(alpha=alpha)
        value, least_half_width = mean.value or 0.0, 2 * unseen_rate(sums.games, alpha)
        low, high = (
            min(mean.low, value - least_half_width),
            max(mean.high, value + least_half_width),
        )
        return estimate(value, max(low, -1), min(high, 1))


define(
    Edge(name="skill", better=MORE, noticeable=NOTICEABLE_SHARE, run=RunKind.SKILL, statistic=edge)
)
