"""The one word that sums up a comparison."""

import re

import pytest
from helpers import run, run_json
from small_game import SOUND, arguments, faults, saved, sound_but, with_card

import royals_rules as royals
from royals_rules.analysis.metrics import METRICS
from royals_rules.simulation.job import BatchPlayer
from royals_rules.support.progress import Cancelled, CancelToken

pytestmark = pytest.mark.usefixtures("shallow_search")
QUICK = {"bots": "trained:1500", "seed": 1}
HASTY = {"games": 200, "bots": "trained:50", "trainings": 2, "seed": 1}
DEAD_RULE = {"never": {"when": "round_end", "where": "me.score > 999", "do": ["draw"]}}
NO_TIEBREAK = SOUND | {"scoring": {}}


def test_a_gain_is_better_unless_it_brings_a_new_fault():
    better, worse = (
        royals.compare(*pair, **QUICK) for pair in ((NO_TIEBREAK, SOUND), (SOUND, NO_TIEBREAK))
    )
    assert (better.verdict, worse.verdict) == ("better", "worse")
    assert re.search(r"main gain: lead changes, from 0.3\d to 0.[67]\d", better.summary)
    assert re.search(r"main loss: lead changes, from 0.[67]\d to 0.3\d", worse.summary)
    with_fault = royals.compare(NO_TIEBREAK, sound_but(triggers=DEAD_RULE), **QUICK)
    assert with_fault.verdict == "mixed"
    assert (
        "main gain: lead changes" in with_fault.summary
        and "never came into play" in with_fault.summary
    )
    assert {("better", "shared_wins"), ("rule-never-fires", "never")} <= set(faults(with_fault))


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


def test_one_set_of_players_cannot_tell_a_change_from_the_luck_of_training():
    result = royals.compare(NO_TIEBREAK, SOUND, **HASTY | {"games": 1000, "trainings": 1})
    assert result.by_players[3]["metrics"]["shared_wins"]["difference"].high < 0
    assert result.verdict == "unclear"
    assert int(result.unsettled["command"].split("--trainings ")[1].split()[0]) >= 8


def test_a_rule_that_fires_once_in_a_while_has_not_been_mended():
    rare = {"never": DEAD_RULE["never"] | {"where": "me.score > 29"}}
    result = royals.compare(sound_but(triggers=DEAD_RULE), sound_but(triggers=rare), **QUICK)
    assert 0 < result.by_players[3]["b"]["triggers"]["never"]["share_of_games"].value < 0.01
    assert ("mended", "never") not in faults(result)


def test_unclear_names_its_largest_change_and_a_command_that_runs():
    line = f"compare {saved(SOUND, 'a')} {saved(with_card(4), 'b')} --games 40 --seed 1 --bots trained:1500"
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


def test_a_gain_is_not_better_until_losses_are_ruled_out_but_a_loss_needs_only_itself():
    few = QUICK | {"games": 800}
    gain, loss = (
        royals.compare(NO_TIEBREAK, SOUND, **few),
        royals.compare(SOUND, NO_TIEBREAK, **few),
    )
    assert ("better", "shared_wins") in faults(gain)
    assert (gain.verdict, loss.verdict) == ("unclear", "worse")
    assert (
        "main gain: lead changes" in gain.summary and "neither shown nor ruled out" in gain.summary
    )


@pytest.mark.parametrize("copies", [1, 2, 4])
def test_a_card_that_decides_the_game_is_a_step_back_whatever_it_mends(copies):
    decided = NO_TIEBREAK | {
        "score_cards": SOUND["score_cards"] | {"dragon": {"value": 60, "copies": copies}}
    }
    result = royals.compare(NO_TIEBREAK, decided, **QUICK | {"games": 3000})
    assert result.verdict == "worse" and "Dragon" in result.summary
    assert ("decisive-card", "dragon") in faults(result)


def test_the_only_kind_of_card_that_scores_is_not_blamed():
    coins = {"coin": {"value": 50, "copies": 6}, "blank": {"value": 0, "copies": 14}}
    report = royals.report(
        SOUND | {"score_cards": coins}, **QUICK | {"games": 1000, "trainings": 2}
    )
    assert report.by_players[3]["score_cards"]["coin"]["take_rate"].value > 0.4
    assert "decisive-card" not in [each.code for each in report.findings + report.more_findings]


@pytest.mark.parametrize("games", [100, 400, 1600, 6400])
def test_no_two_parts_of_a_result_disagree(games):
    judge = SOUND["characters"]["judge"] | {"hand_value": 15}
    biased = sound_but(
        scoring={"bonuses": {"gift": "2 * (me.seat == 1)"}}, characters={"judge": judge}
    )
    result = royals.compare(biased, SOUND, **QUICK | {"games": games})
    found, metrics = faults(result), result.by_players[3]["metrics"]
    for name, change in metrics.items():
        codes = [code for code, subject in found if subject == name and code != "mended"]
        assert codes == ([] if change["status"] in ("same", "open") else [change["status"]])
        noticeable = METRICS[name].noticeable
        if change["status"] == "same":
            assert -noticeable < change["difference"].low <= change["difference"].high < noticeable
    assert (("mended", "seats") in found) <= (metrics["seat_balance"]["status"] == "better")
    assert ("mended", "judge") in found
    assert (("mended", "seats") in found) >= (games == 6400)


def test_a_character_whose_role_changes_is_mentioned():
    judge = SOUND["characters"]["judge"] | {"hand_value": 1}
    result = royals.compare(
        SOUND, sound_but(characters={"judge": judge}), **QUICK | {"games": 3000}
    )
    assert ("changed", "play_rate.judge") in faults(result)


@pytest.fixture
def small_looks(monkeypatch):
    monkeypatch.setattr("royals_rules.analysis.budget._GAMES_A_TRAINING", 10)


@pytest.mark.usefixtures("small_looks")
def test_later_looks_replay_nothing_and_have_a_command_that_repeats_them(monkeypatch):
    played, play = [], BatchPlayer.play

    def noting(player, first, games):
        job = player.job
        lineup = job.arms[0].lineup
        played.extend(
            (str(lineup), job.seed, number, len(job.arms)) for number in range(first, first + games)
        )
        return play(player, first, games)

    monkeypatch.setattr(BatchPlayer, "play", noting)
    a, b, seen = saved(SOUND, "a"), saved(with_card(4), "b"), []
    result = royals.compare(a, b, bots="trained:50", seed=1, on_progress=seen.append)
    assert (result.trainings, result.by_players[3]["games"]) == (32, 320)
    assert len(played) == len(set(played))
    assert seen[-2].overall <= seen[-1].overall == 1
    assert run_json(arguments(result.command)) == result.to_dict()

    token = CancelToken()
    with pytest.raises(Cancelled) as stop:
        royals.compare(
            a,
            b,
            bots="trained:50",
            seed=1,
            cancel=token,
            on_progress=lambda now: now.overall > 0.8 and token.cancel(),
        )
    assert 8 <= stop.value.partial.trainings < 32 and not stop.value.partial.finished


@pytest.mark.usefixtures("small_looks")
@pytest.mark.parametrize(
    ("given", "sizes"), [({"games": 50}, (50, 8)), ({"trainings": 3}, (320, 3))]
)
def test_games_and_trainings_that_are_given_are_never_passed(given, sizes):
    result = royals.compare(SOUND, with_card(4), bots="trained:50", seed=1, **given)
    assert result.verdict == "unclear"
    assert (result.by_players[3]["games"], result.trainings) == sizes


def test_a_settled_verdict_stops_at_the_first_look():
    assert royals.compare(NO_TIEBREAK, SOUND, **QUICK).trainings == 8


def test_json_is_the_same_on_one_core_and_two_with_a_cold_cache_and_a_warm(
    small_looks, monkeypatch, tmp_path
):
    monkeypatch.setattr("royals_rules.bots.learning.store.cache_homes", lambda: iter([tmp_path]))
    for line in ("compare duel --set rounds=2", "report classic --players 2"):
        flags = "--bots trained:100 --seed 1 --json"
        assert run(f"{line} {flags} --jobs 1").stdout == run(f"{line} {flags} --jobs 2").stdout


def test_a_card_that_turns_from_a_curse_into_a_prize_is_a_new_fault():
    before, after = (with_card(value, market={"size": "players"}) for value in (-9, 60))
    result = royals.compare(before, after, **QUICK | {"games": 3000})
    assert result.verdict == "worse" and ("decisive-card", "odd") in faults(result)


def test_a_decisive_card_is_named_before_a_rule_that_never_fires():
    result = royals.compare(SOUND, with_card(25, triggers=DEAD_RULE), **QUICK | {"games": 3000})
    assert {"decisive-card", "rule-never-fires"} <= {code for code, _ in faults(result)}
    assert "Odd" in result.summary


def test_a_rule_that_fired_now_and_then_and_now_never_does_is_a_new_fault():
    rare = {"never": DEAD_RULE["never"] | {"where": "me.score > 27"}}
    pair = sound_but(triggers=rare), sound_but(triggers=DEAD_RULE)
    result = royals.compare(*pair, **QUICK | {"games": 6000})
    assert 0.01 < result.by_players[3]["a"]["triggers"]["never"]["share_of_games"].value < 0.05
    assert ("rule-never-fires", "never") in faults(result)


def test_players_in_doubt_are_told_by_their_variant_and_count():
    few = {"players": [2, 3], "games": 1000, "bots": "trained:10", "trainings": 3, "seed": 1}
    [doubt] = [
        each for each in royals.report("classic", **few).findings if each.code == "shaky-verdict"
    ]
    assert "With 2 players" in doubt.message and "With 3 players" in doubt.message
    doubt = royals.compare("classic", "spy", **few).findings[0]
    assert all(
        f"In {side} with {count} players" in doubt.message for side in "AB" for count in (2, 3)
    )
