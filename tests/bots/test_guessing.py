"""Guessing games: seat 2 scores a point by guessing a secret of seat 1, who gains by keeping it.

Each has an open twin that differs only in hiding nothing, and that the same bot must win.
"""

import pytest

import royals_rules as royals

COINS = {"heads": {"priority": 1}, "tails": {"priority": 1}}
GUESS = {"choose_number": {"as": "guess", "max": 1}}


def game(hide, guess, **more):
    """One round in which seat 1 does `hide`, and then seat 2 does `guess`."""
    turn = [{"if": "me.seat == 1", "then": hide, "else": guess}]
    return {"players": 2, "rounds": 1, "characters": {"pawn": {"priority": 1}}, "turn": turn} | more


def holding(zone):
    return [GUESS, {"gain": f"guess == count(left.{zone}, card == heads)"}]


def bid(is_secret):
    sealed = [{"bid": {"into": "coin", "max": 1}}]
    aloud = [
        {"bid": {"into": "coin", "max": 1, "where": "player == me"}},
        {"choose_number": {"as": "echo", "max": 1, "by": "left"}},
        {"gain": {"amount": "echo", "counter": "coin", "who": "left"}},
    ]
    settle = {"gain": {"amount": "me.coin == left.coin", "who": "left"}}
    return game([*(sealed if is_secret else aloud), settle], [{"gain": 0}], counters={"coin": {}})


def face_down_move(is_secret):
    move = {"from": "me.hand", "to": "me.vault", "face_down": is_secret}
    zones = {"vault": {"seen_by": "owner", "holds": "characters"}}
    characters = {id: {"priority": 1, "playable": 0} for id in COINS} | {"pawn": {"priority": 1}}
    return game([{"move": move}], holding("vault"), zones=zones, characters=characters)


def drafted_card(is_secret):
    """Seat 2 guesses whether the first card that seat 1 kept is heads."""
    first_kept = {"move": {"from": "me.hand", "to": "me.vault", "pick": "top"}}
    steps = (
        [first_kept] if is_secret else [{"show": {"from": "me.hand", "pick": "top"}}, first_kept]
    )
    return game(
        [{"gain": 0}],
        holding("vault"),
        characters=COINS,
        hands={"deal": "draft", "sets": 12, "size": 2},
        zones={"vault": {"seen_by": "owner", "holds": "characters"}},
        triggers={"put_by": {"when": "setup", "where": "me.seat == 1", "do": steps}},
    )


def declined_reaction(is_secret):
    """Seat 1 draws heads or tails, is targeted, and with heads is asked. Saying yes costs the game."""
    react = {"when": "targeted", "while": "vault", "do": [{"may": [{"lose": 5}]}]}
    return game(
        [{"draw": {"to": "me.vault"}}],
        [{"lose": {"amount": 1, "who": "left"}}, *holding("vault")],
        market={"size": 0},
        zones={"vault": {"seen_by": "owner" if is_secret else "all"}},
        score_cards={"heads": {"copies": 8, "triggers": {"react": react}}, "tails": {"copies": 8}},
        # Without this, seat 1 would have lost whatever the guess, and so would not care to hide.
        scoring={"bonuses": {"back": "me.seat == 1"}},
    )


def right_guesses(source, bot):
    """How often the bot in seat 2 is right. Seat 1 is trained, and so mixes its choices."""
    seats = ["trained:3000", bot]
    results = royals.simulate(source, bots=seats, fixed_seats=True, games=600, trainings=1, seed=1)
    return results.seats[1]["score"].value


@pytest.mark.parametrize("bot", ["greedy", "mcts:60", "trained:3000"])
@pytest.mark.parametrize("secret", [bid, face_down_move, drafted_card, declined_reaction])
def test_no_bot_guesses_a_secret_but_each_sees_what_is_open(secret, bot):
    assert right_guesses(secret(True), bot) == pytest.approx(0.5, abs=0.07)
    assert right_guesses(secret(False), bot) > 0.9


def test_trained_players_would_notice_a_question_that_was_asked_aloud():
    source = declined_reaction(True)
    react = source["score_cards"]["heads"].pop("triggers")["react"]
    aloud = {"when": "targeted", "where": "count(me.vault, card == heads)", "do": react["do"]}
    assert right_guesses(source | {"triggers": {"react": aloud}}, "trained:3000") > 0.9
