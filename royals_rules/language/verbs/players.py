"""Verbs that change a player or a counter."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.schema.containers import Key
from royals_rules.language.schema.forms import ID, NUMBER, PLAYER
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.spelling import suggest
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.support.text import quote

_COUNTER = Key("counter", ID, "The counter.", "points")


def _who(default: str) -> Key:
    return Key("who", PLAYER, "The player.", default)


def _read_counter(a: Arguments) -> dict[str, Any]:
    id, vocabulary = a.word("counter"), a.context.declared.vocabulary
    each = [
        "points",
        *(name for name, fact in vocabulary.player_facts.items() if fact.form == "counter"),
    ]
    shared = [name for name, found in vocabulary.names.items() if found.form == "table_counter"]
    if id not in each + shared:
        raise a.fault(
            "counter",
            "unknown-name",
            f"{quote(id)} is not a counter",
            suggest(id, each + shared, "declare it under `counters`"),
        )
    if id in shared and a.written("who"):
        raise a.fault(
            "who",
            "conflicting-keys",
            f"{quote(id)} belongs to the table, not to a player",
            "remove `who`",
        )
    amount = a.number("amount") or a.number("value")
    return {
        "amount": amount,
        "counter": id,
        "who": a.target("who", Type.PLAYER) if id in each else None,
    }


def _define_counting(
    name: str, help: str, example: str, key: str, op: Op, negated: bool = False
) -> None:
    def emit(c: Routine, amount: Expr, counter: str, who: Expr | None) -> None:
        seat = targets.player(c, who) if who else c.constant(0)
        change = replace(amount, form="negate", args=(amount,)) if negated else amount
        c.emit(op, c.unit.counters[counter], seat, value(c, change))

    keys = (
        Key(key, NUMBER, "The number; it may be negative.", required=True),
        _COUNTER,
        _who("me"),
    )
    define(
        Verb(name, help, example, keys, _read_counter, emit, short=key if key == "amount" else "")
    )


_define_counting("gain", "Add to a counter.", "gain: 2", "amount", Op.GAIN)
_define_counting(
    "lose",
    "Take from a counter, which may go below 0.",
    "lose: {amount: 1, who: opponent}",
    "amount",
    Op.GAIN,
    negated=True,
)
_define_counting("set", "Set a counter.", "set: {value: 0}", "value", Op.SET)


def _define_aimed(name: str, help: str, default: str, emit: Any) -> None:
    define(
        Verb(
            name,
            help,
            f"{name}: {{who: left}}",
            (_who(default),),
            lambda a: {"who": a.target("who", Type.PLAYER)},
            emit,
        )
    )


def _protect(c: Routine, who: Expr) -> None:
    unprotected = (
        c.compute(Op.SUBTRACT, c.constant(-1), fixed(R.PROTECTED)) if who.is_chosen else None
    )
    c.emit(Op.PROTECT, targets.player(c, who, within=unprotected, guarded=False))


def _cancel(c: Routine, who: Expr) -> None:
    c.emit(Op.CANCEL, targets.player(c, who, within=fixed(R.WAITING)))


def _eliminate(c: Routine, who: Expr) -> None:
    c.emit(Op.ELIMINATE, targets.player(c, who))


_define_aimed(
    "protect", "Shield a player from the others' steps until the round ends.", "me", _protect
)
_define_aimed("cancel", "Skip a player's turn, if it has not begun.", "opponent", _cancel)
_define_aimed(
    "eliminate", "Put a player out of the game. The last player cannot be.", "opponent", _eliminate
)
define(
    Verb(
        "take_lead",
        "Become the lead.",
        "take_lead",
        (),
        lambda a: {},
        lambda c: c.emit(Op.TAKE_LEAD, c.me),
    )
)
