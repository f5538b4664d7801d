"""How far each bot is from perfect play in `duel`: `python benchmarks/equilibrium.py`.

A bot's policy is what it answers in each information state, over many different luck streams.
The noise of that sampling makes a bot look a little worse than it is.
"""

from collections import Counter

import pyspiel

import royals_rules as royals
from royals_rules.adapters.solve import state_key
from royals_rules.adapters.tree import Tree
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.game.driver import Driver
from royals_rules.language.variant import program_of

SAMPLES = {"random": 100, "greedy": 100, "mcts:100": 100, "mcts:1000": 40}


def answers(seating: Seating, game: Driver, samples: int) -> list[tuple[int, float]]:
    assert game.decision
    options, chosen = game.decision.options, Counter[str]()
    for number in range(samples):
        game.reseed(1, number)
        chosen[options[seating.choose(game)]] += 1
    return [(index, chosen[option] / samples) for index, option in enumerate(sorted(options))]


def main() -> None:
    program = program_of(royals.load("duel"), 2)
    tree = Tree(program)
    game = pyspiel.load_efg_game(tree.text)
    print("| bot | NashConv | samples in each state |\n| --- | --- | --- |")
    for bot, samples in SAMPLES.items():
        seating, policy = Seating(line_up(bot, program), program, 1), {}
        for name, odds in pyspiel.UniformRandomPolicy(game).policy_table().items():
            found = answers(seating, tree.examples[state_key(name)], samples)
            policy[name] = [
                (action, chance)
                for (action, _), (_, chance) in zip(sorted(odds), found, strict=True)
            ]
        print(f"| `{bot}` | {pyspiel.nash_conv(game, policy):.2f} | {samples} |", flush=True)
    print(f"| `solve` | {royals.solve('duel').nash_conv:.3f} | |")


if __name__ == "__main__":
    main()
