"""How long a designer waits for a verdict, with nothing learnt yet: `python benchmarks/waiting.py`.

Each is a whole command on every core, with the engine already compiled.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

YARDSTICK_GAMES = 250_000
# Twenty rounds, in which characters come back to the hand and cards go back to the deck.
LONG_GAME = """
extends: classic
players: {min: 2, max: 8}
rounds: 20
triggers:
  rested:
    when: round_end
    do: [{move: {from: me.used, to: me.hand, count: all}}]
  tithe:
    when: round_end
    where: count(me.pile) > 2
    do: [{move: {from: me.pile, to: deck, pick: random}}]
"""


def seconds(line: str, cache: Path, forget: bool = True) -> float:
    """Time a command. With `forget`, it must train all of its players."""
    if forget:
        shutil.rmtree(cache / "trained", ignore_errors=True)
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "royals_rules", *line.split(), "--seed", "1"],
        env=os.environ | {"ROYALS_CACHE_DIR": str(cache)},
        cwd=cache,
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - started


def row(name: str, taken: float, ratio: float, target: float, unit: str) -> None:
    """Print a line of the table."""
    outcome = "met" if ratio <= target else "MISSED"
    print(f"| {name} | {taken:.0f} | {round(ratio, 1):,g} {unit} | {target:,g} | {outcome} |")


def measure(cache: Path) -> None:
    """Time each command against its yardstick."""
    (cache / "long.yaml").write_text(LONG_GAME)
    seconds("report classic --players 2 --games 100 --bots trained:100", cache)  # compiles
    per_game = seconds(f"simulate classic --games {YARDSTICK_GAMES}", cache) / YARDSTICK_GAMES
    print("| command | seconds | as long as | at most | |\n| --- | --- | --- | --- | --- |")

    compare = "compare classic spy --players 4"
    taken = seconds(compare, cache)
    row(f"`{compare}`", taken, round(taken / per_game, -3), 250_000, "`greedy` games")
    seconds("compare classic balanced --players 4", cache)
    taken = seconds(compare, cache, forget=False)
    row("with only `spy` new", taken, round(taken / per_game, -3), 170_000, "`greedy` games")

    greedy = seconds("report classic --bots greedy", cache)
    classic = seconds("report classic", cache)
    row("`report classic`", classic, classic / greedy, 2.5, "reports by `greedy`")
    taken = seconds("report long.yaml --players 8", cache)
    row("`report`, 20 rounds of eight", taken, taken / classic, 5, "reports on `classic`")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(Path(folder))
