"""What all the routines of one program share."""

from __future__ import annotations

from dataclasses import dataclass

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Handler
from royals_rules.language.compiler.assembler import FIXED, Assembler, Label, Register, fixed
from royals_rules.language.compiler.layout import Layout
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Rules, Trigger
from royals_rules.language.schema.keys import CARD_EVENTS

NO_QUEUE = fixed(0)  # in place of the queue of moves, where no card trigger can run
_QUEUE_HEADER = 2  # registers
_QUEUE_ENTRY = 3  # registers: the card, and the owners of the piles that it left and entered


@dataclass(frozen=True)
class Callee:
    """A routine that has been written, as its callers need to know it."""

    start: Label
    link: Register  # takes the address to return to
    me: Register
    most_steps: int  # that one call can take


class Unit:
    """One variant being compiled for one player count."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.players = rules, players
        self.layout, self.assembler = Layout(rules, players), Assembler()
        self.rounds = rules.fixed(rules.rounds, players)
        self._known = rules.known(players) | {"rounds": self.rounds}
        self.has_protection = any(step.definition.protects for step in rules.all_steps())
        self.counters = {"points": fixed(R.POINTS)}
        for id, counter in rules.counters.items():
            self.counters[id] = self.assembler.reserve(FIXED, players if counter.per_player else 1)
        groups = (
            ("character", rules.characters),
            ("trigger", rules.triggers),
            ("action", rules.actions),
        )
        handlers = (Handler(role, id) for role, ids in groups for id in ids)
        self.handlers = {handler: number for number, handler in enumerate(handlers)}
        self.move_queue = NO_QUEUE  # a step's moves wait here until the card triggers run
        if any(trigger.when in CARD_EVENTS for trigger in rules.triggers.values()):
            size = _QUEUE_HEADER + _QUEUE_ENTRY * len(self.layout.cards)
            self.move_queue = self.assembler.reserve("queue", size)
        self.callees: dict[str, Callee] = {}  # by bank; each is written when it is first called

    def constant(self, expr: Expr) -> int | None:
        """Return an expression's value, if it is known before the game."""
        return constant(expr, self._known)

    def zone(self, id: str) -> Register:
        """Return a register that holds the number of the first zone with this id."""
        return self.assembler.constant(self.layout.zone_number[id])

    def kind(self, id: str) -> Register:
        """Return a register that holds the number of a kind of card."""
        return self.assembler.constant(self.layout.kind_number[id])

    def triggers(self, event: str) -> list[Trigger]:
        """Return an event's triggers, in the order that they run."""
        return [trigger for trigger in self.rules.triggers.values() if trigger.when == event]
