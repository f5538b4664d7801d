"""The best fixed line of picks: whether one can win without thinking about which character to play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from royals_rules.analysis.arms import trained_bot, with_challenger
from royals_rules.analysis.budget import Budget, RunSize
from royals_rules.analysis.plans import PlannedRun, Run, play_plan
from royals_rules.analysis.sample import Sample, gather_wins
from royals_rules.bots.learning.config import Opponents
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Program
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA, Estimate, estimate
from royals_rules.support.progress import Stage
from royals_rules.support.seeds import derived

Picks = tuple[str, ...]  # a character's id for each pick, from the first round's first

_CHECK_SIZE = RunSize(share=0.2, least=1500)
# A line that has this much of an edge over trained players, or that they follow this often
# themselves, is worth letting them practise against.
_SUSPECT_EDGE, _SUSPECT_FOLLOWING = 0.15, 0.85
_LONGEST_LINE = 6  # picks
_LINES_KEPT = 2
_SEARCH_SHARE = 0.6  # of the first look's games, split among all the lines tried
_LEAST_GAMES_FOR_A_LINE = 200
_SEARCH_DEALS, _CHECK_DEALS = 1, 2  # what the seeds are derived for


@dataclass(frozen=True)
class BestLine:
    """The best fixed picks found, and how they did on other deals than they were found on."""

    picks: Picks
    against_trained: Sample
    against_adapted: Sample | None = None  # trained players who have then practised against it


def _has_lines(program: Program) -> bool:
    """Return whether players pick from hands that they are given at the start."""
    is_dealt = any(program.code[address] == Op.DEAL.code for address in program.sites)
    return program.has_picks and (
        is_dealt or any(program.zones[card.zone].id == "hand" for card in program.cards)
    )


def _line_length(arm: Arm) -> int:
    """Return how many picks a line has at most. They make whole rounds."""
    return min(arm.program.rounds, _LONGEST_LINE // arm.program.picks) * arm.program.picks


def with_line(arm: Arm, picks: Picks) -> Arm:
    """Return the arm's trained players, with one side keeping to a line."""
    bot = str(trained_bot(arm))
    alike = with_challenger(arm, bot, bot)
    return replace(alike, lineup=alike.lineup.with_line(picks, arm.program))


def _adapted(arm: Arm, picks: Picks) -> Arm:
    """Return an arm of trained players as it is once they have all practised with a line about."""
    slots = []
    for slot in arm.lineup.slots:
        assert slot.setup.config
        line = arm.program.kinds_of(picks)
        config = replace(slot.setup.config, opponents=Opponents.FIXED_LINE, line=line)
        slots.append(replace(slot, setup=replace(slot.setup, config=config)))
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
    plays = random_play.statistics["picks"].sums[0]
    users = random_play.statistics["played_by"].sums[0]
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


@dataclass(frozen=True)
class LineSearch:
    """Looks for the best line against an arm's trained players."""

    runner: Runner
    arm: Arm
    budget: Budget
    seed: int

    def _play(self, arms: Sequence[Arm], size: RunSize, deals: int, share: float) -> list[Sample]:
        played: list[Run] = []
        planned = PlannedRun(
            stage=Stage.CHALLENGING,
            bots=str(trained_bot(self.arm)),
            arms=arms,
            seed=derived(self.seed, deals),
            games=range(self.budget.games_in(size, arms[0])),
            gather=gather_wins,
            keep=played.append,
        )
        play_plan(self.runner, [planned], share)
        return played[0].samples

    def _best_picks(self, random_play: Sample) -> Picks:
        """Grow the best few lines pick by pick, and return the best."""
        length = _line_length(self.arm)
        most_lines = length * len(self.arm.program.characters) * _LINES_KEPT
        size = RunSize(share=_SEARCH_SHARE / most_lines, least=_LEAST_GAMES_FOR_A_LINE)
        lines: list[Picks] = [()]
        for _ in range(length):
            longer = (longer for line in lines for longer in _extensions(line, random_play))
            if not (candidates := list(dict.fromkeys(longer))):
                break
            arms = [with_line(self.arm, line) for line in candidates]
            samples = self._play(arms, size, _SEARCH_DEALS, share=1 / (length + 2))
            wins = dict(zip(candidates, (each.value("wins") for each in samples), strict=True))
            lines = sorted(candidates, key=wins.__getitem__, reverse=True)[:_LINES_KEPT]
        return lines[0]

    def best_line(self, main: Sample, random_play: Sample) -> BestLine | None:
        """Find the best line, and check it on fresh deals."""
        if not _has_lines(random_play.arm.program) or not (picks := self._best_picks(random_play)):
            return None
        arm = with_line(self.arm, picks)
        [against_trained] = self._play([arm], _CHECK_SIZE, _CHECK_DEALS, share=0.5)
        has_edge = (against_trained.metric("skill").value or 0) >= _SUSPECT_EDGE
        if not has_edge and (following(main, picks).value or 0) < _SUSPECT_FOLLOWING:
            return BestLine(picks, against_trained)
        [adapted] = self._play([_adapted(arm, picks)], _CHECK_SIZE, _CHECK_DEALS, share=1)
        return BestLine(picks, against_trained, adapted)
