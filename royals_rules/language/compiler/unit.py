"""What all the routines of one program share, and the handlers that they call."""

from __future__ import annotations

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler, Site
from royals_rules.language.compiler.assembler import FIXED, Assembler, Label, Register, fixed
from royals_rules.language.compiler.layout import Layout
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import value
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Rules, Trigger
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.support import limits

NO_QUEUE = fixed(0)


class Unit:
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
        self._queue = NO_QUEUE
        if any(trigger.when in CARD_EVENTS for trigger in rules.triggers.values()):
            self._queue = self.assembler.reserve("queue", 2 + 3 * len(self.layout.cards))
        self._called: dict[str, tuple[Label, Routine]] = {}

    def constant(self, expr: Expr) -> int | None:
        return constant(expr, self._known)

    def zone(self, id: str) -> Register:
        return self.assembler.constant(self.layout.zone_number[id])

    def kind(self, id: str) -> Register:
        return self.assembler.constant(self.layout.kind_number[id])

    def act(self, c: Routine, level: int, kind: Register, card: Register) -> None:
        bank = f"action {level} {c.in_card_trigger}"
        if bank not in self._called:
            self._called[bank] = self._actions(bank, level, c.in_card_trigger)
        table, callee = self._called[bank]
        c.emit(Op.ACT, callee.link, callee.me, c.me, kind, card, table)
        c.most_steps += c.repeats * callee.most_steps

    def _actions(self, bank: str, level: int, in_card_trigger: bool) -> tuple[Label, Routine]:
        table = Label()
        jumps = Routine(self, bank, Handler("game", "actions"))
        jumps.mark(table)
        for id, character in self.rules.characters.items():
            start = Label() if character.action else table
            jumps.emit(Op.JUMP, start)
            if character.action:
                c = Routine(self, bank, Handler("character", id), level, in_card_trigger)
                c.mark(start)
                c.steps(character.action)
                c.emit(Op.END_ACT, c.link)
                jumps.most_steps = max(jumps.most_steps, c.most_steps)
        return table, jumps

    def queue(self, c: Routine, *ends: Expr) -> Register:
        """Where a step between these zones or cards lists its moves for the card triggers."""
        touches_piles = any(end.type is Type.CARD or end.name == "pile" for end in ends)
        return self._queue if touches_piles and not c.in_card_trigger else NO_QUEUE

    def run_card_triggers(self, c: Routine, queue: Register, moves: int = limits.CARDS) -> None:
        if queue == NO_QUEUE:
            return
        if "cards" not in self._called:
            self._called["cards"] = self._card_triggers()
        start, callee = self._called["cards"]
        c.emit(Op.COPY, callee.me, c.me)
        c.emit(Op.CALL, callee.link, start)
        c.most_steps += c.repeats * moves * callee.most_steps

    def _card_triggers(self) -> tuple[Label, Routine]:
        c, start = (
            Routine(self, "cards", Handler("game", "card events"), in_card_trigger=True),
            Label(),
        )
        card, owners = c.temp(), (c.temp(), c.temp())
        c.names = {"card": card, "actor": c.me}
        c.mark(start)
        with c.loop(Op.NEXT_MOVE, self._queue, card, *owners):
            for event, owner in zip(CARD_EVENTS, owners, strict=True):
                with c.only_if(c.compute(Op.LESS, c.referee, owner)), c.scoped(me=owner):
                    for trigger in self.triggers(event):
                        run_trigger(c, trigger)
        c.emit(Op.RETURN, c.link)
        return start, c

    def triggers(self, event: str) -> list[Trigger]:
        return [trigger for trigger in self.rules.triggers.values() if trigger.when == event]


def run_trigger(c: Routine, trigger: Trigger) -> None:
    """Test the trigger for `me`, and run it."""
    handler = Handler("trigger", trigger.id)
    with (
        c.scoped(site=Site(handler, trigger.place)),
        c.only_if(value(c, trigger.where)),
        c.handler(handler),
    ):
        c.steps(trigger.steps)
