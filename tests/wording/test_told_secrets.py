"""Two games that differ only in a secret are told alike to those who do not know it."""

import pytest
from grammar import random_variant
from helpers import classic, finished_game, narration, queen_does, random_game

import royals_rules as royals
from royals_rules.game.driver import Driver
from royals_rules.game.secrets import REFEREE, eyes_of, spectator
from royals_rules.language.variant import program_of, rules_of
from royals_rules.wording.known_events import known_events
from royals_rules.wording.narration import narrate
from royals_rules.wording.words import Words


def played(variant, players, answers, reserve=()):
    """Stack the reserve, and give the players' answers, forced ones included."""
    driver, answers, reserve = Driver(program_of(variant, players)), list(answers), list(reserve)
    driver.resume()
    while driver.decision and (answers or not driver.decision.seat):
        if driver.decision.seat:
            driver.answer(answers.pop(0))
        elif driver.decision.zone == "reserve" and reserve:
            driver.answer(reserve.pop(0))
        else:
            driver.answer_at(0)
    assert not answers
    return driver


def check_only_its_keeper_knows(variant, games, keeper, language="en"):
    players = games[0].program.players
    others = [eyes_of(seat) for seat in range(1, players + 1) if seat != keeper]
    for eyes in (*others, spectator(players)):
        one, two = (narration(variant, game, eyes, language) for game in games)
        assert one == two
    one, two = (narration(variant, game, eyes_of(keeper), language) for game in games)
    assert one != two


@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_sealed_bid(language):
    variant = royals.load("auction")
    games = [played(variant, 3, [bid, "2"]) for bid in ("0", "5")]
    check_only_its_keeper_knows(variant, games, 1, language)


def test_bids_are_told_once_when_they_are_opened():
    variant = royals.load("auction")
    told = narration(variant, played(variant, 2, ["5", "0"]), eyes_of(2))
    assert told[-3:] == [
        "Sealed bids: Seat 2 secretly bids 0.",
        "Sealed bids: “How many coins do you bid?” The bids are opened: seat 1 bids 5, seat 2 bids 0.",
        "Payment: Seat 1 loses 5 coins (their bid).",
    ]


def test_a_face_down_move():
    variant = royals.load(
        queen_does(
            {"move": {"from": "me.hand", "to": "me.sleeve", "face_down": True}},
            zones={"sleeve": {"seen_by": "owner", "holds": "characters"}},
            turn=["act"],
        )
    )
    games = [played(variant, 3, ["queen", "prince", "prince", card]) for card in ("maid", "thief")]
    check_only_its_keeper_knows(variant, games, 1)
    moved = "Seat 1's Queen moves a face-down card from their hand to their sleeve."
    assert moved in narration(variant, games[0], eyes_of(2))


def test_a_drafted_card():
    variant = royals.load(classic(rounds=1, hands={"deal": "draft", "size": 2, "sets": 3}))
    # Seat 1 keeps the Prince or the Queen. The other goes to seat 2, so only seat 3 cannot tell.
    reserve = ["prince", "queen", "maid", "maid", "thief", "thief"]
    games = [
        played(variant, 3, [kept, "maid", "thief", "thief", passed, "maid"], reserve)
        for kept, passed in (("prince", "queen"), ("queen", "prince"))
    ]
    for eyes in (eyes_of(3), spectator(3)):
        assert narration(variant, games[0], eyes) == narration(variant, games[1], eyes)
    assert narration(variant, games[0], eyes_of(1))[2:5] == [
        "The hands are drafted.",
        "Seat 1 keeps the Prince and the Thief.",
        "Round 1",
    ]


def theft(spare, *answers):
    """Seat 1's Maid robs seat 2, who plays a Prince and keeps the `spare` card."""
    variant = royals.load(
        {"extends": "bodyguard", "rounds": 2, "hands": {"size": 2}, "turn": ["draw", "act"]}
    )
    reserve = ["maid", "queen", "prince", spare, "queen", "thief"]
    return variant, played(variant, 3, ["maid", "prince", "queen", "p2", *answers], reserve)


@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_declined_reaction(language):
    (variant, declined), (_, never_asked) = theft("guard", "no"), theft("thief")
    check_only_its_keeper_knows(variant, [declined, never_asked], 2, language)


def test_a_hidden_card_that_acts_is_told_to_all_under_its_name():
    variant, blocked = theft("guard", "yes")
    told = narration(variant, blocked, eyes_of(3))
    start = told.index("Seat 1's Maid targets seat 2.")
    assert told[start + 1 : start + 5] == [
        "Guard (Block): Seat 2 shows the Guard from their hand.",
        "Guard (Block): Seat 2 stops seat 1's Maid.",
        "Guard (Block): Seat 2 moves the Guard from their hand to their used characters.",
        "Seat 3's Queen draws Copper.",
    ]
    answer = "Guard (Block): Seat 2, asked “Give up your Guard to block this?”, answers yes."
    assert [line for line in narration(variant, blocked) if line in (answer, told[start])] == [
        told[start],
        answer,
    ]


def test_the_final_scores_name_no_hidden_card_for_its_bonus():
    variant = royals.load(
        classic(piles="hidden", rounds=1, turn=["draw"], score_cards={"copper": {"bonus": 4}})
    )
    game = played(variant, 2, ["prince", "queen"])
    [own], [others] = (
        [line for line in narration(variant, game, eyes_of(seat)) if "Seat 1 scores" in line]
        for seat in (1, 2)
    )
    assert "4 as the bonus on Copper" in own
    assert "4 as bonuses on their cards" in others
    assert "Copper" not in others


HIDDEN_ACTION = classic(
    hands={"deal": "shuffled"},
    actions={"boast": [{"may": [{"gain": 1}]}]},
    characters={
        "queen": {
            "triggers": {"pride": {"when": "round_end", "while": "hand", "do": [{"do": "boast"}]}}
        }
    },
)
STORIES = ["bodyguard", "packet_draft", HIDDEN_ACTION, *map(random_variant, range(20))]


@pytest.mark.parametrize("source", STORIES, ids=range(len(STORIES)))
def test_every_rule_that_is_told_to_end_was_told_to_begin(source):
    variant = royals.load(source)
    game = finished_game(variant, seed=1)
    for eyes in (REFEREE, eyes_of(1), spectator(game.program.players)):
        depth = 0
        for _, event in known_events(game.events, eyes):
            depth += (event.what == "entered") - (event.what == "left")
            assert depth >= 0
        assert depth == 0


@pytest.mark.parametrize("source", [*STORIES[:3], "auction", "double_court"], ids=range(5))
def test_a_story_told_bit_by_bit_is_the_whole_story(source):
    variant = royals.load(source)
    words, told, since = Words(rules_of(variant)), [], 0
    for game in random_game(variant, 2, seed=3):
        if game.is_over or game.decision.seat:
            told += [line.text for line in narrate(words, game, 1) if line.until > since]
            since = len(game.events)
    assert told == narration(variant, game, 1)
