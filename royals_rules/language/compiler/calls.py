"""Compiles what a step can set off: an action, or the triggers of a move or of being aimed at."""

from __future__ import annotations

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler
from royals_rules.language.compiler.assembler import Label, Register, ZoneAt
from royals_rules.language.compiler.routine import Acting, Routine
from royals_rules.language.compiler.triggers import moved_card_event, player_event
from royals_rules.language.compiler.unit import NO_QUEUE, Callee, Unit
from royals_rules.language.compiler.values import negation
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Trigger
from royals_rules.language.schema.keys import PILE_EVENTS, TARGETED

_CARD_TRIGGERS = "cards"  # their bank
_REACTIONS = "reactions"  # the bank of the `targeted` triggers


def perform_action(
    routine: Routine, acting: Acting, kind: Register, card: Register, is_played: bool = False
) -> None:
    """Emit a call of the action of the character in `kind`. `card` is its card, if one was named."""
    unit, plays = routine.unit, routine.plays + is_played
    # One action can be running inside another, so each depth has its own copy and its own bank.
    bank = f"action {acting.name} {routine.in_card_trigger} {plays}"
    if bank not in unit.callees:
        unit.callees[bank] = _write_actions(unit, bank, acting, routine.in_card_trigger, plays)
    callee = unit.callees[bank]
    routine.emit(Op.ACT, callee.link, callee.me, routine.me, kind, card, callee.start)
    routine.most_steps += routine.repeats * callee.most_steps


def _write_actions(
    unit: Unit, bank: str, acting: Acting, in_card_trigger: bool, plays: int
) -> Callee:
    """Write every character's action, behind a table with one jump for each character."""
    table, most_steps = Label(), 0
    jumps = Routine(unit, bank, Handler("game", "actions"))
    jumps.mark(table)
    for id, character in unit.rules.characters.items():
        start = Label() if character.action else table
        jumps.emit(Op.JUMP, start)
        if character.action:
            action = Routine(unit, bank, Handler("character", id), acting, in_card_trigger, plays)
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
    with routine.consenting(None), routine.loop(Op.NEXT_MOVE, unit.move_queue, card, *owners):
        for (event, own_event), owner in zip(PILE_EVENTS.items(), owners, strict=True):
            is_a_player = routine.compute(Op.LESS, routine.referee, owner)
            with routine.only_if(is_a_player), routine.scoped(me=owner):
                player_event(routine, unit.triggers(event))
                moved_card_event(routine, unit.triggers(own_event), card)
    routine.emit(Op.RETURN, routine.link)
    return Callee(start=start, link=routine.link, me=routine.me, most_steps=routine.most_steps)


def reactions(routine: Routine) -> tuple[Trigger, ...]:
    """Return the `targeted` triggers that the step being written can set off."""
    step = routine.site.step
    if routine.in_card_trigger or not step.definition.aims:
        return ()
    return routine.unit.reactions[step.verb]


class Aim:
    """Lets the players whom one step is aimed at react to it, each of them once."""

    def __init__(self, routine: Routine) -> None:
        self._routine, self._triggers = routine, reactions(routine)
        self._met = routine.compute(Op.COPY, routine.constant(0)) if self._triggers else None

    @property
    def can_be_met(self) -> bool:
        """Whether any trigger could react."""
        return bool(self._triggers)

    def at(self, zone: ZoneAt) -> None:
        """Emit the reactions of a zone's owner, and give the step up if one of them prevents it."""
        routine, unit = self._routine, self._routine.unit
        if self._met is None or zone[1] == routine.me:
            return
        # Verbs that set off the same triggers share one routine, named after the first of them.
        name = next(
            f"{_REACTIONS} {verb}"
            for verb, same in unit.reactions.items()
            if same is self._triggers
        )
        if name not in unit.callees:
            unit.callees[name] = _write_reactions(unit, self._triggers)
        callee = unit.callees[name]
        actor, prevented = callee.exchanged
        routine.emit(Op.AIM, callee.me, self._met, zone, routine.me)
        with routine.only_if(routine.compute(Op.LESS, routine.referee, callee.me)):
            routine.own_up()
            routine.emit(Op.COPY, actor, routine.me)
            routine.emit(Op.CALL, callee.link, callee.start)
            routine.emit(Op.UNLESS, negation(routine, prevented), routine.nothing)
        routine.most_steps += routine.repeats * callee.most_steps


def _write_reactions(unit: Unit, triggers: tuple[Trigger, ...]) -> Callee:
    """Write the routine that runs these `targeted` triggers for `me`."""
    routine = Routine(unit, _REACTIONS, Handler("game", TARGETED), in_card_trigger=True)
    start, actor, prevented = Label(), routine.temp(), routine.temp()
    routine.names, routine.prevented = {"actor": actor}, prevented
    routine.mark(start)
    routine.emit(Op.COPY, prevented, routine.constant(0))
    with routine.consenting(None):
        player_event(routine, list(triggers))
    routine.emit(Op.RETURN, routine.link)
    return Callee(start, routine.link, routine.me, routine.most_steps, (actor, prevented))
