"""A first glimpse of a change, from briefly trained players. It is too rough for any verdict."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from royals_rules.analysis.experiments import Experiments, arm_of, cost_of, player_counts
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.quick_training import quickly_trained
from royals_rules.analysis.sample import NO_BINS, gather_all
from royals_rules.analysis.summaries.comparison import LABEL_A, LABEL_B, character_table
from royals_rules.analysis.summaries.details import Profile
from royals_rules.analysis.summaries.summary import middle_count
from royals_rules.language.variant import Variant, rules_of
from royals_rules.simulation.figures import counted_players, interval
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.blocks import Block
from royals_rules.support.progress import Stage, Task
from royals_rules.wording.variant_names import VariantNames

_GAMES = 2_000
_TRAININGS = 4  # with fewer, the intervals are too wide to say anything


@dataclass(frozen=True)
class EarlyFigures:
    """Two variants' figures side by side, with no word on which is better."""

    metrics: Block
    characters: Block


def _metric_table(players: int, a: dict[str, Estimate], b: dict[str, Estimate]) -> Block:
    rows = [
        [metric.title, interval(a[name], metric.is_share), interval(b[name], metric.is_share)]
        for name, metric in METRICS.items()
        if name in a
    ]
    return Block(headings=[counted_players(players), LABEL_A, LABEL_B], rows=rows)


def early_figures(
    a: Variant, b: Variant, players: int | None, seed: int, task: Task
) -> EarlyFigures:
    """Train players briefly for both variants, and play them on the same deals."""
    count = middle_count(player_counts([a, b], players))
    with Runner(None, None, task) as runner:
        arms = [
            quickly_trained(arm_of(variant, count, "trained"), task, _TRAININGS)
            for variant in (a, b)
        ]
        experiments = Experiments(runner, seed, _GAMES)
        experiments.prepare(arms, games_were_given=False)
        experiments.expect(experiments.training_cost(arms) + cost_of(arms, experiments.games))
        in_a, in_b = experiments.run(Stage.MEASURING, arms, partial(gather_all, NO_BINS)).samples
        experiments.finish()
    return EarlyFigures(
        metrics=_metric_table(count, in_a.metrics(), in_b.metrics()),
        characters=character_table(
            Profile(LABEL_A, VariantNames(rules_of(a)), in_a.figures()),
            Profile(LABEL_B, VariantNames(rules_of(b)), in_b.figures()),
            count,
        ),
    )
