import pytest
from helpers import classic, codes, queen_does, write

import royals_rules as royals

TRIGGER = {"when": "round_end", "do": [{"gain": 1}]}


def rule(**changes):
    return {"changes": changes}


@pytest.mark.parametrize(
    ("variant", "expected"),
    [
        (classic(params={"deck": 1}), "reserved-name"),
        (classic(params={"gold": 1}), "name-clash"),
        (queen_does({"choose_number": {"as": "gold", "max": 1}}), "name-clash"),
        (classic(actions={"a": [{"do": "b"}], "b": [{"may": [{"do": "a"}]}]}), "do-cycle"),
        (classic(hands={"deal": "shuffled", "sets": 5}), "too-few-characters"),
        ({"rounds": 1}, "too-few-characters"),
        (classic(rounds="round + 1"), "not-fixed"),
        (classic(rounds="5 - players"), "out-of-range"),
        (classic(characters={"queen": {"priority": "left.priority"}}), "circular-priority"),
        (classic(zones={"box": {"per": "table", "scores": True}}), "conflicting-keys"),
        (queen_does({"swap": {"first": {"from": "me.hand"}}}), "type-mismatch"),
        (queen_does({"act": "gold"}), "type-mismatch"),
        (queen_does({"may": [{"draw": {"as": "it"}}]}, {"gain": "it.value"}), "unknown-name"),
        (
            queen_does({"draw": {"as": "it"}}, {"do": "a"}, actions={"a": [{"gain": "it.value"}]}),
            "unknown-name",
        ),
        (classic(format=2), "newer-format"),
        (classic(optional_rules={"off": rule(turn=[{"gain": "oops"}])}), "unknown-name"),
        (classic(optional_rules={"off": rule(extends="spy")}), "unknown-key"),
        (classic(turn=["act"]), "nobody-takes"),
        (classic(rounds=5), "deck-runs-out"),
        (classic(rounds=6, players=2), "hands-run-out"),
        (classic(params={"a": 1}), "unused"),
        (classic(counters={"a": {}}), "unused"),
        (classic(zones={"a": {}}), "unused"),
        (classic(actions={"a": ["draw"]}), "unused"),
        (classic(turn=["take"]), "unused"),
        (classic(hands={"size": 3}), "unused"),
        (classic(scoring={"teams": 2}), "uneven-teams"),
        (
            classic(
                optional_rules={"a": rule(turn=["act", "take"]), "b": rule(turn=["draw", "act"])}
            ),
            "rules-overlap",
        ),
        (queen_does({"steal": {"pick": "highest"}}, piles="hidden"), "needs-referee"),
        (queen_does({"gain": "left.score"}, piles="hidden"), "needs-referee"),
    ],
)
def test_finds(variant, expected):
    assert codes(variant) == [expected]


@pytest.mark.parametrize(
    "variant",
    [
        classic(rounds=4),
        queen_does({"discard": {"as": "it"}}, {"gain": "it.value"}, piles="hidden"),
        classic(params={"a": 1}, optional_rules={"off": rule(rounds="a")}),
        classic(
            optional_rules={"a": rule(params={"n": 1}, rounds="n"), "b": rule(market={"size": "n"})}
        ),
        classic(
            optional_rules={id: rule(characters={"maid": None}) | {"enabled": True} for id in "ab"}
        ),
        queen_does({"steal": {"where": "card.value > 1"}}, piles="hidden"),
        classic(piles="hidden", scoring={"bonuses": {"a": "total(me.pile)"}}),
        queen_does({"choose_player": {"as": "pass"}}, {"gain": "pass.score"}),
        classic(params={"hard": 0}, triggers={"t": TRIGGER | {"where": "hard"}}),
    ],
)
def test_finds_nothing(variant):
    assert codes(variant) == []


@pytest.mark.parametrize(
    ("never", "sometimes"),
    [
        ("round > 3", "round > 2"),
        ("players == 7", "players == 6"),
        ("me.score > 5 and me.score < 6", "me.score > 5 and me.score < 7"),
        ("me.character == gold", "me.character == maid"),
        (
            "me.character == maid and me.character == thief",
            "me.character == maid and left.character == thief",
        ),
        ("count(me.pile) < 0", "count(me.pile) < 1"),
        ("me != me", "me != lead"),
        ("me.seat == 0 or round == 0", "me.seat == 0 or round == 1"),
    ],
)
def test_conditions_that_cannot_be_true(never, sometimes):
    assert codes(classic(triggers={"t": TRIGGER | {"where": never}})) == ["never-true"]
    assert codes(classic(triggers={"t": TRIGGER | {"where": sometimes}})) == []


def test_a_different_file_beside_a_bundled_parent():
    child = write("extends: classic\n")
    write("extends: dealt\n", "classic.yaml")
    assert codes(child) == ["hidden-parent"]
    assert royals.load(write("extends: ./classic.yaml\n")).to_dict()["hands"]["deal"] == "shuffled"
