"""A first glimpse of a change, from briefly trained players. It is too rough for any verdict."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from royals_rules.analysis.experiments import Experiments, arm_of, player_counts
from royals_rules.analysis.metrics import METRICS, RunKind
from royals_rules.analysis.quick_training import quickly_trained
from royals_rules.analysis.sample import gather_metrics, metrics_of
from royals_rules.analysis.summaries.comparison import LABEL_A, LABEL_B
from royals_rules.language.variant import Variant
from royals_rules.simulation.figures import counted_players, interval
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.blocks import Block
from royals_rules.support.progress import Stage, Task

_GAMES = 2_000


@dataclass(frozen=True)
class EarlyFigures:
    """The metrics of two variants' main runs, by name."""

    players: int
    a: dict[str, Estimate]
    b: dict[str, Estimate]

    def _rows(self) -> Iterator[list[str]]:
        for name, metric in METRICS.items():
            if name in self.a:
                cells = (interval(side[name], metric.is_share) for side in (self.a, self.b))
                yield [metric.title, *cells]

    def table(self) -> Block:
        """Return the figures side by side, with no word on which is better."""
        headings = [counted_players(self.players), LABEL_A, LABEL_B]
        return Block(headings=headings, rows=list(self._rows()))


def early_figures(
    a: Variant, b: Variant, players: int | None, seed: int, task: Task
) -> EarlyFigures:
    """Train players briefly for both variants, and play them on the same deals."""
    counts = player_counts([a, b], players)
    count = counts[len(counts) // 2]
    with Runner(None, None, task) as runner:
        arms = [quickly_trained(arm_of(variant, count, "trained"), task) for variant in (a, b)]
        experiments = Experiments(runner, seed, _GAMES)
        experiments.prepare(arms, games_were_given=False)
        experiments.expect(experiments.training_cost(arms) + experiments.main_run_cost(arms))
        run = experiments.run(
            Stage.MEASURING, arms, partial(gather_metrics, metrics_of(RunKind.MAIN))
        )
        experiments.finish()
    in_a, in_b = (sample.metrics() for sample in run.samples)
    return EarlyFigures(count, in_a, in_b)
