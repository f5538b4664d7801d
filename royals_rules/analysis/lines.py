"""The best fixed line of picks: whether one can win without thinking about which character to play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from royals_rules.analysis.challenges import (
    Table,
    challenge,
    challenge_arms,
    challenge_cost,
    play_challenges,
)
from royals_rules.analysis.experiments import STRONG, Experiments, RunSize, trained_bot
from royals_rules.analysis.sample import Sample
from royals_rules.bots.learning.course import Opponents
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.statistics import ALPHA, Estimate, estimate
from royals_rules.support.seeds import derived

Picks = tuple[str, ...]  # a character's id for each pick, from the first round's first

_CHECK_SIZE = RunSize(share=0.2, least=200)
_TRAINED_CHECK_SIZE = RunSize(share=0.6, least=600)
_TRAINED_SEARCH_FACTOR = 4  # their games are that much quicker
# A line that has this much of an edge over trained players, or that they follow this often
# themselves, is worth letting them practise against.
_SUSPECT_EDGE, _SUSPECT_FOLLOWING = 0.15, 0.85
_GREEDY_CHECK = Table("greedy", _CHECK_SIZE)
_STRONG_CHECK = Table(STRONG, RunSize(share=0.03, least=200))
_LONGEST_LINE = 6  # picks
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
    against_trained: Sample | None = None
    against_adapted: Sample | None = None  # trained players who have then practised against it


def _line_bot(picks: Sequence[str]) -> str:
    return "line:" + "/".join(picks)


def _line_length(arm: Arm) -> int:
    """Return how many picks a line has at most. They make whole rounds."""
    return min(arm.program.rounds, _LONGEST_LINE // arm.program.picks) * arm.program.picks


def _most_lines(arm: Arm) -> int:
    """Return how many lines the search tries at most."""
    return _line_length(arm) * len(arm.program.characters) * _LINES_KEPT


def _search_table(arm: Arm) -> Table:
    """Return whom lines are tried against: the arm's trained players, or else greedy ones."""
    bot, share = trained_bot(arm), _SEARCH_SHARE / _most_lines(arm)
    if bot:
        share *= _TRAINED_SEARCH_FACTOR
    return Table(bot or "greedy", RunSize(share=share, least=_LEAST_GAMES_FOR_A_LINE))


def _arm_with_line(arm: Arm, picks: Picks, table: Table) -> Arm:
    """Return the table with one side keeping to a line, and otherwise playing like the rest."""
    if not trained_bot(arm):
        return challenge_arms(arm, [_line_bot(picks)], table)[0]
    [alike] = challenge_arms(arm, [table.others], table)
    return replace(alike, lineup=alike.lineup.with_line(picks, arm.program))


def _adapted(arm: Arm, picks: Picks) -> Arm:
    """Return an arm of trained players as it is once they have all practised with a line about."""
    slots = []
    for slot in arm.lineup.slots:
        assert slot.setup.course
        line = arm.program.kinds_of(picks)
        course = replace(slot.setup.course, opponents=Opponents.FIXED_LINE, line=line)
        slots.append(replace(slot, setup=replace(slot.setup, course=course)))
    return replace(arm, lineup=replace(arm.lineup, slots=tuple(slots)))


def following(main: Sample, picks: Picks, alpha: float = ALPHA) -> Estimate:
    """Return how often players make a line's pick, in the round where they do so least."""
    characters, count = main.arm.program.characters, main.arm.program.picks
    rates = []
    for (round, id), copies in Counter((at // count, id) for at, id in enumerate(picks)).items():
        share = main.rate("round_picks", round * len(characters) + characters.index(id), alpha)
        if count > 1 and share.value is not None:  # it is a share of all the round's picks
            ends = share.value, share.low, share.high
            share = estimate(*(min(end * count / copies, 1) for end in ends))
        rates.append(share)
    return min(rates, key=lambda rate: rate.value or 0)


def _extensions(line: Picks, random_play: Sample) -> Iterator[Picks]:
    """Yield the line with each character that random players could play next."""
    program = random_play.arm.program
    characters, round = program.characters, len(line) // program.picks
    plays = random_play.measures["picks"].sums[0]
    users = random_play.measures["played_by"].sums[0]
    for index, id in enumerate(characters):
        is_playable_now = random_play.value("round_picks", round * len(characters) + index)
        can_be_repeated = plays[index] > users[index]
        if program.picks > 1:  # a line this long soon runs out of copies
            copies = sum(program.kinds[card.kind].id == id for card in program.cards)
            can_be_repeated &= line.count(id) < max(
                copies / program.players, plays[index] / max(users[index], 1)
            )
        if is_playable_now and (id not in line or can_be_repeated):
            earlier, together = line[: round * program.picks], (*line[round * program.picks :], id)
            # Secret picks are made together, so their order would only make the same line twice.
            yield (
                *earlier,
                *(together if program.open_picks else sorted(together, key=characters.index)),
            )


def _search(experiments: Experiments, arm: Arm, random_play: Sample) -> Picks:
    """Grow the best few lines pick by pick, and return the best."""
    seed, table = derived(experiments.seed, _SEARCH_DEALS), _search_table(arm)
    lines: list[Picks] = [()]
    for _ in range(_line_length(arm)):
        longer = (longer for line in lines for longer in _extensions(line, random_play))
        candidates = list(dict.fromkeys(longer))
        if not candidates:
            break
        arms = [_arm_with_line(arm, line, table) for line in candidates]
        samples = play_challenges(experiments, arms, table, seed)
        wins = {
            line: sample.value("wins") for line, sample in zip(candidates, samples, strict=True)
        }
        lines = sorted(candidates, key=wins.__getitem__, reverse=True)[:_LINES_KEPT]
    return lines[0]


def best_line(experiments: Experiments, main: Sample, random_play: Sample) -> BestLine | None:
    """Find the best line, and check it on fresh deals."""
    arm = main.arm
    picks = _search(experiments, arm, random_play)
    if not picks:
        return None
    seed = derived(experiments.seed, _CHECK_DEALS)
    [against_greedy] = challenge(experiments, arm, [_line_bot(picks)], _GREEDY_CHECK, seed)
    [against_strong] = challenge(experiments, arm, [_line_bot(picks)], _STRONG_CHECK, seed)
    line = BestLine(picks, against_greedy, against_strong)
    if bot := trained_bot(arm):
        table = Table(bot, _TRAINED_CHECK_SIZE)
        with_line = _arm_with_line(arm, picks, table)
        [against_trained] = play_challenges(experiments, [with_line], table, seed)
        line = replace(line, against_trained=against_trained)
        has_edge = (against_trained.metric("skill").value or 0) >= _SUSPECT_EDGE
        if has_edge or (following(main, picks).value or 0) >= _SUSPECT_FOLLOWING:
            arms = [_adapted(with_line, picks)]
            experiments.expect_also(
                experiments.training_cost(arms) + experiments.cost(arms, table.size)
            )
            [adapted] = play_challenges(experiments, arms, table, seed)
            line = replace(line, against_adapted=adapted)
    return line


def best_line_cost(experiments: Experiments, arm: Arm) -> float:
    """Return about what `best_line` costs. A line's bot costs what the others at its table do."""
    table = _search_table(arm)
    search = _most_lines(arm) * challenge_cost(experiments, arm, table.others, table)
    checks = [_GREEDY_CHECK, _STRONG_CHECK]
    if bot := trained_bot(arm):
        checks.append(Table(bot, _TRAINED_CHECK_SIZE))
    return search + sum(challenge_cost(experiments, arm, "greedy", check) for check in checks)
