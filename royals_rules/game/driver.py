"""Drives the machine from Python, stopping at every question and every chance event."""

from __future__ import annotations

import threading
import weakref
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Program
from royals_rules.bytecode.signals import Question, Status
from royals_rules.engine import loader, machine
from royals_rules.engine.ops.common import PUBLIC, clamp, has, relink
from royals_rules.engine.state import BETWEEN_ROUNDS, LOG_SIZE, RuleTables, State
from royals_rules.game.events import Event, read_log
from royals_rules.game.view import Decision, View, zone_key

_CARD_QUESTIONS = (Question.PICK, Question.CARD, Question.SHUFFLE)
_loaded: weakref.WeakKeyDictionary[Program, tuple[RuleTables, State]] = weakref.WeakKeyDictionary()
_scratch = threading.local()


class Answer(NamedTuple):
    decision: Decision
    option: str


def _log_buffer() -> Any:
    if not hasattr(_scratch, "log"):
        _scratch.log = np.zeros(LOG_SIZE, dtype="i")
    return _scratch.log


class Driver:
    """Call `resume` to begin. With `pauses` it also stops before each round and before the end."""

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
        self.state.pause, self._pauses = BETWEEN_ROUNDS * (pauses or listens), pauses
        self.reseed(seed, number)
        self.status: Status | None = None
        self.decision: Decision | None = None
        self.events: list[Event] = []
        self.answers: list[Answer] = []
        self._labels: list[str] = []

    def _load(self, program: Program) -> None:
        if program not in _loaded:
            _loaded[program] = loader.rule_tables(program), loader.opening(program)
        self.program, self.tables = program, _loaded[program][0]
        self.state: State = _loaded[program][1].clone()

    def copy(self) -> Driver:
        twin = object.__new__(Driver)
        twin.__dict__.update(
            self.__dict__,
            state=self.state.clone(),
            events=list(self.events),
            answers=list(self.answers),
        )
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"tables": None, "state": bytes(self.state.memory)}

    def __setstate__(self, pickled: dict[str, Any]) -> None:
        self.__dict__.update(pickled)
        self._load(self.program)
        self.state.memory[:] = pickled["state"]

    def reseed(self, seed: int, number: int = 0) -> None:
        machine.begin(self.state, self.tables, seed, number)

    def cards(self, zone: int) -> list[int]:
        below, found = self.state.below, []
        card = below[zone]
        while card != zone:
            found.append(card)
            card = below[card]
        return found

    def face(self, card: int) -> str:
        return self.program.kinds[self.state.kind[card]].id

    def stack(self, zone: int, top: Sequence[str]) -> int | None:
        """Put these kinds on top. Returns the index of the first that the zone has run out of."""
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
        if self.status is Status.PAUSED:
            self.state.answer = 0
        self.status = self._run(self.state, self.events)
        self.decision = self._question() if self.status is Status.ASKING else None

    def adopt(self, asking: State) -> None:
        """Look at a game that compiled code is playing, and that has stopped at a question."""
        self.state, self.status = asking, Status.ASKING
        self.decision = self._question()

    def _run(self, s: State, events: list[Event]) -> Status:
        s.log = log = _log_buffer()
        while True:
            status = Status(machine.advance(s, self.tables))
            if s.logged:
                events += read_log(self.program, log[: s.logged].tolist())
                s.logged = 0
            if status is Status.PAUSED and not self._pauses:
                events += self._standings()
                s.answer = 0
            elif status is not Status.LOG_FULL:
                return status

    def _standings(self) -> list[Event]:
        """Each seat's score after a round, which is known to those who have seen all its cards."""
        s, program = self.state, self.program
        if not s.regs[R.ROUND]:
            return []
        scores, witnesses = list(self.row(R.POINTS)), [PUBLIC] * program.players
        for number, zone in enumerate(program.zones):
            for card in self.cards(number) if zone.scores else ():
                scores[zone.owner] += program.kinds[s.kind[card]].value
                witnesses[zone.owner] &= s.seen[card]
        site = program.sites[s.pc]
        return [
            Event("standing", site, seat + 1, witnesses=witnesses[seat], amount=clamp(score))
            for seat, score in enumerate(scores)
        ]

    def _question(self) -> Decision:
        s, program = self.state, self.program
        question, site = Question(s.question), program.sites[s.pc]
        values = [s.options[index] for index in range(s.option_count)]
        zone = ""
        if question in _CARD_QUESTIONS:
            self._labels = ["unseen" if card == R.UNSEEN else self.face(card) for card in values]
            zone = zone_key(program.zones[self._zone_asked(values[0])])
        elif question in (Question.PLAYER, Question.TIE):
            self._labels = [f"p{seat + 1}" for seat in values]
        elif question is Question.CHARACTER:
            self._labels = [program.kinds[kind].id for kind in values]
        else:
            self._labels = list(site.labels or map(str, values))
        if s.asker < R.CHANCE:
            return Decision(s.asker + 1, question.name.lower(), tuple(self._labels), (), zone, site)
        copies = Counter(self._labels)
        chances = tuple(count / len(values) for count in copies.values())
        return Decision(None, question.name.lower(), tuple(copies), chances, zone, site)

    def _zone_asked(self, card: int) -> int:
        s = self.state
        if card != R.UNSEEN:
            return s.zone[card]
        at = s.pc + Op.CHOOSE_CARD.offset("zone")
        return sum(s.regs[register] for register in self.program.code[at : at + 2])

    def answer(self, option: str) -> None:
        self.answer_at(self._labels.index(option))

    def roll(self) -> None:
        """Answer at random, from the stream that the compiled run would use."""
        self.answer_at(machine.roll_answer(self.state) - 1)

    def answer_at(self, index: int) -> None:
        s, decision, option = self.state, self.decision, self._labels[index]
        assert decision and decision._site
        self.answers.append(Answer(decision, option))
        # A shuffle that nobody sees is told only as a whole.
        if s.listening and (decision.question != "shuffle" or s.seen[s.zone[s.options[0]]]):
            self._note_answer(decision, index)
        s.answer = index
        self.resume()

    def _note_answer(self, decision: Decision, index: int) -> None:
        s, option = self.state, self._labels[index]
        assert decision._site
        event = Event(
            "answered", decision._site, decision.seat or 0, option, detail=decision.question
        )
        if decision.question == "pick":
            event = event._replace(witnesses=PUBLIC if self.program.open_picks else 1 << s.asker)
        elif decision.question == "shuffle":
            event = event._replace(witnesses=s.seen[s.zone[s.options[0]]])
        elif decision.question == "card" and option != "unseen":
            card = s.options[self._labels.index(option)]
            slot = self.cards(s.zone[card]).index(card)
            event = event._replace(
                witnesses=s.seen[card], source=self.program.zones[s.zone[card]], slot=slot
            )
        self.events.append(event)

    def settle(self, chance: bool = True) -> None:
        """Pass forced questions, and chance events too unless `chance` is false."""
        while self.decision and (
            len(self.decision.options) == 1 or (chance and not self.decision.seat)
        ):
            if self.decision.seat:
                self.answer_at(0)
            else:
                self.roll()

    def seats_in(self, register: int) -> tuple[bool, ...]:
        group = self.state.regs[register]
        return tuple(has(group, seat) for seat in range(self.program.players))

    def row(self, register: int) -> tuple[int, ...]:
        return tuple(self.state.regs[register + seat] for seat in range(self.program.players))

    @property
    def is_over(self) -> bool:
        return self.status is Status.OVER

    @property
    def rounds_are_over(self) -> bool:
        """Between rounds: whether no other follows."""
        played = self.state.regs[R.ROUND]
        return (
            self.is_over or played == self.program.rounds or bool(played and self.state.last_round)
        )

    @property
    def is_dealing(self) -> bool:
        """Whether the open question is of a shuffle that begins the game."""
        return self.state.regs[R.ROUND] == 0 and self.program.sites[self.state.pc].step is None

    @property
    def winners(self) -> tuple[int, ...]:
        won = self.seats_in(R.WINNERS) if self.is_over else ()
        return tuple(seat for seat, has_won in enumerate(won, start=1) if has_won)

    @property
    def shares(self) -> tuple[float, ...]:
        winners = self.winners
        sides = {(seat - 1) % self.program.sides for seat in winners}
        return tuple(
            1 / len(sides) if seat in winners else 0.0
            for seat in range(1, self.program.players + 1)
        )

    @property
    def scores(self) -> tuple[int, ...]:
        return self.row(R.SCORE) if self.is_over else self.view(None).scores

    def view(self, seat: int | None) -> View:
        """What a seat knows; None sees everything."""
        s, program = self.state, self.program
        kinds, seen, kind = program.kinds, s.seen, s.kind
        eyes = 1 << (seat - 1) if seat else 0
        zones, scores = {}, list(self.row(R.POINTS))
        for number, zone in enumerate(program.zones):
            faces = [
                kinds[kind[card]] if not seat or seen[card] & eyes else None
                for card in self.cards(number)
            ]
            zones[zone_key(zone)] = tuple(face.id if face else None for face in faces)
            if zone.scores:
                scores[zone.owner] += sum(face.value for face in faces if face)
        counters = {
            id: self.row(row) if each else (s.regs[row],)
            for id, (row, each) in program.counters.items()
        }
        return View(
            seat=seat or 0,
            round=s.regs[R.ROUND],
            lead=s.regs[R.LEAD] + 1,
            zones=zones,
            counters=counters,
            scores=tuple(map(clamp, scores)),
            picks=tuple(self._pick(other, seat) for other in range(program.players)),
            positions=self.row(R.POSITION),
            protected=self.seats_in(R.PROTECTED),
            waiting=self.seats_in(R.WAITING),
            eliminated=tuple(not alive for alive in self.seats_in(R.ALIVE)),
            decision=self.decision if self.decision and self.decision.seat == seat else None,
        )

    def _pick(self, picker: int, seat: int | None) -> str | None:
        s = self.state
        if (revealed := s.regs[R.CHARACTER + picker]) != R.NO_KIND:
            return self.program.kinds[revealed].id
        is_known = seat in (None, picker + 1) or self.program.open_picks
        return self.face(s.picks[picker]) if is_known and has(s.playing, picker) else None
