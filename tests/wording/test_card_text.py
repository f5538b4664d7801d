"""What is printed on a card, and the author's own words."""

import re

import pytest
from helpers import BUNDLED, classic, codes, finished_game, house_rule, narration, queen_does, run

import royals_rules as royals
from royals_rules.language.variant import rules_of
from royals_rules.support.catalogue import languages
from royals_rules.wording.card_text import card_lines, reference_topics
from royals_rules.wording.words import Words

GAIN = [{"gain": 1}]


def flat(lines):
    return [
        "  " * line.depth + " ".join(filter(None, (line.marker, line.lead_in, line.text)))
        for line in lines
    ]


def card(source, id="queen", language="en", **flags):
    rules = rules_of(royals.load(source, **flags))
    return flat(card_lines(Words(rules, language), rules.kinds[id], 4))


def reference(source, **flags):
    topics = reference_topics(Words(rules_of(royals.load(source, **flags))), 4)
    return "\n".join(flat(line for lines in topics.values() for line in lines))


def test_a_card_speaks_to_its_player_with_lists():
    assert card("classic", "maid") == ["Steal a random card from an opponent."]
    assert card("classic", "maid", "fa") == ["یک کارت به تصادف از یک حریف بدزدید."]
    test = {"if": "count(me.hand, card == thief)", "then": ["draw", "protect"], "else": GAIN}
    assert card(queen_does({"one_of": {"safe": GAIN, "bold": [test]}})) == [
        "Choose one:",
        "  • Safe: gain 1 point.",
        "  • Bold:",
        "    • If you hold the Thief:",
        "      1. Draw a card.",
        "      2. Protect yourself until the round ends.",
        "    Otherwise, gain 1 point.",
    ]


def test_people_go_by_their_role_and_two_of_a_role_by_letters():
    one, two = ({"choose_player": {"as": name}} for name in ("mark", "heir"))
    assert card(queen_does(one, {"cancel": {"who": "mark"}}))[1].endswith(
        "Make the chosen player lose their turn."
    )
    assert card(queen_does(one, two, {"move": {"from": "heir.pile", "to": "mark.pile"}})) == [
        "  1. Choose an opponent (call them player A).",
        "  2. Choose an opponent (call them player B).",
        "  3. Move a card of your choice from player B's pile to player A's pile.",
    ]


def test_a_score_card_shows_the_rules_that_name_it_or_its_tag():
    source = classic(
        score_cards={"gold": {"tags": ["royal"]}},
        triggers={"tax": {"when": "card_gained", "where": "card.royal", "do": [{"lose": 1}]}},
        scoring={"bonuses": {"hoard": "2 * count(me.pile, card == gold)"}},
    )
    assert card(source, "gold") == [
        "Marked: royal.",
        "When a royal card enters your pile, lose 1 point.",
        "Hoard. At the end, score 2 points for each Gold card in your pile.",
    ]
    assert card(source, "silver") == []


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_cards_are_short_without_their_authors_text(name):
    rules = rules_of(royals.load(name))
    for language in languages():
        for kind in rules.kinds.values():
            bare = type(kind)(**vars(kind) | {"text": {}})
            text = "".join(line.text for line in card_lines(Words(rules, language), bare, None))
            assert len(text) < 350
            assert language == "en" or not re.search("[A-Za-z0-9]", text)


def test_a_card_of_very_many_steps_is_cut_short():
    assert len(card(queen_does(*["draw"] * 300, players=[2]))) <= 100


def test_params_are_put_into_texts_and_line_breaks_are_kept():
    queen = {"text": "Pay {fee}.\n{other} {fee!r} {0}", "flavor": "{motto}"}
    source = classic(params={"fee": 12, "motto": 1}, characters={"queen": queen})
    assert card(source) == ["Pay 12.\n{other} {fee!r} {0}"]
    assert card(source, language="fa")[0].startswith("Pay ۱۲.")
    assert codes(source) == []
    assert codes(classic(params={"fee": 12})) == ["unused"]
    changes = royals.diff(source, overrides={"params.fee": 3}).changes
    assert changes == ["The Queen has a different printed text."]
    assert re.search(r"Pay 12\. *\n +\{other\}", str(royals.rules(source)))


WORDED = classic(
    order={"text": "Low goes first."},
    scoring={"bonuses": {"thrift": {"value": 2, "text": "Two for all."}, "bare": 1}},
)


def test_the_order_and_a_bonus_take_an_authors_wording():
    assert "Low goes first. Tied players" in reference(WORDED)
    assert "Thrift. Two for all." in reference(WORDED)
    assert (
        len(
            royals.diff(
                WORDED, overrides={"order.text": "A", "scoring.bonuses.bare.text": "B"}
            ).changes
        )
        == 2
    )


@pytest.mark.parametrize(
    ("id", "change", "value", "text"),
    [
        ("thrift", 2, 2, {"": "Two for all."}),
        ("thrift", 5, 5, {}),
        ("thrift", {"text": None}, 2, {}),
        ("bare", {"text": "One."}, 1, {"": "One."}),
        ("bare", {"value": 4}, 4, {}),
    ],
)
def test_the_two_ways_of_writing_a_bonus_merge(id, change, value, text):
    parent = house_rule("scoring: {bonuses: {thrift: {value: 2, text: Two for all.}, bare: 1}}")
    path, setting = f"scoring.bonuses.{id}", change
    if isinstance(change, dict):
        [(key, setting)] = change.items()
        path += f".{key}"
    child = {"extends": str(parent), "scoring": {"bonuses": {id: change}}}
    for variant in (royals.load(child), royals.load(parent, overrides={path: setting})):
        rules = rules_of(variant)
        assert (rules.bonuses[id].value, rules.bonus_texts[id]) == (value, text)


def test_a_bonus_needs_a_value():
    assert codes(classic(scoring={"bonuses": {"thrift": {"text": "Two."}}})) == ["missing-key"]


def test_twin_names_are_warned_of_and_told_apart():
    path = house_rule("characters: {guard: {name: prince}}")
    assert codes(path) == ["same-name"]
    shown = run(f"play {path} --players 2 --bots random --seed 1", input="guard\n").stdout
    assert "1. Prince (prince):" in shown
    assert "Seat 1's prince (guard) takes" in shown or "playing the prince (guard)" in shown
    assert codes(classic(characters={"guard": {"name": {"fa": "ملکه"}}})) == ["same-name"]


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        ({"eliminate": {"who": "me"}}, "The last player in the game cannot be put out"),
        ({"pass": "hand"}, "each passes only what they had before"),
        ({"repeat": {"do": ["stop"]}}, "leave the innermost repetition"),
        ({"for_each": {"as": "me", "do": GAIN}}, "are that player's own"),
        ({"show": {"to": "left"}}, "shown to one player is seen by nobody else"),
        ({"gain": "6 // me.points"}, "Dividing by 0 gives 0"),
    ],
)
def test_a_built_in_rule_is_in_the_book_only_if_it_can_apply(step, sentence, monkeypatch):
    monkeypatch.setattr("royals_rules.present.printing.worked_round._GAMES_TRIED", 1)
    assert sentence in str(royals.rules(queen_does(step)))
    assert sentence not in str(royals.rules("classic"))


def test_the_worked_round_is_bounded():
    endless = {"repeat": {"times": 100, "do": [{"repeat": {"times": 100, "do": [{"may": GAIN}]}}]}}
    book = str(royals.rules(classic(turn=[endless])))
    assert book.endswith("61. And so the round goes on.")


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        ({"for_each": {"as": "me", "among": "opponents", "do": ["draw"]}}, r"Seat 2 draws \w+\."),
        (
            {"for_each": {"as": "me", "do": [{"lose": {"amount": "me.seat", "who": "left"}}]}},
            r"Seat 1 loses 2 points.*",
        ),
        ({"pass": "hand"}, r"Seat 2 passes the .* from their hand to seat 1\."),
        (
            {"show": {"from": "deck", "to": "left"}},
            r"Seat 2 is privately shown \w+ from the deck\.",
        ),
    ],
)
def test_a_story_names_the_player_concerned(step, sentence):
    variant = royals.load(classic(triggers={"rule": {"when": "setup", "once": True, "do": [step]}}))
    told = narration(variant, finished_game(variant, 2))
    assert any(re.fullmatch(f"Rule: {sentence}", line) for line in told)
