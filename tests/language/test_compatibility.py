"""A user's id wins over a word that the language gained later, and short forms still merge."""

import jsonschema
import pytest
from helpers import classic, queen_does, write

import royals_rules as royals
from royals_rules.language.schema.published import published_schema
from royals_rules.language.variant import program_of, rules_of

NEW_WORDS = [
    *("this", "bid", "later", "offer", "ask", "show", "prevent", "prompt", "revalue"),
    *("shift_priority", "packet", "targeted", "bonus"),
]
# Ids that share a namespace cannot all be one word, so each variant gives it to some of them. Each
# comes with the `--set` flags that lead through it.
USES = {
    "param, counter, action, label, trigger and bonus": (
        """
params: {ID: 2}
counters: {ID: {start: ID}}
actions: {ID: [{gain: {amount: ID, counter: ID}}]}
triggers: {ID: {when: round_end, do: [{one_of: {ID: [{gain: 1}], other: draw}}, {may: {do: ID}}]}}
scoring: {bonuses: {ID: me.ID}}
words: {ID: Mine}
optional_rules: {ID: {changes: {rounds: 2}}}
""",
        {
            "params.ID": 3,
            "counters.ID.start": 1,
            "actions.ID.1.gain.amount": 4,
            "triggers.ID.do.1.one_of.ID.1.gain.amount": 5,
            "optional_rules.ID.enabled": True,
        },
    ),
    "zone and score card": (
        """
zones: {ID: {scores: true, seen_by: owner}}
score_cards: {ID: {value: 4, copies: 3}}
turn: [{take: {to: me.ID}}, act, {gain: "count(me.ID, card == ID)"}]
""",
        {"zones.ID.seen_by": "all", "score_cards.ID.value": 7},
    ),
    "character": (
        "characters: {ID: {priority: 0, action: [{gain: left.character == ID}]}}",
        {"characters.ID.priority": 9},
    ),
    "tag": ("score_cards: {gold: {tags: ID}}\nturn: [{take: {where: card.ID}}]", {}),
    "name": ("turn: [{take: {as: ID}}, {give: {card: ID}}, {gain: ID.value}]", {}),
}


def bytecode(use, id):
    text, settings = USES[use]
    overrides = {path.replace("ID", id): value for path, value in settings.items()}
    variant = royals.load(text="extends: classic\n" + text.replace("ID", id), overrides=overrides)
    program = program_of(variant, 3)
    return program.code, program.registers, program.cards


@pytest.mark.parametrize("use", USES)
def test_a_new_word_as_an_id_compiles_as_any_other_id(use):
    plain = bytecode(use, "mine")
    assert [word for word in NEW_WORDS if bytecode(use, word) != plain] == []


def test_a_users_this_wins_even_on_a_card():
    variant = royals.load(classic(params={"this": 3}, score_cards={"gold": {"bonus": "this"}}))
    assert rules_of(variant).score_cards["gold"].bonus.form == "param"


def test_a_users_packet_is_not_the_drafts():
    seal = {"move": {"from": "me.hand", "to": "me.packet"}}
    zones = {"packet": {"holds": "characters"}}
    rules = rules_of(royals.load(queen_does(seal, zones=zones, hands={"deal": "draft"})))
    assert list(rules.own_zones) == ["packet"] != [rules.packet]


def picks(source, **flags):
    rules = rules_of(royals.load(source, **flags))
    return rules.picks_per_round(2), rules.open_picks


@pytest.mark.parametrize(
    ("under", "over", "expected"),
    [
        ("open", {"count": 2}, (2, True)),
        ("secret", {"count": 2}, (2, False)),
        ({"count": 2}, "open", (2, True)),
        ({"count": 2, "open": True}, "secret", (2, False)),
        ("open", "secret", (1, False)),
    ],
)
def test_short_picks_merge_in_every_kind_of_layer(under, over, expected):
    write(f"extends: classic\npicks: {under}", "parent.yaml")
    write(f"picks: {over}", "mixin.yaml")
    first, second = ({"changes": {"picks": value}} for value in (under, over))
    write(f"extends: classic\noptional_rules: {{r: {first}}}", "optional.yaml")
    assert picks({"extends": "parent.yaml", "picks": over}) == expected
    assert picks("parent.yaml", with_rules="mixin.yaml") == expected
    assert picks("parent.yaml", overrides={"picks": over}) == expected
    assert (
        picks(classic(optional_rules={"a": first, "b": second}), with_rules=["a", "b"]) == expected
    )
    child = {"extends": "optional.yaml", "optional_rules": {"r": second}}
    assert picks(child, with_rules="r") == expected


def test_set_reaches_into_short_picks():
    assert picks("open_court", overrides={"picks.count": 2}) == (2, True)
    assert picks("double_court", overrides={"picks.open": True}) == (2, True)


def test_set_reaches_a_prompt_beside_its_verb():
    variant = royals.load("bluff", overrides={"turn.3.prompt": "Well?"})
    assert rules_of(variant).turn[2].prompt == {"": "Well?"}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (queen_does({"may": ["draw"], "prompt": "?"}), queen_does({"steal": 1, "prompt": "?"})),
        (queen_does({"steal": {"prompt": {"fa": "?"}}}), queen_does({"prompt": "?"})),
        (queen_does({"bid": {"into": "points", "max": 3}}), queen_does({"bid": "points"})),
        (queen_does({"ask": {"options": {"a": []}}}), queen_does({"ask": {"then": []}})),
        (queen_does({"give": {"face_down": True}}), queen_does({"give": {"hidden": True}})),
        (
            queen_does({"later": {"when": "reveal", "do": "draw"}}),
            queen_does({"later": {"when": "setup", "do": "draw"}}),
        ),
        (classic(picks={"count": 2, "open": True}), classic(picks=2)),
        (classic(hands={"deal": "draft"}), classic(hands="draft")),
        (
            classic(score_cards={"gold": {"triggers": {"t": {"while": "pile"}}}}),
            classic(score_cards={"gold": {"triggers": {"t": {"once": True}}}}),
        ),
    ],
)
def test_the_published_schema_knows_the_new_spellings(right, wrong):
    validator = jsonschema.Draft202012Validator(published_schema())
    assert (validator.is_valid(right), validator.is_valid(wrong)) == (True, False)
