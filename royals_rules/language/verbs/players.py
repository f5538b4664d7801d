"""Verbs that change a player."""

from __future__ import annotations

from functools import partial
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.schema.containers import Key
from royals_rules.language.schema.forms import NUMBER, PLAYER, Choice
from royals_rules.language.schema.guesses import A_NUMBER, ANYTHING, Guess
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Phrasing


def _who(default: str) -> Key:
    return Key("who", PLAYER, "The player.", default)


def _read_who(arguments: Arguments) -> dict[str, Any]:
    return {"who": arguments.target("who", Type.PLAYER)}


def _describe_aimed(key: str, phrasing: Phrasing, who: Expr) -> str:
    """Word a step that is aimed at a player, by the sentence `key.me` or `key.other`."""
    target = "me" if who.form == "me" else "other"
    return phrasing.say(f"{key}.{target}", who=phrasing.atom(who))


def _read_protect(arguments: Arguments) -> dict[str, Any]:
    """Read the player, and one way of saying how long it lasts."""
    args = _read_who(arguments) | {"rounds": arguments.number("rounds")}
    if args["rounds"] and arguments.written("until"):
        raise arguments.refuse("until", "conflicting-keys", "verbs.two_durations")
    return args | ({"until": arguments.word("until")} if arguments.written("until") else {})


def _protect(routine: Routine, who: Expr, rounds: Expr | None, until: str = "") -> None:
    """Emit protection. If the player is to be chosen, only the unprotected are offered."""
    unprotected = (
        routine.compute(Op.SUBTRACT, routine.constant(-1), fixed(R.PROTECTED))
        if who.is_chosen
        else None
    )
    seat = targets.player(routine, who, within=unprotected, guarded=False)
    if until:
        routine.emit(Op.PROTECT_UNTIL_TURN, seat)
    elif rounds:
        routine.emit(Op.PROTECT_FOR, seat, value(routine, rounds))
    else:
        routine.emit(Op.PROTECT, seat)


def _describe_protect(phrasing: Phrasing, who: Expr, rounds: Expr | None, until: str = "") -> str:
    """Word protection, with how long it lasts."""
    if until:
        return _describe_aimed("steps.protect_until_turn", phrasing, who)
    if rounds is None or phrasing.known(rounds) == 1:
        return _describe_aimed("steps.protect", phrasing, who)
    key = "steps.protect_for.me" if who.form == "me" else "steps.protect_for.another"
    return phrasing.with_number(
        rounds, lambda number: phrasing.say(key, who=phrasing.atom(who), rounds=number)
    )


def _cancel(routine: Routine, who: Expr) -> None:
    """Emit the loss of a turn. If the player is to be chosen, only those yet to act are offered."""
    routine.emit(Op.CANCEL, targets.player(routine, who, within=fixed(R.WAITING)))


def _eliminate(routine: Routine, who: Expr) -> None:
    routine.emit(Op.ELIMINATE, targets.player(routine, who))


define(
    Verb(
        name="protect",
        is_simple=True,
        help="Shield a player from the others' steps until the round ends.",
        example="protect: {who: left}",
        keys=(
            _who("me"),
            Key("rounds", NUMBER, "For so many rounds, of which this is the first."),
            Key(
                "until",
                Choice("next_turn").guessing(Guess(ANYTHING, "protect_until")),
                "In place of that: until the player's next turn begins.",
            ),
        ),
        read=_read_protect,
        emit=_protect,
        describe=_describe_protect,
        synonyms=("shield",),
        wrong_keys=(
            Guess("duration|turns|for|lasts", "protect_until"),
            Guess("from|against|verbs", "protect_from"),
        ),
        wrong_values=(Guess(A_NUMBER, "protect_rounds"),),
        asks=True,
        protects=True,
        rounds_argument="rounds",
    )
)
define(
    Verb(
        name="cancel",
        help="Skip a player's turn, if it has not begun.",
        example="cancel: {who: left}",
        keys=(_who("opponent"),),
        read=_read_who,
        emit=_cancel,
        describe=partial(_describe_aimed, "steps.cancel"),
        synonyms=("skip",),
        aims=True,
        asks=True,
    )
)
define(
    Verb(
        name="eliminate",
        help="Put a player out of the game. The last player cannot be.",
        example="eliminate: {who: left}",
        keys=(_who("opponent"),),
        read=_read_who,
        emit=_eliminate,
        describe=partial(_describe_aimed, "steps.eliminate"),
        synonyms=("kill",),
        aims=True,
        asks=True,
        eliminates=True,
        may_move_lead=True,
    )
)
define(
    Verb(
        name="take_lead",
        help="Become the lead.",
        example="take_lead",
        emit=lambda routine: routine.emit(Op.TAKE_LEAD, routine.me),
        may_move_lead=True,
    )
)
