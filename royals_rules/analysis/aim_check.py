"""Plays a variant until its aims are settled, for `royals test --aims`."""

from __future__ import annotations

from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.counts import player_counts
from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.findings.evidence import aim_results
from royals_rules.analysis.plans import play_plan
from royals_rules.language.variant import Variant, rules_of
from royals_rules.simulation.runner import Runner

_SHARE_OF_A_LOOK = 0.7  # of the progress that is left


def check_aims(runner: Runner, variant: Variant, options: Options) -> list[AimResult]:
    """Return how each aim fares at the counts that it names, or else at the usual ones."""
    usual = player_counts(variant, None)
    counts = {count for aim in rules_of(variant).aims.values() for count in aim.players or usual}
    experiments = [
        Experiment([variant], count, options, runner.task)
        for count in variant.players
        if count in counts
    ]
    going_on, results = experiments, []
    while going_on:
        play_plan(runner, [run for each in going_on for run in each.plan_look()], _SHARE_OF_A_LOOK)
        results = aim_results(each.evidence() for each in experiments)
        open_counts = {result.players for result in results if result.is_open}
        going_on = [
            each for each in going_on if each.players in open_counts and each.can_look_again
        ]
    return results
