"""Verbs that run steps again and again."""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import Label, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import keep_as_me, keep_where, negation, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Steps, walk
from royals_rules.language.schema.containers import FROM_1, Key
from royals_rules.language.schema.forms import ID, NUMBER, ZONE, Choice
from royals_rules.language.schema.step_form import steps_key
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Clause, Phrasing
from royals_rules.support import limits
from royals_rules.support.problems import refuse

_ME = "me"  # as the name of each player, it makes the steps that player's own
_CHARACTERS = "characters"


def _read_each_card(arguments: Arguments) -> dict[str, Any]:
    """Read a loop over the cards of a zone."""
    if arguments.written("among"):
        raise arguments.refuse("among", "conflicting-keys", "verbs.cards_and_players")
    zone = arguments.target("cards", Type.ZONE)
    card = (
        arguments.new_name(Type.CARD, zone)
        if arguments.written("as")
        else arguments.candidate("card", Type.CARD, zone)
    )
    return {
        "among": "",
        "name": card.name,
        "where": arguments.number("where", card, condition=True),
        "steps": arguments.steps("do", card),
        "cards": zone,
    }


def _each_card(routine: Routine, zone: Expr, name: str, where: Expr | None, steps: Steps) -> None:
    """Emit a loop over the cards that lie in a zone now, wherever the steps then move them."""
    source, layout = targets.end_of(routine, zone, guarded=False), routine.unit.layout
    if source.group:
        routine.emit(Op.HOLDERS, source.group, source.zones, routine.nothing)
    source.settle(routine, "from")
    of_characters = sum(card.kind >= len(routine.rules.score_cards) for card in layout.cards)
    most = of_characters if zone.holds == "characters" else len(layout.cards) - of_characters
    listed, one = routine.temp(most), routine.constant(1)
    left, index = (routine.compute(Op.COPY, routine.constant(0)) for _ in range(2))
    with routine.each_card(source.zone) as card:
        routine.emit(Op.STORE, listed, left, card)
        routine.emit(Op.ADD, left, left, one)
    with (
        routine.loop(Op.COUNT_DOWN, left, times=most),
        routine.naming(name, routine.compute(Op.LOAD, listed, index)),
    ):
        routine.emit(Op.ADD, index, index, one)
        with routine.only_if(value(routine, where)) if where else nullcontext():
            routine.steps(steps)


def _read_each_character(arguments: Arguments) -> dict[str, Any]:
    """Read a loop over the kinds of character."""
    like = arguments.context.declared.vocabulary.player_facts["character"]
    kind = (
        arguments.new_name(Type.KIND, like)
        if arguments.written("as")
        else arguments.candidate("card", Type.KIND, like)
    )
    return {
        "among": _CHARACTERS,
        "name": kind.name,
        "where": arguments.number("where", kind, condition=True),
        "steps": arguments.steps("do", kind),
    }


def _each_character(routine: Routine, name: str, where: Expr | None, steps: Steps) -> None:
    """Emit a loop over the kinds of character, which are numbered after the score cards."""
    count, one = len(routine.rules.characters), routine.constant(1)
    left = routine.compute(Op.COPY, routine.constant(count))
    kind = routine.compute(Op.COPY, routine.constant(len(routine.rules.score_cards) - 1))
    with routine.loop(Op.COUNT_DOWN, left, times=count), routine.naming(name, kind):
        routine.emit(Op.ADD, kind, kind, one)
        with routine.only_if(value(routine, where)) if where else nullcontext():
            routine.steps(steps)


def _read_for_each(arguments: Arguments) -> dict[str, Any]:
    """Read the loop, whose name for each player is seen only in `where` and `do`."""
    if "cards" in arguments.nodes:
        return _read_each_card(arguments)
    if arguments.word("among") == _CHARACTERS:
        return _read_each_character(arguments)
    members = [] if arguments.word("as") == _ME else [arguments.new_name(Type.PLAYER)]
    return {
        "among": arguments.word("among"),
        "name": arguments.word("as"),
        "where": arguments.number("where", *members, condition=True),
        "steps": arguments.steps("do", *members),
    }


def _for_each(
    routine: Routine,
    among: str,
    name: str,
    where: Expr | None,
    steps: Steps,
    cards: Expr | None = None,
) -> None:
    """Emit a loop over the players, cards or characters that pass `where`."""
    if cards:
        _each_card(routine, cards, name, where, steps)
        return
    if among == _CHARACTERS:
        _each_character(routine, name, where, steps)
        return
    group = routine.compute(Op.PLAYERS, routine.me, among == "opponents")
    if name != _ME:
        keep_where(routine, group, name, where)
        with routine.each_player(group, routine.me) as seat, routine.naming(name, seat):
            routine.steps(steps)
        return
    if where:
        keep_as_me(routine, group, where)
    routine.own_up()
    with (
        routine.consenting(None),
        routine.each_player(group, routine.me) as seat,
        routine.as_their_own(seat),
    ):
        routine.steps(steps)
    routine.emit(Op.NOTIFY, Signal.PERFORMS, routine.me)


def _only_player(where: Expr | None) -> Expr | None:
    """Return the one player whom a test such as `me == victim` lets through."""
    if not where or where.form != "==":
        return None
    others = [side for side in where.args if side.form != "me"]
    return others[0] if len(others) == 1 and others[0].form in ("bound", "lead") else None


def _describe_for_each(
    phrasing: Phrasing,
    among: str,
    name: str,
    where: Expr | None,
    steps: Steps,
    cards: Expr | None = None,
) -> Clause:
    """Word a loop. Steps that are each player's own are told about them."""
    if cards or among == _CHARACTERS:
        if cards:
            inner = phrasing.calling(name, "chosen_card", Type.CARD)
            each = phrasing.say("steps.each_card", zone=phrasing.atom(cards))
        else:
            inner = phrasing.calling(name, "that_character", Type.KIND)
            each = phrasing.say("steps.each_character")
        each = inner.introduced(each, name)
        if where:
            each = phrasing.say("steps.each_card_if", cards=each, condition=inner.truth(where))
        return inner.leading("steps.for_each", steps, who=each)
    if name == _ME and among == "everyone" and (only := _only_player(where)):
        return phrasing.about_them().leading("steps.their_own", steps, who=phrasing.atom(only))
    inner = phrasing.about_them() if name == _ME else phrasing.calling(name, "player")
    who = phrasing.say(f"steps.each.{among}", filter=inner.filter(where, name))
    if name == _ME:
        return inner.leading("steps.each_their_own", steps, who=who)
    return inner.leading("steps.for_each", steps, who=inner.introduced(who, name))


define(
    Verb(
        name="for_each",
        help="Run steps once for each player, clockwise from `me`, or for each card of a zone.",
        example="for_each: {among: opponents, do: [{lose: {amount: 1, who: player}}]}",
        keys=(
            steps_key("do", "The steps."),
            Key(
                "among",
                Choice("everyone", "opponents", _CHARACTERS),
                "Which players, or else each kind of character, as `card`.",
                "everyone",
            ),
            Key(
                "cards",
                ZONE,
                "In place of players: each card that lies here now, top first, as `card`.",
            ),
            Key(
                "where",
                NUMBER,
                "Only those for whom this is true. Players are all tested first, and cards one by one.",
            ),
            Key(
                "as",
                ID,
                "The name for each, inside `where` and `do`. With `me`, the steps are each player's own.",
                "player",
            ),
        ),
        read=_read_for_each,
        emit=_for_each,
        describe=_describe_for_each,
        asks=True,
        for_each_player=True,
    )
)


def _read_repeat(arguments: Arguments) -> dict[str, Any]:
    """Read a loop, which must have some way to end."""
    steps = replace(arguments.context, in_repeat=True).steps(arguments.nodes["do"])
    is_sound = len(steps) == len(arguments.nodes["do"].items())
    if is_sound and not (arguments.written("times") or arguments.written("until") or _stops(steps)):
        raise refuse(arguments.place, "missing-key", "verbs.endless")
    return {
        "times": arguments.number("times"),
        "until": arguments.number("until", condition=True),
        "steps": steps,
    }


def _stops(steps: Steps) -> bool:
    """Return whether the steps of a loop have a `stop` that ends it."""
    return any(
        step.definition is _STOP or (not step.times and any(map(_stops, step.inner_lists())))
        for step in steps
    )


def _repeat(routine: Routine, times: Expr, until: Expr | None, steps: Steps) -> None:
    """Emit a loop that runs `times` times, up to the limit, unless it is ended sooner."""
    known_times, stopped = routine.unit.constant(times), Label()
    remaining = routine.compute(Op.MIN, value(routine, times), routine.constant(limits.REPEAT))
    # A `stop` may jump out of steps that follow from somebody's answer, or are another's own.
    restores = routine.unit.has_consent and _stops(steps)
    willing = routine.compute(Op.COPY, fixed(R.WILLING)) if restores else None
    most_passes = limits.REPEAT if known_times is None else max(known_times, 0)
    with routine.loop(Op.COUNT_DOWN, remaining, times=most_passes), routine.scoped(stopped=stopped):
        if until:
            routine.emit(Op.UNLESS, negation(routine, value(routine, until)), stopped)
        routine.steps(steps)
    routine.mark(stopped)
    if willing:
        routine.emit(Op.COPY, fixed(R.WILLING), willing)
    if _stops(steps) and any(step.args.get("name") == _ME for step in walk(steps)):
        routine.emit(Op.NOTIFY, Signal.PERFORMS, routine.me)


def _describe_repeat(phrasing: Phrasing, times: Expr, until: Expr | None, steps: Steps) -> Clause:
    if phrasing.known(times) == limits.REPEAT and (until or _stops(steps)):
        how_often = phrasing.say("steps.again_and_again")
    else:
        how_often = phrasing.with_number(
            times, lambda count: phrasing.say("steps.times", count=count)
        )
    if until:
        how_often = phrasing.say(
            "steps.until", how_often=how_often, condition=phrasing.truth(until)
        )
    return phrasing.leading("steps.repeat", steps, how_often=how_often)


define(
    Verb(
        name="repeat",
        help="Run steps several times. It needs `times`, `until` or a `stop`.",
        example="repeat: {times: 2, do: [steal]}",
        keys=(
            Key("times", NUMBER, "How many times, at most.", limits.REPEAT, editable=FROM_1),
            Key("until", NUMBER, "It ends once this is true, which is tested before each time."),
            steps_key("do", "The steps."),
        ),
        read=_read_repeat,
        emit=_repeat,
        describe=_describe_repeat,
        synonyms=("while", "until", "loop"),
        times_argument="times",
    )
)


def _read_stop(arguments: Arguments) -> dict[str, Any]:
    """Refuse the step outside a `repeat`."""
    if not arguments.context.in_repeat:
        raise refuse(arguments.place, "misplaced-step", "verbs.nothing_to_stop")
    return {}


def _stop(routine: Routine) -> None:
    assert routine.stopped
    routine.emit(Op.JUMP, routine.stopped)


_STOP = Verb(
    name="stop",
    help="End the `repeat` that it is in, at once.",
    example="stop",
    read=_read_stop,
    emit=_stop,
    synonyms=("break",),
)
define(_STOP)
