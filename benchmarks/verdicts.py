"""Whether verdicts settle, and are right: `python benchmarks/verdicts.py [PART...]`.

The parts are the functions in PARTS. All use the defaults. Faults that are planted on purpose are
tested in `tests/analysis/test_planted.py`.
"""

import json
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from unittest import mock

import royals_rules as royals
from royals_rules.analysis.counts import player_counts
from royals_rules.analysis.edits.edit import Edit as RuleEdit
from royals_rules.analysis.experiment import Experiment, Options
from royals_rules.analysis.findings.evidence import Fault
from royals_rules.analysis.plans import play_plan
from royals_rules.analysis.remedies import RemedyTester
from royals_rules.analysis.trust import trust_figures
from royals_rules.analysis.weighing import weigh
from royals_rules.bots.learning import store, training_run
from royals_rules.bots.learning.config import MOST_TRAININGS, Opponents, TrainingConfig
from royals_rules.bots.learning.training import name_of
from royals_rules.language.layering.layers import Changes
from royals_rules.language.variant import program_of, with_changes
from royals_rules.simulation.runner import Runner
from royals_rules.support import bundled

YARDSTICK_GAMES = 10_000


class Edit(NamedTuple):
    base: str
    players: int
    setting: str

    def applied_to(self, base: royals.Variant) -> royals.Variant:
        return with_changes(base, Changes(settings=(self.setting,)))


EDITS = [
    Edit("classic", 4, "score_cards.crown.value=6"),
    Edit("classic", 4, "characters.guard.hand_value=3"),
    Edit("classic", 4, "score_cards.copper.copies=9"),
    Edit("classic", 4, "market.size=players + 2"),
    Edit("classic", 4, "characters.maid.action=[steal]"),
    Edit("classic", 4, "characters.thief.action=[{may: [swap]}]"),
    Edit("classic", 2, "rounds=4"),
    Edit("classic", 3, "characters.prince.action=[draw]"),
    Edit("classic", 5, "order.lead=rotate"),
    Edit("classic", 6, "characters.queen.action.1.gain=3"),
    Edit("spy", 4, "characters.spy.hand_value=2"),
    Edit("spy", 3, "score_cards.debt.copies=6"),
    Edit("tournament", 4, "characters.guard.priority=3"),
    Edit("tournament", 2, "score_cards.gold.value=4"),
    Edit("balanced", 4, "market.leftovers=stay"),
    Edit("dealt", 4, "hands.size=4"),
    Edit("bodyguard", 4, "score_cards.ruin.value=-3"),
    Edit("auction", 3, "score_cards.crown.copies=3"),
    Edit("bluff", 4, "characters.thief.hand_value=0"),
    Edit("partners", 4, "picks=open"),
]


def in_another_order(name: str, seed: int) -> royals.Variant:
    """Return a variant with its score cards in another order, so that it is learnt afresh."""
    rules = royals.load(name).to_dict()
    cards = list(rules["score_cards"].items())
    random.Random(seed).shuffle(cards)
    return royals.load(rules | {"score_cards": dict(cards)})


def other_orders(name: str, count: int) -> list[royals.Variant]:
    """Return a variant with its score cards in so many other orders, no two alike."""
    found = {program_of(royals.load(name), 4).fingerprint: royals.load(name)}
    seed = 0
    while len(found) <= count:
        variant = in_another_order(name, seed)
        found.setdefault(program_of(variant, 4).fingerprint, variant)
        seed += 1
    return list(found.values())[1:]


def cached_trainings(variant: royals.Variant, players: int) -> list[Path]:
    """Return the files of a variant's trained players and of their challengers."""
    program, folder = program_of(variant, players), store._folder()
    runs = (
        training_run.TrainingRun(program, TrainingConfig(opponents=opponents), number)
        for opponents in (Opponents.SELF_PLAY, Opponents.FINISHED_PLAYERS)
        for number in range(MOST_TRAININGS)
    )
    return [file for run in runs if (file := folder / name_of(run)).exists()]


def greedy_seconds() -> float:
    """Return what one `greedy` game of four-player `classic` takes just now, on every core."""
    started = time.perf_counter()
    royals.simulate("classic", bots="greedy", games=YARDSTICK_GAMES, seed=1)
    return (time.perf_counter() - started) / YARDSTICK_GAMES


def timed(edit: Edit) -> tuple[dict[str, Any], float]:
    """Run the whole command with B yet to be learnt. Return its JSON, and its time in `greedy` games.

    If it has to learn any more of A, it is run again.
    """
    base = royals.load(edit.base)
    royals.simulate(base, players=edit.players, bots="challenger", trainings=3, games=1)
    royals.simulate(base, players=edit.players, trainings=12, games=1)
    flags = ["--players", str(edit.players), "--set", edit.setting, "--seed", "1", "--json"]
    while True:
        for file in cached_trainings(edit.applied_to(base), edit.players):
            file.unlink()
        learnt, before = cached_trainings(base, edit.players), greedy_seconds()
        started = time.perf_counter()
        command = [sys.executable, "-m", "royals_rules", "compare", edit.base, *flags]
        printed = subprocess.run(command, capture_output=True, check=True).stdout
        seconds = time.perf_counter() - started
        if cached_trainings(base, edit.players) == learnt:
            return json.loads(printed), 2 * seconds / (before + greedy_seconds())


def weighed(a: royals.Variant, b: royals.Variant, players: int, seed: int) -> dict[str, Any]:
    """Return the verdict that `compare` gives, without the side runs that have no part in it."""
    with Runner() as runner:
        experiment = Experiment([a, b], players, Options(bots="trained", seed=seed), runner.task)
        weighing = weigh(runner, [experiment])
    trainings = experiment.evidence().main.arm.lineup.trainings
    return {"verdict": weighing.verdict.value, "trainings": trainings, "summary": weighing.summary}


def row(edit: Edit, result: dict[str, Any], *more: str) -> str:
    """Print an edit's result, and return its verdict."""
    cells = (*edit, result["verdict"], result["trainings"], *more, result["summary"])
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return result["verdict"]


def edits() -> None:
    """Print the verdict on each everyday edit, and how long it takes."""
    royals.simulate("classic", bots="greedy", games=1)
    verdicts, times = [], []
    for edit in EDITS:
        result, games = timed(edit)
        verdicts.append(row(edit, result, f"{games:,.0f}"))
        times.append(games)
    print(
        f"{Counter(verdicts)}; {median(times):,.0f} `greedy` games, and at most {max(times):,.0f}"
    )


def _again(load: Callable[[str], royals.Variant], seed: int) -> None:
    verdicts = []
    for edit in EDITS:
        base = load(edit.base)
        verdicts.append(row(edit, weighed(base, edit.applied_to(base), edit.players, seed)))
    print(Counter(verdicts))


def afresh() -> None:
    """Print the verdicts on the same edits, with other deals and other trainings."""
    _again(lambda name: in_another_order(name, 100), seed=2)


def warmer() -> None:
    """Print the verdicts on the same edits, by players at one and a half times the temperature."""
    with mock.patch.object(training_run, "TEMPERATURE", 1.5 * training_run.TEMPERATURE):
        _again(royals.load, seed=1)


def reordered(orders: int = 20) -> None:
    """Print the verdicts on a change that changes nothing. Each order is compared with the last."""
    variants = [royals.load("classic"), *other_orders("classic", orders)]
    verdicts = Counter(
        weighed(*variants[seed : seed + 2], 4, seed)["verdict"] for seed in range(orders)
    )
    print(f"`classic` with its cards in {orders} other orders: {dict(verdicts)}", flush=True)


def idle_remedies(count: int = 20) -> None:
    """Print how many remedies for uneven seats pass, which only swap two kinds of card."""
    swap = {"copper": {"value": 2}, "silver": {"value": 1}}
    remedy, passed = RuleEdit.of(("score_cards",), swap), 0
    with Runner() as runner:
        for seed, variant in enumerate(other_orders("classic", count)):
            experiment = Experiment([variant], 4, Options(bots="trained", seed=seed), runner.task)
            tester = RemedyTester(runner, variant, experiment)
            passed += tester.weigh(remedy, Fault("seat-bias", "seats")) is not None
    print(f"{passed} of {count} remedies that change nothing pass.", flush=True)


def seats() -> None:
    """Print half the widest interval of a seat's wins, and the findings."""
    for name, players in (("classic", 4), ("spy", 4), ("classic", 6)):
        report = royals.report(name, players=players, seed=1)
        wins = [seat["win_rate"] for seat in report.by_players[players]["seats"]]
        widest = max(50 * (each.high - each.low) for each in wins)
        found = [(each.code, each.subject, each.likely) for each in report.findings]
        print(
            f"`{name}`, {players}: {widest:.2f} points, {report.trainings} sets; {found}",
            flush=True,
        )


def doubts() -> None:
    """Print why the players of each bundled variant are doubted, if they are, at each usual count."""
    for name in bundled.variants():
        variant, cells = royals.load(name), []
        for players in player_counts(variant, None):
            with Runner() as runner:
                experiment = Experiment(
                    [variant], players, Options(bots="trained", seed=1), runner.task
                )
                play_plan(
                    runner, [experiment.plan_look()[0], *experiment.plan_second_opinions()], 1
                )
            trust = trust_figures(experiment.evidence().tested)
            cells.append(f"{players}: {trust['challenger'].value:.1%} {trust['doubts'] or ''}")
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


PARTS = [edits, afresh, warmer, reordered, idle_remedies, seats, doubts]

if __name__ == "__main__":
    for part in PARTS:
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
