"""What all the routines of one program share."""

from __future__ import annotations

from dataclasses import dataclass

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import CounterRow, Handler
from royals_rules.language.compiler.assembler import FIXED, Assembler, Label, Register, fixed
from royals_rules.language.compiler.layout import Layout
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import STANDINGS, Expr
from royals_rules.language.rules import Rules, Step, Trigger, walk
from royals_rules.language.schema.keys import CARD_EVENTS
from royals_rules.support import limits

NO_QUEUE = fixed(0)  # in place of the queue of moves, where no card trigger can run
_USUAL_CARDS = 256
_QUEUE_ENTRY = 3  # registers: the card, and the owners of the piles that it left and entered


@dataclass(frozen=True)
class Callee:
    """A routine that has been written, as its callers need to know it."""

    start: Label
    link: Register  # takes the address to return to
    me: Register
    most_steps: int  # that one call can take
    exchanged: tuple[Register, ...] = ()  # any further arguments and results


@dataclass(frozen=True)
class Agenda:
    """The steps that can be set for one event, and the queue of those that have been."""

    queue: Register
    steps: list[tuple[Handler, Step]]  # each with the rule that it is written in

    def number(self, step: Step) -> int:
        """Return the number by which the queue knows a step."""
        return next(number for number, (_, other) in enumerate(self.steps) if other is step)


class Unit:
    """One variant being compiled for one player count."""

    def __init__(self, rules: Rules, players: int, uncorrected: bool) -> None:
        self.rules, self.players = rules, players
        self.layout, self.assembler = Layout(rules, players), Assembler()
        self.rounds = rules.fixed(rules.rounds, players)
        self._known = rules.known(players) | {"rounds": self.rounds}
        self.sign = 1 if rules.winner == "highest" else -1
        self.picks = rules.picks_per_round(players)
        # The count for `all`. Its least value is in programs whose hash seeds their trainings.
        self.most_cards = limits.CARDS if len(self.layout.cards) > _USUAL_CARDS else _USUAL_CARDS
        self.slots = limits.PLAYERS * (self.picks - 1) + players  # the length of a row by slot
        steps = list(rules.all_steps())
        self.has_protection = any(step.definition.protects for step in steps)
        self.minds_eliminated = not uncorrected and any(
            step.definition.eliminates for step in steps
        )
        self.has_polls = any(step.definition.polls for step in steps)
        self.has_consent = any(step.definition.seeks_consent for step in steps)
        self._all_triggers = rules.all_triggers
        self._reserve_counters()
        groups = (
            ("character", rules.characters),
            ("trigger", self._all_triggers),
            ("action", rules.actions),
        )
        handlers = (Handler(role, id) for role, ids in groups for id in ids)
        self.handlers = {handler: number for number, handler in enumerate(handlers)}
        self.move_queue = NO_QUEUE  # a step's moves wait here until the card triggers run
        if any(trigger.when in CARD_EVENTS for trigger in self._all_triggers.values()):
            size = R.LIST_HEADER + _QUEUE_ENTRY * len(self.layout.cards)
            self.move_queue = self.assembler.reserve("queue", size)
        self.callees: dict[str, Callee] = {}  # by bank; each is written when it is first called
        self._reserve_rows(steps)
        self.agendas = self._agendas()
        self.reactions = rules.reactions()

    def _reserve_counters(self) -> None:
        """Reserve a row for each counter, and for each standing of a match."""
        rules = self.rules
        sizes = {"player": self.players, "table": 1, "character": len(rules.characters)}
        self.counters = {"points": fixed(R.POINTS)}
        self.counter_rows = {"points": CounterRow(R.POINTS, self.players, "player")}

        def reserve(
            id: str, per: str, is_secret: bool = False, holds_kind: bool = False
        ) -> Register:
            self.counters[id] = first = self.assembler.reserve(FIXED, sizes[per] * (1 + is_secret))
            self.counter_rows[id] = CounterRow(first.index, sizes[per], per, is_secret, holds_kind)
            return first

        for id, counter in rules.counters.items():
            reserve(id, counter.per, counter.is_secret, counter.holds != "numbers")
        self.standings: dict[str, Register] = {
            word: reserve(rules.standing_id(word), "table" if word == "game" else "player")
            for word in (STANDINGS if rules.match else ())
        }

    def first_values(self, id: str) -> list[int]:
        """Return what the registers of a counter hold at the start."""
        row, counter = self.counter_rows[id], self.rules.counters.get(id)
        if counter and row.holds_kind:
            is_kind = counter.start.form == "kind"
            start = self.layout.kind_number[counter.start.name] if is_kind else R.NO_KIND
        else:
            start = self.rules.fixed(counter.start, self.players) if counter else 0
        return [start] * row.size * (1 + row.is_secret)

    def _reserve_rows(self, steps: list[Step]) -> None:
        """Reserve the rows that only some variants need. `Program` has their numbers."""

        def row(is_needed: bool, size: int) -> Register | None:
            return self.assembler.reserve(FIXED, size) if is_needed else None

        self.values = row(any(step.definition.revalues for step in steps), len(self.layout.kinds))
        self.shifts = row(any(step.definition.shifts_priority for step in steps), self.players)
        self.protected_until = row(any(step.lasting_rounds for step in steps), self.players)
        self.slot_kinds = row(self.picks > 1, self.slots) or fixed(R.CHARACTER)
        self.slot_priorities = row(self.picks > 1, self.slots) or fixed(R.PRIORITY)

    def _agendas(self) -> dict[str, Agenda]:
        """Return the agenda of each event that some step waits for."""
        rules, agendas = self.rules, {}
        written = [(Handler("game", "turn"), rules.turn)]
        written += [
            (Handler("character", id), kind.action) for id, kind in rules.characters.items()
        ]
        written += [(Handler("trigger", id), each.steps) for id, each in self._all_triggers.items()]
        written += [(Handler("action", id), each.steps) for id, each in rules.actions.items()]
        written += [(Handler("phase", id), each.steps) for id, each in rules.phases.items()]
        for handler, steps in written:
            for step in walk(steps):
                if not (event := step.awaited_event):
                    continue
                if event not in agendas:
                    queue = self.assembler.reserve(FIXED, R.LIST_HEADER + limits.LATER)
                    agendas[event] = Agenda(queue, [])
                agendas[event].steps.append((handler, step))
        return agendas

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
        """Return an event's triggers: the variant's own in the order that they run, then cards'."""
        return [trigger for trigger in self._all_triggers.values() if trigger.when == event]
