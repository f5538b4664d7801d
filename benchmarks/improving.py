"""Whether `improve` finds changes, and keeps its word: `python benchmarks/improving.py [PART...]`.

The parts are the functions in PARTS. Each proposal is checked by a `report` with another seed, on
rules whose score cards are in another order, so that no training is shared.
"""

import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any
from unittest import mock

from verdicts import greedy_seconds

import royals_rules as royals
from royals_rules.analysis.counts import player_counts
from royals_rules.analysis.experiment import Options
from royals_rules.analysis.improving.record import Proposal
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.records import is_fault
from royals_rules.analysis.report import Report, Reporter
from royals_rules.bots.learning import store
from royals_rules.language.paths import keys_of, overlap
from royals_rules.simulation.runner import Runner

sys.path.append(os.fspath(Path(__file__).parent.parent / "tests"))
sys.path.append(os.fspath(Path(__file__).parent.parent / "tests/analysis"))
from planted import PLANTS, planted_line

KEPT = ["characters.prince.hand_value", "characters.thief.hand_value"]
promises = Counter[str]()


def fresh_report(variant: royals.Variant, players: Any, **sizes: Any) -> Report:
    """Return a report, but for its remedies, by players who learn the rules afresh."""
    rules = variant.to_dict()
    cards = list(rules["score_cards"].items())
    random.Random(2).shuffle(cards)
    again = royals.load(rules | {"score_cards": dict(cards)})
    with Runner() as runner:
        options = Options(**{"bots": "trained", "seed": 2} | sizes)
        reporter = Reporter(runner, again, player_counts(again, players), options)
        reporter.measure(lambda: None)
    return reporter.result()


def checked(proposal: Proposal, kept: list[str], **sizes: Any) -> list[tuple[str, str]]:
    """Count how a proposal's promises hold in a fresh report, and return the faults of that.

    The promises are the figures of what it mends and of what it costs.
    """
    report = fresh_report(proposal.variant, list(proposal.by_players), **sizes)
    named = {each.subject for each in (*proposal.mended, *proposal.costs)}
    named |= {"seat_balance"} if "seats" in named else set()
    for players, figures in proposal.by_players.items():
        fresh = report.by_players[players]
        rates = {f"play_rate.{id}": each["play_rate"] for id, each in fresh["characters"].items()}
        for name, figure in (fresh["metrics"] | rates).items():
            if figure.value is not None and (promised := figures["metrics"].get(name)):
                noticeable = METRICS.get(name, METRICS["skill"]).noticeable
                holds = abs(promised["b"].value - figure.value) <= noticeable
                promises[f"any figure holds: {holds}"] += 1
                if name.removeprefix("play_rate.") in named:
                    promises[f"promise holds: {holds}"] += 1
    paths = [keys_of(setting.partition("=")[0]) for setting in proposal.settings]
    promises["proposals"] += 1
    promises["invalid"] += any(
        each.severity == "error" for each in royals.validate(proposal.variant)
    )
    promises["touch what was kept"] += any(
        overlap(path, keys_of(each)) for path in paths for each in kept
    )
    findings = [*report.findings, *report.more_findings]
    return [(each.code, each.subject) for each in findings if is_fault(each)]


def timed(players: str, **flags: Any) -> None:
    """Print the proposals for `classic`, and the time that they take with nothing learnt yet."""
    royals.improve("classic", players=2, effort=0.01, bots="trained:20", games=40)  # it compiles
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.object(store, "_folder", lambda: Path(folder)),
    ):
        before, started = greedy_seconds(), time.perf_counter()
        result = royals.improve("classic", players=players, seed=1, **flags)
        seconds = time.perf_counter() - started
        games = 2 * seconds / (before + greedy_seconds())
    print(
        f"{players} players, {flags}: {seconds:.0f} s, or {games:,.0f} `greedy` games. {result.summary}"
    )
    for proposal in result.proposals:
        told = [each.message for each in (*proposal.remaining, *proposal.costs)]
        print(" ", proposal.settings, told, checked(proposal, flags.get("keep", [])), flush=True)


def classic() -> None:
    """Print what is found for `classic` at three numbers of players."""
    timed("2,4,6")


def one_count() -> None:
    """Print the same at one."""
    timed("4")


def kept() -> None:
    """Print the same at three, with two values kept and no new luck."""
    timed("2,4,6", keep=KEPT, no_new_luck=True)


def planted() -> None:
    """Print whether the first proposal mends each planted fault: freely, and with its line kept."""
    mended = Counter[bool]()
    for name, plant in PLANTS.items():
        # The small game is learnt in a moment. Those that extend a bundled one get the defaults.
        sizes = {} if "extends" in plant.source else {"games": plant.games, "bots": "trained:2500"}
        for keep in ([], [planted_line(name)]):
            result = royals.improve(plant.source, players=plant.players, keep=keep, seed=1, **sizes)
            first = result.proposals[0] if result.proposals else None
            left = checked(first, keep, **sizes) if first else None
            is_mended = left is not None and (plant.code, plant.subject) not in left
            mended[bool(keep)] += is_mended
            print(name, keep, is_mended, first and first.settings, left, sep=" | ", flush=True)
    print(f"Of {len(PLANTS)}, {mended[False]} are mended, and {mended[True]} with the line kept.")


PARTS = [classic, one_count, kept, planted]

if __name__ == "__main__":
    for part in PARTS:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
    print(dict(promises))
