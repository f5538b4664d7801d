"""Verbs whose effect comes later, or lasts."""

from __future__ import annotations

from typing import Any

from royals_rules.bytecode.opcodes import Op
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import kind_of, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Steps
from royals_rules.language.schema.containers import ANY_VALUE, Key
from royals_rules.language.schema.forms import NUMBER, PLAYER, Choice, Formula
from royals_rules.language.schema.guesses import Guess
from royals_rules.language.schema.keys import LATER_EVENTS, WRONG_EVENTS
from royals_rules.language.schema.step_form import steps_key
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Clause, Phrasing
from royals_rules.support.messages import Message

_EVENT = Choice(*LATER_EVENTS).guessing(
    *WRONG_EVENTS,
    Guess("next_round|next_turn|next|turn", "next_round"),
    Guess("targeted|card_lost|card_gained", "later_event"),
)


def _read_later(arguments: Arguments) -> dict[str, Any]:
    """Read the event and the steps, which see none of the names around them."""
    when = arguments.word("when")
    return {"when": when, "steps": arguments.context.afresh(when).steps(arguments.nodes["do"])}


def _later(routine: Routine, when: str, steps: Steps) -> None:
    """Emit the queueing of the steps. They are compiled where their event is."""
    agenda = routine.unit.agendas[when]
    routine.emit(Op.POSTPONE, agenda.queue, agenda.number(routine.site.step), routine.me)


def _describe_later(phrasing: Phrasing, when: str, steps: Steps) -> Clause:
    return phrasing.leading("steps.later", steps, when=phrasing.next_moment(when))


define(
    Verb(
        name="later",
        help="Run steps once, for the same `me`, at the next such event. They see no earlier names.",
        example="later: {when: round_end, do: [{gain: 3}]}",
        keys=(
            Key("when", _EVENT, "The event.", required=True, synonyms=("at", "on", "event")),
            steps_key("do", "The steps."),
        ),
        read=_read_later,
        emit=_later,
        describe=_describe_later,
        synonyms=("delay", "next_round"),
        wrong_keys=(
            Guess("then|steps", means="do"),
            Guess("rounds|in|after|delay", "later_rounds", covers=("when",)),
        ),
        event_argument="when",
    )
)


def _shift_priority(routine: Routine, amount: Expr, who: Expr) -> None:
    seat = targets.player(routine, who)
    routine.emit(Op.SHIFT, seat, value(routine, amount))


def _describe_shift(phrasing: Phrasing, amount: Expr, who: Expr) -> str:
    """Word a shift. A known one lowers or raises, so that it needs no sign."""
    whose, number = phrasing.whose(who), phrasing.known(amount)
    if number is None:
        return phrasing.say("steps.shift_priority.add", whose=whose, amount=phrasing.term(amount))
    way = "lower" if number < 0 else "raise"
    return phrasing.say(f"steps.shift_priority.{way}", whose=whose, amount=abs(number))


define(
    Verb(
        name="shift_priority",
        help="Add to a player's priority, at the next reveal only.",
        example="shift_priority: -3",
        keys=(
            Key(
                "amount",
                NUMBER,
                "The number; it may be negative.",
                required=True,
                synonyms=("by", "value"),
                editable=ANY_VALUE,
            ),
            Key("who", PLAYER, "The player.", "me"),
        ),
        read=lambda arguments: {
            "amount": arguments.number("amount"),
            "who": arguments.target("who", Type.PLAYER),
        },
        emit=_shift_priority,
        describe=_describe_shift,
        short="amount",
        aims=True,
        asks=True,
        shifts_priority=True,
    )
)


def _read_revalue(arguments: Arguments) -> dict[str, Any]:
    """Read the kind of score card, or a card that stands for its kind, and its new value."""
    kind = arguments.context.expression(arguments.nodes["kind"], Type.KIND, Type.CARD)
    if kind.holds != "score_cards":
        raise arguments.refuse("kind", "type-mismatch", "verbs.not_a_score_card")
    return {"kind": kind, "worth": arguments.number("value")}


def _revalue(routine: Routine, kind: Expr, worth: Expr) -> None:
    face = kind_of(routine, kind, routine.referee)
    routine.emit(Op.REVALUE, face, value(routine, worth), routine.me)


def _describe_revalue(phrasing: Phrasing, kind: Expr, worth: Expr) -> str:
    key = "steps.revalue.kind" if kind.form == "kind" else "steps.revalue.like"
    return phrasing.say(key, kind=phrasing.atom(kind), worth=phrasing.term(worth))


define(
    Verb(
        name="revalue",
        help="Change what every score card of a kind is worth, from now on.",
        example="revalue: {kind: gold, value: 5}",
        keys=(
            Key(
                "kind",
                Formula(Message("schema.record.score_card")),
                "An id, or a named card.",
                required=True,
                synonyms=("card",),
            ),
            Key(
                "value",
                NUMBER,
                "Its new value.",
                required=True,
                synonyms=("amount", "to", "worth"),
                editable=ANY_VALUE,
            ),
        ),
        read=_read_revalue,
        emit=_revalue,
        describe=_describe_revalue,
        synonyms=("set_value", "change_value", "devalue"),
        wrong_keys=(Guess(r"\w+", "revalue_keys", covers=("kind", "value")),),
        revalues=True,
    )
)
