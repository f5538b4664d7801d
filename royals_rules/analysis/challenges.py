"""One bot against a table of others, and the ladder of bots."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from royals_rules.analysis.experiments import STRONG, Experiments, RunSize, with_challenger
from royals_rules.analysis.metrics.skill import challenger_share
from royals_rules.analysis.sample import Sample, Totals, gather_metrics
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.job import moments
from royals_rules.support.progress import Stage


@dataclass(frozen=True)
class Table:
    """The bots that a challenger meets, and for how many games."""

    others: str
    size: RunSize
    trainings: int | None = None  # if fewer sets of them are met than the main run has


_RUNGS = (
    ("greedy", Table("random", RunSize(share=0.2, least=200))),
    (STRONG, Table("random", RunSize(share=0.1, least=200))),
    (STRONG, Table("greedy", RunSize(share=0.06, least=100))),
)


def _gather(batch: Batch) -> Totals:
    wins = moments(lambda batch: (challenger_share(batch), SHARE), batch)
    return Totals(measures={"wins": wins}, metrics=gather_metrics(["skill"], batch).metrics)


def challenge_arms(arm: Arm, challengers: Sequence[str], table: Table) -> list[Arm]:
    """Return an arm for each challenger at the table."""
    return [with_challenger(arm, bot, table.others, table.trainings) for bot in challengers]


def play_challenges(
    experiments: Experiments, arms: Sequence[Arm], table: Table, seed: int
) -> list[Sample]:
    """Play arms whose first bot meets the table, on the same deals."""
    games = experiments.games_in(table.size, arms[0])
    run = experiments.run(
        Stage.CHALLENGING, arms, _gather, games=games, seed=seed, bots=table.others
    )
    return run.samples


def challenge(
    experiments: Experiments, arm: Arm, challengers: Sequence[str], table: Table, seed: int
) -> list[Sample]:
    """Play each challenger against the table, on the same deals."""
    return play_challenges(experiments, challenge_arms(arm, challengers, table), table, seed)


def challenge_cost(experiments: Experiments, arm: Arm, challenger: str, table: Table) -> float:
    """Return the cost of one challenger's games."""
    return experiments.cost(challenge_arms(arm, [challenger], table), table.size)


def ladder(experiments: Experiments, arm: Arm) -> list[Sample]:
    """Play each bot against tables of weaker ones."""
    return [challenge(experiments, arm, [bot], table, experiments.seed)[0] for bot, table in _RUNGS]


def ladder_cost(experiments: Experiments, arm: Arm) -> float:
    """Return the cost of `ladder`."""
    return sum(challenge_cost(experiments, arm, bot, table) for bot, table in _RUNGS)
