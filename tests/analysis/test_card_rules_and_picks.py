"""Reports and tuning, with several picks, rules on cards and questions to other players."""

import pytest
from helpers import classic

import royals_rules as royals
from royals_rules.analysis.tuning.parameters import parameters_of
from royals_rules.support.messages import worded

pytestmark = pytest.mark.usefixtures("shallow_search")


def small_game(action=(), card=None, **more):
    """One round for two, in which each holds a Charm and then does the action."""
    return {
        "players": 2,
        "rounds": 1,
        "turn": ["act"],
        "market": {"size": 0},
        "characters": {"pawn": {"priority": 1, "action": list(action)}},
        "score_cards": {"charm": {"value": 1, "copies": 2, **(card or {})}},
        "triggers": {"gift": {"when": "setup", "do": ["draw"]}},
    } | more


def report(source, bots="trained:500"):
    return royals.report(source, players=2, games=300, bots=bots, trainings=2, seed=1)


def findings(result, code):
    every = result.findings + result.more_findings
    return {each.subject: each.message for each in every if each.code == code}


def ward(*steps):
    return {"triggers": {"ward": {"when": "targeted", "do": list(steps)}}}


ROB = [{"lose": {"amount": 1, "who": "left"}}]


def test_a_dead_rule_on_a_card_is_found_and_named_in_both_languages():
    card = ward("prevent") | {"name": {"en": "Charm", "fa": "طلسم"}}
    source = small_game([{"gain": 1}], card, words={"ward": {"en": "Ward", "fa": "سپر"}})
    [(subject, message)] = findings(report(source), "rule-never-fires").items()
    assert subject == "charm.ward"
    assert "Charm (Ward)" in message
    assert "طلسم (سپر)" in worded(message, "fa")


def test_a_block_that_is_always_declined_is_not_a_dead_rule():
    prompt = {"en": "Block it?", "fa": "جلویش را می‌گیری؟"}
    result = report(small_game(ROB, ward({"may": ["prevent", {"lose": 9}], "prompt": prompt})))
    figures = result.by_players[2]
    assert figures["triggers"]["charm.ward"]["idle_rate"].value == 1
    assert not findings(result, "rule-never-fires")
    assert worded(figures["choices"][0]["prompt"], "fa") == prompt["fa"]
    assert "the question “Block it?”" in str(result)


def test_a_block_has_worked_and_what_it_stopped_has_not():
    figures = report(small_game(ROB, ward("prevent"))).by_players[2]
    assert figures["triggers"]["charm.ward"]["idle_rate"].value == 0
    assert figures["characters"]["pawn"]["idle_rate"].value == 1


def test_a_card_counts_for_what_it_was_worth_when_it_was_gained():
    boom = {"when": "round_end", "do": [{"revalue": {"kind": "charm", "value": 50}}]}
    later = {"later": {"when": "game_end", "do": [{"gain": 1}]}}
    result = report(small_game(["draw", later], triggers={"boom": boom}))
    assert result.by_players[2]["characters"]["pawn"]["points_gained"].value == 1
    assert not findings(result, "rule-never-fires")


def test_a_dominant_line_of_several_picks_is_found():
    def paying(points, round):
        return {"priority": 1, "action": [{"gain": f"{points} * (round == {round})"}]}

    rounds = {"ant": 1, "bee": 1, "cat": 2, "dog": 2, "elk": 0}
    characters = {id: paying(5, round) for id, round in rounds.items()}
    source = small_game(rounds=2, picks={"count": 2}, characters=characters)
    result = report(source, "trained:2000")
    assert result.by_players[2]["best_line"]["picks"] == ["ant", "bee", "cat", "dog"]
    assert "ant and bee, then cat and dog" in findings(result, "dominant-line")["line"].lower()
    assert "picks in the first round" in result.by_players[2]["how_to_play"][0]


@pytest.mark.parametrize(
    ("source", "path", "now"),
    [
        ("classic", "picks.count", 1),
        ("double_court", "picks.count", 2),
        ("relics", "score_cards.orchard.triggers.harvest.do.1.gain.amount", 1),
        ("countess", "characters.herald.action.2.shift_priority.amount", -4),
    ],
)
def test_tune_finds_the_number_at_a_path(source, path, now):
    assert parameters_of(royals.load(source), {path: (1, 2)})[0].now == now


def test_tune_does_not_take_an_id_for_a_verb():
    variant = royals.load(classic(params={"shift_priority": 2}))
    assert parameters_of(variant, {"params.shift_priority": (1, 3)})[0].now == 2
    with pytest.raises(royals.VariantError, match="has no `amount`"):
        parameters_of(variant, {"params.shift_priority.amount": (1, 3)})


def test_a_rule_for_another_number_of_players_is_not_a_dead_rule():
    def dead_rules(where):
        source = small_game([{"gain": 1}], players=[2, 3])
        source["triggers"]["extra"] = {"when": "setup", "where": where, "do": [{"gain": 1}]}
        return list(findings(report(source), "rule-never-fires"))

    assert dead_rules("players == 3") == []
    assert dead_rules("me.score > 9") == ["extra"]


def test_a_runaway_leader_is_judged_by_how_long_games_last():
    def runaway(step):
        end = {"when": "round_end", "once": True, "where": "round == 3", "do": ["end_game"]}
        roll = {"choose_number": {"as": "roll", "max": 99, "pick": "random"}}
        source = small_game(rounds=9, picks="none", turn=[roll, step], triggers={"end": end})
        return list(findings(report(source), "runaway-leader").values())

    assert runaway({"gain": "roll"}) == []
    [message] = runaway({"gain": "roll if round == 1 else 0"})
    assert "after round 1 of 3 wins 100%" in message


def test_the_winner_of_a_game_that_ends_early_is_no_runaway_leader():
    roll = {"choose_number": {"as": "roll", "max": 9, "pick": "random"}}
    fall = {"if": "roll == 0", "then": [{"eliminate": {"who": "me"}}]}
    source = small_game(rounds=30, picks="none", turn=[roll, fall], triggers={})
    assert not findings(report(source), "runaway-leader")
