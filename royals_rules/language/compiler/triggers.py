"""Compiles the running of an event's triggers: the variant's own, and then those on cards."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler, Site
from royals_rules.bytecode.signals import Signal
from royals_rules.language.compiler.assembler import Label, Register, fixed
from royals_rules.language.compiler.routine import HiddenCard, Routine
from royals_rules.language.compiler.values import keep_as_me, negation, value
from royals_rules.language.rules import Trigger, Zone, walk
from royals_rules.language.schema.keys import TARGETED
from royals_rules.support import limits


def round_event(routine: Routine, event: str) -> None:
    """Emit an event that happens to the whole table: what was set for it, and its triggers."""
    _run_postponed(routine, event)
    triggers = routine.unit.triggers(event)
    for trigger in triggers:
        if not trigger.card:
            _run_for_all(routine, trigger)
    _run_cards(routine, [trigger for trigger in triggers if trigger.card], for_all=True)


def player_event(routine: Routine, triggers: list[Trigger]) -> None:
    """Emit the triggers of an event that happens to `me` alone. A `prevent` ends it."""
    end = Label()
    for trigger in triggers:
        if not trigger.card:
            if trigger.when == TARGETED and routine.unit.minds_eliminated:
                routine.emit(Op.UNLESS, routine.is_in_game(routine.me), end)
            _run_for_me(routine, trigger)
            _leave_if_prevented(routine, end)
    _run_cards(routine, [trigger for trigger in triggers if trigger.card], for_all=False)
    routine.mark(end)


def moved_card_event(routine: Routine, triggers: list[Trigger], card: Register) -> None:
    """Emit the triggers that one card has for entering, or leaving, the pile of `me`."""
    steps = walk(step for trigger in triggers for step in trigger.steps)
    if routine.rules.zones["pile"].seen_by == "owner" and any(step.may_ask for step in steps):
        routine.emit(Op.NOTIFY, Signal.MIGHT_REACT, routine.me)
    for trigger in triggers:
        with (
            routine.scoped(site=Site(Handler("trigger", trigger.id), trigger.place)),
            routine.naming("this", card),
        ):
            face = routine.compute(Op.KIND_OF, card, routine.referee)
            with (
                routine.only_if(routine.compute(Op.EQUAL, face, routine.unit.kind(trigger.card))),
                routine.only_if(routine.is_in_game(routine.me)),
                routine.only_if(value(routine, trigger.where)),
                _card_handler(routine, trigger, card),
            ):
                routine.steps(trigger.steps)


def _leave_if_prevented(routine: Routine, end: Label) -> None:
    if routine.prevented:
        routine.emit(Op.UNLESS, negation(routine, routine.prevented), end)


def _run_postponed(routine: Routine, event: str) -> None:
    """Emit the steps that are waiting for an event. Those that they set wait for the next."""
    if not (agenda := routine.unit.agendas.get(event)):
        return
    with routine.scoped():
        number, seat = routine.temp(), routine.temp()
        routine.emit(Op.COPY, agenda.queue + 1, agenda.queue)
        with routine.loop(Op.NEXT_DUE, agenda.queue, number, seat, times=limits.LATER):
            for case in routine.switch(number, len(agenda.steps)):
                handler, step = agenda.steps[case]
                with routine.scoped(me=seat, site=Site(handler, step.place, step)):
                    routine.emit(Op.NOTIFY, Signal.DUE, seat)
                    for steps in step.inner_lists():
                        routine.steps(steps)


def _run_for_me(routine: Routine, trigger: Trigger) -> None:
    """Emit a trigger's test for `me`, and its steps."""
    handler = Handler("trigger", trigger.id)
    with (
        routine.scoped(site=Site(handler, trigger.place)),
        routine.only_if(value(routine, trigger.where)),
        routine.handler(handler),
    ):
        routine.steps(trigger.steps)


def _run_for_all(routine: Routine, trigger: Trigger) -> None:
    """Emit one of the variant's triggers: for the lead alone, or for each player in turn."""
    handler = Handler("trigger", trigger.id)
    with routine.scoped(site=Site(handler, trigger.place)):
        lead = routine.compute(Op.COPY, fixed(R.LEAD))
        if trigger.once:
            with routine.scoped(me=lead):
                _run_for_me(routine, trigger)
            return
        group = routine.compute(Op.COPY, routine.living())
        if not routine.unit.constant(trigger.where):
            keep_as_me(routine, group, trigger.where)
        with (
            routine.each_player(group, lead) as seat,
            routine.scoped(me=seat),
            routine.handler(handler),
        ):
            routine.steps(trigger.steps)


def _list_cards(routine: Routine, triggers: list[Trigger], for_all: bool) -> Register:
    """Emit the listing of every card that lies where one of the triggers could run."""
    unit, lead = routine.unit, fixed(R.LEAD)
    named = {trigger.zone for trigger in triggers}
    zones = [zone for zone in routine.rules.zones.values() if zone.id in named]
    listed = routine.temp(R.LIST_HEADER + len(unit.layout.cards) + len(zones) * unit.players)
    for register in range(R.LIST_HEADER):
        routine.emit(Op.COPY, listed + register, routine.constant(0))

    def add(zone: Zone, holder: Register) -> None:
        steps = walk(step for each in triggers if each.zone == zone.id for step in each.steps)
        may_ask_unseen = zone.seen_by == "owner" and any(step.may_ask for step in steps)
        where = unit.zone(zone.id), holder if zone.per_player else routine.constant(0)
        routine.emit(Op.LIST_CARDS, listed, where, holder, routine.constant(may_ask_unseen))

    for zone in zones:
        if not zone.per_player:
            is_meant = routine.compute(Op.EQUAL, lead, lead if for_all else routine.me)
            with routine.only_if(is_meant):
                add(zone, lead)
    holders = routine.living() if for_all else routine.compute(Op.ONLY, routine.me)
    with routine.each_player(holders, lead) as seat:
        for zone in zones:
            if zone.per_player:
                add(zone, seat)
    return listed


def _run_cards(routine: Routine, triggers: list[Trigger], for_all: bool) -> None:
    """Emit the triggers that cards carry, for everyone's cards or just for those of `me`."""
    if not triggers:
        return
    layout = routine.unit.layout
    with routine.scoped():
        listed = _list_cards(routine, triggers, for_all)
        card, zone, holder = routine.temp(), routine.temp(), routine.temp()
        with routine.loop(Op.NEXT_LISTED, listed, card, zone, holder) as end:
            for trigger in triggers:
                copies = sum(each.kind == layout.kind_number[trigger.card] for each in layout.cards)
                site = Site(Handler("trigger", trigger.id), trigger.place)
                with (
                    routine.scoped(me=holder, site=site, repeats=routine.repeats * copies),
                    routine.naming("this", card),
                    routine.only_if(_carries(routine, trigger, card, zone)),
                    routine.only_if(value(routine, trigger.where)),
                ):
                    with _card_handler(routine, trigger, card):
                        routine.steps(trigger.steps)
                    _leave_if_prevented(routine, end)


def _carries(routine: Routine, trigger: Trigger, card: Register, listed_in: Register) -> Register:
    """Return whether a listed card has this trigger, and has stayed in the trigger's zone.

    Its holder may also have been put out by an earlier trigger of the same card.
    """
    unit = routine.unit
    seat = routine.me if routine.rules.zones[trigger.zone].per_player else routine.constant(0)
    pairs = (
        (routine.compute(Op.KIND_OF, card, routine.referee), unit.kind(trigger.card)),
        (routine.compute(Op.ADD, unit.zone(trigger.zone), seat), listed_in),
        (routine.compute(Op.ZONE_OF, card), listed_in),
    )
    result = routine.is_in_game(routine.me) if unit.minds_eliminated else routine.constant(1)
    for pair in pairs:
        result = routine.compute(Op.MIN, result, routine.compute(Op.EQUAL, *pair))
    return result


@contextmanager
def _card_handler(routine: Routine, trigger: Trigger, card: Register) -> Iterator[None]:
    """Mark the body as a card's trigger, which keeps a hidden card's secret until it acts."""
    seen_by, chance = routine.rules.zones[trigger.zone].seen_by, routine.constant(R.CHANCE)
    # A question would give the card away to a holder who has not seen it.
    askers = (chance, routine.me) if seen_by == "owner" else (chance,)
    handler = routine.unit.handlers[routine.site.handler]
    unaware = routine.compute(Op.ENTER_CARD, handler, routine.me, card)
    with routine.scoped(hidden_card=None if seen_by == "all" else HiddenCard(card, askers)):
        yield
    routine.emit(Op.LEAVE_CARD, unaware)
