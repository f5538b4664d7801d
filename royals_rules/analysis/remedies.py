"""Plays the changes that might mend a fault, as the obvious one often makes it worse.

A short screening chooses one of them, and that one is weighed as any change is.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from royals_rules.analysis.budget import SCREENING_SIZE
from royals_rules.analysis.edits.aimed import Suggester
from royals_rules.analysis.edits.edit import Edit, patch_of
from royals_rules.analysis.edits.restrictions import Restrictions
from royals_rules.analysis.experiment import Experiment
from royals_rules.analysis.findings.changes import FaultChange
from royals_rules.analysis.findings.evidence import Fault, Symptom
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.findings.ranking import Case
from royals_rules.analysis.findings.verdicts import Weighing
from royals_rules.analysis.patch import Patch
from royals_rules.analysis.records import OverallVerdict
from royals_rules.analysis.search.screening import Screen
from royals_rules.analysis.weighing import weigh
from royals_rules.language.variant import Variant, rules_of
from royals_rules.simulation.runner import Runner
from royals_rules.support.messages import Message, joined
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived
from royals_rules.support.shell import command_line
from royals_rules.wording.diff import differences

_SCREENING_DEALS, _WEIGHING_DEALS = 20, 5  # what the seed is derived for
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

    def weigh(self, remedy: Edit, fault: Fault) -> ProvenRemedy | None:
        """Weigh a remedy against the rules as they are, on fresh deals and with the same training."""
        players, options = self.experiment.players, self.experiment.options
        options = replace(options, seed=derived(options.seed, _WEIGHING_DEALS))
        patch = patch_of([remedy])
        variants = [self.variant, patch.applied_to(self.variant)]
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
        changes = (each.sentence for each in differences(*map(rules_of, variants)))
        advice = Message(
            "finding.proven_remedy",
            remedy=remedy.description
            or Message("remedy.any_change", change=joined(changes, "list.space")),
            flags=command_line(patch.flags),
            facts=found.after.symptom.facts if found.after else Message("finding.fault_gone"),
        )
        if weighing.main_loss:
            advice = Message("finding.at_a_cost", advice=advice, loss=weighing.main_loss)
        elif weighing.doubts:
            advice = Message(
                "finding.at_a_risk", advice=advice, risk=weighing.doubts[0].change.in_sentence
            )
        return ProvenRemedy(patch, advice)

    def _most_promising(self, case: Case) -> Edit | None:
        """Return the first edit that seems to mend a symptom, or else the one that helps most."""
        symptom, restrictions = case.symptom, Restrictions(self.variant, [self.experiment.players])
        pointed_to, related = Suggester(self.variant).for_symptom(case.evidence, symptom)
        to_try = list(filter(restrictions.allows, dict.fromkeys([*pointed_to, *related])))
        best, least, screened = None, symptom.value - _WORTH_WEIGHING, 0
        while to_try and screened < _MOST_SCREENED:
            edit = to_try.pop(0)
            if not (edited := restrictions.edited((edit,))):
                continue
            after, screened = self._screen(edited), screened + 1
            left = after[symptom.fault].value if symptom.fault in after else 0.0
            if _goes_too_far(symptom.fault, after):
                to_try[:0] = edit.milder()
            elif left < least:
                best, least = edit, left
                if left < max(symptom.threshold.real_above, _MENDED * symptom.value):
                    break
        return best

    def _screen(self, edited: Variant) -> dict[Fault, Symptom]:
        """Play changed rules briefly, and return all their symptoms."""
        experiment = self.experiment
        players, options = experiment.players, experiment.options
        screen = Screen(
            runner=self.runner,
            bots=options.bots,
            seed=derived(options.seed, _SCREENING_DEALS),
            games={players: experiment.budget.games_in(SCREENING_SIZE, experiment.arms[0])},
            stage=Stage.REMEDIES,
        )
        evidence = screen.play(edited, players, _SCREENING_SHARE)
        return symptoms(evidence, evidence.main)
