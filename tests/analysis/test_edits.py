"""The edits that a search may try, and those that it may not."""

import pytest
from helpers import BUNDLED, classic
from small_game import sound_but

import royals_rules as royals
from royals_rules.analysis.edits.edit import Edit, patch_of, plus
from royals_rules.analysis.edits.general import general_edits
from royals_rules.analysis.edits.restrictions import Restrictions
from royals_rules.language.aims import DESIGN_KEYS


def settings(source):
    return {edit.setting for edit in general_edits(royals.load(source))}


def is_allowed(source, path, value, **limits):
    restrictions = Restrictions(royals.load(source), [3], **limits)
    edit = Edit.of(tuple(path.split(".")), value)
    return restrictions.allows(edit) and restrictions.edited((edit,)) is not None


def test_rules_are_edited_as_well_as_numbers():
    assert settings("classic") >= {
        "score_cards.crown.value=4",
        "score_cards.crown.copies=3",
        "characters.guard.priority=3",
        "characters.queen.action.1.gain.amount=3",
        "market.size=players + 2",
        "market.size=players",
        "order.first=highest",
        "order.ties=random",
        "scoring.tiebreak=[highest(me.pile)]",
        "rounds=4",
        "characters.thief.action.1={may: [swap]}",
        "characters.maid.action.1.steal.pick=choose",
        "characters.prince.action=[draw]",
        "characters.queen.action=[]",
    }


@pytest.mark.parametrize("name", BUNDLED)
def test_every_edit_has_a_path_that_set_takes(name):
    variant = royals.load({"extends": name, "measures": {"mine": {"value": 3}}})
    edits = general_edits(variant)
    assert not {edit.keys[0] for edit in edits} & {"players", *DESIGN_KEYS}
    for edit in edits[:: len(edits) // 4]:
        try:
            patch_of([edit]).applied_to(variant)
        except royals.VariantError as error:
            assert {each.code for each in error.problems}.isdisjoint({"bad-setting", "unknown-key"})


def test_an_edit_takes_the_place_of_those_that_it_overlaps():
    inner, outer = Edit.of(("turn", "1", "take", "count"), 2), Edit.of(("turn",), ["act"])
    other = Edit.of(("rounds",), 2)
    assert plus(plus((other,), inner), outer) == (other, outer)


@pytest.mark.parametrize(
    ("keep", "path", "value", "allowed"),
    [
        ("characters.queen", "characters.queen.priority", 9, False),
        ("characters.queen.action.1", "characters.queen.action", [], False),
        ("characters.queen.priority", "characters.queen.hand_value", 9, True),
        ("characters.queen", "params.tax", 9, False),
        ("characters.queen", "actions.levy.do", [{"gain": 9}], False),
        ("characters.maid", "params.tax", 9, True),
    ],
)
@pytest.mark.parametrize("in_the_file", [False, True])
def test_what_is_kept_stays_with_all_that_it_rests_on(keep, path, value, allowed, in_the_file):
    source = classic(
        params={"tax": 2},
        actions={"levy": [{"gain": "tax"}]},
        characters={"queen": {"action": [{"do": "levy"}]}},
        locked=[keep] if in_the_file else [],
    )
    assert is_allowed(source, path, value, keep=[] if in_the_file else [keep]) == allowed


@pytest.mark.parametrize(
    ("path", "value", "allowed"),
    [
        ("order.ties", "random", False),
        ("market.leftovers", "shuffle", False),
        ("characters.prince.action", ["draw"], False),
        ("characters.maid.action.1.steal.count", 2, False),
        ("turn.1.take.pick", "random", False),
        ("characters.maid.action.1.steal.pick", "choose", True),
        ("order.lead", "rotate", True),
    ],
)
def test_no_new_luck(path, value, allowed):
    assert is_allowed("classic", path, value)
    assert is_allowed("classic", path, value, no_new_luck=True) == allowed


def test_an_aim_is_never_met_by_removing_or_miscounting_what_it_names():
    count = {"gain": {"amount": 1, "counter": "visits"}}
    source = sound_but(
        counters={"visits": {}},
        triggers={"tally": {"when": "round_end", "where": "me.score > 5", "do": [count]}},
        params={"much": 9},
        measures={"visited": {"value": "me.visits + (me.score > much)"}},
        aims={"take_rate.coin7": {"max": 0.5}},
    )
    assert is_allowed(source, "score_cards.coin5.copies", 0)
    assert not is_allowed(source, "score_cards.coin7.copies", 0)
    assert not is_allowed(source, "params.much", 20)
    assert not is_allowed(source, "triggers.tally", None)
    assert not is_allowed(source, "triggers.tally.where", "me.score > 50")


def test_an_edit_that_brings_a_warning_is_not_tried():
    assert not is_allowed("classic", "turn", ["take"])


def test_a_price_changes_in_its_payment_and_its_condition_together():
    pay = {"pay": {"amount": 4, "counter": "coins"}}
    source = {
        "extends": "classic",
        "counters": {"coins": {"start": 5}},
        "characters": {"maid": {"action": [pay, "steal"], "playable": "me.coins >= 4"}},
    }
    variant = royals.load(source)
    restrictions = Restrictions(variant, [3])
    edits = (each for each in general_edits(variant) if each.keys[:2] == ("characters", "maid"))
    maids = [
        each.to_dict()["characters"]["maid"]
        for edit in edits
        if (each := restrictions.edited((edit,)))
    ]
    prices = {(each["action"][0]["pay"]["amount"], each["playable"]) for each in maids}
    assert prices == {(amount, f"me.coins >= {amount}") for amount in (2, 3, 4, 5, 6)}
    assert all(each["priority"] for each in maids)
