"""The adapters and `solve` with bids, reactions, drafts, several picks and lasting effects."""

from dataclasses import replace

import pytest
from grammar import random_variant
from helpers import classic, random_game

import royals_rules as royals
from royals_rules.adapters.actions import Actions
from royals_rules.adapters.observing import Encoder, memory
from royals_rules.game.view import Postponed
from royals_rules.language.variant import program_of, rules_of

pyspiel = pytest.importorskip("pyspiel")

IDLE = {"players": 2, "rounds": 1, "characters": {"pawn": {"priority": 1}}, "turn": []}


def test_rock_paper_scissors_by_bid_is_an_even_mix():
    found = royals.solve(
        IDLE
        | {
            "counters": {"sign": {}},
            "triggers": {
                "throw": {
                    "when": "setup",
                    "once": True,
                    "do": [{"bid": {"into": "sign", "max": 2}}],
                }
            },
            "scoring": {"bonuses": {"beats": "(me.sign + 3 - left.sign) % 3 == 1"}},
        },
        tolerance=0.001,
    )
    assert found.information_states == 2  # the second bidder would have three if bids leaked
    assert found.values == pytest.approx([0, 0], abs=0.002)
    assert found.opening == [pytest.approx(dict.fromkeys("012", 1 / 3), abs=0.005)] * 2


def test_solve_finds_the_bluff_with_a_hidden_reaction():
    """Seat 2 holds a shield one time in two. A small raid, which it may let pass, tests for it.

    Seat 1 then wins by guessing whether there was a shield, so blocking only gives it away.
    """
    guess = {
        label: [{"gain": f"10 if count(left.sleeve, card == {label}) else -10"}]
        for label in ("shield", "straw")
    }
    block = {"when": "targeted", "while": "sleeve", "do": [{"may": ["prevent"]}]}
    found = royals.solve(
        IDLE
        | {
            "zones": {"sleeve": {"seen_by": "owner"}},
            "market": {"size": 0},
            "score_cards": {
                "shield": {"copies": 1, "triggers": {"block": block}},
                "straw": {"copies": 1},
            },
            "triggers": {
                "deal": {
                    "when": "setup",
                    "where": "me.seat == 2",
                    "do": [{"draw": {"to": "me.sleeve"}}],
                },
                "raid": {
                    "when": "round_end",
                    "once": True,
                    "do": [{"lose": {"amount": 1, "who": "left"}}, {"one_of": guess}],
                },
            },
        },
        tolerance=0.001,
    )
    assert found.information_states == 3  # the block; the guess after a block, and after none
    assert found.values == pytest.approx([0, 0], abs=0.002)
    assert found.opening[1]["no"] == pytest.approx(0.5, abs=0.005)  # whenever it is asked


@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice against observations with a mask
@pytest.mark.parametrize("seed", [2, 7, 41, 78])
def test_both_libraries_accept_random_variants(seed):
    variant = royals.load(random_variant(seed))
    pyspiel.random_sim_test(royals.openspiel_game(variant, 3), 1, serialize=False, verbose=False)
    pytest.importorskip("pettingzoo.test").api_test(royals.pettingzoo_env(variant, 3), 30)


def test_each_label_and_bid_has_an_action():
    ask = {"ask": {"who": "left", "options": {"pay": [], "refuse": []}}}
    guard = {"triggers": {"toll": {"when": "round_end", "do": [ask]}}}
    bid = {"bid": {"into": "price", "min": -2, "max": 2}}
    source = classic(characters={"guard": guard}, counters={"price": {}}, turn=[bid])
    names = Actions(rules_of(royals.load(source))).names
    assert names[-7:] == ("pay", "refuse", *(f"number+{offset}" for offset in range(5)))


LATER = {"later": {"when": "round_end", "do": [{"gain": 1}]}}


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ({"picks": {"count": 2}, "rounds": 2}, {"picked": (("queen", "maid"), ())}),
        (
            {"turn": [{"revalue": {"kind": "gold", "value": 5}}]},
            {"values": dict.fromkeys(["copper", "silver", "gold", "crown", "debt", "ruin"], 1)},
        ),
        ({"turn": [{"protect": {"rounds": 2}}]}, {"protected_until": (0, 2)}),
        ({"turn": [{"shift_priority": -3}]}, {"shifts": (0, -3)}),
        ({"turn": [LATER, LATER]}, {"postponed": (Postponed("round_end", 2, 2),)}),
    ],
    ids=["picked", "values", "protected_until", "shifts", "postponed"],
)
def test_lasting_state_is_observed_only_under_rules_that_have_it(rule, change):
    for source, is_observed in ((classic(**rule), True), ("classic", False)):
        driver = next(random_game(royals.load(source), 2))
        encoder, view = Encoder(driver.program), driver.view(1)
        changed = replace(view, **change)
        assert (encoder.encode(view) != encoder.encode(changed)).any() == is_observed
        assert (encoder.describe(view) != encoder.describe(changed)) == is_observed


def test_classic_keeps_the_size_of_its_observation():
    assert Encoder(program_of(royals.load("classic"), 4)).size == 554


@pytest.mark.parametrize(
    "step",
    [
        "{shift_priority: me.score}",
        "{revalue: {kind: copper, value: me.score + 3}}",
        "{protect: {rounds: me.score + 1}}",
        "{if: me.score == 1, then: [{later: {when: round_end, do: [draw]}}],"
        " else: [{later: {when: round_end, do: [take]}}]}",
    ],
    ids=["shift", "revalue", "protect", "later"],
)
def test_a_memory_keeps_what_a_lasting_effect_was(step):
    """The effect depends on a hidden card, so no other event tells it."""
    variant = royals.load(
        text=f"""
        players: 2
        rounds: 3
        piles: hidden
        market: {{size: 0}}
        characters: {{pawn: {{priority: 1, copies: 3}}}}
        score_cards: {{copper: {{value: 1, copies: 1}}, silver: {{value: 2, copies: 1}}}}
        triggers: {{lasting: {{when: setup, once: true, do: [draw, {step}]}}}}
        """
    )
    memories = set()
    for top in ("copper", "silver"):
        driver = next(random_game(variant, 2))
        driver.answer(top)
        memories.add(memory(driver, 2))
    assert len(memories) == 2
