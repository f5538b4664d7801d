"""Warnings about rules that play otherwise than they read."""

import re

import pytest
import yaml
from helpers import classic, codes

import royals_rules as royals

OUT = "{eliminate: {who: me}}"


def rules(text):
    return classic(**yaml.safe_load(text))


def gem(copies, when, where):
    trigger = f"{{when: {when}, where: '{where}', do: [{{gain: 1}}]}}"
    return f"score_cards: {{gem: {{value: 1, copies: {copies}, triggers: {{t: {trigger}}}}}}}"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"triggers: {{t: {{when: round_end, where: me.score < 2, do: [{OUT}]}}}}", "all-out"),
        (f"triggers: {{t: {{when: game_end, do: [{{if: me.points, then: [{OUT}]}}]}}}}", "all-out"),
        (
            "turn: [take, act, {for_each: {where: player.score < 0, do: [{eliminate: {who: player}}]}}]",
            "all-out",
        ),
        (f"characters: {{maid: {{triggers: {{t: {{when: round_end, do: [{OUT}]}}}}}}}}", "all-out"),
        (f"triggers: {{t: {{when: round_end, once: true, do: [{OUT}]}}}}", None),
        (f"triggers: {{t: {{when: round_end, where: me.seat == 2, do: [{OUT}]}}}}", None),
        (
            "turn: [take, act, {for_each: {among: opponents, do: [{eliminate: {who: player}}]}}]",
            None,
        ),
        (gem(3, "card_gained", "card == this"), "same-kind"),
        (gem(1, "card_gained", "card == this"), None),
        (gem(3, "card_gained", "count(me.pile, card == this) > 1"), None),
        (gem(3, "card_lost", "this == card and round > 1"), "same-kind"),
        (gem(1, "card_lost", "card == gem"), "same-kind"),
        (gem(3, "card_lost", "card == gold"), None),
        (
            "turn: [act, {take: {where: 'count(me.pile, card.value > card.value) == 0'}}]",
            "same-name-twice",
        ),
        (
            "turn: [take, act, {for_each: {where: 'count(everyone, player == player) > 1', do: []}}]",
            "same-name-twice",
        ),
    ],
)
def test_what_plays_otherwise_is_warned_of(text, code):
    assert codes(rules(text)) == [code] * bool(code)


@pytest.mark.parametrize("winner", ["highest", "lowest"])
def test_the_advice_on_putting_all_out_lets_the_scores_decide(winner):
    trigger = {"when": "round_end", "where": "me.score < 99", "do": [yaml.safe_load(OUT)]}
    source = classic(triggers={"t": trigger}, scoring={"winner": winner})
    [warning] = royals.validate(source)
    trigger["where"] += " " + re.search("`(and .*)`", warning.help)[1]
    assert codes(source) == []
    for seed in range(5):
        game = royals.Game(source, 4, seed)
        while game.view(1).round < 2 and not game.is_over:
            game.apply(game.options[seed % len(game.options)])
        view = game.view(1)
        best = (max if winner == "highest" else min)(view.scores)
        assert view.eliminated == tuple(score != best for score in view.scores)


def test_a_rulebook_is_silent_on_what_cannot_happen():
    source = {
        "market": {"size": 0},
        "params": {"hard": 0},
        "characters": {"pawn": {"priority": 1, "playable": False}},
        "triggers": {
            "pay": {
                "when": "round_end",
                "do": [{"if": "hard", "then": [{"lose": 7}], "else": [{"gain": 1}]}],
            },
            "fine": {"when": "round_end", "where": "hard", "do": [{"lose": 7}]},
        },
    }
    assert codes(source) == []
    book = royals.rules(source).text
    assert re.findall("never|market|deck|picks a|On your turn|everyone plays|7 points", book) == []
    assert "cannot be played" in book and "ain 1 point" in book
