"""What users get: the bundled variants, with the usual training and no other flag."""

import pytest
from helpers import classic
from small_game import faults

import royals_rules as royals

pytestmark = pytest.mark.slow


def test_simulate_and_report_have_the_same_players_and_find_the_uneven_seats():
    report = royals.report("spy", players=4, seed=1)
    reported, simulated = report.by_players[4]["seats"], royals.simulate("spy", seed=1).seats
    for ours, theirs in zip(reported, simulated, strict=True):
        assert theirs["win_rate"].low < ours["win_rate"].value < theirs["win_rate"].high
        assert ours["win_rate"].high - ours["win_rate"].low <= 2 * 0.015
    assert (report.findings[0].code, report.findings[0].likely) == ("seat-bias", False)


def test_a_small_report_still_shows_the_large_faults():
    report = royals.report("classic", players=4, games=2000, trainings=3, seed=1)
    assert {("seat-bias", "seats"), ("many-ties", "shared_wins")} <= set(faults(report))


def test_an_edit_that_cannot_affect_play_is_no_change():
    result = royals.compare("classic", classic(market={"leftovers": "discard"}), players=4, seed=1)
    assert (result.verdict, result.findings) == ("no-change", [])


def test_two_cards_that_decide_the_game_are_a_step_back():
    dragons = classic(score_cards={"wyrm": {"value": 50, "copies": 2}})
    result = royals.compare("classic", dragons, players=4, seed=1)
    assert result.verdict == "worse" and "Wyrm" in result.summary
