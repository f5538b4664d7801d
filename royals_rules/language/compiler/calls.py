"""Compiles what a step can set off: a character's action, and the triggers of a card's move."""

from __future__ import annotations

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler, Site
from royals_rules.language.compiler.assembler import Label, Register
from royals_rules.language.compiler.routine import Acting, Routine
from royals_rules.language.compiler.unit import NO_QUEUE, Callee, Unit
from royals_rules.language.compiler.values import value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Trigger
from royals_rules.language.schema.keys import CARD_EVENTS

_CARD_TRIGGERS = "cards"  # their bank


def perform_action(routine: Routine, acting: Acting, kind: Register, card: Register) -> None:
    """Emit a call of the action of the character in `kind`. `card` is its card, if one was named."""
    unit = routine.unit
    # One action can be running inside another, so each depth has its own copy and its own bank.
    bank = f"action {acting.name} {routine.in_card_trigger}"
    if bank not in unit.callees:
        unit.callees[bank] = _write_actions(unit, bank, acting, routine.in_card_trigger)
    callee = unit.callees[bank]
    routine.emit(Op.ACT, callee.link, callee.me, routine.me, kind, card, callee.start)
    routine.most_steps += routine.repeats * callee.most_steps


def _write_actions(unit: Unit, bank: str, acting: Acting, in_card_trigger: bool) -> Callee:
    """Write every character's action, behind a table with one jump for each character."""
    table, most_steps = Label(), 0
    jumps = Routine(unit, bank, Handler("game", "actions"))
    jumps.mark(table)
    for id, character in unit.rules.characters.items():
        start = Label() if character.action else table
        jumps.emit(Op.JUMP, start)
        if character.action:
            action = Routine(unit, bank, Handler("character", id), acting, in_card_trigger)
            action.mark(start)
            action.steps(character.action)
            action.emit(Op.END_ACT, action.link)
            most_steps = max(most_steps, action.most_steps)
    return Callee(start=table, link=jumps.link, me=jumps.me, most_steps=most_steps)


def move_queue(routine: Routine, *ends: Expr) -> Register:
    """Return where a step between these zones or cards lists its moves for the card triggers."""
    touches_piles = any(end.type is Type.CARD or end.name == "pile" for end in ends)
    return routine.unit.move_queue if touches_piles and not routine.in_card_trigger else NO_QUEUE


def run_card_triggers(routine: Routine, queue: Register, most_moves: int) -> None:
    """Emit a call of the card triggers, for the moves that a step has put in `queue`."""
    if queue == NO_QUEUE:
        return
    unit = routine.unit
    if _CARD_TRIGGERS not in unit.callees:
        unit.callees[_CARD_TRIGGERS] = _write_card_triggers(unit)
    callee = unit.callees[_CARD_TRIGGERS]
    routine.emit(Op.COPY, callee.me, routine.me)
    routine.emit(Op.CALL, callee.link, callee.start)
    routine.most_steps += routine.repeats * most_moves * callee.most_steps


def _write_card_triggers(unit: Unit) -> Callee:
    """Write the loop that runs, for each queued move, the triggers of the two piles' owners."""
    routine = Routine(unit, _CARD_TRIGGERS, Handler("game", "card events"), in_card_trigger=True)
    start, card, owners = Label(), routine.temp(), (routine.temp(), routine.temp())
    routine.names = {"card": card, "actor": routine.me}
    routine.mark(start)
    with routine.loop(Op.NEXT_MOVE, unit.move_queue, card, *owners):
        for event, owner in zip(CARD_EVENTS, owners, strict=True):
            is_a_player = routine.compute(Op.LESS, routine.referee, owner)
            with routine.only_if(is_a_player), routine.scoped(me=owner):
                for trigger in unit.triggers(event):
                    run_trigger(routine, trigger)
    routine.emit(Op.RETURN, routine.link)
    return Callee(start=start, link=routine.link, me=routine.me, most_steps=routine.most_steps)


def run_trigger(routine: Routine, trigger: Trigger) -> None:
    """Emit a trigger's test for `me`, and its steps."""
    handler = Handler("trigger", trigger.id)
    with (
        routine.scoped(site=Site(handler, trigger.place)),
        routine.only_if(value(routine, trigger.where)),
        routine.handler(handler),
    ):
        routine.steps(trigger.steps)
