"""The one word that sums up a comparison."""

import pytest
from helpers import run, run_json
from small_game import SOUND, arguments, faults, saved, sound_but, with_card

import royals_rules as royals
from royals_rules.support.progress import Cancelled, CancelToken, Stage

QUICK = {"games": 1500, "bots": "greedy", "seed": 1}
HASTY = {"games": 200, "bots": "trained:50", "trainings": 2, "seed": 1}
DEAD_RULE = {"never": {"when": "round_end", "where": "me.score > 999", "do": ["draw"]}}
NO_TIEBREAK = SOUND | {"scoring": {}}


def test_a_gain_is_better_unless_it_brings_a_new_fault():
    assert royals.compare(NO_TIEBREAK, SOUND, **QUICK).verdict == "better"
    assert royals.compare(SOUND, NO_TIEBREAK, **QUICK).verdict == "worse"
    with_fault = royals.compare(NO_TIEBREAK, sound_but(triggers=DEAD_RULE), **QUICK)
    assert with_fault.verdict == "mixed"
    assert {("better", "shared_wins"), ("rule-never-fires", "never")} <= set(faults(with_fault))


@pytest.mark.usefixtures("shallow_search")
def test_a_renamed_copy_differs_by_exactly_nothing_and_its_faults_are_not_new():
    original = with_card(60, triggers=DEAD_RULE)
    renamed = sound_but(
        name="Another name",
        score_cards={"strange": {"value": 60, "copies": 1}},
        triggers={"not_ever": DEAD_RULE["never"]},
    )
    for other in (original, renamed):
        result = royals.compare(original, other, **HASTY | {"games": 600})
        assert (result.verdict, result.findings, result.unsettled) == ("no-change", [], None)
        differences = [each["difference"] for each in result.by_players[3]["metrics"].values()]
        assert {(each.value, each.low, each.high) for each in differences} == {(0, 0, 0)}


def test_no_change_takes_enough_games_to_rule_one_out():
    idle_tiebreak = sound_but(scoring={"tiebreak": ["-me.position", "me.seat"]})
    assert royals.compare(SOUND, idle_tiebreak, **QUICK).verdict == "no-change"
    assert royals.compare(SOUND, idle_tiebreak, **QUICK | {"games": 20}).verdict == "unclear"


def test_a_handful_of_games_gives_no_verdict():
    for seed in range(8):
        result = royals.compare(SOUND, with_card(4), **QUICK | {"games": 2, "seed": seed})
        assert (result.verdict, result.findings) == ("unclear", [])
        assert abs(result.unsettled["change"]) < 100


@pytest.mark.usefixtures("shallow_search")
def test_one_set_of_players_cannot_tell_a_change_from_the_luck_of_training():
    result = royals.compare(NO_TIEBREAK, SOUND, **HASTY | {"games": 1000, "trainings": 1})
    assert result.by_players[3]["metrics"]["shared_wins"]["difference"].high < 0
    assert result.verdict == "unclear"
    assert int(result.unsettled["command"].split("--trainings ")[1].split()[0]) >= 6


@pytest.mark.usefixtures("shallow_search")
def test_a_rule_that_fires_once_in_a_while_has_not_been_mended():
    rare = {"never": DEAD_RULE["never"] | {"where": "me.score > 29"}}
    result = royals.compare(sound_but(triggers=DEAD_RULE), sound_but(triggers=rare), **QUICK)
    assert 0 < result.by_players[3]["b"]["triggers"]["never"]["share_of_games"].value < 0.01
    assert ("mended", "never") not in faults(result)


def test_unclear_names_its_largest_change_and_a_command_that_runs():
    line = (
        f"compare {saved(SOUND, 'a')} {saved(with_card(4), 'b')} --games 40 --seed 1 --bots greedy"
    )
    document = run_json(line)
    unsettled = document["unsettled"]
    difference = document["by_players"]["3"]["metrics"][unsettled["metric"]]["difference"]
    assert document["verdict"] == "unclear"
    assert unsettled["change"] in (difference["low"], difference["high"])
    assert unsettled["command"] in " ".join(run(line).stdout.split())
    larger = run_json(arguments(unsettled["command"]))["by_players"]["3"]
    assert larger["games"] > 40
    assert abs(larger["metrics"][unsettled["metric"]]["difference"]["value"]) < abs(
        unsettled["change"]
    )


def test_a_large_gain_that_is_nearly_shown_gets_a_second_look_though_there_is_a_verdict():
    pair = NO_TIEBREAK, sound_but(triggers=DEAD_RULE)
    options = {"games": 240, "bots": "trained:50", "seed": 1}
    one_look = royals.compare(*pair, **options, trainings=6)
    assert one_look.verdict == "mixed"
    assert ("better", "shared_wins") not in faults(one_look)
    assert ("better", "shared_wins") in faults(royals.compare(*pair, **options))


@pytest.mark.usefixtures("shallow_search")
def test_a_second_look_has_its_own_part_of_the_progress_and_a_command_that_repeats_it():
    a, b, seen = saved(SOUND, "a"), saved(with_card(4), "b"), []
    options = {"games": 60, "bots": "trained:50", "seed": 1}
    result = royals.compare(a, b, **options, on_progress=seen.append)
    assert result.trainings == 12
    assert run_json(arguments(result.command)) == result.to_dict()
    last_side_run = max(at for at, now in enumerate(seen) if now.stage is Stage.OTHER_BOTS)
    assert seen[last_side_run].overall < seen[-1].overall == 1

    token = CancelToken()
    with pytest.raises(Cancelled) as stop:
        royals.compare(
            a,
            b,
            **options,
            cancel=token,
            on_progress=lambda now: now.overall > 0.9 and token.cancel(),
        )
    assert (stop.value.partial.trainings, stop.value.partial.finished) == (6, False)
