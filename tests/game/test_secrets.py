from random import Random

import pytest
from helpers import classic, finished_game, random_game, scrambled

import royals_rules as royals
from royals_rules.engine.ops.common import PUBLIC
from royals_rules.game.driver import Driver
from royals_rules.game.events import Moved, Standing
from royals_rules.game.secrets import REFEREE, disclose, eyes_of, spectator
from royals_rules.language.variant import program_of

SPECTATOR = spectator(players=3)
# Every card is drawn face down, and one changes hands unseen.
HIDDEN = classic(piles="hidden", turn=["draw", "draw", {"give": {"pick": "random"}}])


def events_for(driver, eyes):
    return disclose(driver.events, eyes)


def play_a_round(driver):
    """Take each first option until the first standings."""
    while not any(isinstance(event, Standing) for event in driver.events):
        driver.answer_at(0)
    return driver


def test_changing_all_that_a_seat_cannot_know_changes_none_of_its_events():
    start = Driver(program_of(royals.load(HIDDEN), 3), seed=1)
    start.resume()
    start.settle()
    game, true_scores = play_a_round(start.copy()), set()
    for seed in range(10):
        twin = scrambled(start, 1, Random(seed))
        for zone in range(len(game.program.zones)):
            for card in game.cards(zone):
                if game.state.seen[card] & eyes_of(1):  # seat 1 will come to see it
                    twin.state.kind[card] = game.state.kind[card]
        true_scores.add(play_a_round(twin).scores)
        for eyes in (eyes_of(1), eyes_of(1, 2), SPECTATOR):
            assert events_for(twin, eyes) == events_for(game, eyes)
            assert disclose(twin, eyes) == disclose(game, eyes)
    assert len(true_scores) > 5


def test_a_secret_pick_is_in_nobody_elses_events():
    games = []
    for pick in ("queen", "thief"):
        driver = Driver(program_of(royals.load("classic"), 3))
        driver.resume()
        driver.settle()
        driver.answer(pick)
        games.append(driver)
    for eyes, knows in (
        (eyes_of(1), True),
        (eyes_of(2), False),
        (eyes_of(1, 2), False),
        (SPECTATOR, False),
    ):
        assert (events_for(games[0], eyes) != events_for(games[1], eyes)) == knows


def test_only_the_referee_has_a_cards_place_and_witnesses():
    driver = finished_game(royals.load(HIDDEN), 3)
    moves = [event for event in events_for(driver, eyes_of(1)) if isinstance(event, Moved)]
    assert {(move.slot, move.witnesses) for move in moves} == {(None, 0), (None, PUBLIC)}
    assert events_for(driver, REFEREE) == driver.events


@pytest.mark.parametrize(("source", "is_open"), [("classic", True), (HIDDEN, False)])
def test_a_spectator_sees_just_what_lies_open(source, is_open):
    for driver in random_game(royals.load(source), 3):
        view = disclose(driver, SPECTATOR)
        assert (view.seat, view.decision) == (0, None)
        assert None not in view.zones["market"]
    standings = [event for event in events_for(driver, SPECTATOR) if isinstance(event, Standing)]
    assert all(event.score is not None for event in standings) == is_open
