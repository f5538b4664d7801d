"""Verbs that run a named action, and that end one."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, NamedTuple

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import Label, Register, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import kind_of, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Action, Steps, walk
from royals_rules.language.schema.containers import Key, MapOf
from royals_rules.language.schema.forms import ID, NUMBER, PLAYER
from royals_rules.language.schema.guesses import A_LIST, Guess
from royals_rules.language.schema.step_form import steps_key
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.spelling import suggest
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Clause, Phrasing
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse


class Argument(NamedTuple):
    """A value that a call gives to an action."""

    name: str
    value: Expr


def _read_arguments(arguments: Arguments, action: str) -> list[Argument]:
    """Read a value for each name in the action's `with`."""
    context, given = arguments.context, arguments.nodes["with"].entries()
    wanted = context.declared.parameters[action]
    for name, node in given.items():
        if name not in wanted:
            help = suggest(name, wanted, Message("verbs.unknown_argument.help", name=name))
            raise refuse(
                node.label,
                "unknown-key",
                "verbs.unknown_argument",
                help=help,
                name=name,
                action=action,
            )
    if missing := [name for name in wanted if name not in given]:
        raise arguments.refuse(
            "with", "missing-key", "verbs.missing_argument", name=missing[0], action=action
        )
    if any(node.faulty for node in given.values()):
        raise VariantError([])
    values = {}
    for name in wanted:
        expr = context.expression(given[name], Type.NUMBER, Type.PLAYER, Type.CARD, Type.KIND)
        values[name] = replace(expr, hidden=any(part.hidden for part in expr.walk()))
    context.declared.calls.append((action, values))
    return [Argument(*each) for each in values.items()]


def _read_do(arguments: Arguments) -> dict[str, Any]:
    """Read the id of a named action, which must be declared, and those other keys that are given."""
    id, actions = arguments.word("action"), arguments.context.declared.parameters
    if id not in actions:
        help = suggest(id, actions, Message("verbs.unknown_action.help"))
        raise arguments.refuse("action", "unknown-name", "verbs.unknown_action", help=help, name=id)
    by = arguments.target("by", Type.PLAYER) if arguments.written("by") else None
    optional = {
        "given": _read_arguments(arguments, id),
        "by": by if by and by.form != "me" else None,
        "then": arguments.steps("then"),
        "otherwise": arguments.steps("else"),
    }
    return {"action": id} | {key: each for key, each in optional.items() if each}


def _passed(routine: Routine, action: Action, given: Sequence[Argument]) -> dict[str, Register]:
    """Emit the arguments, as they are at the call."""
    names = {}
    for parameter, (name, expr) in zip(action.parameters, given, strict=True):
        as_kind = parameter.type is Type.KIND
        names[name] = routine.compute(
            Op.COPY, kind_of(routine, expr, routine.referee) if as_kind else value(routine, expr)
        )
    return names


def _run(routine: Routine, action: Action, seat: Register | None) -> Register | None:
    """Emit an action's steps in place. Return whether it has succeeded, if it can fail."""
    can_fail, failed = any(step.definition.fails for step in walk(action.steps)), Label()
    has_succeeded = routine.compute(Op.COPY, routine.constant(0)) if can_fail else None
    # A `fail` may jump out of steps that follow from somebody's answer.
    restores = can_fail and routine.unit.has_consent
    willing = routine.compute(Op.COPY, fixed(R.WILLING)) if restores else None
    with (
        routine.consenting(None) if seat else nullcontext(),
        routine.handler(Handler("action", action.id)),
        routine.as_their_own(seat) if seat else nullcontext(),
        routine.scoped(failed=failed),
    ):
        routine.steps(action.steps)
        if has_succeeded:
            routine.emit(Op.COPY, has_succeeded, routine.constant(1))
        routine.mark(failed)
    if willing:
        routine.emit(Op.COPY, fixed(R.WILLING), willing)
    return has_succeeded


def _do(
    routine: Routine,
    action: str,
    given: Sequence[Argument] = (),
    by: Expr | None = None,
    then: Steps = (),
    otherwise: Steps = (),
) -> None:
    """Emit a call of a named action, and what follows from its success or its failure."""
    called, seat, end = routine.rules.actions[action], None, Label()
    if by:
        seat = routine.compute(Op.COPY, targets.player(routine, by, "by", guarded=False))
        targets.require_askable(routine, seat)
        routine.own_up()
    with (
        routine.scoped(names=routine.names | _passed(routine, called, given))
        if given
        else nullcontext()
    ):
        has_succeeded = _run(routine, called, seat)
    if not has_succeeded:
        routine.steps(then)
        return
    with routine.only_if(has_succeeded):
        routine.steps(then)
        routine.emit(Op.JUMP, end)
    routine.steps(otherwise)
    routine.mark(end)


def _describe_do(
    phrasing: Phrasing,
    action: str,
    given: Sequence[Argument] = (),
    by: Expr | None = None,
    then: Steps = (),
    otherwise: Steps = (),
) -> Clause:
    """Word a call, with a further sentence for each outcome that has steps."""
    name = phrasing.action_name(action)
    text = (
        phrasing.say("steps.do_by", name=name, who=phrasing.atom(by))
        if by
        else phrasing.say("steps.do", name=name)
    )
    for argument in given:
        text = phrasing.say(
            "steps.do_with",
            clause=text,
            name=phrasing.label(argument.name),
            value=phrasing.term(argument.value),
        )
    outcomes = phrasing.leading("steps.if_fails", otherwise) if otherwise else None
    if then:
        outcomes = replace(phrasing.leading("steps.if_succeeds", then), sequel=outcomes)
    return Clause(text, sequel=outcomes)


define(
    Verb(
        name="do",
        help="Run a named action, which sees only the names that `with` gives it.",
        example="do: my_action",
        keys=(
            Key(
                "action",
                ID.guessing(Guess(A_LIST, "do_list")),
                "Its id under `actions`.",
                required=True,
            ),
            Key("with", MapOf(NUMBER), "A value for each of its arguments.", default={}),
            Key(
                "by",
                PLAYER,
                "The player who performs it, and is `me` inside it.",
                "me",
                synonyms=("who",),
            ),
            steps_key("then", "The steps to run unless it fails.", required=False),
            steps_key("else", "The steps to run if it does.", required=False),
        ),
        read=_read_do,
        emit=_do,
        describe=_describe_do,
        short="action",
        asks=True,
        action_argument="action",
    )
)


def _read_fail(arguments: Arguments) -> dict[str, Any]:
    """Refuse the step outside a named action."""
    if not arguments.context.in_action:
        raise refuse(arguments.place, "misplaced-step", "verbs.nothing_to_fail")
    return {}


def _fail(routine: Routine) -> None:
    assert routine.failed
    routine.emit(Op.JUMP, routine.failed)


define(
    Verb(
        name="fail",
        help="End the named action that it is in, at once. Its caller's `else` runs in place of `then`.",
        example="fail",
        read=_read_fail,
        emit=_fail,
        synonyms=("return", "abort"),
        fails=True,
    )
)
