"""A first glimpse of a change, from briefly trained players. It is too rough for any verdict."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from royals_rules.analysis.arms import arm_of, briefly_trained_bot
from royals_rules.analysis.budget import Budget, RunSize
from royals_rules.analysis.counts import counts_to_compare, middle_count
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.plans import PlannedRun, Run, play_plan
from royals_rules.analysis.sample import NO_BINS, gather_all
from royals_rules.analysis.summaries.comparison import LABEL_A, LABEL_B, character_table
from royals_rules.analysis.summaries.details import Profile
from royals_rules.bots.scale import measure_aside
from royals_rules.language.variant import Variant, program_of, rules_of
from royals_rules.simulation.figures import counted_players, interval
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.blocks import Block
from royals_rules.support.progress import Stage, Task
from royals_rules.wording.variant_names import VariantNames

_SIZE = RunSize(share=0, least=2000)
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
    count, arms = middle_count(counts_to_compare(a, b, players)[0]), []
    for variant in (a, b):
        program = program_of(variant, count)
        measure_aside(program, task)
        arms.append(arm_of(variant, count, briefly_trained_bot(program), _TRAININGS))
    budget = Budget.of(arms, games=None, trainings=_TRAININGS)
    played: list[Run] = []
    planned = PlannedRun(
        stage=Stage.MEASURING,
        arms=arms,
        seed=seed,
        games=range(min(budget.games_in(_SIZE, arm) for arm in arms)),
        gather=partial(gather_all, NO_BINS),
        keep=played.append,
    )
    with Runner(None, None, task) as runner:
        play_plan(runner, [planned], share=1)
    in_a, in_b = played[0].samples
    return EarlyFigures(
        metrics=_metric_table(count, in_a.metrics(), in_b.metrics()),
        characters=character_table(
            Profile(LABEL_A, VariantNames(rules_of(a)), in_a.figures()),
            Profile(LABEL_B, VariantNames(rules_of(b)), in_b.figures()),
            count,
        ),
    )
