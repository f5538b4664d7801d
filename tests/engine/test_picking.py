"""Who is asked to pick, when, and from what. The scripted cases cover what follows from it."""

from helpers import classic

import royals_rules as royals


def picks_asked(variant, answers):
    """Return the seat and the options of each pick, as these answers are given."""
    game, asked = royals.Game(variant, players=2, seed=1), []
    for answer in answers:
        asked.append((game.decision.seat, game.options))
        game.apply(answer)
    return asked


def test_open_picks_go_round_one_card_at_a_time():
    asked = picks_asked(
        classic(picks={"count": 2, "open": True}), ["queen", "maid", "thief", "guard"]
    )
    assert [seat for seat, _ in asked] == [1, 2, 1, 2]
    assert asked[2][1] == ("prince", "guard", "maid", "thief")


def test_a_second_copy_can_be_picked_but_not_the_same_card():
    variant = classic(picks={"count": 3}, characters={"queen": {"copies": 2}})
    asked = picks_asked(variant, ["queen", "queen", "maid"])
    assert ["queen" in options for _, options in asked] == [True, True, False]


def test_a_duty_leaves_only_the_characters_that_it_is_true_of():
    duty = {"must_play": "me.seat == 1"}
    asked = picks_asked(classic(characters={"queen": duty, "maid": duty}), ["maid", "guard"])
    assert asked == [(1, ("maid", "queen")), (2, ("prince", "guard", "maid", "thief", "queen"))]


def test_several_secret_picks_are_hidden_until_all_have_picked():
    game = royals.Game(classic(picks={"count": 2}), players=2, seed=1)
    for answer in ("queen", "maid", "guard"):
        assert game.decision.sealed
        game.apply(answer)
    assert (game.view(1).picked, game.view(2).picked) == ((("queen", "maid"), ()), ((), ("guard",)))
    game.apply("thief")
    assert game.view(1).picked == (("queen", "maid"), ("guard", "thief"))
