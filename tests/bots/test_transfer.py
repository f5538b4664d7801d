"""Weights start a training under other rules, by what their features are of."""

from dataclasses import replace

import pytest
from grammar import random_variant
from helpers import classic, random_game

import royals_rules as royals
from royals_rules.analysis.arms import arm_of, for_screening
from royals_rules.bots.learning.compiled.keys import POSTPONED, parts_of
from royals_rules.bots.learning.config import TrainingConfig
from royals_rules.bots.learning.training import Training, name_of
from royals_rules.bots.learning.training_run import TrainingRun
from royals_rules.bots.learning.transfer import transferred
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.language.variant import program_of
from royals_rules.simulation import results
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.job import Job
from royals_rules.simulation.runner import Runner


def learnt(program, games=300):
    return Training(TrainingRun(program, TrainingConfig(games), 0), None).finish()


def seated(program, weights):
    lineup = line_up("trained", program, trainings=1)
    slot = replace(lineup.slots[0], weights=(weights,))
    return Seating(replace(lineup, slots=(slot,)), program, 1)


def renumbered(variant):
    """The same game, with other numbers for every kind, counter, zone and address."""
    rules = variant.to_dict()
    first = {
        "score_cards": {"unused_card": {"value": 0, "copies": 0}},
        "counters": {"unused_counter": {}},
        "triggers": {
            "unused_rule": {"when": "setup", "where": "count(deck) > 999", "do": ["draw"]}
        },
    }
    return royals.load(rules | {key: added | rules.get(key, {}) for key, added in first.items()})


@pytest.mark.parametrize("name", ["classic", "spy", "auction", "bluff", "assassin", "double_court"])
def test_carried_weights_play_the_same_game_alike_under_other_numbers(name):
    variant = royals.load(name)
    source, target = program_of(variant, 3), program_of(renumbered(variant), 3)
    weights = learnt(source)
    before, after = seated(source, weights), seated(target, transferred(weights, source, target))
    untranslated, compared, differing = seated(target, weights), 0, 0
    for seed in range(3):
        games = zip(
            *(random_game(each, 3, seed) for each in (variant, renumbered(variant))), strict=True
        )
        for ours, theirs in games:
            if ours.decision and ours.decision.seat and len(ours.decision.options) > 1:
                assert after.chances(theirs) == pytest.approx(before.chances(ours), abs=1e-4)
                differing += untranslated.chances(theirs) != after.chances(theirs)
                compared += 1
    assert differing > compared / 2 > 10


@pytest.mark.parametrize("seed", range(6))
def test_any_rules_can_start_any_others(seed):
    source, target = (program_of(royals.load(random_variant(seed + more)), 3) for more in (0, 1))
    weights = learnt(source, games=20)
    own = transferred(weights, source, source)
    assert own.keys.tolist() == [
        key for key in weights.keys.tolist() if parts_of(key)[0] != POSTPONED
    ]
    keys = transferred(weights, source, target).keys.tolist()[2:]
    assert len(set(keys)) == len(keys)


def test_a_warm_start_beats_a_cold_one_of_as_many_games():
    base = program_of(royals.load("classic"), 2)
    changed = royals.load(classic(score_cards={"gem": {"value": 4, "copies": 2}}))
    [warm] = for_screening(arm_of(changed, 2, "trained:2000"), base).lineup.slots
    program = program_of(changed, 2)
    lineup = line_up("trained:2000,trained:500", program, trainings=2)
    arm = Arm(program, replace(lineup, slots=(warm, lineup.slots[1])))
    sums = Runner().run(Job((arm,), 1, 6000, results.summarise)).sums
    assert sums["bot_wins"].ratio(0) > 0.53


def test_the_cache_tells_warm_starts_apart_by_ids():
    rules = royals.load("classic").to_dict()
    cards = {
        {"gold": "crown", "crown": "gold"}.get(id, id): card
        for id, card in rules["score_cards"].items()
    }
    usual, swapped = (
        program_of(royals.load(each), 2) for each in (rules, rules | {"score_cards": cards})
    )
    assert usual.fingerprint == swapped.fingerprint
    names = {
        name_of(TrainingRun(usual, TrainingConfig(warm_start=base), 0))
        for base in (usual, swapped, None)
    }
    assert len(names) == 3
