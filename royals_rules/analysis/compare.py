"""What a change does: two variants on the same deals."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.experiments import (
    RANDOM_PLAY_SIZE,
    USUAL_GAMES,
    Experiments,
    Run,
    arm_of,
    default_games,
    player_counts,
    with_bots,
)
from royals_rules.analysis.findings.evidence import Evidence
from royals_rules.analysis.findings.ranking import new_faults
from royals_rules.analysis.findings.verdicts import verdicts
from royals_rules.analysis.impact import gather_impact, impact_figures, shifts_the_deal
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.records import ComparisonFigures, ComparisonRecord, MetricChange
from royals_rules.analysis.summaries.comparison import comparison_summary
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, arguments_of, as_variant, rules_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.progress import STOPS, CancelToken, OnProgress, Task, TitledProgress
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.wording.diff import differences
from royals_rules.wording.variant_names import VariantNames


@dataclass(frozen=True)
class Comparison(ComparisonRecord, Shown):
    """What `compare` found. `by_players` has the figures, under the keys of the JSON."""

    def _blocks(self) -> Iterator[Block]:
        return comparison_summary(self).blocks()


def _metric_changes(run: Run, strict_alpha: float) -> dict[str, MetricChange]:
    """Return how each metric of a run differs. It is significant if it passes `strict_alpha`."""
    in_a, in_b = (sample.metrics() for sample in run.samples)
    changes = {}
    for name in in_a:
        strict = run.difference(name, strict_alpha)
        changes[name] = MetricChange(
            a=in_a[name],
            b=in_b[name],
            difference=run.difference(name),
            significant=strict.value is not None and not strict.low <= 0 <= strict.high,
        )
    return changes


def _with_other_luck(arm: Arm) -> Arm:
    """Return an arm that shows how often luck alone changes the winner of a deal."""
    return replace(arm, watched=False, other_luck=True)


class _Comparer:
    """Plays a comparison's runs, and can make a comparison of those finished at any moment.

    Each of its dicts goes by the number of players.
    """

    def __init__(
        self, a: Variant, b: Variant, arms: dict[int, list[Arm]], experiments: Experiments
    ) -> None:
        self.a, self.b, self.arms, self.experiments = a, b, arms, experiments
        self.names_a, self.names_b = VariantNames(rules_of(a)), VariantNames(rules_of(b))
        self.changes = differences(rules_of(a), rules_of(b))
        self.main_runs: dict[int, Run] = {}
        self.skill_runs: dict[int, Run] = {}
        self.evidence_a: dict[int, Evidence] = {}
        self.evidence_b: dict[int, Evidence] = {}
        self.finished = False

    def play(self) -> None:
        """Play all the runs. The main ones go first, so that a stopped comparison has those."""
        experiments = self.experiments
        experiments.expect(sum(self._cost(pair) for pair in self.arms.values()))
        gather = partial(gather_impact, self.changes)
        for players, pair in self.arms.items():
            beside = [_with_other_luck(pair[0])]
            self.main_runs[players] = experiments.main_run(pair, gather, beside)
            experiments.task.offer(self.result)
        for players, pair in self.arms.items():
            self.skill_runs[players] = experiments.skill_run(pair)
            experiments.task.offer(self.result)
            self.evidence_a[players] = self._gather_evidence(players, 0, self.names_a)
            self.evidence_b[players] = self._gather_evidence(players, 1, self.names_b)
        experiments.finish()
        self.finished = True

    def _gather_evidence(self, players: int, index: int, names: VariantNames) -> Evidence:
        """Play one of the two variants at random, and return all that is known of it."""
        arm = self.arms[players][index]
        return Evidence(
            names=names,
            main=self.main_runs[players].samples[index],
            skill=self.skill_runs[players].samples[index],
            random_play=self.experiments.other_bots_run(arm, "random", RANDOM_PLAY_SIZE),
        )

    def _cost(self, pair: Sequence[Arm]) -> float:
        """Return what the runs at one number of players cost."""
        experiments = self.experiments
        return (
            experiments.main_run_cost(pair, beside=[_with_other_luck(pair[0])])
            + experiments.skill_run_cost(pair)
            + experiments.cost([with_bots(arm, "random") for arm in pair], RANDOM_PLAY_SIZE)
        )

    def _figures(self, players: int) -> ComparisonFigures:
        main = self.main_runs[players]
        strict_alpha = ALPHA / (len(METRICS) * len(self.arms))  # Bonferroni's correction
        metrics = _metric_changes(main, strict_alpha)
        if players in self.skill_runs:
            metrics |= _metric_changes(self.skill_runs[players], strict_alpha)
        return {
            "games": main.games,
            **impact_figures(main.together),
            "deal_shifted": shifts_the_deal(self.a, self.b, players, self.experiments.seed),
            "metrics": {name: metrics[name] for name in METRICS if name in metrics},
            "a": main.samples[0].figures(),
            "b": main.samples[1].figures(),
        }

    def result(self) -> Comparison | None:
        """Return the comparison of what has been played, or None if nothing has."""
        if not self.main_runs:
            return None
        by_players = {players: self._figures(players) for players in self.main_runs}
        findings = verdicts(by_players)
        if self.finished:
            findings += new_faults(self.evidence_a, self.evidence_b)
        bots = str(next(iter(self.arms.values()))[0].lineup)
        arguments = ["compare", arguments_of(self.a)[0], *arguments_of(self.b)]
        return Comparison(
            a=str(self.names_a.title),
            b=str(self.names_b.title),
            seed=self.experiments.seed,
            bots=bots,
            changes=[change.sentence for change in self.changes],
            findings=findings,
            by_players=by_players,
            finished=self.finished,
            command=self.experiments.command(arguments, list(self.arms), bots),
            _names_a=self.names_a,
            _names_b=self.names_b,
        )


def compare(
    a: Variant | VariantSource,
    b: Variant | VariantSource,
    *,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots = "greedy",
    trainings: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: TitledProgress | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Comparison:
    """Say what changing `a` into `b` does. The other arguments are `royals compare`'s flags.

    `on_progress` is given a `Progress` now and then. If `cancel` stops the call, it raises
    `Cancelled`, whose `partial` is a comparison of what was finished.
    """
    a, b, seed = as_variant(a), as_variant(b), seed_or_drawn(seed)
    arms = {
        count: [arm_of(a, count, bots, trainings), arm_of(b, count, bots, trainings)]
        for count in player_counts([a, b], players)
    }
    games = default_games(games, USUAL_GAMES, next(iter(arms.values()))[0])
    task = Task(cancel, on_progress, titled=progress)
    with Runner(jobs, cluster, task) as runner:
        comparer = _Comparer(a, b, arms, Experiments(runner, seed, games))
        with contextlib.suppress(*STOPS):
            comparer.play()
    result = comparer.result()
    if result is None or not result.finished:
        raise task.stopped(result)
    return result
