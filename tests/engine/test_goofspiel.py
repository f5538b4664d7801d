"""Published values, worked out exactly by walking the whole game."""

from fractions import Fraction

import pytest

import royals_rules as royals


def goofspiel(prizes):
    return royals.load("goofspiel", overrides={"params.prizes": prizes})


def endings(game, chance=Fraction(1)):
    if game.is_over:
        yield chance, game
    for index, option in enumerate(game.options):
        odds = game.decision.probabilities
        child = game.copy()
        child.apply(option)
        yield from endings(
            child,
            chance
            * (
                Fraction(odds[index]).limit_denominator(100)
                if odds
                else Fraction(1, len(game.options))
            ),
        )


@pytest.mark.parametrize(
    ("prizes", "games", "draws"), [(3, 216, Fraction(5, 18)), (4, 13_824, Fraction(7, 36))]
)
def test_exact_draw_rate(prizes, games, draws):
    found = [
        (chance, len(game.winners))
        for chance, game in endings(royals.Game(goofspiel(prizes), stop_at_chance=True))
    ]
    assert len(found) == games
    assert sum(chance for chance, winners in found if winners == 2) == draws


@pytest.mark.parametrize(("prizes", "draws"), [(3, 5 / 18), (4, 7 / 36), (5, 4 / 45)])
def test_simulated_draw_rate(prizes, draws):
    found = royals.simulate(goofspiel(prizes), games=200_000, bots="random", seed=1).shared_wins
    # Four standard errors, as a 95% interval misses one run in twenty.
    assert found.value == pytest.approx(draws, abs=found.high - found.low)


class Matcher(royals.Bot):
    def choose(self, view, options):
        return view.zones["market"][0].replace("prize", "bid")


def test_bidding_the_prizes_value_beats_random():
    bots = royals.simulate(goofspiel(5), games=3000, bots=[Matcher, "random"], seed=1).bots
    mine, theirs = (bot["score"] for bot in bots.values())
    assert mine.low - theirs.high < (5**2 - 1) / 6 < mine.high - theirs.low
