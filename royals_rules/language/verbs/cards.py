"""Verbs that move, show and shuffle cards."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Find, Reason
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import Label, Register
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.targets import End, Picker
from royals_rules.language.compiler.values import value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick
from royals_rules.language.schema.containers import Key, Record
from royals_rules.language.schema.forms import ZONE, Choice, Formula
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.spelling import fold
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.picks import pick_keys, read_pick
from royals_rules.support import limits
from royals_rules.support.text import quote

_COUNT = Key("count", Formula("a number or `all`"), "How many cards, or `all`.", 1)
_HOLDS = {"score_cards": "score cards", "characters": "characters"}


def _same_class(a: Arguments, key: str, source: Expr, target: Expr) -> None:
    if source.holds != target.holds:
        message = f"{_HOLDS[source.holds]} cannot go to {quote(target.name)}, which is for {_HOLDS[target.holds]}"
        example = "me.hand" if source.holds == "characters" else "me.pile"
        raise a.fault(
            key,
            "type-mismatch",
            message,
            f"use a zone for {_HOLDS[source.holds]}, such as `{example}`",
        )


def _read_some(a: Arguments) -> dict[str, Any]:
    takes_all = fold(str(a.word("count"))) == "all"
    return {"pick": read_pick(a, takes_all), "count": None if takes_all else a.number("count")}


def _read_move(a: Arguments) -> dict[str, Any]:
    args = _read_some(a)
    args["to"] = a.target("to", Type.ZONE)
    if not args["to"].hidden:  # the card that `as` names is now face up
        a.bound[:] = [replace(name, hidden=False) for name in a.bound]
    _same_class(a, "to" if a.written("to") else "from", args["pick"].origin, args["to"])
    return args


def _settle_ends(c: Routine, pick: Pick, to: Expr | None) -> tuple[End, End]:
    """Ask for the source's player and then the target's, each only if the step can then work."""
    source = targets.end_of(c, pick.origin)
    target = targets.end_of(c, to) if to else source
    if source.group or target.group:
        targets.keep_offering(c, source, pick, peeking=to is None)
    if to and source.group and (target.group or targets.may_coincide(source.expr, to)):
        targets.keep_partnered(c, source, target)
    source.settle(c, "from")
    if target.group:
        targets.keep_partnered(c, target, source)
        target.settle(c, "to")
    return source, target


def _move(c: Routine, pick: Pick, count: Expr | None, to: Expr | None = None) -> None:
    """Moves cards, or with no `to` looks at them."""
    most = c.unit.constant(count) if count else None
    left = c.constant(limits.CARDS) if count is None else value(c, count)
    if count and (most is None or most <= 0):
        c.emit(Op.REQUIRE, c.compute(Op.LESS, c.constant(0), left), Reason.NO_OPTION, c.nothing)
    source, target = _settle_ends(c, pick, to)
    queue = c.unit.queue(c, pick.origin, to) if to else c.unit.queue(c)
    last = c.result(pick.name)

    def handle(card: Register) -> None:
        if to:
            c.emit(Op.MOVE, card, target.zone, c.me, queue)
        else:
            c.emit(Op.PEEK, card, c.me)

    if most == 1:
        Picker(c, pick, source, peeking=to is None).one(last, target.zone, c.nothing, c.nothing)
        handle(last)
        c.unit.run_card_triggers(c, queue, 1)
        return
    may_stay = bool(pick.where) or to is None or targets.may_coincide(source.expr, to)
    picker = Picker(c, pick, source, peeking=to is None, marked=may_stay and count is not None)
    if count is None and may_stay:
        c.emit(Op.UNMARK, source.zone)
        targets.sift(c, pick, source.zone, c.referee, to is None)
    card, missed = c.temp(), Label()
    c.emit(Op.COPY, last, c.constant(R.UNSEEN))
    with c.loop(Op.COUNT_DOWN, c.compute(Op.COPY, left)) as done:
        if count is None:
            c.emit(Op.FIND_CARD, card, source.zone, Find.TOP, may_stay, done)
            if may_stay:
                c.emit(Op.MARK, card)
        else:
            picker.one(card, target.zone, done, missed)
        handle(card)
        if pick.name:
            c.emit(Op.COPY, last, card)
        c.mark(missed)
    c.unit.run_card_triggers(c, queue, min(max(most or limits.CARDS, 0), limits.CARDS))
    if pick.name:
        c.emit(Op.UNLESS, last, c.nothing)


def _define_move(
    name: str, help: str, example: str, source: str | None, target: str | None
) -> None:
    to = Key("to", ZONE, "The zone that it goes to.", target, required=target is None)
    define(
        Verb(
            name,
            help,
            example,
            (*pick_keys(source), to, _COUNT),
            _read_move,
            _move,
            short="count" if source else "",
        )
    )


_define_move(
    "move",
    "Move cards from any zone to any other.",
    "move: {from: me.used, to: me.hand, count: all}",
    None,
    None,
)
_define_move("take", "Take a card from the market.", "take: 2", "market", "me.pile")
_define_move("draw", "Draw the top card of the deck.", "draw: 2", "deck", "me.pile")
_define_move(
    "steal", "Take a card from an opponent.", "steal: {pick: random}", "opponent.pile", "me.pile"
)
_define_move(
    "give", "Give a card to an opponent.", "give: {pick: lowest}", "me.pile", "opponent.pile"
)
_define_move(
    "discard",
    "Discard a card from your pile.",
    "discard: {where: card.value < 0}",
    "me.pile",
    "discard",
)
define(
    Verb(
        "peek",
        "Look at cards that you have not seen.",
        "peek: {from: deck, pick: top}",
        (*pick_keys("opponent.pile", "random"), _COUNT),
        _read_some,
        _move,
        short="count",
    )
)


_SIDE = Record("one side of a swap", *pick_keys("anyone.pile"))


def _read_swap(a: Arguments) -> dict[str, Any]:
    whole, picks = a.word("count") == "all", {}
    for key in ("first", "second"):
        side = Arguments(a.context, _SIDE.filled(a.nodes[key]), a.nodes[key], a.place, a.bound)
        side.require_sound()
        for extra in side.given.entries():
            if whole and extra != "from":
                raise side.fault(
                    extra,
                    "conflicting-keys",
                    f"`count: all` exchanges whole zones, so {quote(extra)} has no use",
                    f"remove `{extra}`",
                )
        picks[key] = read_pick(side, whole)
    _same_class(
        a,
        "second" if a.written("second") else "first",
        picks["first"].origin,
        picks["second"].origin,
    )
    return {**picks, "whole": whole}


def _swap(c: Routine, first: Pick, second: Pick, whole: bool) -> None:
    ends = [targets.end_of(c, pick.origin) for pick in (first, second)]
    cards = [c.result(first.name), c.result(second.name) if second.name != first.name else c.temp()]
    if not whole:
        for end, pick in zip(ends, (first, second), strict=True):
            targets.keep_offering(c, end, pick)
    for side, (part, pick) in enumerate((("first", first), ("second", second))):
        end, other = ends[side], ends[1 - side]
        if end.group or side == 0:
            targets.keep_partnered(c, end, other, whole)
        end.settle(c, part)
        if not whole:
            bound_for = (c.unit.zone("discard"), c.constant(0)) if other.group else other.zone
            Picker(c, pick, end, part).one(cards[side], bound_for, c.nothing, c.nothing)
    queue = c.unit.queue(c, first.origin, second.origin)
    if whole:
        c.emit(Op.EXCHANGE_ALL, ends[0].zone, ends[1].zone, c.me, queue)
    else:
        c.emit(Op.EXCHANGE, *cards, c.me, queue)
    c.unit.run_card_triggers(c, queue, limits.CARDS if whole else 2)


define(
    Verb(
        "swap",
        "Exchange two cards of different zones: both move, or neither.",
        "swap: {first: {from: me.pile}, second: {from: market}}",
        (
            Key("first", _SIDE, "One card, with the keys of a pick.", {"from": "anyone.pile"}),
            Key("second", _SIDE, "The other card.", {"from": "anyone.pile"}),
            Key("count", Choice("all"), "`all` exchanges the two zones' whole contents."),
        ),
        _read_swap,
        _swap,
    )
)


def _shuffle(c: Routine, zone: Expr) -> None:
    end = targets.end_of(c, zone)
    if end.group:
        c.emit(Op.HOLDERS, end.group, end.zones, c.nothing)
    end.settle(c, "zone")
    c.emit(Op.SHUFFLE, end.zone, True)


define(
    Verb(
        "shuffle",
        "Shuffle a zone. Those who do not see it forget its cards.",
        "shuffle: deck",
        (Key("zone", ZONE, "The zone.", required=True),),
        lambda a: {"zone": a.target("zone", Type.ZONE)},
        _shuffle,
        short="zone",
        long=False,
    )
)
