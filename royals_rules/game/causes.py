"""Works out why a question is being asked: whose rule is running, and what it reacts to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler, Program
from royals_rules.game import events
from royals_rules.game.table import Table
from royals_rules.language.rules import Rules, Step
from royals_rules.language.schema.keys import TARGETED

_REACTIONS = Handler("game", TARGETED)


@dataclass(frozen=True)
class Doer:
    """The player for whom steps are running, and under which rules."""

    seat: int
    character: str = ""  # whose turn it is, if the steps are part of a turn
    trigger: str = ""  # the id of the trigger that they are part of
    action: str = ""  # the id of the named action that they are part of
    performer: int = 0  # the seat that does the steps for now, if they are each player's own


@dataclass(frozen=True)
class Cause:
    """What led to a question. All of it is known to the seat that is asked."""

    doer: Doer | None = None  # None for the game's own questions, such as the picks
    attacker: Doer | None = None  # in a reaction, who is about to do something to the doer
    attack: Step | None = None  # and what


def doers(happened: Iterable[events.Event]) -> list[Doer]:
    """Return who is doing something after these events, the innermost last."""
    running: list[Doer] = []
    for event in happened:
        if isinstance(event, events.TurnBegan):
            running = [Doer(event.seat, event.character)]
        elif event.what == "due":
            running = [Doer(event.seat)]
        elif event.what in ("round", "turns_over"):
            running = []
        elif isinstance(event, events.Entered):
            running.append(_entered(running, event))
        elif event.what == "performs":
            running[-1] = replace(running[-1], performer=event.seat)
        elif event.what == "left":
            running.pop()
    return [_as_performed(doer) for doer in running]


def _as_performed(doer: Doer) -> Doer:
    """Return a doer, or the player who does the steps for now in that doer's place."""
    if doer.performer in (0, doer.seat):
        return doer
    return replace(doer, seat=doer.performer, character="")


def _entered(running: list[Doer], event: events.Entered) -> Doer:
    """Return the doer of a rule that begins inside those that are running."""
    role, id = event.handler.role, event.handler.id
    if role == "trigger":
        return Doer(event.seat, trigger=id)
    return replace(running[-1], action=id if role == "action" else "")


def cause_of(table: Table, rules: Rules, happened: list[events.Event]) -> Cause:
    """Return why the open question is asked. If none is open, the last event is `might_react`.

    `happened` is the referee's. A hidden card is shown before it involves another player, so
    whoever is asked knows of every rule that is running.
    """
    running = doers(happened)
    if table.decision is None:
        if happened[-1].site.handler != _REACTIONS:
            return Cause()
        return Cause(Doer(happened[-1].seat), running[-1], _attack(table))
    if not (table.decision._site and table.decision._site.step):
        return Cause()
    for index, doer in enumerate(running):
        if doer.trigger and rules.all_triggers[doer.trigger].when == TARGETED:
            return Cause(running[-1], running[index - 1], _attack(table))
    return Cause(running[-1])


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
