"""Weighs one proposal in full: on fresh deals, with players who learn it from nothing."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from royals_rules.analysis.aims import AimResult, AimStatus
from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.findings.evidence import Evidence, Fault, aim_results
from royals_rules.analysis.findings.ranking import Case, cases_in
from royals_rules.analysis.findings.verdicts import Weighing
from royals_rules.analysis.improving.needs import AIM
from royals_rules.analysis.records import Status
from royals_rules.analysis.weighing import weigh
from royals_rules.language.variant import Variant
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA
from royals_rules.support.progress import Stage

MOST_CONFIRMATIONS = 4  # in one search; they share the error rates
_ALPHA = ALPHA / MOST_CONFIRMATIONS
_MOST_LOOKS = 2
_LINES_SHARE = 0.2  # of the progress


def _is_gone(case: Case) -> bool:
    """Return whether a fault is ruled out, allowing for how many proposals are confirmed."""
    symptom = case.symptom
    is_small = symptom.size_at(_ALPHA).high < symptom.threshold.large_from
    return symptom.is_ruled_out and (is_small or bool(symptom.excuse))


@dataclass(frozen=True)
class Confirmation:
    """What the full games say of a proposal. `needs` are those of the rules as they are."""

    needs: Collection[Fault]
    experiments: Sequence[Experiment]
    evidence: Sequence[Evidence]  # of the proposal
    weighing: Weighing

    @cached_property
    def aims(self) -> list[AimResult]:
        """How the proposal's aims fare."""
        return aim_results(self.evidence, _ALPHA)

    @cached_property
    def cases(self) -> list[Case]:
        """The proposal's symptoms."""
        return cases_in(self.evidence)

    @cached_property
    def unsettled(self) -> dict[Fault, list[int]]:
        """Each need that is not shown to be met, and each new fault or missed aim, with its counts."""
        found: dict[Fault, list[int]] = {}
        for result in self.aims:
            need = Fault(AIM, result.name)
            if result.miss or (need in self.needs and result.status != AimStatus.MET):
                found.setdefault(need, []).append(result.players)
        for case in self.cases:
            fault = case.symptom.fault
            if case.symptom.is_large or (fault in self.needs and not _is_gone(case)):
                found.setdefault(fault, []).append(case.evidence.players)
        return found

    @property
    def mended(self) -> list[Fault]:
        """The needs that are shown to be met at every number of players."""
        return [need for need in self.needs if need not in self.unsettled]

    @property
    def helped(self) -> set[Fault]:
        """The needs that are shown to be met, or nearer to it."""
        better = (each for each in self.weighing.changes if each.status is Status.BETTER)
        aims = {Fault(AIM, each.metric.name) for each in better}
        faults = {each.symptom.fault for each in self.weighing.faults if each.helps}
        return {*self.mended, *aims, *faults}.intersection(self.needs)

    @property
    def is_good(self) -> bool:
        """Whether it helps with some need, and brings no other."""
        brings_none = all(need in self.needs for need in self.unsettled)
        return brings_none and bool(self.helped)


def confirm(
    runner: Runner,
    variants: Sequence[Variant],
    counts: Sequence[int],
    options: Options,
    needs: Collection[Fault],
) -> Confirmation:
    """Weigh the second variant against the first, and search it for lines as a report would."""
    task, options = runner.task, replace(options, comparisons=MOST_CONFIRMATIONS)
    experiments = [Experiment(variants, count, options, task) for count in counts]

    def open_counts(weighing: Weighing) -> set[int]:
        """Look again where a need is not settled, or a new fault not ruled out."""
        so_far = Confirmation(
            needs, experiments, [each.evidence(1) for each in experiments], weighing
        )
        if any(case.symptom.is_proven and case.symptom.fault not in needs for case in so_far.cases):
            return set()
        doubts = {result.players for result in so_far.aims if result.is_open}
        doubts |= {
            case.evidence.players
            for case in so_far.cases
            if not _is_gone(case) and not case.symptom.is_proven
        }
        return {
            each.players
            for each in experiments
            if each.players in doubts and each.looks_planned < _MOST_LOOKS
        }

    with task.portion(1 - _LINES_SHARE):
        weighing = weigh(runner, experiments, stage=Stage.CHECKING, open_counts=open_counts)
    evidence = []
    for experiment in experiments:
        with task.portion(_LINES_SHARE / len(experiments)):
            evidence.append(replace(experiment.evidence(1), line=experiment.best_line(runner, 1)))
    return Confirmation(needs, experiments, evidence, weighing)
