"""Planted faults are found, and sound games are left alone."""

from functools import partial

import pytest
from helpers import classic, queen_does, run, run_json
from small_game import SOUND, saved, sound_but

import royals_rules as royals
from royals_rules.analysis.metrics import METRICS
from royals_rules.support.progress import Interrupted

pytestmark = pytest.mark.usefixtures("shallow_search")
report = partial(royals.report, bots="trained:2000", trainings=4)
FAIR = {"extends": "balanced"}
BY_LUCK = {
    "characters": {id: {"priority": 1} for id in "abcde"},
    "score_cards": {f"card{value}": {"value": 2**value, "copies": 4} for value in range(8)},
    "market": {"size": 0},
    "turn": ["draw"],
}


def findings(source, **options):
    found = report(source, **{"players": 3, "games": 1500, "seed": 1} | options).findings
    found = [finding for finding in found if finding.code != "shaky-verdict"]
    assert len(found) <= 3
    return {(finding.code, finding.subject): finding for finding in found}


@pytest.mark.parametrize(
    ("source", "code", "subject"),
    [
        (FAIR | {"scoring": {"tiebreak": ["-me.seat"]}}, "seat-bias", "seats"),
        (queen_does({"gain": 20}), "dominant-character", "queen"),
        (
            classic(characters={"fool": {"priority": 9, "action": [{"lose": 9}]}}),
            "unplayed-character",
            "fool",
        ),
        (
            classic(characters={"guard": {"playable": "me.score > 99"}}),
            "unplayed-character",
            "guard",
        ),
        (BY_LUCK, "little-skill", "skill"),
        (
            FAIR
            | {
                "order": {"by": [1], "ties": "cancel"},
                "triggers": {"t": {"when": "setup", "do": [{"draw": 3}]}},
            },
            "wasted-turns",
            "lost_turns",
        ),
        (
            classic(
                triggers={
                    "jackpot": {"when": "round_end", "where": "me.score > 99", "do": ["draw"]}
                }
            ),
            "rule-never-fires",
            "jackpot",
        ),
        (
            classic(triggers={"idle": {"when": "setup", "do": ["discard"]}}),
            "rule-never-fires",
            "idle",
        ),
        (
            FAIR
            | {
                "triggers": {
                    "head": {
                        "when": "round_end",
                        "where": "round == 1",
                        "do": [{"gain": "20 * me.score"}],
                    }
                }
            },
            "runaway-leader",
            "lead",
        ),
        (
            BY_LUCK | {"score_cards": {"same": {"value": 1, "copies": 30}}},
            "many-ties",
            "shared_wins",
        ),
    ],
)
def test_a_planted_fault_is_among_the_three_findings(source, code, subject):
    assert (
        "Try "
        in findings(source, games=4000 if code == "seat-bias" else 1000)[code, subject].message
    )


def test_a_symmetric_game_has_no_seat_bias():
    for seed in range(3):
        found = report(BY_LUCK, players=4, games=200, bots="random", seed=seed)
        assert all(
            each.likely for each in found.findings + found.more_findings if each.code == "seat-bias"
        )
    settled = report(BY_LUCK, players=4, bots="random", seed=1)
    assert "seat-bias" not in [
        each.code for each in settled.findings + settled.more_findings + settled.not_ruled_out
    ]


def test_a_rule_that_fires_at_one_number_of_players_is_not_dead():
    source = FAIR | {
        "triggers": {"trio": {"when": "setup", "where": "me.seat == 3", "do": ["draw"]}}
    }
    assert ("rule-never-fires", "trio") in findings(source, players=2, games=100)
    assert ("rule-never-fires", "trio") not in findings(source, players=[2, 3], games=100)


def test_nothing_found_means_that_faults_were_ruled_out():
    line = f"report {saved(SOUND, 'sound')} --seed 1 --bots trained:1500"
    assert "Nothing found" in run(f"{line} --games 6000").stdout
    for few in ("--games 1", "--games 6000 --trainings 1"):
        said = run(f"{line} {few}").stdout
        assert "Nothing found" not in said
        assert run_json(f"{line} {few}")["not_ruled_out"]


GIFT = sound_but(scoring={"tiebreak": ["-me.position"], "bonuses": {"gift": "me.seat == 3"}})


def test_a_large_fault_that_is_not_proven_is_shown_as_likely():
    [open_fault] = [
        each for each in findings(GIFT, games=600, trainings=2).values() if each.code == "seat-bias"
    ]
    assert open_fault.likely and "likely, but not proven" in open_fault.message
    assert not findings(GIFT, games=8000, trainings=8)["seat-bias", "seats"].likely


def test_it_trains_on_until_a_likely_fault_is_proven(monkeypatch):
    monkeypatch.setattr("royals_rules.analysis.budget._GAMES_A_TRAINING", 60)
    monkeypatch.setattr("royals_rules.analysis.report._has_rough_seats", lambda main: False)
    assert findings(GIFT, games=480, trainings=8)["seat-bias", "seats"].likely
    found = report(GIFT, trainings=None, seed=1)
    assert found.trainings > 8
    assert [each.likely for each in found.findings if each.code == "seat-bias"] == [False]


def test_the_first_screen_has_the_findings_and_details_adds_the_tables():
    line = f"report {saved(GIFT, 'gift')} --games 600 --trainings 2 --bots trained:2000 --seed 1"
    first, whole = run(line).stdout, run(f"{line} --details").stdout
    assert "seat 3 wins" in first and "--details" in first
    assert "Seat balance" in whole and "Seat balance" not in first


@pytest.mark.parametrize(
    ("written", "counts"),
    [
        ("3", [3]),
        ("2-4", [2, 3, 4]),
        ("4,2", [2, 4]),
        ("2 – 3, 6", [2, 3, 6]),
        ("۲،۴", [2, 4]),
        ("2..3", [2, 3]),
    ],
)
def test_players_may_be_a_list_or_a_range(written, counts):
    document = run_json(f"report classic --players '{written}' --games 2 --bots random")
    assert list(document["by_players"]) == [str(count) for count in counts]
    assert f"--players {','.join(map(str, counts))} " in document["command"]


@pytest.mark.parametrize(
    "written", ["", "x", "4-2", "2-", "-3", "2.5", "2-99999999", "1-3", "2-3-4"]
)
def test_other_numbers_of_players_are_refused(written):
    [problem] = run_json(f"report classic --players='{written}'", 1)["problems"]
    assert problem["code"] == "player-count"


def test_the_json_has_every_metric_at_three_counts_and_repeats():
    line = "report tavern --with tips --set players=[2,3,4] --games 60 --seed 1 --bots trained:100 --trainings 2"
    document = run_json(f"{line} --jobs 1")
    assert document == run_json(document["command"].removeprefix("royals ") + " --jobs 2")
    assert list(document["by_players"]) == ["2", "3", "4"]
    figures = document["by_players"]["4"]
    assert list(figures["metrics"]) == list(METRICS)
    assert all(
        found["low"] <= found["value"] <= found["high"] for found in figures["metrics"].values()
    )
    simulated = run_json(
        "simulate tavern --with tips --games 60 --seed 1 --bots trained:100 --trainings 2"
    )
    assert figures["seats"] == simulated["seats"]
    assert figures["triggers"]["tips"]["per_game"]["value"] > 1
    assert sum(bin["share"]["value"] for bin in figures["score_spread"]) == pytest.approx(
        1, abs=1e-4
    )


def test_the_metrics_of_a_game_that_can_be_worked_out():
    # Seat 1 leads by 2, is drawn level with, and is overtaken by 3. Round 2's actions do nothing.
    gains = "2 * (round == 1 and me.seat == 1) + 3 * (round == 3 and me.seat == 2)"
    source = {
        "players": 2,
        "characters": {id: {"priority": 1, "action": [{"gain": gains}]} for id in "abc"},
        "triggers": {
            "level": {
                "when": "round_end",
                "where": "round == 2 and me.seat == 2",
                "do": [{"gain": 2}],
            }
        },
    }
    figures = report(source, games=50, seed=1).by_players[2]
    assert {name: found.value for name, found in figures["metrics"].items()} == pytest.approx(
        {
            "seat_balance": 0,
            "character_variety": 0,
            "skill": 0,
            "lead_changes": 1,
            "comeback": 0,
            "shared_wins": 0,
            "margin": 3,
            "wasted_turns": 4 / 6,
            "lost_turns": 0,
            "options_per_decision": 2.5,
            "decisions_per_game": 4,
        },
        abs=1e-6,
    )
    assert [rate.value for rate in figures["leader_wins"]] == [0, None, 1]
    assert figures["triggers"]["level"]["per_game"].value == 1
    assert sum(
        each["points_gained"].value for each in figures["characters"].values()
    ) == pytest.approx(2.5, abs=1e-5)
    behind = royals.load(source, overrides={"triggers.level.do.1.gain": 1})
    assert report(behind, games=50, seed=1).by_players[2]["metrics"]["comeback"].value == 1


def test_ctrl_c_keeps_the_runs_that_were_finished():
    def interrupt(now):
        if now.title == "4 players: playing" and now.done:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stop:
        report("classic", games=60_000, seed=1, on_progress=interrupt)
    partial = stop.value.partial
    assert partial.by_players[2]["games"] == 60_000 > partial.by_players[4]["games"]
    assert "interrupted" in partial._repr_html_()


@pytest.mark.parametrize("name", ["partners", "last_standing", "misere", "classic --set rounds=1"])
def test_one_game_is_enough_to_run(name):
    flags = "--players 4 --games 1 --seed 1 --bots trained:20 --trainings 1"
    page = "--html page.html --force" if name == "partners" else ""  # pages are slow to draw
    text = run(f"report {name} {flags} {page} --details").stdout
    assert "Findings" in text
    assert "How good players play" not in text
    assert "Unclear" in run(f"compare classic {name} {flags} {page}").stdout
