"""Validation grows linearly, and hostile files are refused fast: `python benchmarks/validation.py`."""

import tempfile
import time
from pathlib import Path

from speed import command

import royals_rules as royals


def variant_with(triggers: int) -> str:
    line = "  t{0}: {{when: round_end, where: me.score > {0}, do: [{{steal: {{pick: random}}}}]}}\n"
    return "extends: classic\ntriggers:\n" + "".join(map(line.format, range(triggers)))


def seconds_to_validate(path: Path) -> float:
    started = time.perf_counter()
    assert not royals.validate(path)
    return time.perf_counter() - started


HOSTILE = {
    "an alias bomb": "a0: &a0 [x, x]\n"
    + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60)),
    "a 50 MB file": "# padding\n" * 5_000_000,
    "10,000-deep nesting": "turn: " + "[" * 10_000 + "]" * 10_000,
}


def _cards(count: int, copies: int) -> str:
    return "id,value,copies\n" + "".join(f"c{at},1,{copies}\n" for at in range(count))


def too_many_cards(folder: Path) -> None:
    """Print the time of the whole command on lists that are too long, against on a valid one."""
    path, times = folder / "sheet.yaml", {}
    path.write_text("extends: classic\nsheets: cards.csv\n")
    for size in ((50, 1), (101, 5), (251, 1), (4999, 1)):
        (folder / "cards.csv").write_text(_cards(*size))
        times[size] = min(command("validate", str(path))[0] for _ in range(3))
    for (rows, copies), seconds in list(times.items())[1:]:
        print(
            f"A sheet of {rows:,} rows of {copies}: {seconds / times[50, 1]:.2f} of a valid one's time."
        )


def examples(path: Path) -> None:
    """Print how the time of `test` grows with the examples that use `set`."""
    line = "  e{0}: {{players: 2, set: [score_cards.gold.value={0}], expect: {{scores: [0, 0]}}}}\n"
    times = []
    for count in (1, 60, 600):
        path.write_text("extends: classic\nexamples:\n" + "".join(map(line.format, range(count))))
        started = time.perf_counter()
        assert royals.run_examples(path).ok
        times.append(time.perf_counter() - started)
    print(
        f"Ten times the examples take {times[2] / times[1]:.1f} times as long ({times[2]:.1f} s)."
    )


def main(path: Path) -> None:
    times = []
    for triggers in (600, 6000):
        path.write_text(variant_with(triggers))
        times.append(min(seconds_to_validate(path) for _ in range(3)))
    print(
        f"Ten times the file takes {times[1] / times[0]:.1f} times as long ({times[0]:.2f} and {times[1]:.2f} s).\n"
    )
    usual, _ = command("validate", "classic")
    print("| refusing | time, against validating `classic` | memory |\n| --- | --- | --- |")
    for name, text in HOSTILE.items():
        path.write_text(text)
        assert royals.validate(path)[0].code.startswith("limit-")
        seconds, memory = command("validate", str(path))
        print(f"| {name} | {seconds / usual:.2f} ({seconds:.2f} s) | {memory // 1024} MB |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder, "large.yaml"))
        too_many_cards(Path(folder))
        examples(Path(folder, "examples.yaml"))
