"""How strong the bots that do not learn are, with 95% intervals: `python benchmarks/strength.py`."""

import royals_rules as royals

LOWEST_WINS = {"extends": "classic", "name": "lowest wins", "scoring": {"winner": "lowest"}}
MATCHES = [
    ("classic", "greedy", "random", 20_000),
    (LOWEST_WINS, "greedy", "random", 20_000),
    *(
        (name, *match)
        for name in ("classic", "spy")
        for match in (
            ("mcts:1000", "greedy", 4000),
            ("mcts:1000", "mcts:100", 4000),
            ("mcts:10000", "mcts:1000", 1000),
        )
    ),
]

if __name__ == "__main__":
    print("| match | games | wins |\n| --- | --- | --- |")
    for source, first, second, games in MATCHES:
        results = royals.simulate(source, players=2, bots=[first, second], games=games, seed=1)
        wins = results.bots[first]["win_rate"]
        shown = f"{wins.value:.1%} ({100 * wins.low:.1f} to {100 * wins.high:.1f})"
        print(
            f"| `{first}` against `{second}`, {results.variant} | {games:,} | {shown} |", flush=True
        )
