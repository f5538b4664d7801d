"""Plays the changes that might mend a fault, as the obvious one often makes it worse."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.experiments import Experiments, RunSize, trained_bot, with_bots
from royals_rules.analysis.findings.evidence import Evidence, Fault, Remedy, Symptom
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.sample import NO_BINS, gather_all
from royals_rules.bots.learning.lesson import Lesson
from royals_rules.bots.teacher import lessons_of
from royals_rules.language.layering.layers import Changes
from royals_rules.language.variant import Variant, program_of, with_changes
from royals_rules.simulation.arena import Arm
from royals_rules.support.problems import VariantError
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived

_SIZE = RunSize(share=0.4, least=500)
_REMEDY_DEALS = 3  # what the seed is derived for
_USUAL_REMEDIES, _MOST_REMEDIES = 4, 6  # tried in one report
_TRAINING_SHARE = 1 / 3
_ALPHA = 0.01  # only a few remedies are tested
_MENDED = 1 / 3  # a remedy that leaves this share of a symptom is good enough


@dataclass(frozen=True)
class ProvenRemedy:
    """A remedy that was played and helped, and what it left of the symptom."""

    remedy: Remedy
    remaining: Symptom


def _briefly_trained(arm: Arm) -> Arm:
    """Return the arm with a shorter training, if its players are trained."""
    course = arm.lineup.slots[0].setup.course
    if not course or not trained_bot(arm):
        return arm
    games = math.ceil(_TRAINING_SHARE * Lesson(arm.program, course, 0).games)
    return with_bots(arm, f"trained:{games}")


def remedies_cost(experiments: Experiments, arm: Arm) -> float:
    """Return a guess at what a report's remedies cost, before its faults are known."""
    brief = _briefly_trained(arm)
    training = sum(lesson.work for lesson in lessons_of(brief.lineup, brief.program))
    return _USUAL_REMEDIES * (training + experiments.cost([arm], _SIZE))


class RemedyTester:
    """Plays remedies for one report, up to a limit, as each may need players of its own."""

    def __init__(self, experiments: Experiments, variant: Variant) -> None:
        self.experiments, self.variant = experiments, variant
        self.tries_left = _MOST_REMEDIES

    def prove(self, evidence: Evidence, symptom: Symptom) -> ProvenRemedy | None:
        """Return the first remedy that mends a symptom, or else the one that clearly helps most."""
        helpful, to_try, tried = [], list(symptom.remedies), set()
        while to_try:
            remedy = to_try.pop(0)
            tried.add(remedy.setting)
            after = self._symptoms_after(remedy, evidence)
            remaining = after.pop(symptom.fault, None)
            # A character that was always played must not become one that never is. This short run
            # seldom proves that, so its estimate is enough to drop the remedy.
            if any(each.seems_large and each.subject == symptom.subject for each in after.values()):
                milder = remedy.milder
                to_try = [milder] if milder and milder.setting not in tried else []
            elif remaining and remaining.size.high < symptom.value:
                if remaining.value < max(remaining.threshold.large_from, _MENDED * symptom.value):
                    return ProvenRemedy(remedy, remaining)
                helpful.append(ProvenRemedy(remedy, remaining))
        return min(helpful, key=lambda proven: proven.remaining.value, default=None)

    def _symptoms_after(self, remedy: Remedy, evidence: Evidence) -> dict[Fault, Symptom]:
        """Play a remedy, and return all symptoms. There are none if it cannot be played."""
        if not self.tries_left:
            return {}
        experiments = self.experiments
        try:
            changed = with_changes(self.variant, Changes(settings=(remedy.setting,)))
            program = program_of(changed, evidence.players)
        except VariantError:
            return {}
        self.tries_left -= 1
        arm = replace(_briefly_trained(evidence.main.arm), program=program)
        [sample] = experiments.run(
            Stage.REMEDIES,
            [arm],
            partial(gather_all, NO_BINS),
            games=experiments.games_in(_SIZE, evidence.main.arm),
            seed=derived(experiments.seed, _REMEDY_DEALS),
        ).samples
        return symptoms(
            Evidence(evidence.names, sample, evidence.random_play, alpha=_ALPHA), sample
        )
