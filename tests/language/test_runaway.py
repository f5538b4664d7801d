"""No mix of `later`, card triggers and `targeted` loops, or overflows the state or the log."""

import pytest
from helpers import check_invariants, classic, finished_game, narration, random_game

import royals_rules as royals


def at_setup(*steps, **changes):
    trigger = {"when": "setup", "once": True, "do": list(steps)}
    return royals.load(classic(turn=[], triggers={"t": trigger}, **changes))


def later(when, *steps):
    return {"later": {"when": when, "do": list(steps)}}


@pytest.mark.parametrize(("count", "refused"), [(256, 0), (257, 1)])
def test_the_257th_later_does_nothing_and_says_so(count, refused):
    one = later("game_end", {"gain": {"amount": 1, "counter": "ran"}})
    hundreds = {"repeat": {"times": 100, "do": [one, one]}}
    variant = at_setup(
        hundreds, {"repeat": {"times": count - 200, "do": [one]}}, counters={"ran": {}}
    )
    game = finished_game(variant, 2)
    assert game.view(1).counters["ran"][0] == 256
    assert sum("too much is set for later" in line for line in narration(variant, game)) == refused


def test_laters_that_double_each_round_level_off():
    again = later(
        "round_start", {"gain": {"amount": 1, "counter": "ran"}}, {"do": "a"}, {"do": "a"}
    )
    variant = at_setup({"do": "a"}, actions={"a": [again]}, counters={"ran": {}}, rounds=12)
    ran = finished_game(variant, 2).view(1).counters["ran"][0]
    assert ran == sum(min(2**round, 256) for round in range(12))


def test_a_bid_whose_range_is_known_only_in_play_is_cut():
    variant = at_setup({"bid": {"into": "points", "min": 5, "max": "player.seat * 1000"}})
    bid = next(game.decision for game in random_game(variant, 2) if game.decision.sealed)
    assert list(bid.options) == [str(number) for number in range(5, 261)]


def test_reactions_do_not_set_each_other_off():
    hit = {"gain": {"amount": 1, "counter": "hits", "who": "actor"}}
    triggers = {
        "first": {"when": "setup", "do": [{"gain": {"amount": 0, "who": "left"}}]},
        "back": {"when": "targeted", "do": [hit]},
    }
    variant = royals.load(classic(turn=[], triggers=triggers, counters={"hits": {}}))
    assert list(finished_game(variant, 3).view(1).counters["hits"]) == [1, 1, 1]


def largest_table(rounds):
    def carried(zones):
        steps = [{"give": {"pick": "top", "to": "left.pile"}}, later("round_end", {"do": "again"})]
        events = ("targeted", "card_gained", "card_lost", "round_end")
        return {
            when: {"when": when, "while": zones[n % len(zones)], "do": steps}
            for n, when in enumerate(events)
        }

    zones = {f"z{n}": {"seen_by": "owner"} for n in range(32)}
    return {
        "players": 8,
        "rounds": rounds,
        "zones": zones,
        "picks": {"count": 4},
        "hands": {"deal": "draft", "sets": 8, "size": 32},
        "market": {"size": 256},
        "score_cards": {
            f"s{n}": {"copies": 64, "triggers": carried(["pile", f"z{31 - n}"])} for n in range(4)
        },
        "characters": {
            f"c{n}": {"priority": 1, "copies": 16, "triggers": carried(["hand"])} for n in range(2)
        },
        "actions": {"again": [later("round_start", {"do": "again"}, {"do": "again"})]},
        "turn": [
            {"take": "all"},
            {"move": {"from": "me.pile", "to": "me.z31", "face_down": True}},
            {"show": {"from": "left.pile", "count": "all"}},
            {
                "swap": {
                    "first": {"from": "me.pile"},
                    "second": {"from": "left.pile"},
                    "count": "all",
                }
            },
        ],
    }


def test_the_largest_table_with_every_card_reacting_ends():
    variant = royals.load(largest_table(rounds=100))
    results = royals.simulate(variant, games=2, bots="random", seed=1)
    assert results.truncated == 2
    assert check_invariants(variant, 8, seed=1).state.cut_short
