"""Writes the instructions of one handler: registers, loops and lists of steps."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import NOTICED, Op
from royals_rules.bytecode.program import Handler, Site
from royals_rules.bytecode.signals import Signal
from royals_rules.language.compiler.assembler import (
    Instruction,
    Label,
    Operand,
    Register,
    ZoneAt,
    fixed,
)
from royals_rules.language.compiler.unit import Unit
from royals_rules.language.rules import Steps


class Acting(Enum):
    """How deep in characters' actions a routine is. It keeps `act` from recursing."""

    OUTSIDE = auto()
    OWN_ACTION = auto()
    BORROWED_ACTION = auto()


@dataclass(frozen=True)
class HiddenCard:
    """The card whose trigger is being written, where the others may not have seen it."""

    card: Register
    private_askers: tuple[Register, ...]  # who can be asked without showing it


class Routine:
    """A stretch of code being written, with its own bank of registers.

    A verb's `emit` is written against this. A group of players is one register, with a bit for
    each seat.
    """

    def __init__(
        self,
        unit: Unit,
        bank: str,
        handler: Handler,
        acting: Acting = Acting.OUTSIDE,
        in_card_trigger: bool = False,
        plays: int = 0,
    ) -> None:
        self.unit, self.rules, self.bank = unit, unit.rules, bank
        self.acting, self.in_card_trigger = acting, in_card_trigger
        self.plays = plays  # how many `play` steps it is inside
        self.site = Site(handler)
        self.code: list[Instruction | Label] = []
        unit.assembler.sections.append(self.code)
        self._next_free = 0
        self.link = self.temp()  # the address to return to
        self.me = self.temp()  # the seat that the steps run for
        self.names: dict[str, Register] = {}  # what each bound name stands for
        self.results: dict[str, Register] = {}  # where the current step puts what it binds
        self.nothing = Label()  # where the current step goes if it finds nothing
        self.hidden_card: HiddenCard | None = None
        self.prevented: Register | None = None  # in a `targeted` trigger: where `prevent` says so
        self.stopped: Label | None = None  # in a `repeat`: where `stop` goes
        self.failed: Label | None = None  # in a named action: where `fail` goes
        self.standings = unit.standings  # scoring has its own, with the game under way counted in
        self.has_final_scores = False  # then `P.score` is the final score
        self.referee = self.constant(R.NOBODY)  # as a viewer, sees every card
        self.most_steps = 0  # that one run of the routine can take
        self.repeats = 1  # how often the code now being written can run in one run

    def emit(self, op: Op, *operands: Operand, part: str = "") -> None:
        """Write one instruction. `part` says which part of the step it is for, such as `from`."""
        if self.hidden_card:
            self._own_up_before(self.hidden_card, op, operands)
        site = replace(self.site, part=part) if part else self.site
        self.code.append(Instruction(op, operands, site, self._prompter()))

    def _prompter(self) -> tuple[Register, ...]:
        """Return what tells a player who is asked here whose step it is."""
        step, threat = self.site.step, (self.link,) if self.prevented else ()
        if step and (step.definition.seeks_consent or step.definition.polls):
            return self.me, *threat
        return (self.names["actor"], *threat) if threat else ()

    def _own_up_before(self, hidden: HiddenCard, op: Op, operands: tuple[Operand, ...]) -> None:
        """Show the hidden card if the others would notice this instruction."""
        named = {name: operand for (name, _), operand in zip(op.operands, operands, strict=True)}
        if op in NOTICED or named.get("asker") not in (None, *hidden.private_askers):
            self.own_up()
        elif op is Op.GAIN:
            with self.only_if(self.compute(Op.COPY, named["amount"])):
                self.own_up()
        elif op is Op.SET:
            before = self.compute(Op.LOAD, named["row"], named["seat"])
            with self.only_if(self.compute(Op.SUBTRACT, named["value"], before)):
                self.own_up()

    def own_up(self) -> None:
        """Show the card whose trigger is being written, if it may be hidden."""
        if self.hidden_card:
            self.emit(Op.OWN_UP, self.hidden_card.card, self.me)

    def compute(self, op: Op, *operands: Operand) -> Register:
        """Write an instruction whose first operand is its result, and return that register."""
        result = self.temp()
        self.emit(op, result, *operands)
        return result

    def mark(self, label: Label) -> None:
        """Put a label at the next instruction."""
        self.code.append(label)

    def constant(self, value: int) -> Register:
        """Return the register that always holds this number."""
        return self.unit.assembler.constant(value)

    def temp(self, size: int = 1) -> Register:
        """Return the first of `size` free registers. They are in use until the scope ends."""
        first = Register(self.bank, self._next_free)
        self._next_free += size
        banks = self.unit.assembler.banks
        banks[self.bank] = max(banks.get(self.bank, 0), self._next_free)
        return first

    def result(self, name: str) -> Register:
        """Return the register for what the step binds to `name`, or a spare one for no name."""
        return self.results[name] if name else self.temp()

    @contextmanager
    def scoped(self, **changes: Any) -> Iterator[None]:
        """Change attributes for a while. Registers taken meanwhile are free again afterwards."""
        before = {name: getattr(self, name) for name in (*changes, "_next_free")}
        self.__dict__.update(changes)
        yield
        self.__dict__.update(before)

    def naming(self, name: str, register: Register) -> AbstractContextManager[None]:
        """Let a name stand for a register, for a while."""
        return self.scoped(names=self.names | {name: register})

    @contextmanager
    def loop(self, op: Op, *operands: Operand, times: int = 1) -> Iterator[Label]:
        """Repeat the body while `op` goes on, and yield the label of the loop's end.

        `times` is the most passes that count towards the limit on steps. The test stands before
        the body and after it, which saves a jump on each pass.
        """
        body, done = Label(), Label()
        self.emit(op, *operands, body, done)
        self.mark(body)
        with self.scoped(repeats=self.repeats * times):
            yield done
        self.emit(op, *operands, body, done)
        self.mark(done)

    @contextmanager
    def each_player(self, group: Register, start: Register | None = None) -> Iterator[Register]:
        """Repeat the body for each seat of a group, clockwise from `start` or the first seat."""
        remaining, seat = self.compute(Op.COPY, group), self.temp()
        with self.loop(
            Op.NEXT_PLAYER, seat, remaining, start or self.constant(0), times=self.unit.players
        ):
            yield seat

    @contextmanager
    def each_card(self, zone: ZoneAt) -> Iterator[Register]:
        """Repeat the body for each card of a zone."""
        card = self.compute(Op.ADD, *zone)
        with self.loop(Op.NEXT_CARD, card):
            yield card

    @contextmanager
    def only_if(self, condition: Register) -> Iterator[None]:
        """Skip the body when the condition is 0."""
        after = Label()
        self.emit(Op.UNLESS, condition, after)
        yield
        self.mark(after)

    @contextmanager
    def handler(self, handler: Handler) -> Iterator[None]:
        """Mark the body as a trigger or a named action, written out in place."""
        with self.scoped(site=Site(handler, self.site.place)):
            self.emit(Op.ENTER, self.unit.handlers[handler], self.me)
            yield
            self.emit(Op.LEAVE)

    @contextmanager
    def consenting(self, seat: Register | None) -> Iterator[None]:
        """Let nothing shield a seat from the body. With None, suspend all consent for the body."""
        if not self.unit.has_consent:
            yield
            return
        willing = fixed(R.WILLING)
        before = self.compute(Op.COPY, willing)
        if seat:
            self.emit(Op.KEEP, willing, seat, self.constant(0))
            self.emit(Op.ADD, willing, willing, self.compute(Op.ONLY, seat))
        else:
            self.emit(Op.COPY, willing, self.constant(0))
        yield
        self.emit(Op.COPY, willing, before)

    @contextmanager
    def as_their_own(self, seat: Register) -> Iterator[None]:
        """Make the body another player's own steps. The caller suspends consent, and owns up."""
        with self.scoped(me=seat, hidden_card=None):
            self.emit(Op.NOTIFY, Signal.PERFORMS, seat)
            yield

    def switch(self, index: Register, cases: int) -> Iterator[int]:
        """Yield each number below `cases`. What is written meanwhile runs if `index` holds it."""
        starts, end = [Label() for _ in range(cases)], Label()
        self.emit(Op.SWITCH, index)
        for start in starts:
            self.emit(Op.JUMP, start)
        for number, start in enumerate(starts):
            self.mark(start)
            yield number
            self.emit(Op.JUMP, end)
        self.mark(end)

    def living(self) -> Register:
        """Return the group of players who have not been eliminated."""
        return fixed(R.ALIVE)

    def is_in_game(self, seat: Register) -> Register:
        """Return whether a seat has not been eliminated."""
        return self.compute(Op.MEMBER, self.living(), seat)

    def steps(self, steps: Steps) -> None:
        """Write a list of steps. If one fails to bind a name or to pay, the rest are skipped."""
        end = Label()
        with self.scoped(names=dict(self.names)):
            for step in steps:
                results, after = {name: self.temp() for name in step.binds}, Label()
                site = Site(self.site.handler, step.place, step)
                nothing = end if results or step.definition.pays else after
                with self.scoped(results=results, nothing=nothing, site=site):
                    self.most_steps += self.repeats
                    self.emit(Op.STEP)
                    step.definition.emit(self, **step.args)
                self.mark(after)
                self.names |= results
        self.mark(end)
