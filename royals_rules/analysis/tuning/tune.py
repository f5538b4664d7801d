"""Searches for better numbers."""

from __future__ import annotations

import contextlib
import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from royals_rules.analysis.experiments import Experiments, arm_of, default_games, player_counts
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.tuning.goal import Goal, Readings, combined
from royals_rules.analysis.tuning.parameters import Knob, Ranges, knobs_of
from royals_rules.analysis.tuning.search import next_values, settle
from royals_rules.analysis.tuning.study import Attempt, Study
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, program_of
from royals_rules.simulation.figures import INTERVALS, interval
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.extras import need
from royals_rules.support.file_formats import checksum
from royals_rules.support.messages import series
from royals_rules.support.problems import VariantError, at_least_one
from royals_rules.support.progress import Interrupted, Task, TitledProgress
from royals_rules.support.seeds import derived
from royals_rules.support.text import counted

_USUAL_GAMES = 2000
_RECHECK_FACTOR = 5
_RECHECK_DEALS = 100  # apart from the seeds that the numbers of players derive


@dataclass(frozen=True)
class Tuning(Shown):
    """What `tune` found. The figures are from fresh deals; after Ctrl-C there are none."""

    variant: str
    seed: int
    players: list[int]
    goals: list[str]
    trials: int
    best: dict[str, int]
    flags: str  # the `--set` flags of what differs
    before: Estimate | None
    after: Estimate | None
    gain: Estimate | None  # above 0 is better
    held: bool  # whether the gain was clear on the fresh deals
    metrics: dict[str, dict[str, Estimate]]
    _tuned: Variant = field(repr=False, compare=False)

    def _verdict(self) -> str:
        if not self.gain:
            return "This was interrupted, so the best so far has not been checked on fresh deals."
        if not self.flags:
            return "Nothing tried was clearly better than the rules as they are."
        if self.gain.high < 0:
            return "The rules as they are, which lie outside these ranges, beat the best in them."
        if self.held:
            return "The gain held on fresh deals."
        return "The gain did not hold on fresh deals, so it may be luck. More `--games` would tell."

    def _blocks(self) -> Iterator[Block]:
        run = (
            f"{counted(self.trials, 'trial')} with {series(self.players)} players, seed {self.seed}"
        )
        ways = (goal.partition(":") for goal in self.goals)
        aims = [
            f"{'raise' if way == 'max' else 'lower'} {METRICS[name].title.lower()}"
            for way, _, name in ways
        ]
        yield Block(f"{self.variant}: {run}", [f"The goal: {series(aims)}."])
        yield Block("Result", [self._verdict()], verbatim=self.flags)
        rows = [
            [
                METRICS[name].title,
                *(interval(end, METRICS[name].is_share) for end in found.values()),
            ]
            for name, found in self.metrics.items()
        ]
        if rows:
            note = f"Averaged over the numbers of players. {INTERVALS}"
            yield Block(paragraphs=[note], headings=("", "Before", "After"), rows=rows)


def _question(variant: Variant, knobs: Sequence[Knob], goal: Goal) -> dict[str, object]:
    rules = {
        key: value
        for key, value in variant.to_dict().items()
        if key not in ("name", "description", "format")
    }
    return {
        "rules": checksum(rules),
        "vary": [[knob.path, knob.low, knob.high] for knob in knobs],
        "goal": goal.texts,
    }


def _changes(knobs: Sequence[Knob], values: Sequence[int]) -> dict[str, int]:
    return {
        knob.path: value for knob, value in zip(knobs, values, strict=True) if value != knob.now
    }


def _with_values(variant: Variant, changes: dict[str, int], counts: Sequence[int]) -> Variant:
    changed = variant.changed(overrides=changes)
    for count in counts:
        program_of(changed, count)
    return changed


def tune(
    variant: Variant | VariantSource,
    vary: Ranges,
    *,
    goals: Iterable[str] = (),
    trials: int = 40,
    study: str | os.PathLike[str] | None = None,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots = "greedy",
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: TitledProgress | None = None,
) -> Tuning:
    """Search for better numbers. Needs the `tune` extra.

    `vary` maps each path to its lowest and highest value, and `goals` are such as `min:shared_wins`.
    The other arguments are `royals tune`'s flags.
    """
    need("optuna", "tune")
    at_least_one("--trials", trials)
    variant, goal = as_variant(variant), Goal.of(goals)
    knobs, counts = knobs_of(variant, vary), player_counts([variant], players)
    arm = arm_of(variant, counts[0], bots)
    games, names = default_games(games, _USUAL_GAMES, arm), str(arm.lineup)
    question = _question(variant, knobs, goal) | {"players": counts, "games": games, "bots": names}
    record = Study.open(Path(study) if study else None, question, seed)
    checked: list[Readings] = []
    with Runner(jobs, cluster) as runner, contextlib.suppress(KeyboardInterrupt):
        lab = Experiments(runner, record.seed, games)
        while values := next_values(knobs, record, trials):
            if progress:
                progress("Trials", len(record.attempts), trials)
            try:
                changed = _with_values(variant, _changes(knobs, values), counts)
            except VariantError:
                record.add(Attempt(values, None))
                continue
            [readings] = goal.measure(lab, [changed], counts, bots, record.seed)
            score = combined(readings, goal.weights)
            record.add(Attempt(values, score.value, (score.high - score.low) / 4))
        # If no trial had valid rules, this raises the first one's problems.
        chosen = settle(knobs, record.attempts) or record.attempts[0]
        pair = variant, _with_values(variant, _changes(knobs, chosen.values), counts)
        runner.task, lab.games = Task(titled=progress), _RECHECK_FACTOR * games
        checked = goal.measure(lab, pair, counts, bots, derived(record.seed, _RECHECK_DEALS))
    if not (best := settle(knobs, record.attempts)):
        raise Interrupted(None)
    changes = _changes(knobs, best.values)
    gain = combined(checked[2], goal.weights) if checked else None
    result = Tuning(
        variant.name,
        record.seed,
        counts,
        goal.texts,
        len(record.attempts),
        {knob.path: value for knob, value in zip(knobs, best.values, strict=True)},
        shlex.join(
            word for path, value in changes.items() for word in ("--set", f"{path}={value}")
        ),
        goal.shown(checked[0]) if checked else None,
        goal.shown(checked[1]) if checked else None,
        gain,
        bool(gain and gain.low > 0),
        {
            name: {
                "before": combined(checked[0], {name: 1}),
                "after": combined(checked[1], {name: 1}),
            }
            for name in goal.signs
            if checked
        },
        variant.changed(overrides=changes),
    )
    if not checked:
        raise Interrupted(result)
    return result
