"""How far each bot is from perfect play in two small games: `python benchmarks/equilibrium.py`.

A trained bot tells its chances exactly. Another bot's are what it answers over many streams of
luck, and the noise of that sampling makes it look a little worse than it is.
"""

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from statistics import mean

import pyspiel

import royals_rules as royals
from royals_rules.adapters.solve import state_key
from royals_rules.adapters.tree import Tree
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.game.driver import Driver
from royals_rules.language.variant import program_of

SAMPLES = {"random": 100, "greedy": 100, "mcts:100": 100, "mcts:1000": 40}
GAMES = {
    "`duel`": royals.load("duel"),
    "four-prize `goofspiel`": royals.load("goofspiel", overrides={"params.prizes": 4}),
}


def sampled(seating: Seating, samples: int, game: Driver) -> list[float]:
    """Return how often a bot takes each option."""
    assert game.decision
    chosen = Counter[int]()
    for number in range(samples):
        game.reseed(1, number)
        chosen[seating.choose(game)] += 1
    return [chosen[index] / samples for index in range(len(game.decision.options))]


def nash_conv(tree: Tree, game: pyspiel.Game, chances: Callable[[Driver], list[float]]) -> float:
    """Return what both seats together would gain by exploiting a way of playing."""
    policy = {}
    for name, uniform in pyspiel.UniformRandomPolicy(game).policy_table().items():
        example = tree.examples[state_key(name)]
        by_option = sorted(zip(example.decision.options, chances(example), strict=True))
        pairs = zip(sorted(uniform), by_option, strict=True)
        policy[name] = [(action, chance) for (action, _), (_, chance) in pairs]
    return pyspiel.nash_conv(game, policy)


def main(only_trained: bool) -> None:
    for title, variant in GAMES.items():
        program = program_of(variant, 2)
        tree = Tree(program)
        game = pyspiel.load_efg_game(tree.text)
        seating, distances = Seating(line_up("trained", program), program, 1), []
        for training in range(seating.lineup.trainings):
            seating.begin(training)
            distances.append(nash_conv(tree, game, seating.chances))
        wins = royals.simulate(variant, bots="trained", games=120_000, seed=1).seats[0]["win_rate"]
        print(
            f"{title}: `trained` {mean(distances):.2f} ({min(distances):.2f} to "
            f"{max(distances):.2f}); seat 1 wins {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})"
        )
        if variant is GAMES["`duel`"] and not only_trained:
            for bot, samples in SAMPLES.items():
                chances = partial(sampled, Seating(line_up(bot, program), program, 1), samples)
                print(f"{title}: `{bot}` {nash_conv(tree, game, chances):.2f}", flush=True)
            print(f"{title}: `solve` {royals.solve(variant).nash_conv:.3f}")


if __name__ == "__main__":
    main(only_trained="trained" in sys.argv[1:])
