"""Verbs that move cards from one zone to another, or look at them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Find, Reason
from royals_rules.language.compiler import calls, targets
from royals_rules.language.compiler.assembler import Label, Register
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.targets import End, Picker
from royals_rules.language.compiler.unit import NO_QUEUE
from royals_rules.language.compiler.values import value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick
from royals_rules.language.schema.containers import FROM_1, Key
from royals_rules.language.schema.forms import PLAYER, ZONE, Flag, Formula
from royals_rules.language.schema.guesses import Guess
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.spelling import fold
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Phrasing
from royals_rules.language.verbs.picks import pick_keys, read_pick
from royals_rules.support.messages import Message

_COUNT = Key(
    "count",
    Formula(Message("schema.wanted.card_count")).guessing(
        Guess("this", "this_card"),
        Guess(r"(?P<zone>\w+\.(hand|pile|played|used)|deck|market)", "from_zone"),
    ),
    "How many cards, or `all`.",
    1,
    editable=FROM_1,
)
FACE_DOWN = Key(
    "face_down",
    Flag(),
    "Whether those who see neither zone lose track of which card it was.",
    False,
    synonyms=("hidden", "hide", "secret", "secretly", "sealed", "face_up"),
)


def require_same_class(arguments: Arguments, key: str, source: Expr, target: Expr) -> None:
    """Refuse to put score cards in a zone for characters, or the other way round."""
    if source.holds != target.holds:
        raise arguments.refuse(
            key,
            "type-mismatch",
            "verbs.wrong_class",
            cards=Message(f"verbs.classes.{source.holds}"),
            zone=target.name,
            holds=Message(f"verbs.classes.{target.holds}"),
            example="me.hand" if source.holds == "characters" else "me.pile",
        )


def _read_some(arguments: Arguments) -> dict[str, Any]:
    """Read a pick and a `count`. A count of None means all."""
    takes_all = fold(str(arguments.word("count"))) == "all"
    return {
        "pick": read_pick(arguments, takes_all),
        "count": None if takes_all else arguments.number("count"),
    }


def _turn_up_named_card(arguments: Arguments) -> None:
    """Note that everyone knows the card that `as` names."""
    arguments.bound[:] = [replace(name, hidden=False) for name in arguments.bound]


def _read_show(arguments: Arguments) -> dict[str, Any]:
    """Read a pick, a `count` and who is to see the cards. An audience of None is everyone."""
    args = _read_some(arguments)
    if fold(str(arguments.word("to"))) != "everyone":
        return args | {"audience": arguments.target("to", Type.PLAYER)}
    _turn_up_named_card(arguments)
    return args | {"audience": None}


def _read_move(arguments: Arguments) -> dict[str, Any]:
    """Read a pick, a `count` and the zone `to`."""
    args = _read_some(arguments)
    args["to"] = arguments.target("to", Type.ZONE)
    args["face_down"] = arguments.word("face_down")
    if not args["to"].hidden:
        _turn_up_named_card(arguments)
    require_same_class(
        arguments, "to" if arguments.written("to") else "from", args["pick"].origin, args["to"]
    )
    return args


def _settle_ends(
    routine: Routine, pick: Pick, to: Expr | None, peeking: bool, face_down: bool
) -> tuple[End, End]:
    """Ask for the source's player and then the target's, each only if the step can then work.

    Once both are known, they may react.
    """
    aim = calls.Aim(routine)
    source = targets.end_of(routine, pick.origin)
    target = targets.end_of(routine, to) if to else source
    if source.group or target.group or aim.can_be_met or face_down:
        targets.keep_offering(routine, source, pick, peeking)
    if to and source.group and (target.group or targets.may_coincide(source.expr, to)):
        targets.keep_partnered(routine, source, target)
    source.settle(routine, "from")
    if target.group:
        targets.keep_partnered(routine, target, source)
        target.settle(routine, "to")
    for end in (source, target) if to else (source,):
        if end.may_be_a_players:
            aim.at(end.zone)
    return source, target


def _move(
    routine: Routine,
    pick: Pick,
    count: Expr | None,
    to: Expr | None = None,
    face_down: bool = False,
    peeking: bool = False,
    audience: Expr | None = None,
) -> None:
    """Emit a move of `count` cards. With no `to`, `me` peeks at them or an `audience` sees them."""
    known_count = routine.unit.constant(count) if count else None
    remaining = (
        routine.constant(routine.unit.most_cards) if count is None else value(routine, count)
    )
    if count and (known_count is None or known_count <= 0):
        routine.emit(
            Op.REQUIRE,
            routine.compute(Op.LESS, routine.constant(0), remaining),
            Reason.NO_OPTION,
            routine.nothing,
        )
    source, target = _settle_ends(routine, pick, to, peeking, face_down)
    queue = calls.move_queue(routine, pick.origin, to) if to else NO_QUEUE
    viewer = targets.addressee(routine, audience, "to") if audience else routine.me
    last_card = routine.result(pick.name)

    def handle(card: Register) -> None:
        if to:
            routine.emit(Op.MOVE, card, target.zone, routine.me, queue)
        else:
            routine.emit(Op.PEEK if peeking or audience else Op.SHOW, card, viewer)

    may_stay = bool(pick.where) or to is None or targets.may_coincide(source.expr, to)
    is_marked = may_stay and count is not None and known_count != 1
    picker = Picker(routine, pick, source, peeking=peeking, marked=is_marked)
    if face_down:
        picker.veil(target.zone)
    if known_count == 1:
        picker.one(last_card, target.zone, routine.nothing, routine.nothing)
        handle(last_card)
        calls.run_card_triggers(routine, queue, 1)
        return
    if count is None and may_stay:
        routine.emit(Op.UNMARK, source.zone)
        targets.sift(routine, pick, source.zone, routine.referee, peeking)
    card, missed = routine.temp(), Label()
    routine.emit(Op.COPY, last_card, routine.constant(R.UNSEEN))
    with routine.loop(Op.COUNT_DOWN, routine.compute(Op.COPY, remaining)) as done:
        if count is None:
            routine.emit(Op.FIND_CARD, card, source.zone, Find.TOP, may_stay, done)
            if may_stay:
                routine.emit(Op.MARK, card)
        else:
            picker.one(card, target.zone, done, missed)
        handle(card)
        if pick.name:
            routine.emit(Op.COPY, last_card, card)
        routine.mark(missed)
    calls.run_card_triggers(
        routine, queue, min(max(known_count or routine.unit.most_cards, 0), routine.unit.most_cards)
    )
    if pick.name:
        routine.emit(Op.UNLESS, last_card, routine.nothing)


def describe_facing(phrasing: Phrasing, clause: str, face_down: bool) -> str:
    return phrasing.say("steps.face_down", clause=clause) if face_down else clause


def _describe_move(
    key: str,
    phrasing: Phrasing,
    pick: Pick,
    count: Expr | None,
    to: Expr | None = None,
    face_down: bool = False,
    place: str = "",
) -> str:
    """Word a move, or a look, by the sentence `key`. `place` stands for the pick's zone."""

    def word(number: object) -> str:
        cards = phrasing.cards(pick, number, place)
        clause = phrasing.say(
            key, cards=cards, count=number, target=phrasing.atom(to) if to else ""
        )
        return describe_facing(phrasing, clause, face_down)

    return phrasing.with_number(count, word) if count else word(0)


def _describe_show(
    phrasing: Phrasing, pick: Pick, count: Expr | None, audience: Expr | None
) -> str:
    if audience and audience.form == "me":
        return _describe_move("steps.show_me", phrasing, pick, count)
    return _describe_move(
        "steps.show_to" if audience else "steps.show", phrasing, pick, count, audience
    )


def _describe_draw(
    key: str, phrasing: Phrasing, pick: Pick, count: Expr | None, to: Expr, face_down: bool
) -> str:
    """Word a draw. One from the top of the deck need not say so."""
    is_usual = pick.how == "top" and pick.origin.name == "deck" and not (pick.where or pick.name)
    return _describe_move(f"{key}_top" if is_usual else key, phrasing, pick, count, to, face_down)


def _describe_steal(
    key: str, phrasing: Phrasing, pick: Pick, count: Expr | None, to: Expr, face_down: bool
) -> str:
    """Word a theft. One from a pile names just the player."""
    victim = pick.zone.owner if pick.zone and pick.zone.name == "pile" else None
    place = phrasing.atom(victim) if victim else ""
    return _describe_move(key, phrasing, pick, count, to, face_down, place)


def _is_own_or_tables(zone: Expr, id: str) -> bool:
    """Return whether `zone` is the zone with this id, and not another player's."""
    return zone.name == id and (not zone.owner or zone.owner.form == "me")


def _define_move(
    name: str,
    *,
    help: str,
    example: str,
    source: str | None = None,
    target: str | None = None,
    implied_zone: str = "",
    synonyms: tuple[str, ...] = (),
    is_simple: bool = False,
    describe_own: Callable[..., str] = _describe_move,
) -> None:
    """Define a verb that moves cards, with `source` and `target` as its default zones.

    If its sentence does not say where the cards go, `implied_zone` is what a reader will assume.
    A step that sends them elsewhere is worded as a plain move, and any other by `describe_own`.
    """

    def describe(
        phrasing: Phrasing, pick: Pick, count: Expr | None, to: Expr, face_down: bool
    ) -> str:
        if not implied_zone or _is_own_or_tables(to, implied_zone):
            return describe_own(f"steps.{name}", phrasing, pick, count, to, face_down)
        clause = _describe_move("steps.move", phrasing, pick, count, to, face_down)
        # A trigger goes by the verb as written, so the reader must be told which it is.
        if phrasing.is_singled_out(name) or phrasing.is_singled_out("move"):
            return phrasing.say(f"steps.counts_as.{name}", clause=clause)
        return clause

    to_key = Key("to", ZONE, "The zone that it goes to.", target, required=target is None)
    define(
        Verb(
            name=name,
            help=help,
            example=example,
            keys=(*pick_keys(source), to_key, _COUNT, FACE_DOWN),
            read=_read_move,
            emit=_move,
            describe=describe,
            short="count" if source else "",
            synonyms=synonyms,
            is_simple=is_simple,
            wrong_keys=(Guess("counter|amount|points", "moves_cards"),),
            aims=True,
            asks=True,
        )
    )


_define_move(
    "move",
    help="Move cards from any zone to any other.",
    example="move: {from: me.used, to: me.hand, count: all}",
)
_define_move(
    "take",
    help="Take a card from the market.",
    example="take: 2",
    source="market",
    target="me.pile",
    implied_zone="pile",
    synonyms=("pick",),
)
_define_move(
    "draw",
    help="Draw the top card of the deck.",
    example="draw: 2",
    is_simple=True,
    source="deck",
    describe_own=_describe_draw,
    target="me.pile",
    implied_zone="pile",
)
_define_move(
    "steal",
    help="Take a card from an opponent.",
    example="steal: {pick: random}",
    is_simple=True,
    source="opponent.pile",
    target="me.pile",
    implied_zone="pile",
    synonyms=("rob",),
    describe_own=_describe_steal,
)
_define_move(
    "give",
    help="Give a card to an opponent.",
    example="give: {pick: lowest}",
    source="me.pile",
    target="opponent.pile",
)
_define_move(
    "discard",
    help="Discard a card from your pile.",
    example="discard: {where: card.value < 0}",
    is_simple=True,
    source="me.pile",
    target="discard",
    implied_zone="discard",
)
define(
    Verb(
        name="peek",
        help="Look at cards that you have not seen. If there are none, it finds nothing.",
        example="peek: {from: deck, pick: top}",
        keys=(*pick_keys("opponent.pile", "random"), _COUNT),
        read=_read_some,
        emit=partial(_move, peeking=True),
        describe=partial(_describe_move, "steps.peek"),
        short="count",
        synonyms=("look", "spy"),
        wrong_keys=(Guess("to|who", "show_to"),),
        finds_only_unseen=True,
        aims=True,
        asks=True,
        only_looks=True,
    )
)
define(
    Verb(
        name="show",
        help="Let everyone see cards, or just one player. They stay where they are.",
        example="show: {from: opponent.hand, pick: random}",
        keys=(*pick_keys("me.hand"), Key("to", PLAYER, "Who sees them.", "everyone"), _COUNT),
        read=_read_show,
        emit=_move,
        describe=_describe_show,
        short="count",
        synonyms=("reveal",),
        aims=True,
        asks=True,
        only_looks=True,
    )
)
