"""How strong the bots are, with 95% intervals: `python benchmarks/strength.py`."""

import royals_rules as royals
from royals_rules.support import bundled


def match(
    variant: royals.Variant, bots: list[str], games: int, players: int | None = 2
) -> tuple[float, float, float, float]:
    """The first bot's win rate with its interval, and its fair share."""
    results = royals.simulate(variant, players=players, bots=bots, games=games, seed=1)
    found = results.bots[bots[0]]["win_rate"]
    return found.value or 0, found.low, found.high, 1 / results.sides


def row(name: str, games: int, found: tuple[float, ...], target: str, met: bool) -> None:
    value, low, high = (f"{100 * number:.1f}" for number in found[:3])
    print(
        f"| {name} | {games:,} | {value}% ({low} to {high}) | {target} | {'met' if met else 'MISSED'} |",
        flush=True,
    )


def main() -> None:
    print("| match | games | wins | target | |\n| --- | --- | --- | --- | --- |")
    for winner in ("highest", "lowest"):
        found = match(
            royals.load("classic", overrides={"scoring.winner": winner}),
            ["greedy", "random"],
            20_000,
        )
        row(
            f"`greedy` against `random`, `classic`, {winner} wins",
            20_000,
            found,
            "≥ 80%",
            found[0] >= 0.8,
        )
    for name in ("classic", "spy"):
        variant = royals.load(name)
        found = match(variant, ["mcts:1000", "greedy"], 4000)
        row(f"`mcts:1000` against `greedy`, `{name}`", 4000, found, "≥ 55%", found[0] >= 0.55)
        for more, fewer, games in ((1000, 100, 4000), (10_000, 1000, 1000)):
            found = match(variant, [f"mcts:{more}", f"mcts:{fewer}"], games)
            row(
                f"`mcts:{more}` against `mcts:{fewer}`, `{name}`",
                games,
                found,
                "not below 50%",
                found[2] >= 0.5,
            )
    for name in bundled.variants():
        variant = royals.load(name)
        sides = royals.simulate(variant, bots="random", games=1).sides
        found = match(variant, ["mcts:1000"] + ["random"] * (sides - 1), 400, players=None)
        row(
            f"`mcts:1000` among `random`, `{name}`",
            400,
            found,
            f"above {found[3]:.0%}",
            found[1] > found[3],
        )


if __name__ == "__main__":
    main()
