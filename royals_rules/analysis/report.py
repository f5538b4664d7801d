"""The balance of one variant."""

from __future__ import annotations

import contextlib
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from royals_rules.analysis.challenges import ladder, ladder_cost
from royals_rules.analysis.experiments import (
    NEWCOMER,
    NEWCOMER_SIZE,
    RANDOM_PLAY_SIZE,
    STRONG,
    USUAL_GAMES,
    Experiments,
    RunSize,
    arm_of,
    default_games,
    player_counts,
    trained_bot,
    with_bots,
)
from royals_rules.analysis.findings.evidence import Evidence, Fault
from royals_rules.analysis.findings.first_evening import report_notes
from royals_rules.analysis.findings.ranking import MOST_FINDINGS, findings
from royals_rules.analysis.findings.remedies import RemedyTester, remedies_cost
from royals_rules.analysis.habits import how_to_play
from royals_rules.analysis.lines import best_line, best_line_cost
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.records import (
    Finding,
    LineFigures,
    NewcomerFigures,
    ReportFigures,
    ReportRecord,
    RungFigures,
    StrongerBotFigures,
)
from royals_rules.analysis.sample import Sample
from royals_rules.analysis.summaries.report import report_summary
from royals_rules.analysis.trust import (
    check_trust,
    shaky_verdict,
    trust_arms,
    trust_cost,
    trust_figures,
)
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, arguments_of, as_variant, rules_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.progress import STOPS, CancelToken, OnProgress, Task, TitledProgress
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.wording.variant_names import VariantNames

_STRONG_PLAY_SIZE = RunSize(share=0.06, least=100)


@dataclass(frozen=True)
class Report(ReportRecord, Shown):
    """What `report` found. `by_players` has the figures, under the keys of the JSON."""

    def _blocks(self) -> Iterator[Block]:
        return report_summary(self).blocks()


def _rung_figures(rung: Sample) -> RungFigures:
    bot, against = rung.arm.lineup.names
    return RungFigures(bot=bot, against=against, games=rung.games, win_rate=rung.rate("wins"))


def _newcomer_figures(sample: Sample) -> NewcomerFigures:
    return {
        "bots": sample.bots,
        "games": sample.games,
        "metrics": sample.metrics(),
        **sample.figures(),
    }


def _figures(evidence: Evidence) -> ReportFigures:
    """Return the figures at one number of players, from whichever runs have been played."""
    metrics = evidence.main.metrics()
    if evidence.skill:
        metrics |= evidence.skill.metrics()
    line_figures = strong_figures = None
    if line := evidence.line:
        line_figures = LineFigures(
            picks=list(line.picks),
            against_greedy=line.against_greedy.rate("wins"),
            against_strong=line.against_strong.rate("wins"),
            against_trained=line.against_trained.rate("wins") if line.against_trained else None,
            against_adapted=line.against_adapted.rate("wins") if line.against_adapted else None,
        )
    if strong := evidence.strong_play:
        strong_figures = StrongerBotFigures(
            bots=STRONG, games=strong.games, metrics=strong.metrics()
        )
    tested = evidence.tested
    return {
        "games": evidence.main.games,
        "metrics": {name: metrics[name] for name in METRICS if name in metrics},
        **evidence.main.figures(),
        "ladder": [_rung_figures(rung) for rung in evidence.ladder],
        "best_line": line_figures,
        "stronger_bots": strong_figures,
        "trust": trust_figures(tested) if tested else None,
        "first_evening": _newcomer_figures(evidence.newcomers) if evidence.newcomers else None,
        "how_to_play": how_to_play(evidence.names, evidence.main),
    }


def _has_weak_bots(arm: Arm) -> bool:
    """Return whether the strong bot would give a second opinion."""
    return arm.lineup.effort < with_bots(arm, STRONG).lineup.effort


class _Reporter:
    """Plays a report's runs, and can make a report of those finished at any moment."""

    def __init__(self, variant: Variant, arms: dict[int, Arm], experiments: Experiments) -> None:
        self.variant, self.arms, self.experiments = variant, arms, experiments
        self.names = VariantNames(rules_of(variant))
        self.first_arm = next(iter(arms.values()))
        self.wants_strong_play = _has_weak_bots(self.first_arm)
        self.evidence: dict[int, Evidence] = {}  # by number of players
        self.findings_with_remedies: list[Finding] | None = None
        self.finished = False

    def play(self, first: Container[Fault]) -> None:
        """Play all the runs. The main ones go first, so that a stopped report has those."""
        experiments = self.experiments
        experiments.expect(self._cost())
        for players, arm in self.arms.items():
            self.evidence[players] = Evidence(self.names, experiments.main_run([arm]).samples[0])
            experiments.task.offer(self.result)
        for players, arm in self.arms.items():
            self._play_side_runs(players, arm)
            experiments.task.offer(self.result)
        prove = RemedyTester(experiments, self.variant).prove
        self.findings_with_remedies = findings(list(self.evidence.values()), prove, first)
        experiments.finish()
        self.finished = True

    def _play_side_runs(self, players: int, arm: Arm) -> None:
        experiments, evidence = self.experiments, self.evidence[players]
        evidence.random_play = experiments.other_bots_run(arm, "random", RANDOM_PLAY_SIZE)
        evidence.skill = experiments.skill_run([arm]).samples[0]
        if self.wants_strong_play:
            evidence.strong_play = experiments.other_bots_run(arm, STRONG, _STRONG_PLAY_SIZE)
        if trained_bot(arm):
            evidence.newcomers = experiments.other_bots_run(arm, NEWCOMER, NEWCOMER_SIZE)
            evidence.trust = check_trust(experiments, arm)
        evidence.line = best_line(experiments, evidence.main, evidence.random_play)
        evidence.ladder = ladder(experiments, arm)

    def _cost(self) -> float:
        """Return about what all the runs will cost."""
        experiments = self.experiments
        cost = remedies_cost(experiments, self.arms[max(self.arms)])
        for arm in self.arms.values():
            cost += experiments.main_run_cost([arm]) + experiments.skill_run_cost([arm])
            cost += experiments.cost([with_bots(arm, "random")], RANDOM_PLAY_SIZE)
            if self.wants_strong_play:
                cost += experiments.cost([with_bots(arm, STRONG)], _STRONG_PLAY_SIZE)
            if trained_bot(arm):
                cost += experiments.cost([with_bots(arm, NEWCOMER)], NEWCOMER_SIZE)
                cost += trust_cost(experiments, arm)
            cost += experiments.training_cost(
                [arm, *trust_arms(arm)] if trained_bot(arm) else [arm]
            )
            cost += best_line_cost(experiments, arm) + ladder_cost(experiments, arm)
        return cost

    def result(self) -> Report | None:
        """Return the report of what has been played, or None if nothing has."""
        if not self.evidence:
            return None
        ranked = self.findings_with_remedies
        if ranked is None:
            ranked = findings(list(self.evidence.values()))
        lineup, all_evidence = self.first_arm.lineup, list(self.evidence.values())
        arguments = ["report", *arguments_of(self.variant)]
        shaky = shaky_verdict([each.tested for each in all_evidence if each.tested], arguments)
        return Report(
            variant=str(self.names.title),
            seed=self.experiments.seed,
            bots=str(lineup),
            findings=([shaky] if shaky else []) + ranked[:MOST_FINDINGS],
            more_findings=ranked[MOST_FINDINGS:],
            by_players={players: _figures(evidence) for players, evidence in self.evidence.items()},
            finished=self.finished,
            command=self.experiments.command(arguments, list(self.arms), lineup),
            trainings=lineup.trainings,
            first_evening=report_notes(all_evidence, ranked),
            _names=self.names,
        )


def report(
    variant: Variant | VariantSource,
    *,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots = "trained",
    trainings: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: TitledProgress | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Report:
    """Measure a variant, and say what is wrong with it. The arguments are `royals report`'s flags.

    `on_progress` is given a `Progress` now and then. If `cancel` stops the call, it raises
    `Cancelled`, whose `partial` is a report of what was finished.
    """
    task = Task(cancel, on_progress, titled=progress)
    return focused_report(
        variant,
        (),
        task,
        players=players,
        games=games,
        bots=bots,
        trainings=trainings,
        seed=seed,
        jobs=jobs,
        cluster=cluster,
    )


def focused_report(
    variant: Variant | VariantSource,
    first: Container[Fault],
    task: Task,
    *,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots = "trained",
    trainings: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
) -> Report:
    """Return a report in which some faults come `first`, and so have their remedies played."""
    variant, seed = as_variant(variant), seed_or_drawn(seed)
    arms = {
        count: arm_of(variant, count, bots, trainings)
        for count in player_counts([variant], players)
    }
    main_games = default_games(games, USUAL_GAMES, next(iter(arms.values())))
    with Runner(jobs, cluster, task) as runner:
        reporter = _Reporter(variant, arms, Experiments(runner, seed, main_games))
        with contextlib.suppress(*STOPS):
            reporter.experiments.prepare(arms.values(), games_were_given=bool(games))
            reporter.play(first)
    result = reporter.result()
    if result is None or not result.finished:
        raise task.stopped(result)
    return result
