"""How the cost of saving a game grows with its length: `python benchmarks/saving.py`."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import royals_rules as royals
from royals_rules.bots.lineup import line_up
from royals_rules.game.autosave import Autosave
from royals_rules.game.record import Record
from royals_rules.play.session import Session

REPEATS = 3
Statistic = Callable[[royals.Variant, Path], float]


def game_of(rounds: int) -> royals.Variant:
    """Return a game in which each turn has a question and ten shuffles."""
    shuffles = {"repeat": {"times": 10, "do": [{"shuffle": "deck"}]}}
    return royals.load(
        {
            "players": 2,
            "rounds": rounds,
            "market": {"size": 0},
            "turn": [shuffles, "act"],
            "score_cards": {kind: {"value": 1, "copies": 5} for kind in ("gold", "silver")},
            "characters": {
                "pawn": {"priority": 1, "copies": rounds, "action": [{"may": [{"gain": 1}]}]}
            },
        }
    )


def watching(variant: royals.Variant, file: Path) -> float:
    """Return the processor time of `watch --save`."""
    started = time.process_time()
    royals.watch(variant, bots="random", seed=1, save=file, force=True)
    return time.process_time() - started


def autosaving(variant: royals.Variant, file: Path) -> float:
    """Return the processor time that a whole game of `play` spends on saving."""
    autosave, spent = Autosave(file), 0.0

    def save(record: Record) -> None:
        nonlocal spent
        started = time.process_time()
        autosave.save(record)
        spent += time.process_time() - started

    record = Record.new(variant, 2, 1, "random", seed=1)
    session = Session(record, line_up("random", record.program), save)
    session.start()
    while prompt := session.prompt(1):
        session.answer(1, prompt.decision.options[0], prompt.state_number)
    return spent


def row(name: str, measure: Statistic, file: Path) -> None:
    """Print the ratio of the best times for a game and for one ten times as long."""
    short, long = (
        min(measure(variant, file) for _ in range(REPEATS)) for variant in map(game_of, (10, 100))
    )
    print(f"| {name} | {long / short:.1f} | {short:.3f} and {long:.3f} s |")


if __name__ == "__main__":
    print("| time for a game ten times as long | ratio | from |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        row("`watch --save`", watching, Path(folder, "game.json"))
        row("the autosave of `play`", autosaving, Path(folder, "game.json"))
