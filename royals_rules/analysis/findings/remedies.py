"""Plays the changes that might mend a fault, as the obvious one often makes it worse."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.experiments import Experiments, RunSize
from royals_rules.analysis.findings.evidence import Evidence, Remedy, Symptom
from royals_rules.analysis.findings.faults import symptoms
from royals_rules.analysis.sample import NO_BINS, gather_all
from royals_rules.language.layering.layers import Changes
from royals_rules.language.variant import Variant, program_of, with_changes
from royals_rules.simulation.arena import Arm
from royals_rules.support.problems import VariantError
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived

_SIZE = RunSize(share=0.3, least=500)
_REMEDY_DEALS = 3  # what the seed is derived for
_USUAL_REMEDIES = 6  # tried in one report


@dataclass(frozen=True)
class ProvenRemedy:
    """A remedy that was played and helped, and what it left of the symptom."""

    remedy: Remedy
    remaining: Symptom


def remedies_cost(experiments: Experiments, arm: Arm) -> float:
    """Return a guess at what a report's remedies cost, before its faults are known."""
    return _USUAL_REMEDIES * experiments.cost([arm], _SIZE)


def _arms(variant: Variant, evidence: Evidence, symptom: Symptom) -> dict[Remedy, Arm]:
    """Return an arm for each remedy that gives valid rules."""
    arms = {}
    for remedy in symptom.remedies:
        try:
            changed = with_changes(variant, Changes(settings=(remedy.setting,)))
            arms[remedy] = replace(evidence.main.arm, program=program_of(changed, evidence.players))
        except VariantError:
            continue
    return arms


def _harm_left(proven: ProvenRemedy) -> float:
    """Return how much of the symptom is left, counting all harmless amounts alike."""
    return max(proven.remaining.value, proven.remaining.threshold.real_above)


def proven_remedy(
    experiments: Experiments, variant: Variant, evidence: Evidence, symptom: Symptom
) -> ProvenRemedy | None:
    """Play a symptom's remedies, and return the one that leaves least, if that is clearly less."""
    arms = _arms(variant, evidence, symptom)
    if not arms:
        return None
    run = experiments.run(
        Stage.REMEDIES,
        list(arms.values()),
        partial(gather_all, NO_BINS),
        games=experiments.games_in(_SIZE, evidence.main.arm),
        seed=derived(experiments.seed, _REMEDY_DEALS),
    )
    helpful = []
    for remedy, sample in zip(arms, run.samples, strict=True):
        after = symptoms(Evidence(evidence.names, sample, evidence.random_play), sample)
        remaining = after.pop(symptom.fault, None)
        # A character that was always played must not become one that never is.
        overshoots = any(
            other.holds and other.subject == symptom.subject for other in after.values()
        )
        if remaining and remaining.size.high < symptom.value and not overshoots:
            helpful.append(ProvenRemedy(remedy, remaining))
    # Of several that mend it, this gives the first, which is the mildest.
    return min(helpful, key=_harm_left, default=None)
