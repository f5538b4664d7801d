"""Verbs that run steps again and again."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Signal
from royals_rules.language.compiler.assembler import Label, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import keep_as_me, keep_where, negation, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Steps, walk
from royals_rules.language.schema.containers import Key
from royals_rules.language.schema.forms import ID, NUMBER, Choice
from royals_rules.language.schema.step_form import steps_key
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Clause, Phrasing
from royals_rules.support import limits
from royals_rules.support.problems import refuse

_ME = "me"  # as the name of each player, it makes the steps that player's own


def _read_for_each(arguments: Arguments) -> dict[str, Any]:
    """Read the loop, whose name for each player is seen only in `where` and `do`."""
    members = [] if arguments.word("as") == _ME else [arguments.new_name(Type.PLAYER)]
    return {
        "among": arguments.word("among"),
        "name": arguments.word("as"),
        "where": arguments.number("where", *members, condition=True),
        "steps": arguments.steps("do", *members),
    }


def _for_each(routine: Routine, among: str, name: str, where: Expr | None, steps: Steps) -> None:
    """Emit a loop over the players who pass `where`."""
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
        routine.scoped(me=seat, hidden_card=None),
    ):
        routine.emit(Op.NOTIFY, Signal.PERFORMS, seat)
        routine.steps(steps)
    routine.emit(Op.NOTIFY, Signal.PERFORMS, routine.me)


def _describe_for_each(
    phrasing: Phrasing, among: str, name: str, where: Expr | None, steps: Steps
) -> Clause:
    """Word a loop over players. Steps that are each one's own are told about them."""
    inner = phrasing.about_them() if name == _ME else phrasing.calling(name, "player")
    who = phrasing.say(f"steps.each.{among}", filter=inner.filter(where, name))
    if name == _ME:
        return inner.leading("steps.each_their_own", steps, who=who)
    return inner.leading("steps.for_each", steps, who=inner.introduced(who, name))


define(
    Verb(
        name="for_each",
        help="Run steps once for each player, clockwise from `me`.",
        example="for_each: {among: opponents, do: [{lose: {amount: 1, who: player}}]}",
        keys=(
            steps_key("do", "The steps."),
            Key("among", Choice("everyone", "opponents"), "Which players.", "everyone"),
            Key("where", NUMBER, "Only those for whom this is true; it is tested for all first."),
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
            Key("times", NUMBER, "How many times, at most.", limits.REPEAT),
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
