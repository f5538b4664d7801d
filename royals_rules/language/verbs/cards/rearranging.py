"""Verbs that swap cards, shuffle a zone or pass zones round the table."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Reason
from royals_rules.language.compiler import calls, targets
from royals_rules.language.compiler.assembler import Register
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.targets import End, Picker
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick, Reading
from royals_rules.language.schema.containers import Key, Record
from royals_rules.language.schema.forms import ID, ZONE, Choice
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.spelling import suggest
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.cards.moving import FACE_DOWN, describe_facing, require_same_class
from royals_rules.language.verbs.phrasing import Phrasing
from royals_rules.language.verbs.picks import pick_keys, read_pick
from royals_rules.support.messages import Message

_SIDE = Record(Message("schema.record.swap_side"), *pick_keys("anyone.pile"))


def _read_swap(arguments: Arguments) -> dict[str, Any]:
    """Read the two sides of a swap, each of which is a pick."""
    whole, picks = arguments.word("count") == "all", {}
    for key in ("first", "second"):
        side = Arguments(
            arguments.context,
            _SIDE.filled(arguments.nodes[key]),
            arguments.nodes[key],
            arguments.place,
            arguments.bound,
        )
        side.require_sound()
        for extra in side.given.entries():
            if whole and extra != "from":
                raise side.refuse(extra, "conflicting-keys", "verbs.whole_zones", extra=extra)
        picks[key] = read_pick(side, whole)
    require_same_class(
        arguments,
        "second" if arguments.written("second") else "first",
        picks["first"].origin,
        picks["second"].origin,
    )
    return {**picks, "whole": whole, "face_down": arguments.word("face_down")}


def _require_in_place(routine: Routine, card: Register, end: End) -> None:
    """Give the step up if a reaction has moved a card that was picked before it."""
    is_there = routine.compute(
        Op.EQUAL, routine.compute(Op.ZONE_OF, card), routine.compute(Op.ADD, *end.zone)
    )
    routine.emit(Op.REQUIRE, is_there, Reason.NO_CARD, routine.nothing)


def _swap(routine: Routine, first: Pick, second: Pick, whole: bool, face_down: bool) -> None:
    """Emit a swap: settle each side's player and card, and then exchange them."""
    aim = calls.Aim(routine)
    ends = [targets.end_of(routine, pick.origin) for pick in (first, second)]
    cards = [
        routine.result(first.name),
        routine.result(second.name) if second.name != first.name else routine.temp(),
    ]
    if not whole:
        for end, pick in zip(ends, (first, second), strict=True):
            targets.keep_offering(routine, end, pick)
    for side, (part, pick) in enumerate((("first", first), ("second", second))):
        end, other = ends[side], ends[1 - side]
        if end.group or side == 0:
            targets.keep_partnered(routine, end, other, whole)
        end.settle(routine, part)
        if end.may_be_a_players:
            aim.at(end.zone)
        if side == 1 and aim.can_be_met and not whole:
            _require_in_place(routine, cards[0], other)
        picker = Picker(routine, pick, end, part)
        if face_down:
            picker.veil(end.zone if other.group else other.zone)
        if not whole:
            bound_for = (
                (routine.unit.zone("discard"), routine.constant(0)) if other.group else other.zone
            )
            picker.one(cards[side], bound_for, routine.nothing, routine.nothing)
    queue = calls.move_queue(routine, first.origin, second.origin)
    if whole:
        routine.emit(Op.EXCHANGE_ALL, ends[0].zone, ends[1].zone, routine.me, queue)
    else:
        routine.emit(Op.EXCHANGE, *cards, routine.me, queue)
    calls.run_card_triggers(routine, queue, routine.unit.most_cards if whole else 2)


def _describe_exchange(phrasing: Phrasing, first: Pick, second: Pick, whole: bool) -> str:
    """Word a swap. A free choice of two piles has a shorter sentence of its own."""
    if whole:
        return phrasing.say(
            "steps.swap_all",
            first=phrasing.atom(first.origin),
            second=phrasing.atom(second.origin),
        )
    is_free_choice = first.how == "choose" and not (first.where or first.by or first.name)
    is_chosen_pile = first.origin.name == "pile" and first.origin.is_chosen
    if first == second and is_free_choice and is_chosen_pile:
        return phrasing.say(f"steps.swap_{first.origin.args[0].form}")
    return phrasing.say("steps.swap", first=phrasing.cards(first), second=phrasing.cards(second))


def _describe_swap(
    phrasing: Phrasing, first: Pick, second: Pick, whole: bool, face_down: bool
) -> str:
    return describe_facing(phrasing, _describe_exchange(phrasing, first, second, whole), face_down)


define(
    Verb(
        name="swap",
        help="Exchange two cards of different zones: both move, or neither.",
        example="swap: {first: {from: me.pile}, second: {from: market}}",
        keys=(
            Key("first", _SIDE, "One card, with the keys of a pick.", {"from": "anyone.pile"}),
            Key("second", _SIDE, "The other card.", {"from": "anyone.pile"}),
            Key("count", Choice("all"), "`all` exchanges the two zones' whole contents."),
            FACE_DOWN,
        ),
        read=_read_swap,
        emit=_swap,
        describe=_describe_swap,
        synonyms=("exchange", "trade"),
        aims=True,
        asks=True,
        exchanges=True,
    )
)


def _shuffle(routine: Routine, zone: Expr) -> None:
    """Emit a shuffle. If the zone's owner is to be chosen, only those with cards are offered."""
    end = targets.end_of(routine, zone)
    if end.group:
        routine.emit(Op.HOLDERS, end.group, end.zones, routine.nothing)
    end.settle(routine, "zone")
    if end.may_be_a_players:
        calls.Aim(routine).at(end.zone)
    routine.emit(Op.SHUFFLE, end.zone, True)


define(
    Verb(
        name="shuffle",
        shuffles=True,
        help="Shuffle a zone. Those who do not see it forget its cards.",
        example="shuffle: deck",
        keys=(Key("zone", ZONE, "The zone.", required=True),),
        read=lambda arguments: {"zone": arguments.target("zone", Type.ZONE)},
        emit=_shuffle,
        short="zone",
        long=False,
        aims=True,
        asks=True,
    )
)


def _read_pass(arguments: Arguments) -> dict[str, Any]:
    """Read the step as each player does it: all the cards of their zone go to a neighbour's."""
    id, context = arguments.word("zone"), arguments.context
    vocabulary, place = context.declared.vocabulary, arguments.nodes["zone"].place
    zones = {name: fact for name, fact in vocabulary.player_facts.items() if fact.form == "zone"}
    if id not in zones:
        help = suggest(id, zones)
        raise arguments.refuse("zone", "unknown-name", "verbs.not_each_players", help=help, name=id)
    source, target = (
        replace(zones[id], place=place, args=(vocabulary.names[owner],))
        for owner in ("me", arguments.word("to"))
    )
    context.readings.append(Reading(source, place, context.moment, False, False))
    return {"pick": Pick(zone=source, card=None, how="all"), "to": target}


def _pass(routine: Routine, pick: Pick, to: Expr) -> None:
    queue = calls.move_queue(routine, pick.origin)
    routine.emit(Op.PASS, routine.unit.zone(to.name), to.args[0].form == "left", queue)
    calls.run_card_triggers(routine, queue, routine.unit.most_cards)


def _describe_pass(phrasing: Phrasing, pick: Pick, to: Expr) -> str:
    zone = phrasing.about_them().atom(pick.origin)
    return phrasing.say(f"steps.pass.{to.args[0].form}", zone=zone)


define(
    Verb(
        name="pass",
        help="Have all players, protected or not, pass a zone's cards to a neighbour at once.",
        example="pass: hand",
        keys=(
            Key("zone", ID, "A zone that each player has.", required=True),
            Key("to", Choice("left", "right"), "Which way.", "left"),
        ),
        read=_read_pass,
        emit=_pass,
        describe=_describe_pass,
        short="zone",
        synonyms=("rotate",),
        passes=True,
    )
)
