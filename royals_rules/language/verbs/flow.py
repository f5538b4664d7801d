"""Verbs that run other steps."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler
from royals_rules.language.compiler import calls, targets
from royals_rules.language.compiler.assembler import Label, Register, fixed
from royals_rules.language.compiler.routine import Acting, Routine
from royals_rules.language.compiler.values import kind_of, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Steps
from royals_rules.language.schema.containers import Key
from royals_rules.language.schema.forms import ID, NUMBER, Formula
from royals_rules.language.schema.guesses import A_LIST, Guess
from royals_rules.language.schema.keys import TARGETED
from royals_rules.language.schema.step_form import steps_key
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.spelling import suggest
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Clause, Phrasing
from royals_rules.support.messages import Message
from royals_rules.support.problems import refuse


def _read_act(arguments: Arguments) -> dict[str, Any]:
    """Read whose action is performed. A kind of None is the player's own character."""
    if "character" not in arguments.nodes:
        return {"kind": None}
    kind = arguments.target("character", Type.KIND, Type.CARD)
    if kind.holds != "characters":
        raise arguments.refuse("character", "type-mismatch", "verbs.not_a_character")
    return {"kind": kind}


def _choose_performer(routine: Routine, kind: Expr) -> Register:
    """Emit the choice of a player whose character has an action, and return that character."""
    group = targets.candidates(routine, kind)
    with routine.each_player(group) as seat:
        played = routine.compute(Op.LOAD, fixed(R.CHARACTER), seat)
        has_action = routine.compute(Op.COPY, routine.constant(0))
        for id, character in routine.rules.characters.items():
            if character.action:
                is_this_one = routine.compute(Op.EQUAL, played, routine.unit.kind(id))
                routine.emit(Op.MAX, has_action, has_action, is_this_one)
        routine.emit(Op.KEEP, group, seat, has_action)
    return routine.compute(Op.LOAD, fixed(R.CHARACTER), targets.choose_among(routine, group, "who"))


def _act(routine: Routine, kind: Expr | None) -> None:
    """Emit a call of a character's action, unless that could go on for ever."""
    card = value(routine, kind) if kind and kind.type is Type.CARD else routine.constant(R.NO_CARD)
    if kind is None and routine.acting is Acting.OUTSIDE:
        own = routine.compute(Op.LOAD, fixed(R.CHARACTER), routine.me)
        calls.perform_action(routine, Acting.OWN_ACTION, own, card)
    elif kind and routine.acting is not Acting.BORROWED_ACTION:
        if kind.is_chosen:
            borrowed = _choose_performer(routine, kind)
        else:
            borrowed = kind_of(routine, kind, routine.referee)
        calls.perform_action(routine, Acting.BORROWED_ACTION, borrowed, card)


def _describe_act(phrasing: Phrasing, kind: Expr | None) -> str:
    if kind:
        return phrasing.say("steps.act.other", character=phrasing.atom(kind))
    return phrasing.say("steps.act.me")


define(
    Verb(
        name="act",
        help="Perform your character's action, or another's. Inside another's, `act` does nothing.",
        example="act: left.character",
        keys=(
            Key(
                "character",
                Formula(Message("schema.record.character")).guessing(
                    Guess(r"\{\}", "act_for_another")
                ),
                "An id, `P.character` or a named character card.",
            ),
        ),
        read=_read_act,
        emit=_act,
        describe=_describe_act,
        short="character",
        long=False,
        asks=True,
        character_argument="kind",
    )
)


def _if(routine: Routine, condition: Expr, then: Steps, otherwise: Steps) -> None:
    """Emit a test and its two branches."""
    end = Label()
    with routine.only_if(value(routine, condition)):
        routine.steps(then)
        if otherwise:
            routine.emit(Op.JUMP, end)
    routine.steps(otherwise)
    routine.mark(end)


def _describe_if(phrasing: Phrasing, condition: Expr, then: Steps, otherwise: Steps) -> Clause:
    clause = phrasing.leading("steps.if", then, condition=phrasing.truth(condition))
    return (
        replace(clause, sequel=phrasing.leading("steps.else", otherwise)) if otherwise else clause
    )


define(
    Verb(
        name="if",
        help="Run steps if something is true. `then` and `else` stand beside `if`, not inside it.",
        example="{if: round == rounds, then: [{gain: 3}], else: [{gain: 1}]}",
        keys=(
            Key("if", NUMBER, "The condition.", required=True),
            steps_key("then", "The steps to run if it is true."),
            steps_key("else", "The steps to run if not.", required=False),
        ),
        read=lambda arguments: {
            "condition": arguments.number("if", condition=True),
            "then": arguments.steps("then"),
            "otherwise": arguments.steps("else"),
        },
        emit=_if,
        describe=_describe_if,
        condition_argument="condition",
        keys_beside=True,
        synonyms=("when",),
    )
)


def _read_do(arguments: Arguments) -> dict[str, Any]:
    """Read the id of a named action, which must be declared."""
    id, actions = arguments.word("action"), arguments.context.declared.actions
    if id not in actions:
        help = suggest(id, actions, Message("verbs.unknown_action.help"))
        raise arguments.refuse("action", "unknown-name", "verbs.unknown_action", help=help, name=id)
    return {"action": id}


def _do(routine: Routine, action: str) -> None:
    """Emit the named action's steps in place."""
    with routine.handler(Handler("action", action)):
        routine.steps(routine.rules.actions[action].steps)


def _describe_do(phrasing: Phrasing, action: str) -> str:
    return phrasing.say("steps.do", name=phrasing.action_name(action))


define(
    Verb(
        name="do",
        help="Run a named action, which sees none of its caller's names.",
        example="do: my_action",
        keys=(
            Key(
                "action",
                ID.guessing(Guess(A_LIST, "do_list")),
                "Its id under `actions`.",
                required=True,
            ),
        ),
        read=_read_do,
        emit=_do,
        describe=_describe_do,
        short="action",
        long=False,
        action_argument="action",
    )
)
define(
    Verb(
        name="end_game",
        help="Make this round the last.",
        example="end_game",
        emit=lambda routine: routine.emit(Op.END_GAME),
    )
)


def _read_prevent(arguments: Arguments) -> dict[str, Any]:
    """Refuse the step anywhere but in a `targeted` trigger."""
    if arguments.context.moment != TARGETED:
        raise refuse(arguments.place, "misplaced-step", "verbs.nothing_to_prevent")
    return {}


def _prevent(routine: Routine) -> None:
    assert routine.prevented
    routine.emit(Op.PREVENT, routine.prevented, routine.me)


define(
    Verb(
        name="prevent",
        help="In a `targeted` trigger: make the step that is aimed at `me` do nothing.",
        example="prevent",
        read=_read_prevent,
        emit=_prevent,
        synonyms=("block", "counter", "negate"),
        wrong_values=(Guess(r"\w+|\[\]", "bare_prevent"),),
    )
)
