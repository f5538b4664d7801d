"""Verbs that run other steps."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Handler
from royals_rules.bytecode.signals import Question
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import Label, Register, fixed
from royals_rules.language.compiler.routine import BORROWED_ACTION, OUTSIDE, OWN_ACTION, Routine
from royals_rules.language.compiler.values import keep_where, kind_of, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Steps
from royals_rules.language.schema.containers import Key, MapOf
from royals_rules.language.schema.forms import ID, NUMBER, Choice, Formula
from royals_rules.language.schema.step_form import STEPS
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.spelling import suggest
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.support import limits
from royals_rules.support.problems import refusal
from royals_rules.support.text import quote


def _steps_key(name: str, help: str, required: bool = True) -> Key:
    return Key(name, STEPS, help, required=required)


def _read_act(a: Arguments) -> dict[str, Any]:
    if "character" not in a.nodes:
        return {"kind": None}
    kind = a.target("character", Type.KIND, Type.CARD)
    if kind.holds != "characters":
        raise a.fault(
            "character",
            "type-mismatch",
            "only a character has an action",
            "name one, as in `act: left.character`",
        )
    return {"kind": kind}


def _choose_performer(c: Routine, kind: Expr) -> Register:
    """The character of a chosen player, among those whose character has an action."""
    group = targets.candidates(c, kind)
    with c.each_player(group) as seat:
        played, acts = (
            c.compute(Op.LOAD, fixed(R.CHARACTER), seat),
            c.compute(Op.COPY, c.constant(0)),
        )
        for id, character in c.rules.characters.items():
            if character.action:
                c.emit(
                    Op.MAX,
                    acts,
                    acts,
                    c.compute(Op.EQUAL, played, c.constant(c.unit.layout.kind_number[id])),
                )
        c.emit(Op.KEEP, group, seat, acts)
    return c.compute(Op.LOAD, fixed(R.CHARACTER), targets.choose_among(c, group, "who"))


def _act(c: Routine, kind: Expr | None) -> None:
    card = value(c, kind) if kind and kind.type is Type.CARD else c.constant(R.NO_CARD)
    if kind is None and c.acting == OUTSIDE:
        c.unit.act(c, OWN_ACTION, c.compute(Op.LOAD, fixed(R.CHARACTER), c.me), card)
    elif kind and c.acting != BORROWED_ACTION:
        c.unit.act(
            c,
            BORROWED_ACTION,
            _choose_performer(c, kind) if kind.is_chosen else kind_of(c, kind, c.referee),
            card,
        )


define(
    Verb(
        "act",
        "Perform your character's action, or another's. Inside another's, `act` does nothing.",
        "act: left.character",
        (
            Key(
                "character",
                Formula("a character"),
                "An id, `P.character` or a named character card.",
            ),
        ),
        _read_act,
        _act,
        short="character",
        long=False,
    )
)


def _branch(c: Routine, question: Question, options: dict[str, Steps]) -> None:
    answer, starts, end = c.temp(), [Label() for _ in options], Label()
    with c.scoped(site=replace(c.site, labels=tuple(options))):
        c.emit(
            Op.CHOOSE_NUMBER,
            answer,
            c.constant(0),
            c.constant(len(options) - 1),
            c.me,
            question,
            end,
        )
    c.emit(Op.SWITCH, answer)
    for start in starts:
        c.emit(Op.JUMP, start)
    for start, steps in zip(starts, options.values(), strict=True):
        c.mark(start)
        c.steps(steps)
        c.emit(Op.JUMP, end)
    c.mark(end)


def _read_one_of(a: Arguments) -> dict[str, Any]:
    options = a.nodes["options"].entries()
    if not 1 <= len(options) <= limits.NUMBER_OPTIONS:
        raise refusal(
            a.place,
            "limit-options",
            f"`one_of` takes from 1 to {limits.NUMBER_OPTIONS} labels",
            "write each as `label: [steps]`",
        )
    return {"options": {label: a.context.steps(node) for label, node in options.items()}}


define(
    Verb(
        "one_of",
        "Choose a label, and run its steps.",
        "one_of: {safe: [{gain: 1}], bold: [draw]}",
        (Key("options", MapOf(STEPS), "Each label, with its steps.", required=True),),
        _read_one_of,
        lambda c, options: _branch(c, Question.LABEL, options),
        short="options",
        long=False,
    )
)
define(
    Verb(
        "may",
        "Answer `yes` or `no` to running the steps.",
        "may: [steal]",
        (_steps_key("steps", "What may be done."),),
        lambda a: {"steps": a.steps("steps")},
        lambda c, steps: _branch(c, Question.MAY, {"yes": steps, "no": ()}),
        short="steps",
        long=False,
    )
)


def _if(c: Routine, condition: Expr, then: Steps, otherwise: Steps) -> None:
    end = Label()
    with c.only_if(value(c, condition)):
        c.steps(then)
        if otherwise:
            c.emit(Op.JUMP, end)
    c.steps(otherwise)
    c.mark(end)


define(
    Verb(
        "if",
        "Run steps if something is true. `then` and `else` stand beside `if`, not inside it.",
        "{if: round == rounds, then: [{gain: 3}], else: [{gain: 1}]}",
        (
            Key("if", NUMBER, "The condition.", required=True),
            _steps_key("then", "The steps to run if it is true."),
            _steps_key("else", "The steps to run if not.", False),
        ),
        lambda a: {
            "condition": a.number("if", condition=True),
            "then": a.steps("then"),
            "otherwise": a.steps("else"),
        },
        _if,
        keys_beside=True,
    )
)


def _read_for_each(a: Arguments) -> dict[str, Any]:
    member = a.new_name(Type.PLAYER)
    return {
        "among": a.word("among"),
        "name": member.name,
        "where": a.number("where", member, condition=True),
        "steps": a.steps("do", member),
    }


def _for_each(c: Routine, among: str, name: str, where: Expr | None, steps: Steps) -> None:
    group = c.compute(Op.PLAYERS, c.me, among == "opponents")
    keep_where(c, group, name, where)
    with c.each_player(group, c.me) as seat, c.naming(name, seat):
        c.steps(steps)


define(
    Verb(
        "for_each",
        "Run steps once for each player, clockwise from `me`, who stays `me`.",
        "for_each: {among: opponents, do: [{lose: {amount: 1, who: player}}]}",
        (
            _steps_key("do", "The steps."),
            Key("among", Choice("everyone", "opponents"), "Which players.", "everyone"),
            Key("where", NUMBER, "Only those for whom this is true; it is tested for all first."),
            Key("as", ID, "The name for each, inside `where` and `do`.", "player"),
        ),
        _read_for_each,
        _for_each,
    )
)


def _repeat(c: Routine, times: Expr, steps: Steps) -> None:
    known = c.unit.constant(times)
    left = c.compute(Op.MIN, value(c, times), c.constant(limits.REPEAT))
    with c.loop(Op.COUNT_DOWN, left, times=limits.REPEAT if known is None else max(known, 0)):
        c.steps(steps)


define(
    Verb(
        "repeat",
        "Run steps several times.",
        "repeat: {times: 2, do: [steal]}",
        (Key("times", NUMBER, "How many times.", required=True), _steps_key("do", "The steps.")),
        lambda a: {"times": a.number("times"), "steps": a.steps("do")},
        _repeat,
    )
)


def _read_do(a: Arguments) -> dict[str, Any]:
    id, actions = a.word("action"), a.context.declared.actions
    if id not in actions:
        raise a.fault(
            "action",
            "unknown-name",
            f"{quote(id)} is not a named action",
            suggest(id, actions, "declare it under `actions`"),
        )
    return {"action": id}


def _do(c: Routine, action: str) -> None:
    with c.handler(Handler("action", action)):
        c.steps(c.rules.actions[action].steps)


define(
    Verb(
        "do",
        "Run a named action, which sees none of its caller's names.",
        "do: my_action",
        (Key("action", ID, "Its id under `actions`.", required=True),),
        _read_do,
        _do,
        short="action",
        long=False,
    )
)
define(
    Verb(
        "end_game",
        "Make this round the last.",
        "end_game",
        (),
        lambda a: {},
        lambda c: c.emit(Op.END_GAME),
    )
)
