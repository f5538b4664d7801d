"""One bot against a table of others: the ladder of bots, and the best fixed line of picks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from royals_rules.analysis.experiments import STRONG, Experiments, challenge
from royals_rules.analysis.metrics.skill import challenger_share
from royals_rules.analysis.sample import Sample, gather_metrics
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.job import Sums, moments
from royals_rules.support.seeds import derived

_RUNGS = (
    ("greedy", "random", (0.2, 200)),
    (STRONG, "random", (0.1, 200)),
    (STRONG, "greedy", (0.06, 100)),
)
_LONGEST_LINE = 6
_LINES_KEPT = 2
_SEARCH_SHARE = 0.7  # of the main run's games, split among all the lines tried
_CONFIRMING, _CONFIRMING_STRONG = (0.2, 200), (0.03, 200)


def _gather(batch: Batch) -> Sums:
    wins = moments(lambda batch: (challenger_share(batch), SHARE), batch)
    return {"wins": wins, **gather_metrics(["skill"], batch)}


def _play(
    lab: Experiments, arm: Arm, bots: Sequence[str], others: str, size: tuple[float, int], seed: int
) -> list[Sample]:
    arms = [challenge(arm, bot, others) for bot in bots]
    games = lab.scaled(size, arm)
    return lab.run(f"against {others}", arms, _gather, games=games, seed=seed).samples


def ladder(lab: Experiments, arm: Arm) -> list[Sample]:
    return [_play(lab, arm, [bot], others, size, lab.seed)[0] for bot, others, size in _RUNGS]


@dataclass(frozen=True)
class Line:
    """The samples are from other deals than those that the line was found on."""

    picks: tuple[str, ...]
    against_greedy: Sample
    against_strong: Sample


def _bot(picks: Sequence[str]) -> str:
    return "line:" + "/".join(picks)


def best_line(lab: Experiments, blind: Sample) -> Line | None:
    """Grows the best few lines round by round. `blind` is random play, which shows what can be."""
    arm, ids = blind.arm, blind.arm.program.characters
    rounds = min(arm.program.rounds, _LONGEST_LINE)
    size = (_SEARCH_SHARE / (rounds * len(ids) * _LINES_KEPT), 60)
    plays, users = (blind.sums[name].sums[0] for name in ("picks", "played_by"))
    lines: list[tuple[str, ...]] = [()]
    for round in range(rounds):
        longer = [
            (*line, id)
            for line in lines
            for index, id in enumerate(ids)
            if blind.value("round_picks", round * len(ids) + index)
            and (id not in line or plays[index] > users[index])
        ]
        if not longer:
            break
        tried = _play(lab, arm, list(map(_bot, longer)), "greedy", size, derived(lab.seed, 1))
        wins = {line: sample.value("wins") for line, sample in zip(longer, tried, strict=True)}
        lines = sorted(longer, key=wins.__getitem__, reverse=True)[:_LINES_KEPT]
    if not lines[0]:
        return None
    best, fresh = [_bot(lines[0])], derived(lab.seed, 2)
    return Line(
        lines[0],
        *_play(lab, arm, best, "greedy", _CONFIRMING, fresh),
        *_play(lab, arm, best, STRONG, _CONFIRMING_STRONG, fresh),
    )
