"""People's seats, characters and measures at one number of players, beside the bots'."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from royals_rules.analysis.playtests.games import Playtest
from royals_rules.analysis.playtests.habits import Choices
from royals_rules.analysis.playtests.intervals import Sample, amount, share
from royals_rules.analysis.playtests.record import Beside, CountFigures
from royals_rules.bytecode.program import Program
from royals_rules.engine.state import SEATS
from royals_rules.game.driver import Driver
from royals_rules.game.playtest_folder import PaperGame
from royals_rules.game.record import replayed
from royals_rules.language.variant import Variant, program_of
from royals_rules.simulation.results import Results
from royals_rules.simulation.statistics import ALPHA, Estimate
from royals_rules.support.progress import Task

_NOTICEABLE = 0.1  # of a share, or of the bots' amount


def _beside(
    sample: Sample, bots: Estimate, tests: int, is_share: bool = True, bots_played: bool = False
) -> Beside:
    """Return a figure, and what it says once all the `tests` are allowed for."""
    estimate_of = share if is_share else amount
    people, proven = estimate_of(sample), estimate_of(sample, ALPHA / tests)
    margin, theirs = (
        _NOTICEABLE * (1 if is_share else max(abs(bots.value or 0), 1)),
        bots.value or 0,
    )
    status = "too-few"
    if proven.high < bots.low or proven.low > bots.high:
        status = "differs"
    elif theirs - margin <= people.low and people.high <= theirs + margin:
        status = "alike"
    return Beside(people, bots, "bots-played" if bots_played else status)


def _paper_shares(game: PaperGame, program: Program) -> list[float]:
    """Return each seat's share of the win. No tiebreak is known, so equal totals share it."""
    totals = [
        program.sign * sum(game.scores[side :: program.sides]) for side in range(program.sides)
    ]
    won = [total == max(totals) for total in totals]
    return [won[seat % program.sides] / sum(won) for seat in range(game.players)]


class _Samples:
    """Each figure's value in each finished game."""

    def __init__(self, variant: Variant, players: int) -> None:
        self._variant, self._players = variant, players
        self.recorded = 0
        self.seats: list[Sample] = [[] for _ in range(players)]
        self.characters: dict[str, Sample] = defaultdict(list)
        self.measures: dict[str, Sample] = defaultdict(list)

    def add(self, playtest: Playtest, group: int) -> None:
        if isinstance(game := playtest.game, PaperGame):
            shares: Sequence[float] = _paper_shares(game, program_of(self._variant, self._players))
        else:
            # By the latest rules of this stamp, whose measures an older record may lack.
            ended = replayed(program_of(self._variant, self._players, game.uncorrected), game.moves)
            if not ended.is_over:
                return
            shares, self.recorded = ended.shares, self.recorded + 1
            self._add_details(ended, playtest.people, group)
        for sample, won in zip(self.seats, shares, strict=True):
            sample.append((group, won))

    def _add_details(self, ended: Driver, people: Sequence[int], group: int) -> None:
        program, plays = ended.program, Counter[str]()
        for kind, id in enumerate(program.characters, start=program.first_character):
            plays[id] = sum(ended.state.times_played[kind * SEATS + seat - 1] for seat in people)
        for id in program.characters if plays.total() else ():
            self.characters[id].append((group, plays[id] / plays.total()))
        for row, values in zip(program.measures, ended.measured(), strict=True):
            self.measures[row.id].append(
                (group, fmean(values, ended.shares if row.of_winners else None))
            )


def count_figures(
    variant: Variant,
    playtests: Sequence[Playtest],
    groups: Mapping[Path, int],
    bots: Results,
    task: Task,
) -> CountFigures:
    """Return the figures of games that all had the same rules and number of players as `bots`."""
    program = program_of(variant, bots.players)
    samples, choices = _Samples(variant, bots.players), Choices(program, task)
    for playtest in playtests:
        task.check()
        samples.add(playtest, groups[playtest.file])
        choices.add(playtest, groups[playtest.file])
    with_bots = sum(len(each.people) < bots.players for each in playtests)
    beside = partial(_beside, tests=len(bots.seats) + len(bots.characters) + len(bots.measures))
    return CountFigures(
        games=len(playtests),
        finished=len(samples.seats[0]),
        recorded=samples.recorded,
        groups=len({groups[each.file] for each in playtests}),
        with_bots=with_bots,
        seats=[
            beside(sample, seat["win_rate"], bots_played=bool(with_bots))
            for sample, seat in zip(samples.seats, bots.seats, strict=True)
        ],
        characters={
            id: beside(samples.characters[id], figures["pick_rate"])
            for id, figures in bots.characters.items()
        },
        measures={
            row.id: beside(
                samples.measures[row.id],
                bots.measures[row.id],
                is_share=row.is_share,
                bots_played=bool(with_bots),
            )
            for row in program.measures
        },
        choices=choices.count,
        habits=choices.habits(),
    )
