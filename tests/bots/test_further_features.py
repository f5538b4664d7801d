"""What bots make of lasting effects, several picks and other players' questions."""

import pytest
from helpers import classic, random_game

import royals_rules as royals
from royals_rules.bots.learning.weights import new_features
from royals_rules.bots.lineup import line_up
from royals_rules.bots.scale import scale_of
from royals_rules.bots.seating import Seating
from royals_rules.game.driver import Driver
from royals_rules.language.variant import program_of
from royals_rules.simulation.watch import bot_game

GUESS = {"choose_number": {"as": "guess", "max": 1}}


def small_game(turn, players=2, rounds=1, **more):
    characters = {"pawn": {"priority": 1, "copies": rounds}}
    return {"players": players, "rounds": rounds, "characters": characters, "turn": turn} | more


def scores(source, games=4000):
    results = royals.simulate(source, bots=f"trained:{games}", games=400, trainings=1, seed=1)
    return [seat["score"].value for seat in results.seats]


@pytest.mark.parametrize(
    "trace",
    [
        {"revalue": {"kind": "gold", "value": 5}},
        {"protect": {"rounds": 2}},
        {"shift_priority": 2},
        {"later": {"when": "game_end", "do": [{"gain": 0}]}},
        {"gain": 0},  # leaves none
    ],
    ids=lambda step: next(iter(step)),
)
def test_trained_players_see_what_lasts(trace):
    # Seat 2 guesses a card that nobody sees. Only the trace that it leaves tells what it is.
    hide = [
        {"draw": {"to": "slip"}},
        {"protect": {}},
        {"if": "count(slip, card == gold)", "then": [trace]},
    ]
    guess = [GUESS, {"gain": "guess == count(slip, card == gold)"}]
    source = small_game(
        [{"if": "round == 1", "then": [{"if": "me.seat == 1", "then": hide, "else": guess}]}],
        rounds=2,
        market={"size": 0},
        zones={"slip": {"per": "table", "seen_by": "nobody"}},
        score_cards={"gold": {"value": 1, "copies": 5}, "lead_bar": {"value": 1, "copies": 5}},
    )
    assert scores(source)[1] == pytest.approx(0.5 if "gain" in trace else 1, abs=0.1)


@pytest.mark.parametrize("is_open", [False, True])
def test_trained_players_know_their_own_picks_and_others_only_if_open(is_open):
    program = program_of(royals.load("double_court", overrides={"picks.open": is_open}), 2)
    seating = Seating(line_up("trained:100", program, trainings=1), program, 1)

    def chances_after(*picks):
        driver = Driver(program, 1, listens=False)
        driver.resume()
        driver.settle()
        for pick in picks:
            driver.answer(pick)
        return seating.chances(driver)

    # There are two of each of these, so the same options are left.
    if is_open:
        assert chances_after("guard", "maid", "guard") != chances_after("guard", "maid", "prince")
    else:
        assert chances_after("guard") != chances_after("maid")
        assert chances_after("guard", "maid") == chances_after("prince", "prince")


@pytest.mark.parametrize("asked_by", ["reaction", "ask"])
def test_trained_players_know_who_is_asking(asked_by):
    # At the end of the round one of the two others, by an unseen card, has seat 1 asked who it was.
    def naming(guesser, culprit):
        return {
            f"seat_{seat}": [{"gain": {"amount": f"{culprit}.seat == {seat}", "who": guesser}}]
            for seat in (2, 3)
        }

    ask = {"ask": {"who": "player", "options": naming("player", "me")}}
    poke = {"lose": {"amount": 1, "counter": "calm", "who": "player"}}
    visit = {"for_each": {"where": "player.seat == 1", "do": [ask if asked_by == "ask" else poke]}}
    source = small_game(
        [{"gain": 0}],
        players=3,
        market={"size": 0},
        counters={"calm": {}},
        zones={"slip": {"per": "table", "seen_by": "nobody"}},
        score_cards={"two": {"value": 2, "copies": 5}, "three": {"value": 3, "copies": 5}},
        triggers={
            "lots": {"when": "setup", "once": True, "do": [{"draw": {"to": "slip"}}]},
            "visit": {"when": "round_end", "where": "me.seat == total(slip)", "do": [visit]},
            "answer": {"when": "targeted", "do": [{"one_of": naming("me", "actor")}]},
        },
    )
    assert scores(source)[0] > 0.9


def test_the_prompter_is_the_player_whose_rule_asks():
    ask = {"ask": {"who": "left", "options": {"this_way": [], "that_way": []}}}
    source = classic(
        turn=[
            "take",
            "act",
            ask,
            {"for_each": {"as": "me", "do": [ask]}},
            {"do": "inquire"},
            {"later": {"when": "round_end", "do": [ask]}},
        ],
        actions={"inquire": [ask]},
        characters={"queen": {"action": [ask]}},
        score_cards={"copper": {"triggers": {"nag": {"when": "round_end", "do": [ask]}}}},
    )
    variant, roles = royals.load(source), set()
    found = program_of(variant, 3).prompters
    for driver in random_game(variant, 3, 1, listens=False):
        if driver.decision and driver.decision.question == "label":
            actor = driver.state.regs[found[driver.state.pc].actor]
            assert (actor + 1) % 3 == driver.state.asker
            roles.add(driver.program.sites[driver.state.pc].handler.role)
    assert roles == {"game", "action", "character", "trigger"}


@pytest.mark.parametrize("name", ["classic", "spy", "merchant", "goofspiel", "open_court"])
def test_other_variants_pay_nothing_for_this(name):
    program = program_of(royals.load(name), None)
    assert not new_features(program, scale_of(program)).reads_further


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("is_trained", [False, True])
def test_a_line_names_every_pick_of_each_round(is_open, is_trained):
    line = ["guard", "guard", "queen", "prince", "thief", "maid"]
    program = program_of(royals.load("double_court", overrides={"picks.open": is_open}), 2)
    if is_trained:
        lineup = line_up("trained:20", program, trainings=1).with_line(line, program)
    else:
        lineup = line_up("line:" + "/".join(line), program)
    answers = bot_game(program, lineup, 1).answers
    picks = [pick for asked, pick in answers if asked.question == "pick" and asked.seat == 2]
    assert picks == line
