"""Verbs that change a counter."""

from dataclasses import replace
from functools import partial
from typing import Any

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Reason
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import Register
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import counter_value, kind_of, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.schema.containers import FROM_1, Key
from royals_rules.language.schema.forms import ID, NUMBER, PLAYER, Formula
from royals_rules.language.schema.guesses import SOMEONES, Guess, guessed_help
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
_AMOUNT = Key("amount", NUMBER, "How much.", required=True, editable=FROM_1)
_ON = Key(
    "on",
    Formula(Message("schema.record.character")),
    "For a counter that each character has: whose.",
)


def read_counter(arguments: Arguments, key: str, holds_numbers: bool = True) -> Expr:
    """Return the counter that a key names, as an expression that lacks its owner."""
    id, vocabulary = arguments.word(key), arguments.context.declared.vocabulary
    known = {
        name: pattern
        for names in (vocabulary.card_facts, vocabulary.names, vocabulary.player_facts)
        for name, pattern in names.items()
        if pattern.form == "points" or pattern.form.endswith("counter")
    }
    if id not in known:
        help = suggest(id, known, Message("verbs.unknown_counter.help"))
        help = guessed_help(_COUNTER_ID.guesses, id) or help
        raise arguments.refuse(key, "unknown-name", "verbs.unknown_counter", help=help, name=id)
    if holds_numbers and known[id].holds:
        raise arguments.refuse(key, "type-mismatch", "verbs.holds_a_kind", name=id)
    return replace(known[id], place=arguments.place)


def is_each_players(counter: Expr) -> bool:
    """Return whether each player has one of a counter."""
    return counter.form in ("points", "counter")


def _read_owner(arguments: Arguments, counter: Expr) -> dict[str, Any]:
    """Read whose counter is meant: `who` is a player or None, and `on` is a character."""
    is_on_cards = counter.form == "character_counter"
    if is_on_cards != arguments.written("on"):
        code, key = (
            ("missing-key", "needs_on") if is_on_cards else ("conflicting-keys", "needless_on")
        )
        raise arguments.refuse("on", code, f"verbs.{key}", name=counter.name)
    if is_each_players(counter):
        return {"who": arguments.target("who", Type.PLAYER)}
    if arguments.written("who"):
        raise arguments.refuse("who", "conflicting-keys", "verbs.table_counter", name=counter.name)
    on = {"on": arguments.context.kind(arguments.nodes["on"], "characters")} if is_on_cards else {}
    return {"who": None, **on}


def _read_change(key: str, arguments: Arguments) -> dict[str, Any]:
    """Read a counter, its owner and what is under `key`: a number, or the kind that it is to hold."""
    counter = read_counter(arguments, "counter", holds_numbers=key == "amount")
    amount = (
        arguments.context.kind(arguments.nodes[key], counter.holds)
        if counter.holds
        else arguments.number(key)
    )
    return {"amount": amount, "counter": counter.name, **_read_owner(arguments, counter)}


def _count(
    routine: Routine, op: Op, counter: str, index: Register, number: Register, source: Expr
) -> None:
    """Emit `op`, which adds to a counter or sets it. `source` is what the number comes from."""
    row = routine.unit.counters[counter]
    if routine.unit.counter_rows[counter].is_secret:
        is_seen = not routine.rules.reads_secret(source)
        routine.emit(Op.COUNT_SECRETLY, row, index, number, op is Op.SET, is_seen)
    else:
        routine.emit(op, row, index, number)


def _change(
    op: Op, routine: Routine, amount: Expr, counter: str, who: Expr | None, on: Expr | None = None
) -> None:
    """Emit a change to the counter of a player, of a character or of the table."""
    if on:
        kind, first = kind_of(routine, on, routine.referee), len(routine.rules.score_cards)
        is_a_kind = routine.compute(Op.LESS, routine.constant(R.NO_KIND), kind)
        routine.emit(Op.REQUIRE, is_a_kind, Reason.NO_CARD, routine.nothing)
        index = routine.compute(Op.SUBTRACT, kind, routine.constant(first))
    else:
        index = targets.player(routine, who) if who else routine.constant(0)
    _count(routine, op, counter, index, kind_of(routine, amount, routine.referee), amount)


def _lose(routine: Routine, amount: Expr, **where: Any) -> None:
    _change(Op.GAIN, routine, replace(amount, form="negate", args=(amount,)), **where)


def _owned(phrasing: Phrasing, counter: str, who: Expr | None, on: Expr | None = None) -> str:
    """Word a counter with its owner, as in "your coins"."""
    name = phrasing.counter_name(counter)
    if on:
        return phrasing.say("value.character_counter", name=name, a=phrasing.atom(on))
    if who is None:
        return phrasing.say("steps.table_counter", name=name)
    return phrasing.say("steps.own_counter", whose=phrasing.whose(who), name=name)


def _has_no_singular(phrasing: Phrasing, amount: Expr, counter: str) -> bool:
    return counter != "points" and phrasing.known(amount) in (1, -1)


def _describe_counting(
    key: str,
    phrasing: Phrasing,
    amount: Expr,
    counter: str,
    who: Expr | None,
    on: Expr | None = None,
) -> str:
    """Word a change to a counter: "gain 2 coins", or "add 1 to your coins" for want of a singular."""
    if who is None or _has_no_singular(phrasing, amount, counter):
        owned = _owned(phrasing, counter, who, on)
        return phrasing.say(f"{key}.counter", number=phrasing.atom(amount), counter=owned)
    return phrasing.say(
        f"{key}.me" if who.form == "me" else f"{key}.another",
        who=phrasing.atom(who),
        amount=phrasing.amount_of(amount, counter),
    )


def _describe_set(phrasing: Phrasing, amount: Expr, **where: Any) -> str:
    return phrasing.say(
        "steps.set", counter=_owned(phrasing, **where), number=phrasing.term(amount)
    )


def _counting_keys(number_key: str) -> tuple[Key, ...]:
    number = Key(
        number_key, NUMBER, "The number; it may be negative.", required=True, editable=FROM_1
    )
    return number, _COUNTER, Key("who", PLAYER, "The player.", "me"), _ON


define(
    Verb(
        name="gain",
        is_simple=True,
        help="Add to a counter.",
        example="gain: 2",
        keys=_counting_keys("amount"),
        read=partial(_read_change, "amount"),
        emit=partial(_change, Op.GAIN),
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
        is_simple=True,
        help="Take from a counter, which may go below 0.",
        example="lose: {amount: 1, who: opponent}",
        keys=_counting_keys("amount"),
        read=partial(_read_change, "amount"),
        emit=_lose,
        describe=partial(_describe_counting, "steps.lose"),
        short="amount",
        synonyms=("subtract",),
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
        read=partial(_read_change, "value"),
        emit=partial(_change, Op.SET),
        describe=_describe_set,
        aims=True,
        asks=True,
        sets_counter=True,
    )
)


def _read_players_counter(arguments: Arguments) -> Expr:
    """Return the counter of a payment or a transfer, which each player must have."""
    counter = read_counter(arguments, "counter")
    if not is_each_players(counter):
        raise arguments.refuse(
            "counter", "type-mismatch", "verbs.not_a_players_counter", name=counter.name
        )
    return counter


def _read_pay(arguments: Arguments) -> dict[str, Any]:
    """Read a price. `is_affordable` lets a choice leave out an option that begins with it."""
    counter, amount = _read_players_counter(arguments), arguments.number("amount")
    assert amount
    mine = replace(counter, args=(arguments.context.declared.vocabulary.names["me"],))
    return {
        "amount": amount,
        "counter": counter.name,
        "taker": arguments.target("to", Type.PLAYER) if "to" in arguments.nodes else None,
        "is_affordable": Expr(">=", Type.NUMBER, arguments.place, args=(mine, amount)),
    }


def _hand_over(
    routine: Routine,
    counter: str,
    giver: Register,
    taker: Register | None,
    number: Register,
    amount: Expr,
) -> None:
    """Emit the move of so much of a counter, or of none if that is below 0."""
    number = routine.compute(Op.MAX, number, routine.constant(0))
    _count(
        routine,
        Op.GAIN,
        counter,
        giver,
        routine.compute(Op.SUBTRACT, routine.constant(0), number),
        amount,
    )
    if taker:
        _count(routine, Op.GAIN, counter, taker, number, amount)


def _pay(
    routine: Routine, amount: Expr, counter: str, taker: Expr | None, is_affordable: Expr
) -> None:
    """Emit a payment. Protection keeps nobody from being paid."""
    routine.emit(Op.REQUIRE, value(routine, is_affordable), Reason.CANNOT_PAY, routine.nothing)
    seat = targets.addressee(routine, taker, "to") if taker else None
    _hand_over(routine, counter, routine.me, seat, value(routine, amount), amount)


def _handed_over(phrasing: Phrasing, amount: Expr, counter: str, key_for_one: str) -> str:
    """Word an amount that changes hands: "2 coins", or "1 of your coins" for want of a singular."""
    if not _has_no_singular(phrasing, amount, counter):
        return phrasing.amount_of(amount, counter)
    return phrasing.say(
        key_for_one, number=phrasing.atom(amount), name=phrasing.counter_name(counter)
    )


def _describe_pay(
    phrasing: Phrasing, amount: Expr, counter: str, taker: Expr | None, is_affordable: Expr
) -> str:
    return phrasing.say(
        "steps.pay_to" if taker else "steps.pay",
        amount=_handed_over(phrasing, amount, counter, "amounts.one_of_own"),
        who=phrasing.atom(taker) if taker else "",
    )


define(
    Verb(
        name="pay",
        help="Pay a price. If you have less, nothing is paid and the rest of the list is skipped.",
        example="pay: 2",
        keys=(_AMOUNT, _COUNTER, Key("to", PLAYER, "The player who gets it, if anyone does.")),
        read=_read_pay,
        emit=_pay,
        describe=_describe_pay,
        short="amount",
        synonyms=("spend", "cost", "buy"),
        asks=True,
        pays=True,
    )
)


def _read_transfer(arguments: Arguments) -> dict[str, Any]:
    return {
        "amount": arguments.number("amount"),
        "counter": _read_players_counter(arguments).name,
        "giver": arguments.target("from", Type.PLAYER),
        "taker": arguments.target("to", Type.PLAYER),
    }


def _all_but(routine: Routine, seat: Register) -> Register:
    """Return the group of every seat but one."""
    return routine.compute(Op.SUBTRACT, routine.constant(-1), routine.compute(Op.ONLY, seat))


def _possible_givers(routine: Routine, counter: str, taker: Expr) -> Register:
    """Return the players who may have some of a counter to give, as far as `me` knows."""
    group = routine.compute(Op.COPY, routine.living())
    if not taker.is_chosen:
        routine.emit(Op.INTERSECT, group, _all_but(routine, value(routine, taker)))
    if not routine.unit.counter_rows[counter].is_secret:
        with routine.each_player(group) as seat:
            held = counter_value(routine, counter, seat, routine.me)
            routine.emit(Op.KEEP, group, seat, routine.compute(Op.LESS, routine.constant(0), held))
    return group


def _transfer(routine: Routine, amount: Expr, counter: str, giver: Expr, taker: Expr) -> None:
    """Emit the choice of the two players, and the move of as much as the first has."""
    givers = _possible_givers(routine, counter, taker) if giver.is_chosen else None
    source = targets.player(routine, giver, "from", within=givers)
    target = targets.player(routine, taker, "to", within=_all_but(routine, source))
    routine.emit(
        Op.REQUIRE, routine.compute(Op.SUBTRACT, source, target), Reason.NO_PARTNER, routine.nothing
    )
    number = routine.compute(
        Op.MIN, value(routine, amount), counter_value(routine, counter, source, routine.referee)
    )
    _hand_over(routine, counter, source, target, number, amount)


def _describe_transfer(
    phrasing: Phrasing, amount: Expr, counter: str, giver: Expr, taker: Expr
) -> str:
    key = "take" if taker.form == "me" else "give" if giver.form == "me" else "move"
    return phrasing.say(
        f"steps.transfer.{key}",
        amount=_handed_over(phrasing, amount, counter, "amounts.one_of_theirs"),
        giver=phrasing.atom(giver),
        taker=phrasing.atom(taker),
    )


define(
    Verb(
        name="transfer",
        help="Move an amount from one player's counter to another's, or as much of it as there is.",
        example="transfer: {amount: 2, from: left}",
        keys=(
            _AMOUNT,
            _COUNTER,
            Key("from", PLAYER, "The player who loses it.", "opponent"),
            Key("to", PLAYER, "The player who gets it.", "me"),
        ),
        read=_read_transfer,
        emit=_transfer,
        describe=_describe_transfer,
        short="amount",
        aims=True,
        asks=True,
    )
)
