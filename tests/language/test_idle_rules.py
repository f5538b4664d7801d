"""Sense checks on card triggers, reactions, bids, lasting effects, picks and secrets.

Each case is a variant that is warned of, and the nearest one that is not.
"""

import pytest
from helpers import classic, codes, queen_does

import royals_rules as royals

FIST = {"fist": {"holds": "characters", "seen_by": "owner"}}
DEALT = {"deal": "shuffled"}
PRICE = {"price": {}}
ROOMY = {"players": 2, "market": {"size": 4}}
RETURN = {"move": {"from": "me.used", "to": "me.hand", "count": "all"}}
SEAL = {"from": "me.hand", "to": "me.fist"}
POINT = {"choose_card": {"from": "me.hand", "as": "it"}}


def at(when, *steps, **keys):
    return {"triggers": {"t": {"when": when, "do": list(steps) or ["end_game"], **keys}}}


def guard(when, zone=None, **changes):
    trigger = at(when, **{"while": zone} if zone else {})
    return classic(characters={"guard": trigger}, **changes)


def gold(when, zone, **changes):
    return classic(score_cards={"gold": at(when, **{"while": zone})}, **changes)


def later(when, *steps):
    return {"later": {"when": when, "do": list(steps) or ["end_game"]}}


def bid(high=3, into="points"):
    return {"bid": {"into": into, "max": high}}


def reacts(verbs, *steps):
    return queen_does(*steps, **at("targeted", "prevent", verbs=verbs))


def sealing(*steps, **changes):
    return queen_does(*steps, zones=FIST, **changes)


PAIRS = {
    "a verb that no step uses": ("never-runs", reacts(["give"]), reacts(["give"], "give")),
    "a verb aimed only at oneself": (
        "never-runs",
        reacts(["lose"], {"lose": 1}),
        reacts(["lose"], {"lose": {"amount": 1, "who": "left"}}),
    ),
    "a verb used only in a reaction": (
        "never-runs",
        classic(**at("targeted", "give", verbs=["give"])),
        classic(**at("targeted", later("round_end", "give"), verbs=["give"])),
    ),
    "a zone that nothing fills": (
        "never-runs",
        gold("round_end", "vault", zones={"vault": {}}),
        gold(
            "round_end", "vault", zones={"vault": {}}, **at("setup", {"draw": {"to": "me.vault"}})
        ),
    ),
    "a discard pile that only an optional rule fills": (
        "never-runs",
        gold("round_end", "discard"),
        gold(
            "reveal",
            "discard",
            optional_rules={"r": {"changes": {"market": {"leftovers": "discard"}}}},
        ),
    ),
    "a reserve with no deal": (
        "never-runs",
        guard("reveal", "reserve"),
        guard("reveal", "reserve", hands=DEALT),
    ),
    "a played card at the end": ("never-runs", guard("game_end"), guard("game_end", "used")),
    "a pile at the set-up": (
        "never-runs",
        gold("setup", "pile"),
        gold("setup", "pile", **at("setup", "draw")),
    ),
    "later than the end": (
        "never-runs",
        queen_does(later("game_end", later("game_end"))),
        queen_does(later("round_end", later("round_end"))),
    ),
    "later than the only round": (
        "never-runs",
        queen_does(later("reveal"), rounds=1),
        queen_does(later("round_end"), rounds=1),
    ),
    "a shift after the last reveal": (
        "never-runs",
        classic(**at("game_end", {"shift_priority": 1})),
        classic(**at("round_start", {"shift_priority": 1}), rounds=1),
    ),
    "a shift that nothing reads": (
        "no-effect",
        queen_does({"shift_priority": 1}, order={"by": "me.score"}),
        queen_does({"shift_priority": 1}),
    ),
    "a peek at one's own cards": (
        "no-effect",
        queen_does({"peek": {"from": "me.pile"}}, piles="hidden"),
        queen_does({"peek": {"from": "left.pile"}}, piles="hidden"),
    ),
    "no rounds of protection": (
        "no-effect",
        queen_does({"protect": {"rounds": 0}}),
        queen_does({"protect": {"rounds": "n"}}, params={"n": 0}),
    ),
    "a prompt with no question": (
        "no-effect",
        queen_does({"draw": {"prompt": "Which?"}}),
        queen_does({"draw": {"to": "opponent.pile", "prompt": "Who?"}}),
    ),
    "a prompt on another's action": (
        "no-effect",
        queen_does({"act": "left.character", "prompt": "Whose?"}),
        queen_does({"act": "opponent.character", "prompt": "Whose?"}),
    ),
    "a bid that nothing reads": (
        "no-effect",
        queen_does(bid(into="price"), counters=PRICE),
        queen_does(bid(into="price"), {"lose": "me.price"}, counters=PRICE),
    ),
    "a bid for each player": (
        "repeated-bid",
        classic(**at("round_start", bid())),
        classic(**at("round_start", bid(), once=True)),
    ),
    "one limit for all bidders": (
        "shared-limit",
        queen_does(bid("me.points")),
        queen_does(bid("player.points")),
    ),
    "face down from the market": (
        "no-effect",
        queen_does({"take": {"face_down": True}}, piles="hidden"),
        queen_does({"give": {"face_down": True}}, piles="hidden"),
    ),
    "a secret with its face up": (
        "open-secret",
        sealing({"move": SEAL}),
        sealing({"move": SEAL | {"face_down": True}}),
    ),
    "a dealt card that has been seen": (
        "open-secret",
        sealing(RETURN, {"move": SEAL}, hands=DEALT),
        sealing({"move": SEAL}, hands=DEALT),
    ),
    "a secret that was pointed at": (
        "open-secret",
        sealing(POINT, {"may": [{"move": {"card": "it", "to": "me.fist", "face_down": True}}]}),
        sealing(POINT, {"move": {"card": "it", "to": "me.fist", "face_down": True}}, hands=DEALT),
    ),
    "a hand that others have lost track of": (
        "needs-referee",
        sealing({"move": SEAL | {"face_down": True}}, {"gain": "count(me.hand, card == maid)"}),
        sealing({"move": SEAL | {"face_down": True}}, {"gain": "count(me.hand)"}),
    ),
    "picks beyond the hand": (
        "too-many-picks",
        classic(picks={"count": 2}, **ROOMY),
        classic(picks={"count": 2}, rounds=2, **ROOMY),
    ),
    "picks beyond a hand that comes back": (
        "too-many-picks",
        classic(
            picks={"count": 2},
            hands={"deal": "draft", "size": 1},
            **ROOMY,
            **at("before_market", RETURN),
        ),
        classic(
            picks={"count": 2},
            hands={"deal": "draft", "size": 2},
            **ROOMY,
            **at("before_market", RETURN),
        ),
    ),
    "picks beyond the market": (
        "too-many-picks",
        classic(picks={"count": 2}, rounds=2, players=2),
        classic(picks={"count": 2}, rounds=2, players=2, market={"size": "2 * players"}),
    ),
    "picks that empty the deck": (
        "deck-runs-out",
        classic(picks={"count": 2}, rounds=2, players=6, market={"size": 19}),
        classic(picks={"count": 2}, rounds=2, players=6, market={"size": 18}),
    ),
    "a place in a longer order": (
        "never-true",
        classic(rounds=2, **ROOMY, **at("reveal", where="me.position == 4")),
        classic(rounds=2, **ROOMY, **at("reveal", where="me.position == 4"), picks={"count": 2}),
    ),
    "a value that has changed": (
        "never-true",
        queen_does(
            {"revalue": {"kind": "gold", "value": 6}}, **at("reveal", where="gold.value > 6")
        ),
        queen_does(
            {"revalue": {"kind": "gold", "value": 7}}, **at("reveal", where="gold.value > 6")
        ),
    ),
    "a value that changes by an unknown amount": (
        "never-true",
        classic(**at("card_gained", where="card.value > 6")),
        queen_does(
            {"revalue": {"kind": "gold", "value": "round"}},
            **at("card_gained", where="card.value > 6"),
        ),
    ),
    "round 0, in a later and in a reaction": (
        "never-true",
        queen_does(later("round_start", {"if": "round == 0", "then": ["draw"]})),
        classic(**at("targeted", where="round == 0")),
    ),
    "a condition on a card": (
        "never-true",
        classic(score_cards={"gold": at("reveal", where="round > 3")}),
        classic(score_cards={"gold": at("reveal", where="round > 2")}),
    ),
    "one's own action again": ("unused", queen_does("act"), queen_does(later("round_end", "act"))),
    "a param in a bonus": (
        "unused",
        classic(params={"n": 1}),
        classic(params={"n": 1}, score_cards={"gold": {"bonus": "n"}}),
    ),
    "an action that sets itself again": (
        "do-cycle",
        queen_does({"do": "a"}, actions={"a": [{"offer": {"do": [{"do": "a"}]}}]}),
        queen_does({"do": "a"}, actions={"a": [later("round_end", {"do": "a"})]}),
    ),
}


@pytest.mark.parametrize("case", PAIRS)
def test_a_fault_is_found_and_its_sound_twin_passes(case):
    code, faulty, sound = PAIRS[case]
    assert (codes(faulty), codes(sound)) == ([code], [])


def test_picks_beyond_both_the_hand_and_the_market_are_one_problem():
    [problem] = royals.validate(text="extends: classic\nrounds: 4\npicks: {count: 4}\nplayers: 2")
    assert (problem.code, problem.line, problem.column) == ("too-many-picks", 3, 16)
    assert "a hand of 5 is short in round 2" in problem.message
    assert "take 8 cards from a market of 3" in problem.message
