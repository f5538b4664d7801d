"""The balance of one variant."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from royals_rules.analysis.counts import Players, player_counts
from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.findings.characters import DOMINANT_LINE
from royals_rules.analysis.findings.evidence import Evidence, Fault, aim_results
from royals_rules.analysis.findings.first_evening import report_notes
from royals_rules.analysis.findings.ranking import (
    Case,
    by_fault,
    cases_in,
    finding_of,
    not_ruled_out,
)
from royals_rules.analysis.habits import how_to_play
from royals_rules.analysis.lines import BestLine
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.plans import play_plan
from royals_rules.analysis.records import (
    Finding,
    LineFigures,
    NewcomerFigures,
    ReportFigures,
    ReportRecord,
)
from royals_rules.analysis.remedies import ProvenRemedy, RemedyTester
from royals_rules.analysis.sample import Sample
from royals_rules.analysis.summaries.report import report_summary
from royals_rules.analysis.trust import shaky_verdict, trust_figures
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, arguments_of, as_variant
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.progress import STOPS, CancelToken, OnProgress, Stage, Task
from royals_rules.support.seeds import seed_or_drawn

_MOST_FINDINGS = 3  # that open a report, and have their remedies played
# A report looks again until each seat's wins are known to within this. More seats are less steady.
_SEAT_HALF_WIDTH, _MANY_SEATS_HALF_WIDTH, _MANY_SEATS = 0.015, 0.02, 5
# Shares of the progress that is left.
_MEASURING_SHARE, _FIRST_LOOK_SHARE, _LATER_LOOK_SHARE, _LINES_SHARE = 0.55, 0.7, 0.6, 0.5


@dataclass(frozen=True)
class Report(ReportRecord, Shown):
    """What `report` found. `by_players` has the figures, under the keys of the JSON."""

    def _blocks(self) -> Iterator[Block]:
        return report_summary(self).blocks()

    def _first_screen(self) -> Iterator[Block]:
        return report_summary(self).first_screen()


def _newcomer_figures(sample: Sample) -> NewcomerFigures:
    return {
        "bots": sample.bots,
        "games": sample.games,
        "metrics": sample.metrics(),
        **sample.figures(),
    }


def _line_figures(line: BestLine) -> LineFigures:
    return LineFigures(
        picks=list(line.picks),
        against_trained=line.against_trained.rate("wins"),
        against_adapted=line.against_adapted.rate("wins") if line.against_adapted else None,
    )


def _figures(evidence: Evidence) -> ReportFigures:
    """Return the figures at one number of players, from whichever runs have been played."""
    metrics = evidence.main.metrics() | (evidence.skill.metrics() if evidence.skill else {})
    tested = evidence.tested
    return {
        "games": evidence.main.games,
        "trainings": evidence.main.arm.lineup.trainings,
        "metrics": {name: metrics[name] for name in METRICS if name in metrics},
        **evidence.main.figures(),
        "best_line": _line_figures(evidence.line) if evidence.line else None,
        "trust": trust_figures(tested) if tested else None,
        "first_evening": _newcomer_figures(evidence.newcomers) if evidence.newcomers else None,
        "how_to_play": how_to_play(evidence.names, evidence.main),
    }


def _has_rough_seats(main: Sample) -> bool:
    sides = main.arm.program.sides
    most = _SEAT_HALF_WIDTH if sides < _MANY_SEATS else _MANY_SEATS_HALF_WIDTH
    seats = (main.rate("seat_wins", side) for side in range(sides))
    return any(wins.high - wins.low > 2 * most for wins in seats)


class Reporter:
    """Plays a report's runs, and can make a report of those finished at any moment."""

    def __init__(
        self,
        runner: Runner,
        variant: Variant,
        counts: Sequence[int],
        options: Options,
        first: Iterable[Finding] = (),
    ) -> None:
        self.runner, self.variant, self.counts, self.options = runner, variant, counts, options
        self.first = {Fault(finding.code, finding.subject) for finding in first}
        self.experiments: dict[int, Experiment] = {}  # by number of players, as the lines are
        self.lines: dict[int, BestLine | None] = {}
        self.remedies: dict[Fault, ProvenRemedy | None] = {}
        self.finished = False

    def play(self, after_each: Callable[[], None]) -> None:
        """Find the faults, and then remedies for the worst."""
        with self.runner.task.portion_of_rest(_MEASURING_SHARE):
            self.measure(after_each)
        worst = [cases[0] for cases in self.faults()[:_MOST_FINDINGS]]
        # A remedy is weighed without a search for lines, so none could be shown to mend one.
        to_mend = [case for case in worst if case.symptom.code != DOMINANT_LINE]
        for done, case in enumerate(to_mend):
            tester = RemedyTester(
                self.runner, self.variant, self.experiments[case.evidence.players]
            )
            with self.runner.task.portion_of_rest(1 / (len(to_mend) - done)):
                self.remedies[case.symptom.fault] = tester.prove(case)
        self.finished = True

    def measure(self, after_each: Callable[[], None]) -> None:
        """Play until the faults are settled. The main runs go first, so that a stopped report has those."""
        runner, task = self.runner, self.runner.task
        for count in self.counts:
            self.experiments[count] = Experiment([self.variant], count, self.options, task)
        all_of = self.experiments.values()
        plan = [planned for each in all_of for planned in (*each.plan_pilot(), *each.plan_look())]
        plan += [planned for each in all_of for planned in each.plan_second_opinions()]
        play_plan(runner, plan, _FIRST_LOOK_SHARE, after_each)
        for done, experiment in enumerate(all_of):
            with task.portion_of_rest(_LINES_SHARE / (len(all_of) - done * _LINES_SHARE)):
                self.lines[experiment.players] = experiment.best_line(runner)
        while going_on := self._unsettled():
            plan = [planned for each in going_on for planned in each.plan_look()]
            play_plan(runner, plan, _LATER_LOOK_SHARE, after_each)

    def faults(self) -> list[list[Case]]:
        """Return the cases of each large fault, the worst first."""
        return self._ranked(cases_in(self.evidence()))

    def evidence(self) -> list[Evidence]:
        """Return what is known at each number of players that has been played."""
        return [
            replace(experiment.evidence(), line=self.lines.get(count))
            for count, experiment in self.experiments.items()
            if "main" in experiment.runs
        ]

    def _unsettled(self) -> list[Experiment]:
        """Return the experiments that need another look, and may have one.

        That is to prove a likely fault, to know the seats' wins, to settle an aim, or to say that there is no fault.
        """
        all_evidence = self.evidence()
        cases = cases_in(all_evidence)
        if large := self._ranked(cases):
            doubts = [each for group in large if group[0].symptom.is_likely for each in group]
        else:
            doubts = [case for case in cases if not case.symptom.is_ruled_out]
        # A look adds no games to the search for lines.
        counts = {case.evidence.players for case in doubts if case.symptom.code != DOMINANT_LINE}
        counts |= {each.players for each in all_evidence if _has_rough_seats(each.main)}
        counts |= {each.players for each in aim_results(all_evidence) if each.is_open}
        experiments = (self.experiments[count] for count in sorted(counts))
        return [experiment for experiment in experiments if experiment.can_look_again]

    def _ranked(self, cases: Sequence[Case]) -> list[list[Case]]:
        return by_fault((case for case in cases if case.symptom.is_large), self.first)

    def _finding(self, cases: Sequence[Case]) -> Finding:
        if proven := self.remedies.get(cases[0].symptom.fault):
            [setting] = proven.patch.settings
            return replace(finding_of(cases, proven.advice), setting=setting)
        return finding_of(cases)

    def result(self) -> Report | None:
        """Return the report of what has been played, or None if nothing has."""
        if not (all_evidence := self.evidence()):
            return None
        cases, experiment = cases_in(all_evidence), self.experiments[self.counts[0]]
        ranked = [self._finding(group) for group in self._ranked(cases)]
        arguments = ["report", *arguments_of(self.variant)]
        shaky = shaky_verdict([each.tested for each in all_evidence if each.tested], arguments)
        return Report(
            variant=str(experiment.names[0].title),
            seed=self.options.seed,
            bots=str(experiment.arms[0].lineup),
            aims=aim_results(all_evidence),
            findings=([shaky] if shaky else []) + ranked[:_MOST_FINDINGS],
            more_findings=ranked[_MOST_FINDINGS:],
            not_ruled_out=not_ruled_out(cases),
            by_players={evidence.players: _figures(evidence) for evidence in all_evidence},
            finished=self.finished,
            command=experiment.command(arguments, self.counts),
            trainings=max(evidence.main.arm.lineup.trainings for evidence in all_evidence),
            first_evening=report_notes(all_evidence, ranked),
            _names=experiment.names[0],
        )


def report(
    variant: Variant | VariantSource,
    *,
    players: Players = None,
    games: int | None = None,
    bots: Bots = "trained",
    trainings: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    first: Iterable[Finding] = (),
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Report:
    """Measure a variant, and say what is wrong with it. The arguments are `royals report`'s flags.

    The faults among `first`, such as a comparison's findings, come first and so have their remedies
    played. `on_progress` is given a `Progress` now and then. If `cancel` stops the call, it raises
    `Cancelled`, whose `partial` is a report of what was finished.
    """
    variant, task = as_variant(variant), Task(cancel, on_progress)
    counts = player_counts(variant, players)
    options = Options(bots=bots, seed=seed_or_drawn(seed), games=games, trainings=trainings)
    with Runner(jobs, cluster, task) as runner, contextlib.suppress(*STOPS):
        reporter = Reporter(runner, variant, counts, options, first)
        reporter.play(after_each=lambda: task.offer(reporter.result))
        task.finish(Stage.MEASURING, 0)
    result = reporter.result()
    if result is None or not result.finished:
        raise task.stopped(result)
    return result
