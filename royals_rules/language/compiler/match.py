"""Compiles a match: what happens between its games, and its result."""

from collections.abc import Iterator
from contextlib import contextmanager

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import MatchRules
from royals_rules.bytecode.signals import Signal
from royals_rules.language.compiler.assembler import FIXED, Label, Register, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.scoring import keys_by_seat, score_game
from royals_rules.language.compiler.unit import Unit
from royals_rules.language.compiler.values import keep_as_me, negation
from royals_rules.language.rules import Match


class MatchWriter:
    """Writes the parts of one match."""

    def __init__(self, unit: Unit, match: Match) -> None:
        self.unit, self.match = unit, match
        self.games = unit.rules.fixed(match.games, unit.players)
        self.sign = 1 if match.score else unit.sign
        self.is_over = unit.assembler.reserve(FIXED, 1)

    @property
    def for_engine(self) -> MatchRules:
        """What the machine needs to know of it."""
        layout = self.unit.layout
        return MatchRules(
            games=self.games,
            game=self.unit.standings["game"].index,
            sign=self.sign,
            kept=tuple(at for at, zone in enumerate(layout.zones) if zone.id in self.match.keep),
            box=layout.zone_number.get(self.unit.rules.box, 0),
        )

    @contextmanager
    def each_game(self, routine: Routine) -> Iterator[None]:
        """Repeat the body, which is one game, until the match is over."""
        standings, begin, end = self.unit.standings, Label(), Label()
        game = standings["game"]
        routine.mark(begin)
        routine.emit(Op.ADD, game, game, routine.constant(1))
        routine.emit(Op.NOTIFY, Signal.GAME, fixed(R.LEAD))
        with routine.scoped(repeats=self.games):
            yield
        score_game(routine)
        routine.emit(Op.TALLY, standings["wins"], standings["match_points"])
        routine.emit(Op.COPY, routine.living(), routine.constant(self.unit.layout.everyone))
        routine.emit(Op.UNLESS, routine.compute(Op.LESS, game, routine.constant(self.games)), end)
        if self.match.until:
            finished = routine.compute(Op.COPY, routine.living())
            keep_as_me(routine, finished, self.match.until)
            routine.emit(Op.UNLESS, negation(routine, finished), end)
        self._pass_lead(routine)
        self._clear_away(routine)
        routine.emit(Op.JUMP, begin)
        routine.mark(end)
        routine.emit(Op.COPY, self.is_over, routine.constant(1))

    def _pass_lead(self, routine: Routine) -> None:
        """Emit the choice of the next game's lead."""
        lead = fixed(R.LEAD)
        if self.match.lead == "winner":
            found = Label()
            winners = routine.compute(Op.COPY, fixed(R.WINNERS))
            routine.emit(Op.NEXT_PLAYER, lead, winners, lead, found, found)
            routine.mark(found)
        elif self.match.lead == "rotate":
            routine.emit(
                Op.REMAINDER, lead, self.unit.standings["game"], routine.constant(self.unit.players)
            )
        else:
            routine.emit(Op.COPY, lead, routine.constant(0))

    def _clear_away(self, routine: Routine) -> None:
        """Emit the return of the table to its opening, but for what is kept."""
        unit, zeros = self.unit, [0] * self.unit.players
        rows = [
            (unit.counters[id], unit.first_values(id))
            for id in ("points", *unit.rules.counters)
            if id not in self.match.keep
        ]
        rows += [(agenda.queue, [0] * R.LIST_HEADER) for agenda in unit.agendas.values()]
        rows += [(row, zeros) for row in (unit.shifts, unit.protected_until) if row]
        if unit.values:
            rows.append((unit.values, [kind.value for kind in unit.layout.kinds]))
        for row, numbers in rows:
            for index, number in enumerate(numbers):
                routine.emit(Op.COPY, row + index, routine.constant(number))
        routine.emit(Op.CLEAR_AWAY)

    def score(self, routine: Routine) -> None:
        """Emit the results. A game that is under way counts as it stands, and is left as it is."""
        unit, score = self.unit, fixed(R.SCORE)
        rows = {word: routine.temp(unit.players) for word in ("wins", "match_points")}
        for word, row in rows.items():
            self._copy_row(routine, row, unit.standings[word])
        with routine.only_if(negation(routine, self.is_over)):
            score_game(routine)
            routine.emit(Op.TALLY, *rows.values())
        with routine.scoped(standings=unit.standings | rows):
            results = (
                keys_by_seat(routine, self.match.score)
                if self.match.score
                else rows["match_points"]
            )
        self._copy_row(routine, score, results)
        routine.emit(Op.COPY, fixed(R.WINNERS), routine.constant(unit.layout.everyone))
        routine.emit(Op.CONTEST, score, self.sign, False)
        for key in self.match.tiebreak:
            with routine.scoped(standings=unit.standings | rows):
                routine.emit(Op.CONTEST, keys_by_seat(routine, key), 1, False)

    def _copy_row(self, routine: Routine, target: Register, source: Register) -> None:
        for seat in range(self.unit.players):
            routine.emit(Op.COPY, target + seat, source + seat)
