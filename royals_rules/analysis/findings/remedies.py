"""Plays the changes that might mend a fault, as the obvious one often makes it worse."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from royals_rules.analysis.experiments import Experiments
from royals_rules.analysis.findings.ranking import Evidence, Remedy, Symptom, symptoms
from royals_rules.analysis.sample import gather_all
from royals_rules.language.layering.layers import Changes
from royals_rules.language.variant import Variant, program_of, with_changes
from royals_rules.support.problems import VariantError
from royals_rules.support.seeds import derived

_GAMES = (0.3, 500)


def proven_remedy(
    lab: Experiments, variant: Variant, e: Evidence, symptom: Symptom
) -> tuple[Remedy, Symptom] | None:
    """The remedy that leaves the least of the symptom, if that is clearly less, and what is left."""
    arms = {}
    for remedy in symptom.remedies:
        try:
            changed = with_changes(variant, Changes(settings=(remedy.setting,)))
            arms[remedy] = replace(e.main.arm, program=program_of(changed, e.players))
        except VariantError:
            continue
    if not arms:
        return None
    gather, games = partial(gather_all, range(0)), lab.scaled(_GAMES, e.main.arm)
    trial = lab.run(
        "trying remedies", list(arms.values()), gather, games=games, seed=derived(lab.seed, 3)
    )
    results = []
    for remedy, sample in zip(arms, trial.samples, strict=True):
        found = symptoms(Evidence(e.w, sample, e.blind), sample)
        left = found.get((symptom.code, symptom.subject))
        # A character that was always played must not become one that never is.
        overshoots = any(
            each.holds and each is not left and each.subject == symptom.subject
            for each in found.values()
        )
        if left and left.size.high < symptom.value and not overshoots:
            results.append((remedy, left))
    # Among those that mend it, the mildest comes first.
    return min(results, key=lambda pair: max(pair[1].value, pair[1].real_above), default=None)
