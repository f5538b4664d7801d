"""The balance of one variant."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from royals_rules.analysis.challenges import best_line, ladder
from royals_rules.analysis.experiments import (
    STRONG,
    Experiments,
    arm_of,
    default_games,
    player_counts,
)
from royals_rules.analysis.findings import faults  # noqa: F401 (registers the finders)
from royals_rules.analysis.findings.ranking import MOST_FINDINGS, Evidence, Finding, findings
from royals_rules.analysis.findings.remedies import proven_remedy
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.sample import Sample
from royals_rules.analysis.summaries.report import report_blocks
from royals_rules.bots.lineup import Bots, line_up
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, arguments_of, as_variant, rules_of
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.progress import Interrupted, Task, TitledProgress
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.wording.words import Words

USUAL_GAMES = 10_000
BLIND_GAMES = (0.3, 500)
_STRONG_GAMES = (0.06, 100)


@dataclass(frozen=True)
class Report(Shown):
    """What `report` found. `by_players` has the figures, under the keys of the JSON."""

    variant: str
    seed: int
    bots: str
    findings: list[Finding]  # the worst three
    more_findings: list[Finding]
    by_players: dict[int, dict[str, Any]] = field(repr=False)
    finished: bool  # false after Ctrl-C
    command: str
    _words: Words = field(repr=False, compare=False)

    def _blocks(self) -> Iterator[Block]:
        return report_blocks(self)


def _figures(e: Evidence, rungs: list[Sample]) -> dict[str, Any]:
    metrics = e.main.metrics() | (e.skill.metrics() if e.skill else {})
    line = e.line and {
        "picks": list(e.line.picks),
        "against_greedy": e.line.against_greedy.rate("wins"),
        "against_strong": e.line.against_strong.rate("wins"),
    }
    strong = e.strong and {"bots": STRONG, "games": e.strong.games, "metrics": e.strong.metrics()}
    return {
        "games": e.main.games,
        "metrics": {name: metrics[name] for name in METRICS if name in metrics},
        **e.main.figures(),
        "ladder": [
            dict(zip(("bot", "against"), rung.arm.lineup.names, strict=True))
            | {"games": rung.games, "win_rate": rung.rate("wins")}
            for rung in rungs
        ],
        "best_line": line,
        "stronger_bots": strong,
    }


def report(
    variant: Variant | VariantSource,
    *,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots = "greedy",
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: TitledProgress | None = None,
) -> Report:
    """Measure a variant, and say what is wrong with it. The arguments are `royals report`'s flags."""
    variant, seed = as_variant(variant), seed_or_drawn(seed)
    w = Words(rules_of(variant))
    arms = {count: arm_of(variant, count, bots) for count in player_counts([variant], players)}
    first = next(iter(arms.values()))
    wants_strong = first.lineup.effort < line_up(STRONG, first.program).effort
    evidence: dict[int, Evidence] = {}
    rungs: dict[int, list[Sample]] = {}
    found: list[Finding] | None = None
    with (
        Runner(jobs, cluster, Task(titled=progress)) as runner,
        contextlib.suppress(KeyboardInterrupt),
    ):
        lab = Experiments(runner, seed, default_games(games, USUAL_GAMES, first))

        def add(count: int, **more: Any) -> None:
            evidence[count] = replace(evidence[count], **more)

        # The main runs go first, so that they are what an interrupted report has.
        for count, arm in arms.items():
            evidence[count] = Evidence(w, lab.watch([arm]).samples[0])
        for count, arm in arms.items():
            add(count, blind=(blind := lab.glance(arm, "random", BLIND_GAMES)))
            add(count, skill=lab.skill([arm]).samples[0])
            add(count, strong=lab.glance(arm, STRONG, _STRONG_GAMES) if wants_strong else None)
            add(count, line=best_line(lab, blind))
            rungs[count] = ladder(lab, arm)
        found = findings(list(evidence.values()), partial(proven_remedy, lab, variant))
    if not evidence:
        raise Interrupted(None)
    finished, names = found is not None and not lab.interrupted, str(first.lineup)
    found = findings(list(evidence.values())) if found is None else found
    result = Report(
        w.title,
        seed,
        names,
        found[:MOST_FINDINGS],
        found[MOST_FINDINGS:],
        {count: _figures(each, rungs.get(count, [])) for count, each in evidence.items()},
        finished,
        lab.command(["report", *arguments_of(variant)], list(arms), names),
        w,
    )
    if not finished:
        raise Interrupted(result)
    return result
