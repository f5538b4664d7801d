"""How long a designer waits, with nothing learnt yet: `python benchmarks/waiting.py [COMMIT]`.

Two whole commands run side by side, each on one core, so that both meet the same noise. With a
COMMIT, this code is timed against that commit's.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TRAINING = "simulate classic --games 1 --trainings 1 --bots trained:"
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


def seconds(code: Path, cache: Path, line: str) -> float:
    """Time a command of the package in a folder. It must train all of its players."""
    shutil.rmtree(cache / "trained", ignore_errors=True)
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "royals_rules", *line.split(), "--seed", "1", "--jobs", "1"],
        env=os.environ | {"ROYALS_CACHE_DIR": str(cache), "PYTHONPATH": str(code)},
        cwd=cache.parent,
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - started


def side_by_side(folder: Path, *commands: tuple[Path, str]) -> list[float]:
    """Time commands at once. Each has a cache of its own, which is empty at the first call."""
    with ThreadPoolExecutor() as pool:
        timings = [
            pool.submit(seconds, code, folder / f"cache{number}", line)
            for number, (code, line) in enumerate(commands)
        ]
        return [timing.result() for timing in timings]


def row(name: str, ours: float, theirs: float) -> None:
    print(f"| {name} | {ours / theirs:.2f} | {ours:.1f} and {theirs:.1f} s |", flush=True)


def against_commit(folder: Path, commit: str) -> None:
    """Time a first run, a training and a report, against an earlier commit."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    (folder / "code.tar").write_bytes(archive.stdout)
    shutil.unpack_archive(folder / "code.tar", folder / "earlier")

    def both(line: str) -> list[float]:
        return side_by_side(folder, (ROOT, line), (folder / "earlier", line))

    row("a first `make run`", *both("simulate spy --bots trained"))
    short, long = both(f"{TRAINING}1"), both(f"{TRAINING}500000")
    row("as many games of training", long[0] - short[0], long[1] - short[1])
    row("`report classic`", *both("report classic"))


def long_game(folder: Path) -> None:
    """Time a report on a long game against one on `classic`."""
    (folder / "long.yaml").write_text(LONG_GAME)
    side_by_side(folder, *[(ROOT, f"{TRAINING}1")] * 2)  # compiles
    lines = "report long.yaml --players 8", "report classic"
    times = side_by_side(folder, *((ROOT, line) for line in lines))
    row("`report` on 20 rounds of eight players, against `report classic`", *times)


if __name__ == "__main__":
    print("| time of | ratio | from |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:]:
            against_commit(Path(scratch), sys.argv[1])
        else:
            long_game(Path(scratch))
