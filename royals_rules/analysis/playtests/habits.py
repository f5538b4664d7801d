"""Where people choose otherwise than trained players would have, in the very same positions.

Each set of trained players gives its chance of each option at each of the people's choices. A habit
is an option that people took clearly more or less often than even the nearest set would have.
The test is binomial at the mean chance, which is cautious, and allows for how many options are tested.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from royals_rules.analysis.playtests.games import Playtest
from royals_rules.analysis.playtests.intervals import share_of
from royals_rules.analysis.playtests.record import Habit
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.bytecode.program import DRAFT, Program
from royals_rules.game.driver import Driver
from royals_rules.game.record import Record, replayed
from royals_rules.simulation.statistics import Numbers
from royals_rules.support.progress import Task

_ALPHA = 0.01  # that any habit is reported of players who have none
_NOTICEABLE = 0.15  # between the people's share and the nearest set's
_MOST_HABITS = 6
HIGHER, LOWER = "higher", "lower"  # than the number in the middle of the trained players' choices


class _Option(NamedTuple):
    question: str  # a decision's, `draft`, or `take` for a card from the market
    role: str  # of the rule that asks
    rule: str
    option: str


@dataclass
class _Tally:
    expected: Numbers  # by training: the sum of its chances
    offered: int = 0
    taken: int = 0
    groups: set[int] = field(default_factory=set)


def _options(game: Driver, chances: Numbers) -> Iterator[tuple[_Option, list[str]]]:
    """Yield what can be counted at the open question, each with the answers that count as it."""
    decision, names = game.decision, game.option_names
    assert decision and decision._site
    handler, question = decision._site.handler, decision.question
    role, rule = handler.role, handler.id
    if handler == DRAFT:
        question = "draft"
    elif decision.zone == "market":
        question, role, rule = "take", "game", ""
    if question == "number":
        order = np.argsort([int(name) for name in names])
        middle = int(names[order[np.searchsorted(chances.mean(axis=0)[order].cumsum(), 0.5)]])
        yield _Option(question, role, rule, HIGHER), [name for name in names if int(name) > middle]
        yield _Option(question, role, rule, LOWER), [name for name in names if int(name) < middle]
    elif question != "player":
        counted = ["yes"] if question == "may" else [name for name in names if name != "unseen"]
        yield from ((_Option(question, role, rule, name), [name]) for name in counted)


class Choices:
    """Counts people's choices at one number of players."""

    def __init__(self, program: Program, task: Task) -> None:
        self._program = program
        self._bots = Seating(line_up("trained", program), program, 0, task=task)
        self._tallies: dict[_Option, _Tally] = defaultdict(
            lambda: _Tally(np.zeros(self._bots.lineup.trainings))
        )
        self.count = 0

    def _chances(self, game: Driver) -> Numbers:
        """Return each option's chance, by training."""
        rows = []
        for training in range(self._bots.lineup.trainings):
            self._bots.begin(training)
            rows.append(self._bots.chances(game))
        return np.array(rows)

    def _note(self, record: Record, people: Sequence[int], group: int, game: Driver) -> None:
        if not game.decision or game.decision.seat not in people or len(game.option_names) < 2:
            return
        chances, (_, answer) = self._chances(game), record.moves[len(game.answers)]
        self.count += 1
        for option, answers in _options(game, chances):
            if answers:
                tally = self._tallies[option]
                tally.expected += chances[:, np.isin(game.option_names, answers)].sum(axis=1)
                tally.offered, tally.taken = tally.offered + 1, tally.taken + (answer in answers)
                tally.groups.add(group)

    def add(self, playtest: Playtest, group: int) -> None:
        if isinstance(record := playtest.game, Record) and not record.uncorrected:
            replayed(
                self._program, record.moves, partial(self._note, record, playtest.people, group)
            )

    def habits(self) -> list[Habit]:
        """Return the proven differences, the largest first."""
        found = []
        for option, tally in self._tallies.items():
            shares, taken = tally.expected / tally.offered, tally.taken / tally.offered
            nearest = float(np.clip(taken, shares.min(), shares.max()))
            proven = share_of(tally.taken, tally.offered, _ALPHA / len(self._tallies))
            if abs(taken - nearest) >= _NOTICEABLE and not proven.low <= nearest <= proven.high:
                people, bots = share_of(tally.taken, tally.offered), round(float(shares.mean()), 4)
                found.append(Habit(*option, tally.offered, people, bots, len(tally.groups)))
        return sorted(found, key=lambda each: -abs((each.people.value or 0) - each.bots))[
            :_MOST_HABITS
        ]
