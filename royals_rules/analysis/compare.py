"""What a change does: two variants on the same deals."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from royals_rules.analysis.experiments import (
    Experiments,
    Trial,
    arm_of,
    default_games,
    player_counts,
)
from royals_rules.analysis.findings import faults  # noqa: F401 (registers the finders)
from royals_rules.analysis.findings.ranking import Evidence, Finding, findings, symptoms
from royals_rules.analysis.impact import gather_impact, impact_figures, shifts_the_deal
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.report import BLIND_GAMES, USUAL_GAMES
from royals_rules.analysis.summaries.comparison import comparison_blocks, verdicts
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, arguments_of, as_variant, rules_of
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.progress import Interrupted, Task, TitledProgress
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.wording.diff import differences
from royals_rules.wording.words import Words


@dataclass(frozen=True)
class Comparison(Shown):
    """What `compare` found. `by_players` has the figures, under the keys of the JSON."""

    a: str
    b: str
    seed: int
    bots: str
    changes: list[str]
    findings: list[Finding]  # what is `better`, `worse` or `changed`, then faults that are new in B
    by_players: dict[int, dict[str, Any]] = field(repr=False)
    finished: bool  # false after Ctrl-C
    command: str
    _words: tuple[Words, Words] = field(repr=False, compare=False)

    def _blocks(self) -> Iterator[Block]:
        return comparison_blocks(self)


def _paired_metrics(trial: Trial, strict: float) -> Iterator[tuple[str, dict[str, Any]]]:
    a, b = (sample.metrics() for sample in trial.samples)
    for name in a:
        metric, paired = METRICS[name], trial.joint[f"metric:{name}"]
        sure = metric.difference(paired, strict)
        yield (
            name,
            {
                "a": a[name],
                "b": b[name],
                "difference": metric.difference(paired, ALPHA),
                "significant": sure.value is not None and not sure.low <= 0 <= sure.high,
            },
        )


def _new_faults(before: dict[int, Evidence], after: dict[int, Evidence]) -> Iterator[Finding]:
    for finding in findings(list(after.values())):
        old, new = (
            symptoms(side[finding.players], side[finding.players].main).get(
                (finding.code, finding.subject)
            )
            for side in (before, after)
        )
        if new and (not old or (not old.holds and old.size.high < new.size.low)):
            yield finding


def compare(
    a: Variant | VariantSource,
    b: Variant | VariantSource,
    *,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots = "greedy",
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: TitledProgress | None = None,
) -> Comparison:
    """Say what changing `a` into `b` does. The other arguments are `royals compare`'s flags."""
    pair, seed = (as_variant(a), as_variant(b)), seed_or_drawn(seed)
    words = Words(rules_of(pair[0])), Words(rules_of(pair[1]))
    changes = differences(words[0].rules, words[1].rules)
    arms = {n: [arm_of(each, n, bots) for each in pair] for n in player_counts(pair, players)}
    first = next(iter(arms.values()))[0]
    trials: dict[int, list[Trial]] = {}
    evidence: tuple[dict[int, Evidence], ...] = {}, {}
    finished = False
    with (
        Runner(jobs, cluster, Task(titled=progress)) as runner,
        contextlib.suppress(KeyboardInterrupt),
    ):
        lab = Experiments(runner, seed, default_games(games, USUAL_GAMES, first))
        for count, both in arms.items():
            replay = replace(both[0], watched=False, other_luck=True)
            trials[count] = [lab.watch(both, partial(gather_impact, changes), [replay])]
        for count, both in arms.items():
            trials[count].append(lab.skill(both))
            for side, (main, skill) in enumerate(
                zip(*(trial.samples for trial in trials[count]), strict=True)
            ):
                blind = lab.glance(both[side], "random", BLIND_GAMES)
                evidence[side][count] = Evidence(words[side], main, blind, skill=skill)
        finished = not lab.interrupted
    if not trials:
        raise Interrupted(None)
    strict = ALPHA / (len(METRICS) * len(arms))
    by_players = {}
    for count, (main_trial, *_) in trials.items():
        metrics = dict(found for trial in trials[count] for found in _paired_metrics(trial, strict))
        by_players[count] = {
            "games": main_trial.games,
            **impact_figures(main_trial.joint),
            "deal_shifted": shifts_the_deal(pair, count, seed),
            "metrics": {name: metrics[name] for name in METRICS if name in metrics},
            **{
                side: sample.figures()
                for side, sample in zip("ab", main_trial.samples, strict=True)
            },
        }
    names = str(first.lineup)
    sources = [arguments_of(pair[0])[0], *arguments_of(pair[1])]
    result = Comparison(
        words[0].title,
        words[1].title,
        seed,
        names,
        [change.sentence for change in changes],
        [*verdicts(by_players), *(_new_faults(*evidence) if finished else ())],
        by_players,
        finished,
        lab.command(["compare", *sources], list(arms), names),
        words,
    )
    if not finished:
        raise Interrupted(result)
    return result
