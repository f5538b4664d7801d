"""Drives the machine from Python, stopping at every question and every chance event."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Program
from royals_rules.bytecode.signals import Status
from royals_rules.engine import loader, machine
from royals_rules.engine.ops.common import PUBLIC, relink
from royals_rules.engine.state import BETWEEN_ROUNDS, LOG_SIZE, RuleTables, State
from royals_rules.game.events import Event, Standing
from royals_rules.game.log import read_log
from royals_rules.game.questions import answer_event, read_question
from royals_rules.game.secrets import REFEREE, disclose, eyes_of
from royals_rules.game.table import Table
from royals_rules.game.view import Decision, View

_loaded: weakref.WeakKeyDictionary[Program, tuple[RuleTables, State]] = weakref.WeakKeyDictionary()
_scratch = threading.local()


class Answer(NamedTuple):
    """A question that was asked, and the option that was taken."""

    decision: Decision
    option: str


def _log_buffer() -> Any:
    """Return this thread's buffer for the machine's log, which all its games share."""
    if not hasattr(_scratch, "log"):
        _scratch.log = np.zeros(LOG_SIZE, dtype="i")
    return _scratch.log


class Driver(Table):
    """One game, from the deal on. Call `resume` to begin.

    With `listens` it keeps `events`. With `pauses` it also stops before each round and the end.
    """

    _LOG_START = 0  # how much of the machine's log is left unused

    def __init__(
        self,
        program: Program,
        seed: int = 0,
        number: int = 0,
        *,
        listens: bool = True,
        pauses: bool = False,
    ) -> None:
        self._load(program)
        self.state.listening = listens
        # The standings are read while the machine pauses between rounds.
        self.state.pause = BETWEEN_ROUNDS if pauses or listens else 0
        self._pauses = pauses
        self.reseed(seed, number)
        self.status = None
        self.decision = None
        self.events: list[Event] = []
        self.answers: list[Answer] = []
        self.option_names: list[str] = []  # in the machine's order

    def _load(self, program: Program) -> None:
        """Set up a program's opening table."""
        if program not in _loaded:
            _loaded[program] = loader.rule_tables(program), loader.opening(program)
        self.program = program
        self.tables, opening = _loaded[program]
        self.state = opening.clone()

    def copy(self) -> Driver:
        """Return an independent game at the same point, with the same luck to come."""
        twin = object.__new__(Driver)
        twin.__dict__.update(
            self.__dict__,
            state=self.state.clone(),
            events=list(self.events),
            answers=list(self.answers),
        )
        return twin

    def without_history(self) -> Table:
        """Return a copy of the table as it stands, to look at."""
        table = Table()
        table.program, table.tables, table.state = self.program, self.tables, self.state.clone()
        table.status, table.decision = self.status, None
        return table

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"tables": None, "state": bytes(self.state.memory)}

    def __setstate__(self, pickled: dict[str, Any]) -> None:
        self.__dict__.update(pickled)
        self._load(self.program)
        self.state.memory[:] = pickled["state"]

    def reseed(self, seed: int, number: int = 0) -> None:
        """Draw all further luck as the game of that number does under that seed."""
        machine.begin(self.state, self.tables, seed, number)

    def stack(self, zone: int, top: Sequence[str]) -> int | None:
        """Put these kinds on top. Return the index of the first that the zone has run out of."""
        rest, order = self.cards(zone), []
        for index, kind in enumerate(top):
            card = next((card for card in rest if self.face(card) == kind), None)
            if card is None:
                return index
            rest.remove(card)
            order.append(card)
        for card in order + rest:
            relink(self.state, card, zone)
        return None

    def resume(self) -> None:
        """Run the machine to its next question, pause or end."""
        if self.status is Status.PAUSED:
            self.state.answer = 0
        self.status, self.decision = self._run(), None
        if self.status is Status.ASKING:
            self.decision, self.option_names = read_question(self)

    def adopt(self, asking: State) -> None:
        """Look at a game that compiled code is playing, and that has stopped at a question."""
        self.state, self.status = asking, Status.ASKING
        self.decision, self.option_names = read_question(self)

    def _run(self) -> Status:
        """Advance, collecting events, until the machine stops for a reason of the caller's."""
        state, start = self.state, self._LOG_START
        state.log = log = _log_buffer()
        while True:
            state.logged = start
            status = Status(machine.advance(state, self.tables))
            if state.logged > start:
                self.events += read_log(self.program, log[start : state.logged].tolist())
            state.logged = 0
            if status is Status.PAUSED and not self._pauses:
                if state.regs[R.ROUND]:
                    self.events += self._standings()
                state.answer = 0
            elif self._stops_for(status):
                return status

    def _stops_for(self, status: Status) -> bool:
        return status is not Status.LOG_FULL

    def _standings(self) -> Iterator[Standing]:
        """Yield each seat's score after a round."""
        site, seen = self.program.sites[self.state.pc], self.state.seen
        for seat, cards in enumerate(self.scoring_cards(), start=1):
            witnesses = PUBLIC
            for card in cards:
                witnesses &= seen[card]
            score = self.running_score(seat, cards)
            yield Standing("standing", site, seat, score, witnesses=witnesses)

    def answer(self, option: str) -> None:
        """Answer with an option's name, and run on."""
        self.answer_at(self.option_names.index(option))

    def roll(self) -> None:
        """Answer at random, from the stream that the compiled run would use."""
        self.answer_at(machine.roll_answer(self.state))

    def answer_at(self, index: int) -> None:
        """Answer with an option's place among the machine's, and run on."""
        assert self.decision
        option = self.option_names[index]
        self.answers.append(Answer(self.decision, option))
        if self.state.listening and (event := answer_event(self, self.option_names, option)):
            self.events.append(event)
        self.state.answer = index
        self.resume()

    def settle(self, chance: bool = True) -> None:
        """Pass forced questions, and chance events too unless `chance` is false."""
        while self.decision and (
            len(self.decision.options) == 1 or (chance and not self.decision.seat)
        ):
            if self.decision.seat:
                self.answer_at(0)
            else:
                self.roll()

    def measured(self) -> list[tuple[int, ...]]:
        """Return each of the variant's own measures of this finished game, by seat."""
        twin, tables = self.copy(), self.tables
        if tables.measures:
            twin.state.pc, twin.state.listening = tables.measuring, 0
            machine.advance(twin.state, tables)
        first_registers = range(
            tables.measure_rows,
            tables.measure_rows + tables.measures * tables.players,
            tables.players,
        )
        return [twin.row(first) for first in first_registers]

    def view(self, seat: int | None) -> View:
        """Return what a seat knows; None sees everything."""
        return disclose(self, eyes_of(seat) if seat else REFEREE)
