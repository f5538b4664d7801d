"""Planted faults are found, and sound games are left alone."""

from functools import partial

import pytest
from helpers import classic, queen_does, run, run_json

import royals_rules as royals
from royals_rules.analysis.findings import faults
from royals_rules.analysis.findings.remedies import RemedyTester
from royals_rules.analysis.metrics import METRICS
from royals_rules.simulation.statistics import estimate
from royals_rules.support.progress import Interrupted

report = partial(royals.report, bots="greedy")
FAIR = {"extends": "balanced"}
BY_LUCK = {
    "characters": {id: {"priority": 1} for id in "abcde"},
    "score_cards": {f"card{value}": {"value": 2**value, "copies": 4} for value in range(8)},
    "market": {"size": 0},
    "turn": ["draw"],
}


def findings(source, **options):
    found = report(source, **{"players": 3, "games": 1500, "seed": 1} | options).findings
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
        in findings(source, games=4000 if code == "seat-bias" else 300)[code, subject].message
    )


def test_a_line_must_beat_the_stronger_bots_too():
    assert ("dominant-line", "line") in findings("classic", players=6, games=300)
    sound = report("balanced", players=4, games=300, seed=1)
    assert sound.by_players[4]["best_line"]["against_greedy"].low > 0.3
    assert sound.findings == []


@pytest.mark.usefixtures("shallow_search")
def test_a_symmetric_game_has_no_seat_bias():
    for seed in range(3):
        found = report(BY_LUCK, players=4, games=200, bots="random", seed=seed)
        assert "seat-bias" not in [each.code for each in found.findings + found.more_findings]


@pytest.mark.usefixtures("shallow_search")
def test_a_rule_that_fires_at_one_number_of_players_is_not_dead():
    source = FAIR | {
        "triggers": {"trio": {"when": "setup", "where": "players == 3", "do": ["draw"]}}
    }
    assert ("rule-never-fires", "trio") in findings(source, players=2, games=100)
    assert ("rule-never-fires", "trio") not in findings(source, players=[2, 3], games=100)


@pytest.mark.usefixtures("shallow_search")
def test_only_a_remedy_that_works_is_suggested():
    # Rotating the lead looks like the cure, but makes the seats less even.
    bias = findings("classic", players=4, games=3000)["seat-bias", "seats"]
    assert bias.setting == "order.ties=random"
    assert "`--set order.ties=random`" in bias.message


@pytest.mark.usefixtures("shallow_search")
def test_a_remedy_that_goes_too_far_gives_way_to_a_milder_one(monkeypatch):
    # The shares of players who play the Thief, at each value in hand that is tried.
    tried, shares = [], iter([0.02, 0.6])

    def symptoms_after(tester, remedy, evidence):
        tried.append(remedy.setting)
        share = next(shares)
        unsure = estimate(share, share - 0.15, share + 0.15)
        found = (
            faults._rarely_played(evidence, "thief", unsure),
            faults._always_played(evidence, evidence.main, 3, unsure),
        )
        assert not any(symptom.holds for symptom in found)
        return {symptom.fault: symptom for symptom in found}

    usual = RemedyTester.prove

    def prove(tester, evidence, symptom):
        return usual(tester, evidence, symptom) if symptom.subject == "thief" else None

    monkeypatch.setattr(RemedyTester, "_symptoms_after", symptoms_after)
    monkeypatch.setattr(RemedyTester, "prove", prove)
    source = classic(characters={"thief": {"hand_value": -9}})
    finding = findings(source, players=4, games=500)["dominant-character", "thief"]
    too_far, milder = (int(setting.partition("=")[2]) for setting in tried)
    assert -9 < milder < too_far and finding.setting == tried[1]


def test_it_says_when_stronger_bots_disagree():
    # Only a bot that looks past the round sees that planting pays.
    source = classic(
        counters={"seeds": {}},
        characters={
            "farmer": {
                "priority": 9,
                "hand_value": 6,
                "action": [{"gain": {"amount": 1, "counter": "seeds"}}],
            }
        },
        triggers={
            "harvest": {
                "when": "game_end",
                "where": "round == 3 and me.character != farmer",
                "do": [{"gain": "30 * me.seeds"}],
            }
        },
    )
    found = report(source, players=2, games=1000, seed=1)
    [message] = [
        each.message
        for each in found.findings + found.more_findings
        if (each.code, each.subject) == ("unplayed-character", "farmer")
    ]
    assert "Stronger bots (mcts:100) disagree" in message


def test_it_says_when_nothing_is_found():
    assert (
        "Nothing found"
        in run("report balanced --players 3 --games 1000 --seed 1 --bots greedy").stdout
    )


@pytest.mark.usefixtures("shallow_search")
def test_the_json_has_every_metric_at_three_counts_and_repeats():
    line = "report tavern --with tips --set players=[2,3,4] --games 60 --seed 1 --bots greedy"
    document = run_json(f"{line} --jobs 1")
    assert document == run_json(document["command"].removeprefix("royals ") + " --jobs 2")
    assert list(document["by_players"]) == ["2", "3", "4"]
    figures = document["by_players"]["4"]
    assert list(figures["metrics"]) == list(METRICS)
    assert all(
        found["low"] <= found["value"] <= found["high"] for found in figures["metrics"].values()
    )
    simulated = run_json("simulate tavern --with tips --games 60 --seed 1 --bots greedy")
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


@pytest.mark.usefixtures("shallow_search")
def test_ctrl_c_keeps_the_runs_that_were_finished():
    def interrupt(title, done, total):
        if title == "4 players: playing" and done:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stop:
        report("classic", games=6000, seed=1, progress=interrupt)
    partial = stop.value.partial
    assert partial.by_players[2]["games"] == 6000 > partial.by_players[4]["games"]
    assert "interrupted" in partial._repr_html_()


@pytest.mark.parametrize("name", ["partners", "last_standing", "misere", "classic --set rounds=1"])
def test_one_game_is_enough_to_run(name):
    flags = "--players 4 --games 1 --seed 1 --bots trained:20 --trainings 1"
    page = "--html page.html --force" if name == "partners" else ""  # pages are slow to draw
    text = run(f"report {name} {flags} {page}").stdout
    assert "Findings" in text
    assert "How good players play" not in text
    assert "Unclear" in run(f"compare classic {name} {flags} {page}").stdout
