"""Trained players in `bluff`. `benchmarks/learning.py bluffing` measures the same at length."""

from collections import defaultdict
from statistics import mean

import royals_rules as royals
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.game.driver import Driver
from royals_rules.language.variant import program_of

BOTS = "trained:15000"


def test_they_sometimes_bluff_and_sometimes_challenge():
    program = program_of(royals.load("bluff"), 2)
    seating = Seating(line_up(BOTS, program, trainings=1), program, 1)
    said_yes = defaultdict(list)
    for number in range(100):
        driver = Driver(program, 1, number, listens=False)
        driver.resume()
        driver.settle()
        while decision := driver.decision:
            answer = seating.choose(driver)
            if driver.state.pc in program.choices[1].addresses:
                said_yes["challenge"].append(answer == 0)
            elif decision.question == "may":
                hand = driver.view(decision.seat).zones[f"p{decision.seat}.hand"]
                said_yes["truth" if "queen" in hand else "bluff"].append(answer == 0)
            driver.answer_at(answer)
            driver.settle()
    assert 0.1 < mean(said_yes["bluff"]) < 0.7 < mean(said_yes["truth"])
    assert 0.1 < mean(said_yes["challenge"]) < 0.7


def test_a_player_who_never_challenges_does_worse():
    def wins_of_seat_2(overrides):
        variant = royals.load("bluff", overrides=overrides)
        results = royals.simulate(variant, players=2, bots=BOTS, trainings=1, games=3000, seed=1)
        return results.seats[1]["win_rate"]

    meek = wins_of_seat_2({"actions.claim.1.offer.where": "player.seat != 2"})
    assert meek.high < wins_of_seat_2({}).low
