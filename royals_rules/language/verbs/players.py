"""Verbs that change a player or a counter."""

from __future__ import annotations

from dataclasses import replace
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
from royals_rules.language.schema.forms import ID, NUMBER, PLAYER
from royals_rules.language.schema.guesses import A_NUMBER, SOMEONES, Guess, guessed_help
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.spelling import suggest
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Phrasing
from royals_rules.support.messages import Message

_COUNTER_ID = ID.guessing(
    Guess(r"(\w+\.)?priority", "priority_counter"),
    Guess(r"(?P<kind>\w+)\.value", "value_counter"),
    Guess(SOMEONES, "counter_of"),
)
_COUNTER = Key("counter", _COUNTER_ID, "The counter.", "points")


def _who(default: str) -> Key:
    return Key("who", PLAYER, "The player.", default)


def read_counter_id(arguments: Arguments, key: str) -> tuple[str, bool]:
    """Return the counter that a key names, and whether each player has one."""
    id, vocabulary = arguments.word(key), arguments.context.declared.vocabulary
    of_players = ["points"]
    of_players += [name for name, fact in vocabulary.player_facts.items() if fact.form == "counter"]
    of_table = [name for name, expr in vocabulary.names.items() if expr.form == "table_counter"]
    if id not in of_players + of_table:
        help = suggest(id, of_players + of_table, Message("verbs.unknown_counter.help"))
        help = guessed_help(_COUNTER_ID.guesses, id) or help
        raise arguments.refuse(key, "unknown-name", "verbs.unknown_counter", help=help, name=id)
    return id, id in of_players


def _read_counter(arguments: Arguments) -> dict[str, Any]:
    """Read a number, a counter and its player. `who` is None for a counter of the table."""
    id, is_per_player = read_counter_id(arguments, "counter")
    if not is_per_player and arguments.written("who"):
        raise arguments.refuse("who", "conflicting-keys", "verbs.table_counter", name=id)
    return {
        "amount": arguments.number("amount") or arguments.number("value"),
        "counter": id,
        "who": arguments.target("who", Type.PLAYER) if is_per_player else None,
    }


def _change_counter(op: Op, routine: Routine, amount: Expr, counter: str, who: Expr | None) -> None:
    """Emit `op`, which adds to a counter or sets it."""
    seat = targets.player(routine, who) if who else routine.constant(0)
    routine.emit(op, routine.unit.counters[counter], seat, value(routine, amount))


def _lose(routine: Routine, amount: Expr, counter: str, who: Expr | None) -> None:
    _change_counter(Op.GAIN, routine, replace(amount, form="negate", args=(amount,)), counter, who)


def _owned_counter(phrasing: Phrasing, counter: str, who: Expr | None) -> str:
    """Word a counter with its owner, as in "your coins"."""
    name = phrasing.counter_name(counter)
    if who is None:
        return phrasing.say("steps.table_counter", name=name)
    return phrasing.say("steps.own_counter", whose=phrasing.whose(who), name=name)


def _describe_counting(
    key: str, phrasing: Phrasing, amount: Expr, counter: str, who: Expr | None
) -> str:
    """Word a change to a counter: "gain 2 coins", or "add 1 to your coins" for want of a singular."""
    if who is None or (counter != "points" and phrasing.known(amount) in (1, -1)):
        owned = _owned_counter(phrasing, counter, who)
        return phrasing.say(f"{key}.counter", number=phrasing.atom(amount), counter=owned)
    return phrasing.say(
        f"{key}.me" if who.form == "me" else f"{key}.another",
        who=phrasing.atom(who),
        amount=phrasing.amount_of(amount, counter),
    )


def _describe_set(phrasing: Phrasing, amount: Expr, counter: str, who: Expr | None) -> str:
    owned = _owned_counter(phrasing, counter, who)
    return phrasing.say("steps.set", counter=owned, number=phrasing.term(amount))


def _counting_keys(number_key: str) -> tuple[Key, ...]:
    number = Key(number_key, NUMBER, "The number; it may be negative.", required=True)
    return number, _COUNTER, _who("me")


define(
    Verb(
        name="gain",
        help="Add to a counter.",
        example="gain: 2",
        keys=_counting_keys("amount"),
        read=_read_counter,
        emit=partial(_change_counter, Op.GAIN),
        describe=partial(_describe_counting, "steps.gain"),
        short="amount",
        synonyms=("add", "score", "get", "earn"),
        aims=True,
        asks=True,
    )
)
define(
    Verb(
        name="lose",
        help="Take from a counter, which may go below 0.",
        example="lose: {amount: 1, who: opponent}",
        keys=_counting_keys("amount"),
        read=_read_counter,
        emit=_lose,
        describe=partial(_describe_counting, "steps.lose"),
        short="amount",
        synonyms=("pay", "subtract"),
        aims=True,
        asks=True,
    )
)
define(
    Verb(
        name="set",
        help="Set a counter.",
        example="set: {value: 0}",
        keys=_counting_keys("value"),
        read=_read_counter,
        emit=partial(_change_counter, Op.SET),
        describe=_describe_set,
        aims=True,
        asks=True,
        sets_counter=True,
    )
)


def _read_who(arguments: Arguments) -> dict[str, Any]:
    return {"who": arguments.target("who", Type.PLAYER)}


def _describe_aimed(key: str, phrasing: Phrasing, who: Expr) -> str:
    """Word a step that is aimed at a player, by the sentence `key.me` or `key.other`."""
    target = "me" if who.form == "me" else "other"
    return phrasing.say(f"{key}.{target}", who=phrasing.atom(who))


def _protect(routine: Routine, who: Expr, rounds: Expr | None) -> None:
    """Emit protection. If the player is to be chosen, only the unprotected are offered."""
    unprotected = (
        routine.compute(Op.SUBTRACT, routine.constant(-1), fixed(R.PROTECTED))
        if who.is_chosen
        else None
    )
    seat = targets.player(routine, who, within=unprotected, guarded=False)
    if rounds:
        routine.emit(Op.PROTECT_FOR, seat, value(routine, rounds))
    else:
        routine.emit(Op.PROTECT, seat)


def _describe_protect(phrasing: Phrasing, who: Expr, rounds: Expr | None) -> str:
    """Word protection, with its rounds if it outlasts this one."""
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
        help="Shield a player from the others' steps until the round ends.",
        example="protect: {who: left}",
        keys=(_who("me"), Key("rounds", NUMBER, "For so many rounds, of which this is the first.")),
        read=lambda arguments: _read_who(arguments) | {"rounds": arguments.number("rounds")},
        emit=_protect,
        describe=_describe_protect,
        synonyms=("shield",),
        wrong_keys=(
            Guess("duration|until|turns|for|lasts", "protect_until"),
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
