"""Verbs that run other steps."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Reason
from royals_rules.language.compiler import calls, targets
from royals_rules.language.compiler.assembler import Label, Register, fixed
from royals_rules.language.compiler.routine import Acting, Routine
from royals_rules.language.compiler.targets import Picker
from royals_rules.language.compiler.values import kind_of, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick, Steps
from royals_rules.language.schema.containers import ANY_VALUE, Key
from royals_rules.language.schema.forms import NUMBER, Formula
from royals_rules.language.schema.guesses import Guess
from royals_rules.language.schema.keys import TARGETED
from royals_rules.language.schema.step_form import steps_key
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Clause, Phrasing
from royals_rules.language.verbs.picks import pick_keys, read_pick
from royals_rules.support import limits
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
        if routine.rules.reveals_on_turn:
            played = routine.compute(Op.OF_PICK, fixed(R.CHARACTER), seat, routine.me)
            has_action = routine.compute(
                Op.EQUAL, played, routine.constant(R.NO_KIND)
            )  # it may have
        else:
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


def _read_play(arguments: Arguments) -> dict[str, Any]:
    """Read the pick of a character."""
    pick = read_pick(arguments)
    if pick.origin.holds != "characters":
        raise arguments.refuse(
            "card" if pick.card else "from", "type-mismatch", "verbs.not_playable"
        )
    arguments.bound[:] = [replace(name, hidden=False) for name in arguments.bound]
    return {"pick": pick}


def _require_playable(routine: Routine, kind: Register) -> None:
    """Give the step up if `me` may not play a kind of character now."""
    for id, character in routine.rules.characters.items():
        if not routine.unit.constant(character.playable):
            with (
                routine.scoped(),
                routine.only_if(routine.compute(Op.EQUAL, kind, routine.unit.kind(id))),
            ):
                is_playable = value(routine, character.playable, routine.me)
                routine.emit(Op.REQUIRE, is_playable, Reason.NO_CARD, routine.nothing)


def _play(routine: Routine, pick: Pick) -> None:
    """Emit the choice of a character, its move, and the call of its action."""
    if routine.plays == limits.PLAY_DEPTH:
        routine.emit(Op.REQUIRE, routine.constant(0), Reason.TOO_DEEP, routine.nothing)
        return
    aim, source = calls.Aim(routine), targets.end_of(routine, pick.origin)
    if source.group:
        targets.keep_offering(routine, source, pick)
    source.settle(routine, "from")
    if source.may_be_a_players:
        aim.at(source.zone)
    card = routine.result(pick.name)
    Picker(routine, pick, source, plays=True).one(
        card, source.zone, routine.nothing, routine.nothing
    )
    kind = routine.compute(Op.KIND_OF, card, routine.referee)
    _require_playable(routine, kind)
    routine.emit(Op.PLAY, card, routine.me)
    calls.perform_action(routine, Acting.OWN_ACTION, kind, card, is_played=True)


define(
    Verb(
        name="play",
        help="Play a character, as `playable` and `must_play` allow: it goes face up to `me.played`, becomes `me.character`, and its action runs.",
        example="play",
        keys=pick_keys("me.hand"),
        read=_read_play,
        emit=_play,
        aims=True,
        asks=True,
        plays=True,
        character_argument="pick",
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
            Key("if", NUMBER, "The condition.", required=True, editable=ANY_VALUE),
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


define(
    Verb(
        name="end_game",
        ends_game=True,
        help="Make this round the last.",
        example="end_game",
        emit=lambda routine: routine.emit(Op.END_GAME),
    )
)


define(
    Verb(
        name="end_round",
        help="Let nobody else take a turn in this round, phases included.",
        example="end_round",
        emit=lambda routine: routine.emit(Op.END_ROUND),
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
