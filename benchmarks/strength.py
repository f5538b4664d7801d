"""How strong the bots that do not learn are, with 95% intervals: `python benchmarks/strength.py`."""

import royals_rules as royals

MATCHES = [
    ("classic", "greedy", "random", 20_000),
    ("misere", "greedy", "random", 20_000),
    ("classic", "mcts:1000", "greedy", 2000),
    ("classic", "mcts:1000", "mcts:100", 2000),
    ("spy", "mcts:1000", "greedy", 2000),
    ("spy", "mcts:1000", "mcts:100", 2000),
]

if __name__ == "__main__":
    print("| match | games | wins |\n| --- | --- | --- |")
    for name, first, second, games in MATCHES:
        results = royals.simulate(name, players=2, bots=[first, second], games=games, seed=1)
        wins = results.bots[first]["win_rate"]
        shown = f"{wins.value:.1%} ({100 * wins.low:.1f} to {100 * wins.high:.1f})"
        print(f"| `{first}` against `{second}`, `{name}` | {games:,} | {shown} |", flush=True)
