"""One bot against a table of others: the ladder of bots, and the best fixed line of picks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from royals_rules.analysis.experiments import STRONG, Experiments, RunSize, with_challenger
from royals_rules.analysis.metrics.skill import challenger_share
from royals_rules.analysis.sample import Sample, Totals, gather_metrics
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.compiled.facts import SHARE
from royals_rules.simulation.job import moments
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived

Picks = tuple[str, ...]  # a character's id for each round, from the first


@dataclass(frozen=True)
class _Table:
    """The bots that a challenger meets, and for how many games."""

    others: str
    size: RunSize


_RUNGS = (
    ("greedy", _Table("random", RunSize(share=0.2, least=200))),
    (STRONG, _Table("random", RunSize(share=0.1, least=200))),
    (STRONG, _Table("greedy", RunSize(share=0.06, least=100))),
)
_GREEDY_CHECK = _Table("greedy", RunSize(share=0.2, least=200))
_STRONG_CHECK = _Table(STRONG, RunSize(share=0.03, least=200))
_LONGEST_LINE = 6
_LINES_KEPT = 2
_SEARCH_SHARE = 0.7  # of the main run's games, split among all the lines tried
_LEAST_GAMES_FOR_A_LINE = 60
_SEARCH_DEALS, _CHECK_DEALS = 1, 2  # what the seeds are derived for


@dataclass(frozen=True)
class BestLine:
    """The best fixed picks found, and how they did on other deals than they were found on."""

    picks: Picks
    against_greedy: Sample
    against_strong: Sample


def _gather(batch: Batch) -> Totals:
    wins = moments(lambda batch: (challenger_share(batch), SHARE), batch)
    return Totals(measures={"wins": wins}, metrics=gather_metrics(["skill"], batch).metrics)


def _play(
    experiments: Experiments, arm: Arm, challengers: Sequence[str], table: _Table, seed: int
) -> list[Sample]:
    """Play each challenger against the table, on the same deals."""
    return experiments.run(
        Stage.CHALLENGING,
        [with_challenger(arm, challenger, table.others) for challenger in challengers],
        _gather,
        games=experiments.games_in(table.size, arm),
        seed=seed,
        bots=table.others,
    ).samples


def _cost(experiments: Experiments, arm: Arm, challenger: str, table: _Table) -> float:
    return experiments.cost([with_challenger(arm, challenger, table.others)], table.size)


def ladder(experiments: Experiments, arm: Arm) -> list[Sample]:
    """Play each bot against tables of weaker ones."""
    return [_play(experiments, arm, [bot], table, experiments.seed)[0] for bot, table in _RUNGS]


def ladder_cost(experiments: Experiments, arm: Arm) -> float:
    """Return the cost of `ladder`."""
    return sum(_cost(experiments, arm, bot, table) for bot, table in _RUNGS)


def _line_bot(picks: Sequence[str]) -> str:
    return "line:" + "/".join(picks)


def _most_lines(arm: Arm) -> int:
    """Return how many lines the search tries at most."""
    return min(arm.program.rounds, _LONGEST_LINE) * len(arm.program.characters) * _LINES_KEPT


def _search_table(arm: Arm) -> _Table:
    size = RunSize(share=_SEARCH_SHARE / _most_lines(arm), least=_LEAST_GAMES_FOR_A_LINE)
    return _Table("greedy", size)


def _extensions(line: Picks, random_play: Sample) -> Iterator[Picks]:
    """Yield the line with each character that random players could play next."""
    characters = random_play.arm.program.characters
    plays = random_play.measures["picks"].sums[0]
    users = random_play.measures["played_by"].sums[0]
    for index, id in enumerate(characters):
        is_playable_now = random_play.value("round_picks", len(line) * len(characters) + index)
        can_be_repeated = plays[index] > users[index]
        if is_playable_now and (id not in line or can_be_repeated):
            yield (*line, id)


def best_line(experiments: Experiments, random_play: Sample) -> BestLine | None:
    """Grow the best few lines round by round, then check the best one on fresh deals."""
    arm = random_play.arm
    search_seed = derived(experiments.seed, _SEARCH_DEALS)
    lines: list[Picks] = [()]
    for _ in range(min(arm.program.rounds, _LONGEST_LINE)):
        candidates = [longer for line in lines for longer in _extensions(line, random_play)]
        if not candidates:
            break
        bots = [_line_bot(line) for line in candidates]
        samples = _play(experiments, arm, bots, _search_table(arm), search_seed)
        wins = {
            line: sample.value("wins") for line, sample in zip(candidates, samples, strict=True)
        }
        lines = sorted(candidates, key=wins.__getitem__, reverse=True)[:_LINES_KEPT]
    picks = lines[0]
    if not picks:
        return None
    check_seed = derived(experiments.seed, _CHECK_DEALS)
    [against_greedy] = _play(experiments, arm, [_line_bot(picks)], _GREEDY_CHECK, check_seed)
    [against_strong] = _play(experiments, arm, [_line_bot(picks)], _STRONG_CHECK, check_seed)
    return BestLine(picks, against_greedy, against_strong)


def best_line_cost(experiments: Experiments, arm: Arm) -> float:
    """Return about the most that `best_line` costs. A line's bot costs what `greedy` does."""
    search = _most_lines(arm) * _cost(experiments, arm, "greedy", _search_table(arm))
    checks = (_cost(experiments, arm, "greedy", table) for table in (_GREEDY_CHECK, _STRONG_CHECK))
    return search + sum(checks)
