"""Plays the changes that might mend a fault, as the obvious one often makes it worse.

A short screening chooses one of them, and that one is weighed as any change is.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.arms import for_screening
from royals_rules.analysis.budget import RunSize
from royals_rules.analysis.experiment import Experiment
from royals_rules.analysis.findings.changes import FaultChange
from royals_rules.analysis.findings.evidence import Fault, Remedy, Symptom
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.findings.ranking import Case
from royals_rules.analysis.findings.verdicts import Weighing
from royals_rules.analysis.patch import Patch
from royals_rules.analysis.plans import PlannedRun, Run, play_plan
from royals_rules.analysis.records import OverallVerdict
from royals_rules.analysis.sample import NO_BINS, gather_all
from royals_rules.analysis.weighing import weigh
from royals_rules.language.variant import Variant, program_of
from royals_rules.simulation.runner import Runner
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived
from royals_rules.support.shell import command_line

_SCREENING_SIZE = RunSize(share=0.15, least=1000)
_SCREENING_DEALS, _WEIGHING_DEALS = 3, 5  # what the seed is derived for
_SCREENING_SHARE = 0.1  # of the progress that is left
_MOST_LOOKS = 2  # a report weighs several remedies, and one that needs more is a weak one
_MOST_SCREENED = 4  # for one fault
_MENDED = 1 / 3  # a remedy that leaves this share of a symptom is good enough
_WORTH_WEIGHING = 0.03  # the least that a screening must take off a symptom


@dataclass(frozen=True)
class ProvenRemedy:
    """A remedy that was weighed, and shown to help."""

    patch: Patch
    advice: Message  # it follows "Try"


def _goes_too_far(fault: Fault, after: Mapping[Fault, Symptom]) -> bool:
    """Return whether, say, a character that was always played is now one that never is."""
    alike = (each for each in after.values() if each.subject == fault.subject)
    return any(each.is_large and each.fault != fault for each in alike)


def _change_of(fault: Fault, weighing: Weighing) -> FaultChange | None:
    return next((each for each in weighing.faults if each.symptom.fault == fault), None)


@dataclass(frozen=True)
class RemedyTester:
    """Plays remedies for one variant, at one number of players."""

    runner: Runner
    variant: Variant
    experiment: Experiment  # that found the faults

    def prove(self, case: Case) -> ProvenRemedy | None:
        """Return a remedy that is shown to help with a fault, if one is found."""
        remedy = self._most_promising(case)
        return self.weigh(remedy, case.symptom.fault) if remedy else None

    def weigh(self, remedy: Remedy, fault: Fault) -> ProvenRemedy | None:
        """Weigh a remedy against the rules as they are, on fresh deals and with the same training."""
        players, options = self.experiment.players, self.experiment.options
        options = replace(options, seed=derived(options.seed, _WEIGHING_DEALS))
        variants = [self.variant, remedy.patch.applied_to(self.variant)]
        experiment = Experiment(variants, players, options, self.runner.task)

        def open_counts(weighing: Weighing) -> Collection[int]:
            """Go on as for any change, but give up a remedy once it is shown not to help."""
            if experiment.looks_planned == _MOST_LOOKS:
                return []
            found = _change_of(fault, weighing)
            if found and found.helps:
                return weighing.open_counts
            return [players] if found and found.may_help else []

        weighing = weigh(self.runner, [experiment], stage=Stage.REMEDIES, open_counts=open_counts)
        found, evidence = _change_of(fault, weighing), experiment.evidence(1)
        if not found or not found.helps or weighing.verdict is OverallVerdict.WORSE:
            return None
        if _goes_too_far(fault, symptoms(evidence, evidence.main)):
            return None
        advice = Message(
            "finding.proven_remedy",
            remedy=remedy.description,
            flags=command_line(remedy.patch.flags),
            facts=found.after.symptom.facts if found.after else Message("finding.fault_gone"),
        )
        if weighing.main_loss:
            advice = Message("finding.at_a_cost", advice=advice, loss=weighing.main_loss)
        elif weighing.doubts:
            advice = Message(
                "finding.at_a_risk", advice=advice, risk=weighing.doubts[0].change.in_sentence
            )
        return ProvenRemedy(remedy.patch, advice)

    def _most_promising(self, case: Case) -> Remedy | None:
        """Return the first remedy that seems to mend a symptom, or else the one that helps most."""
        symptom, to_try = case.symptom, list(case.symptom.remedies)
        best, least = None, symptom.value - _WORTH_WEIGHING
        for _ in range(_MOST_SCREENED):
            if not to_try:
                break
            remedy = to_try.pop(0)
            if (after := self._screen(remedy, case)) is None:
                continue
            left = after[symptom.fault].value if symptom.fault in after else 0.0
            if _goes_too_far(symptom.fault, after):
                to_try = [remedy.milder] if remedy.milder else []
            elif left < least:
                best, least = remedy, left
                if left < max(symptom.threshold.real_above, _MENDED * symptom.value):
                    break
        return best

    def _screen(self, remedy: Remedy, case: Case) -> dict[Fault, Symptom] | None:
        """Play a remedy briefly, and return all its symptoms, or None if it cannot be played."""
        experiment, base = self.experiment, self.experiment.arms[0]
        try:
            program = program_of(remedy.patch.applied_to(self.variant), experiment.players)
        except VariantError:
            return None
        played: list[Run] = []
        planned = PlannedRun(
            stage=Stage.REMEDIES,
            arms=[
                for_screening(
                    replace(base, program=program), base.program, experiment.options.trainings
                )
            ],
            seed=derived(experiment.options.seed, _SCREENING_DEALS),
            games=range(experiment.budget.games_in(_SCREENING_SIZE, base)),
            gather=partial(gather_all, NO_BINS),
            keep=played.append,
        )
        play_plan(self.runner, [planned], _SCREENING_SHARE)
        [sample] = played[0].samples
        return symptoms(replace(case.evidence, main=sample, line=None), sample)
