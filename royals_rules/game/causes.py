"""Follows who is acting and under which rule, for a story and for the reason of a question."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from dataclasses import dataclass, replace

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler, Program
from royals_rules.game import events
from royals_rules.game.table import Table
from royals_rules.language.rules import Rules, Step
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED

_REACTIONS = Handler("game", TARGETED)


@dataclass(frozen=True)
class Doer:
    """The player for whom steps are running, and under which rules."""

    seat: int
    character: str = ""  # whose turn it is, if the steps are part of a turn
    trigger: str = ""  # the id of the trigger that they are part of
    action: str = ""  # the id of the named action that they are part of
    performer: int = 0  # the seat that does the steps for now, if they are each player's own
    rules: frozenset[str] = frozenset()  # the ids of all that are running, and of their cards
    postponed_by: Handler | None = None  # the rule that put the steps off, if one did
    attacker: Doer | None = None  # in a reaction, whose step it answers


@dataclass(frozen=True)
class Cause:
    """What led to a question. All of it is known to the seat that is asked."""

    doer: Doer | None = None  # None for the game's own questions, such as the picks
    attacker: Doer | None = None  # in a reaction, who is about to do something to the doer
    attack: Step | None = None  # and what


def ids_of(handler: Handler) -> frozenset[str]:
    """Return the ids that a rule goes by: its own, and that of the card that carries it."""
    return frozenset({handler.id, handler.id.partition(".")[0]})


class Doers:
    """The turn and the rules that are running, one inside another."""

    def __init__(self, rules: Rules, happened: Iterable[events.Event] = ()) -> None:
        self._triggers = rules.all_triggers
        self._running = [Doer(0)]  # the innermost last
        for event in happened:
            self.follow(event)

    def copy(self) -> Doers:
        twin = copy.copy(self)
        twin._running = list(self._running)
        return twin

    @property
    def current(self) -> Doer:
        """The innermost doer, or the player who does the steps for now in that doer's place."""
        doer = self._running[-1]
        if doer.performer in (0, doer.seat):
            return doer
        return replace(doer, seat=doer.performer, character="", performer=0)

    def follow(self, event: events.Event) -> None:
        """Take note of an event."""
        running = self._running
        if len(running) == 2 and running[-1].postponed_by and self._is_the_rounds(event):
            running.pop()  # no event marks the end of steps that were put off
        if isinstance(event, events.TurnBegan):
            running[1:] = [Doer(event.seat, event.character)]
        elif isinstance(event, events.Entered):
            running.append(self._in_rule(event))
        elif event.what == "due":
            handler = event.site.handler
            running[1:] = [Doer(event.seat, rules=ids_of(handler), postponed_by=handler)]
        elif event.what == "performs":
            running[-1] = replace(running[-1], performer=event.seat)
        elif event.what == "left":
            running.pop()
        elif event.what == "turns_over":
            del running[1:]

    def _is_the_rounds(self, event: events.Event) -> bool:
        """Return whether the round itself caused an event, and not a step."""
        if not isinstance(event, events.Entered):
            return event.site.step is None
        handler = event.handler
        return handler.role == "trigger" and self._triggers[handler.id].when not in (
            *CARD_EVENTS,
            TARGETED,
        )

    def _in_rule(self, event: events.Entered) -> Doer:
        """Return the doer of a rule that begins inside those that are running."""
        handler, outer = event.handler, self.current
        rules = outer.rules | ids_of(handler)
        if handler.role == "trigger":
            attacker = outer if self._triggers[handler.id].when == TARGETED else None
            return Doer(event.seat, trigger=handler.id, rules=rules, attacker=attacker)
        if handler.role == "action":
            return replace(outer, action=handler.id, rules=rules)
        character = handler.id if event.site.step.definition.plays else outer.character
        return replace(outer, character=character, action="", rules=rules)

    @property
    def attacker(self) -> Doer | None:
        """Whose step the running reaction answers, also in the rules that the reaction sets off."""
        return next((doer.attacker for doer in self._running if doer.attacker), None)


def cause_of(table: Table, rules: Rules, happened: list[events.Event]) -> Cause:
    """Return why the open question is asked. If none is open, the last event is `might_react`.

    `happened` is the referee's. A hidden card is shown before it involves another player, so
    whoever is asked knows of every rule that is running.
    """
    doers = Doers(rules, happened)
    if table.decision is None:
        if happened[-1].site.handler != _REACTIONS:
            return Cause()
        return Cause(Doer(happened[-1].seat), doers.current, _attack(table))
    if not (table.decision._site and table.decision._site.step):
        return Cause()
    return Cause(doers.current, doers.attacker, _attack(table) if doers.attacker else None)


def _attack(table: Table) -> Step:
    """Return the step that the running reactions will go back to."""
    step: Step = table.program.sites[table.state.regs[_reactions_link(table.program)]].step
    return step


def _reactions_link(program: Program) -> int:
    """Return the register in which all reactions keep their way back."""
    return next(
        program.code[address + Op.RETURN.offset("link")]
        for address, site in program.sites.items()
        if site.handler == _REACTIONS and program.code[address] == Op.RETURN.code
    )
