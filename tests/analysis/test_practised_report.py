"""What a report by trained players says of cards, choices, lines and the players themselves."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from helpers import run_json
from small_game import PRACTISED, SOUND, arguments, faults, saved, sound_but, with_card

import royals_rules as royals
from royals_rules.support.progress import Cancelled, CancelToken, Stage

HASTY = {"games": 100, "bots": "trained:50", "trainings": 2, "seed": 1}
EVERY_CARD_IS_TAKEN = {"size": "players"}
BOND = {"gain": {"amount": 1, "counter": "bonds"}}


def cash_or_bond(cash, bond):
    """Return a game in which a turn ends with points now, or with points at the game's end."""
    return sound_but(
        counters={"bonds": {}},
        turn=["take", "act", {"one_of": {"cash": [{"gain": cash}], "bond": [BOND]}}],
        triggers={
            "payday": {
                "when": "game_end",
                "where": "me.bonds",
                "do": [{"gain": f"{bond} * me.bonds"}],
            }
        },
    )


def test_the_sound_game_has_no_fault_and_a_line_that_does_not_hold_is_none():
    report = royals.report(SOUND, **PRACTISED | {"bots": "trained:4000"})
    figures = report.by_players[3]
    assert faults(report) == []
    assert figures["best_line"]["against_trained"].value < 0.45
    assert 1 / 3 < figures["trust"]["challenger"].high < 0.5
    assert figures["how_to_play"][0].startswith("They open with")


def test_a_line_that_holds_against_adapted_players_is_a_fault():
    in_turn = {
        id: {"priority": round, "action": [{"gain": f"1 + 12 * (round == {round})"}]}
        for round, id in enumerate(["scout", "baker", "smith"], start=1)
    }
    report = royals.report(sound_but(characters=in_turn), **PRACTISED)
    line = report.by_players[3]["best_line"]
    assert faults(report)[0] == ("dominant-line", "line")
    assert line["picks"] == ["scout", "baker", "smith"]
    assert line["against_adapted"].high > 1 / 3


@pytest.mark.parametrize(
    "source", [with_card(60), with_card(-60, market=EVERY_CARD_IS_TAKEN)], ids=["good", "ill"]
)
@pytest.mark.usefixtures("shallow_search")
def test_a_card_that_decides_the_game_comes_first_and_is_a_step_back(source):
    assert faults(royals.report(source, **PRACTISED))[0] == ("decisive-card", "odd")
    comparison = royals.compare(SOUND, source, **PRACTISED, trainings=6)
    assert comparison.verdict == "worse"
    assert ("decisive-card", "odd") in faults(comparison)


@pytest.mark.usefixtures("shallow_search")
def test_a_mildly_bad_card_is_not_blamed():
    report = royals.report(with_card(-2, market=EVERY_CARD_IS_TAKEN), **PRACTISED)
    assert report.by_players[3]["score_cards"]["odd"]["win_rate"].high < 1 / 3
    assert "decisive-card" not in [each.code for each in report.findings + report.more_findings]


@pytest.mark.usefixtures("shallow_search")
def test_a_card_that_is_left_to_the_losing_seat_is_not_blamed():
    report = royals.report(sound_but(order={"by": [1], "ties": "clockwise"}), **PRACTISED)
    assert report.by_players[3]["score_cards"]["coin0"]["win_rate"].value < 0.01
    assert faults(report)[0] == ("seat-bias", "seats")


@pytest.mark.usefixtures("shallow_search")
def test_players_wait_for_the_larger_payoff_and_newcomers_are_said_to_differ():
    report = royals.report(cash_or_bond(1, 6), **PRACTISED)
    figures = report.by_players[3]
    assert figures["choices"][0]["answers"]["bond"].value > 0.95
    assert faults(report)[0] == ("dominant-option", "cash")
    assert "rule-never-fires" not in [each.code for each in report.findings + report.more_findings]


@pytest.mark.usefixtures("shallow_search")
def test_practised_players_lead_and_the_newcomers_result_is_shown():
    # Only seat 3 is paid for waiting, and only as the next round starts, which newcomers overlook.
    source = cash_or_bond(1, 1) | {
        "triggers": {
            "payday": {
                "when": "round_start",
                "where": "me.seat == 3",
                "do": [{"gain": "4 * me.bonds"}],
            }
        }
    }
    report = royals.report(source, **PRACTISED)
    [bias] = [each for each in report.findings if each.code == "seat-bias"]
    assert re.match(r"With 3 players, seat 3 wins .* on a first evening \(greedy", bias.message)
    assert report.by_players[3]["first_evening"]["seats"][2]["win_rate"].value < 0.4


@pytest.mark.usefixtures("shallow_search")
def test_an_answer_that_is_rarely_but_rightly_given_is_no_fault():
    rare_windfall = "30 * (round == 1 and me.seat == 1 and me.character == judge)"
    windfall = {"one_of": {"wage": [{"gain": 6}], "windfall": [{"gain": rare_windfall}]}}
    report = royals.report(sound_but(turn=["take", "act", windfall]), **PRACTISED)
    assert 0.02 < report.by_players[3]["choices"][0]["answers"]["windfall"].value < 0.2
    assert "dominant-option" not in [each.code for each in report.findings + report.more_findings]


@pytest.mark.usefixtures("shallow_search")
def test_bots_that_do_not_look_ahead_condemn_no_answer():
    source = cash_or_bond(1, 1) | {
        "triggers": {"interest": {"when": "round_start", "do": [{"gain": "9 * me.bonds"}]}}
    }
    report = royals.report(source, games=300, bots="greedy", seed=1)
    assert report.by_players[3]["choices"][0]["answers"]["bond"].value == 0
    assert "bond" not in [each.subject for each in report.findings + report.more_findings]


@pytest.mark.usefixtures("shallow_search")
def test_the_cards_and_choices_of_a_game_that_can_be_worked_out():
    # Seat 1 takes the gem from the four cards, and seat 2 then takes the ring. Only seat 1 gains.
    source = {
        "players": 2,
        "rounds": 1,
        "market": {"size": 4},
        "characters": {"only": {"priority": 1}},
        "score_cards": {
            "gem": {"value": 9, "copies": 1},
            "ring": {"value": 5, "copies": 1},
            "stone": {"value": 1, "copies": 2},
        },
        "turn": ["take", {"may": [{"gain": "3 - 2 * me.seat"}]}],
    }
    figures = royals.report(source, games=40, bots="greedy", seed=1).by_players[2]
    assert {
        id: [card[name].value for name in ("take_rate", "win_rate", "share_of_games")]
        for id, card in figures["score_cards"].items()
    } == {"gem": [1, 1, 1], "ring": [0.5, 0, 1], "stone": [0, None, 0]}
    [choice] = figures["choices"]
    assert choice["per_game"].value == 2
    assert {label: rate.value for label, rate in choice["answers"].items()} == {
        "yes": 0.5,
        "no": 0.5,
    }


def test_a_very_short_training_is_doubted_first_and_its_command_runs():
    report = royals.report(saved(SOUND, "sound"), games=1000, bots="trained:10", seed=1)
    assert report.findings[0].code == "shaky-verdict"
    command = report.findings[0].parameters["command"]
    assert command == "royals report sound.json --players 3 --bots trained"
    document = run_json(f"{arguments(command)} --games 20 --trainings 1 --seed 1")
    assert document["by_players"]["3"]["trust"]["challenger"]["value"] is not None


def side_games(source, games):
    """Return how many games each kind of side run plays in all."""
    totals = Counter()

    def listen(progress):
        if progress.stage in (Stage.OTHER_BOTS, Stage.CHALLENGING):
            totals[progress.stage] = max(totals[progress.stage], progress.total)

    royals.report(source, games=games, bots="trained:5", trainings=2, seed=1, on_progress=listen)
    return totals


@pytest.mark.usefixtures("shallow_search")
def test_side_runs_shrink_with_the_games_and_with_the_length_of_a_game():
    long_game = sound_but(
        turn=["take", "act", {"repeat": {"times": 40, "do": [{"may": [{"gain": 1}]}]}}]
    )
    usual, fewer, longer = side_games(SOUND, 60), side_games(SOUND, 12), side_games(long_game, 60)
    assert len(usual) == 2
    assert all(max(fewer[stage], longer[stage]) <= games / 2 for stage, games in usual.items())


@pytest.mark.parametrize(
    "call", [royals.report, lambda b, **more: royals.compare(SOUND, b, **more)]
)
@pytest.mark.usefixtures("shallow_search")
def test_a_run_with_training_can_be_cancelled_at_any_stage(call):
    seen = []
    call(with_card(60), **HASTY, on_progress=seen.append)
    overall = [progress.overall for progress in seen]
    assert overall[-1] == 1
    assert all(earlier <= later for earlier, later in pairwise(overall))
    for stage in {progress.stage for progress in seen} - {Stage.COMPILING, Stage.TRAINING}:
        token = CancelToken()

        def listen(progress, stage=stage, token=token):
            if progress.stage is stage:
                token.cancel()

        with pytest.raises(Cancelled) as stop:
            call(with_card(60), **HASTY, cancel=token, on_progress=listen)
        partial = stop.value.partial
        assert partial or stage in (Stage.PILOT, Stage.MEASURING)
        assert not partial or "interrupted" in partial._repr_html_()


class FirstOption(royals.Bot):
    def choose(self, view, options):
        return options[0]


@pytest.mark.parametrize("bots", ["trained:50,greedy", [FirstOption, "trained:50"]])
@pytest.mark.usefixtures("shallow_search")
def test_a_mixed_table_is_not_taken_for_practised_players(bots):
    options = HASTY | {"bots": bots, "games": 12}
    figures = royals.report(SOUND, **options).by_players[3]
    assert (figures["trust"], figures["first_evening"], figures["how_to_play"]) == (None, None, [])
    assert royals.compare(SOUND, with_card(9), **options).verdict == "unclear"


def test_a_game_with_no_decisions_and_no_score_cards():
    bare = {"players": 2, "rounds": 1, "characters": {"only": {"priority": 1}}, "turn": ["act"]}
    report = royals.report(bare, **HASTY)
    assert ("many-ties", "shared_wins") in faults(report)
    assert (report.by_players[2]["score_cards"], report.by_players[2]["choices"]) == ({}, [])
    mended = bare | {"order": {"ties": "random"}, "scoring": {"tiebreak": ["me.position"]}}
    assert ("mended", "shared_wins") in faults(royals.compare(bare, mended, **HASTY))
