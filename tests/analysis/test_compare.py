from functools import partial

import pytest
from helpers import classic, run, run_json

import royals_rules as royals

compare = partial(royals.compare, bots="greedy")


def test_a_variant_differs_from_itself_by_exactly_nothing():
    document = run_json("compare spy --games 200 --seed 1 --players 3 --bots greedy")
    figures = document["by_players"]["3"]
    assert (document["findings"], document["changes"]) == ([], [])
    assert figures["winner_changed"]["value"] == 0 < figures["winner_changed_by_replay"]["value"]
    assert not figures["deal_shifted"]
    for found in figures["metrics"].values():
        assert found["difference"] == {"value": 0, "low": 0, "high": 0}
        assert found["a"] == found["b"]
        assert found["significant"] is False


def test_cards_in_another_order_rarely_raise_an_alarm(monkeypatch):
    monkeypatch.setattr("royals_rules.analysis.experiments.STRONG", "greedy")  # to be quick
    a = royals.load("classic")
    rules = a.to_dict()
    b = royals.load(rules | {"score_cards": dict(reversed(rules["score_cards"].items()))})
    runs = [compare(a, b, players=2, games=200, seed=seed) for seed in range(20)]
    assert all(each.by_players[2]["deal_shifted"] for each in runs)
    assert sum(each.verdict in ("better", "worse", "mixed") for each in runs) <= 1
    assert sum(bool(each.findings) for each in runs) <= 2


def test_the_verdict_goes_the_right_way(monkeypatch):
    monkeypatch.setattr("royals_rules.analysis.experiments.STRONG", "greedy")  # to be quick
    better = compare("classic", "balanced", players=4, games=2500, seed=1)
    worse = compare("balanced", "classic", players=4, games=2500, seed=1)
    for result, code in ((better, "better"), (worse, "worse")):
        assert {each.subject for each in result.findings if each.code == code} >= {
            "seat_balance",
            "shared_wins",
            "character_variety",
        }
    assert "dominant-character" in [each.code for each in worse.findings]


@pytest.mark.usefixtures("shallow_search")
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
    assert [each.code for each in result.findings] == ["rule-never-fires"]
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
@pytest.mark.usefixtures("shallow_search")
def test_it_says_when_the_deal_itself_shifts(change, shifts):
    assert (
        "shifts the deal"
        in run(f"compare classic {change} --players 2 --games 20 --bots greedy").stdout
    ) == shifts


@pytest.mark.usefixtures("shallow_search")
def test_it_covers_the_counts_that_both_allow():
    assert list(run_json("compare classic partners --games 10 --bots greedy")["by_players"]) == [
        "4",
        "6",
    ]
    assert run_json("compare goofspiel partners", 1)["problems"][0]["code"] == "player-count"
