from functools import partial
from itertools import permutations

import pytest
from helpers import classic, run, run_json, write
from small_game import SOUND, faults

import royals_rules as royals

pytestmark = pytest.mark.usefixtures("shallow_search")
compare = partial(royals.compare, bots="trained:2000")


def test_a_variant_differs_from_itself_by_exactly_nothing():
    document = run_json("compare spy --games 200 --seed 1 --players 3 --bots trained:200")
    figures = document["by_players"]["3"]
    assert (document["findings"], document["changes"]) == ([], [])
    assert figures["winner_changed"]["value"] == 0 < figures["winner_changed_by_replay"]["value"]
    assert not figures["deal_shifted"]
    for found in figures["metrics"].values():
        assert found["difference"] == {"value": 0, "low": 0, "high": 0}
        assert found["a"] == found["b"]
        assert found["significant"] is False


@pytest.mark.parametrize("orders", [2, pytest.param(12, marks=pytest.mark.slow)])
def test_cards_in_another_order_are_no_change_and_rarely_raise_an_alarm(orders):
    verdicts = []
    for seed in range(orders):
        cards = list(SOUND["score_cards"].items())
        cards = dict(cards[order] for order in list(permutations(range(5)))[5 * seed + 1])
        result = compare(SOUND, SOUND | {"score_cards": cards}, seed=seed)
        assert result.by_players[3]["deal_shifted"]
        verdicts.append(result.verdict)
    assert verdicts.count("no-change") >= 0.75 * orders
    assert sum(verdict in ("better", "worse", "mixed") for verdict in verdicts) <= orders // 12


def test_the_verdict_goes_the_right_way():
    better = compare("classic", "balanced", players=4, games=6000, bots="trained:6000", seed=1)
    worse = compare("balanced", "classic", players=4, games=6000, bots="trained:6000", seed=1)
    for result, code in ((better, "better"), (worse, "worse")):
        assert {each.subject for each in result.findings if each.code == code} >= {
            "seat_balance",
            "shared_wins",
            "character_variety",
        }
    assert "dominant-character" in [each.code for each in worse.findings]


def test_how_often_a_change_comes_into_play():
    rare = classic(
        triggers={
            "first": {
                "when": "setup",
                "once": True,
                "where": "count(deck) > 99",
                "do": [{"gain": 1}],
            }
        }
    )
    result = compare("classic", rare, players=2, games=500, seed=1)
    assert (
        result.by_players[2]["in_play"].value == result.by_players[2]["winner_changed"].value == 0
    )
    assert faults(result) == [("rule-never-fires", "first")]
    figures = run_json(
        "compare classic --set scoring.tiebreak=[me.seat] --players 2 --games 500 --bots random"
    )["by_players"]["2"]
    assert figures["in_play"] == figures["winner_changed"] == figures["metrics"]["shared_wins"]["a"]


@pytest.mark.parametrize(
    ("change", "shifts"),
    [
        ("spy", True),
        ("--set rounds=2", False),
        ("--set market.size=9", True),
        ("--set characters.guard.action=draw", True),
    ],
)
def test_it_says_when_the_deal_itself_shifts(change, shifts):
    assert (
        "shifts the deal"
        in run(f"compare classic {change} --players 2 --games 20 --bots greedy --details").stdout
    ) == shifts


def test_it_covers_the_counts_that_both_allow():
    assert list(run_json("compare classic partners --games 10 --bots greedy")["by_players"]) == [
        "4",
        "6",
    ]
    assert run_json("compare goofspiel partners", 1)["problems"][0]["code"] == "player-count"


def test_a_variant_that_seats_more_is_compared_where_both_can_play_and_reported_on_elsewhere():
    write("extends: duel\nplayers: {min: 2, max: 3}\nscore_cards: {more: {value: 1, copies: 9}}\n")
    line = "compare duel mine.yaml --games 200 --trainings 2 --bots trained:200 --seed 1"
    for players in ("", "--players 2-3", "--players 3"):
        document = run_json(f"{line} {players}")
        assert (list(document["by_players"]), list(document["only_b"]["by_players"])) == (
            ["2"],
            ["3"],
        )
    assert document["only_b"]["finished"] and document["only_b"]["findings"]
    assert "With 3 players, where only B can play" in run(line).stdout
    assert run_json(f"{line} --players 2")["only_b"] is None
    assert run_json(f"{line} --players 4", 1)["problems"][0]["code"] == "player-count"
