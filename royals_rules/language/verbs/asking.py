"""Verbs that put a question to a player, or to several, and go on by the answer."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question, Reason
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import Label, Register
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.values import keep_where, negation, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Steps
from royals_rules.language.schema.containers import Key, MapOf
from royals_rules.language.schema.forms import ID, NUMBER, PLAYER, Choice
from royals_rules.language.schema.guesses import A_LIST, SOMEONES, Guess
from royals_rules.language.schema.step_form import OPTION, steps_key
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.typecheck.declarations import text_of
from royals_rules.language.verbs.counters import is_each_players, read_counter
from royals_rules.language.verbs.phrasing import Clause, Phrasing
from royals_rules.support import limits
from royals_rules.support.problems import refuse

_OPTIONS = Key(
    "options",
    MapOf(OPTION).guessing(Guess(A_LIST, "option_list")),
    "Each label, with its steps.",
    required=True,
    synonyms=("choices", "one_of"),
)
_YES_OR_NO = ("yes", "no")
Wheres = Sequence[Expr | None]  # by option: while it is on offer


def _ask_label(
    routine: Routine,
    asker: Register,
    question: Question,
    labels: tuple[str, ...],
    offered: Register | None = None,
) -> Register:
    """Emit a question, and return the register that gets the index of the label chosen.

    `offered` is a row with a flag for each label, if not all are always on offer.
    """
    answer, low, high = routine.temp(), routine.constant(0), routine.constant(len(labels) - 1)
    with routine.scoped(site=replace(routine.site, labels=labels)):
        op = Op.CHOOSE_LABEL if offered else Op.CHOOSE_NUMBER
        routine.emit(op, answer, offered or low, high, asker, question, routine.nothing)
    return answer


def _price_test(steps: Steps) -> Expr | None:
    """Return whether `me` can afford the payment that some steps begin with, if there is one."""
    return steps[0].args["is_affordable"] if steps and steps[0].definition.pays else None


def _offered(
    routine: Routine, asker: Register, bodies: list[Steps], wheres: Wheres
) -> Register | None:
    """Emit a flag for each option that says whether it is on offer, unless all always are."""
    tests = [list(filter(None, each)) for each in zip_longest(wheres, map(_price_test, bodies))]
    if not any(tests):
        return None
    flags = routine.temp(len(bodies))
    for index, own_tests in enumerate(tests):
        routine.emit(Op.COPY, flags + index, routine.constant(1))
        for test in own_tests:
            with routine.scoped(), routine.only_if(negation(routine, value(routine, test, asker))):
                routine.emit(Op.COPY, flags + index, routine.constant(0))
    return flags


def _branch(
    routine: Routine,
    question: Question,
    options: dict[str, Steps],
    wheres: Wheres = (),
    asker: Register | None = None,
) -> None:
    """Emit a question to `me` or to another `asker`, and each option's steps."""
    bodies, seat = list(options.values()), asker or routine.me
    answer = _ask_label(
        routine, seat, question, tuple(options), _offered(routine, seat, bodies, wheres)
    )
    with routine.consenting(asker) if asker else nullcontext():
        for case in routine.switch(answer, len(bodies)):
            routine.steps(bodies[case])


def _may(routine: Routine, steps: Steps) -> None:
    """Emit a yes or no. One who cannot pay is not asked, unless that would tell a secret."""
    test = _price_test(steps)
    if test and not routine.rules.reads_secret(test):
        routine.emit(Op.REQUIRE, value(routine, test), Reason.CANNOT_PAY, routine.nothing)
    _branch(routine, Question.MAY, {"yes": steps, "no": ()})


def _read_options(arguments: Arguments, *names: Expr) -> dict[str, Any]:
    """Read each label's steps and any `where`, which may use `names`."""
    options, context = arguments.nodes["options"].entries(), arguments.context.seeing(*names)
    if not 1 <= len(options) <= limits.NUMBER_OPTIONS:
        raise refuse(
            arguments.place, "limit-options", "verbs.label_count", most=limits.NUMBER_OPTIONS
        )
    steps, wheres = {}, []
    for label, node in options.items():
        given = OPTION.as_record(node)
        where = given.get("where")
        wheres.append(where and context.number(where, condition=True, by_chooser=True))
        steps[label] = context.steps(given.get("do"))
        if "text" in given:
            arguments.texts[label] = text_of(given["text"])
    return {"options": steps} | ({"wheres": wheres} if any(wheres) else {})


def _describe_option(phrasing: Phrasing, label: str, steps: Steps, where: Expr | None) -> Clause:
    name = phrasing.label(label)
    if where and not phrasing.known(where):
        name = phrasing.say("steps.option_if", label=name, condition=phrasing.truth(where))
    if own := phrasing.option_text(label):
        return Clause(phrasing.say("steps.option", label=name, steps=own))
    return phrasing.offered().leading("steps.option", steps, label=name)


def _describe_options(
    phrasing: Phrasing, head: str, options: dict[str, Steps], wheres: Wheres
) -> Clause:
    items = (
        _describe_option(phrasing, label, options[label], where)
        for label, where in zip_longest(options, wheres, fillvalue=None)
        if label and not (where and phrasing.is_impossible(where))
    )
    return Clause(head, tuple(items), are_options=True)


def _describe_one_of(phrasing: Phrasing, options: dict[str, Steps], wheres: Wheres = ()) -> Clause:
    return _describe_options(phrasing, phrasing.say("steps.one_of"), options, wheres)


define(
    Verb(
        name="one_of",
        help="Choose a label, and run its steps.",
        example="one_of: {safe: [{gain: 1}], bold: [draw]}",
        keys=(_OPTIONS,),
        read=_read_options,
        emit=lambda routine, **args: _branch(routine, Question.LABEL, **args),
        describe=_describe_one_of,
        short="options",
        long=False,
        asks=True,
        always_asks=True,
        always_asks_me=True,
        labels_argument="options",
    )
)
define(
    Verb(
        name="may",
        makes_optional=True,
        help="Answer `yes` or `no` to running the steps.",
        example="may: [steal]",
        keys=(steps_key("steps", "What may be done."),),
        read=lambda arguments: {"steps": arguments.steps("steps")},
        emit=_may,
        describe=lambda phrasing, steps: phrasing.offered().leading("steps.may", steps),
        short="steps",
        wrong_keys=(Guess("else|otherwise", "may_else"), Guess("secret|hidden", "public_answer")),
        long=False,
        asks=True,
        always_asks=True,
        always_asks_me=True,
    )
)


def _read_ask(arguments: Arguments) -> dict[str, Any]:
    """Read who is asked, and the options, in which `as` may name that player."""
    who = arguments.target("who", Type.PLAYER)
    names = [arguments.new_name(Type.PLAYER)] if "as" in arguments.nodes else []
    return {"who": who, "name": names[0].name if names else "", **_read_options(arguments, *names)}


def _ask(
    routine: Routine, who: Expr, name: str, options: dict[str, Steps], wheres: Wheres = ()
) -> None:
    """Emit a question to one player, who may be a protected one."""
    asker = targets.addressee(routine, who, "who")
    targets.require_askable(routine, asker)
    with routine.naming(name, asker):
        _branch(routine, Question.LABEL, options, wheres, asker)


def _describe_ask(
    phrasing: Phrasing, who: Expr, name: str, options: dict[str, Steps], wheres: Wheres = ()
) -> Clause:
    """Word a question to one player. Asking oneself is a plain choice."""
    if who.form == "me" and not name:
        return _describe_one_of(phrasing, options, wheres)
    asked = phrasing.atom(who)
    if name and who.form in ("left", "right", "bound"):  # these cannot change meanwhile
        phrasing = phrasing.alias(name, asked)
    elif name:
        phrasing = phrasing.calling(name, "player")
        asked = phrasing.introduced(asked, name)
    return _describe_options(phrasing, phrasing.say("steps.ask", who=asked), options, wheres)


define(
    Verb(
        name="ask",
        help="Have a player choose a label, and run its steps. `me` stays `me`.",
        example="ask: {who: left, options: {pay: [{lose: {amount: 2, who: left}}], refuse: [draw]}}",
        keys=(
            _OPTIONS,
            Key("who", PLAYER, "The player who chooses.", "me", synonyms=("by", "player")),
            Key("as", ID, "A name for that player, inside `options`."),
        ),
        read=_read_ask,
        emit=_ask,
        describe=_describe_ask,
        wrong_keys=(Guess("then|else|do|yes|no", "ask_then", covers=("options",)),),
        asks=True,
        always_asks=True,
        seeks_consent=True,
        labels_argument="options",
    )
)


def _read_offer(arguments: Arguments) -> dict[str, Any]:
    """Read who is asked. The name of the one who accepts is seen only in `do`."""
    candidate, taker = arguments.candidate("player", Type.PLAYER), arguments.new_name(Type.PLAYER)
    return {
        "among": arguments.word("among"),
        "where": arguments.number("where", candidate, condition=True),
        "name": taker.name,
        "steps": arguments.steps("do", taker),
        "otherwise": arguments.steps("else"),
    }


def _offer(
    routine: Routine, among: str, where: Expr | None, name: str, steps: Steps, otherwise: Steps
) -> None:
    """Emit a question to each candidate in turn, until one says yes."""
    group = routine.compute(Op.PLAYERS, routine.me, among == "opponents")
    keep_where(routine, group, "player", where)
    accepted, end = Label(), Label()
    with routine.each_player(group, routine.me) as seat:
        declines = _ask_label(routine, seat, Question.MAY, _YES_OR_NO)
        routine.emit(Op.UNLESS, declines, accepted)
    routine.steps(otherwise)
    routine.emit(Op.JUMP, end)
    routine.mark(accepted)
    with routine.naming(name, seat), routine.consenting(seat):
        routine.steps(steps)
    routine.mark(end)


def _describe_offer(
    phrasing: Phrasing, among: str, where: Expr | None, name: str, steps: Steps, otherwise: Steps
) -> Clause:
    """Word an offer. Its `prompt` is quoted, as nothing else says what is on offer."""
    question, taken = phrasing.question(), phrasing.calling(name, "player")
    asking = phrasing.say(
        "steps.offer.quoted" if question else "steps.offer.plain",
        who=phrasing.say(f"steps.each.{among}", filter=phrasing.filter(where)),
        question=question,
    )
    taker = taken.introduced(phrasing.say("steps.offer.taker"), name)
    accepted = taken.leading("steps.offer.taken", steps, who=taker)
    refused = phrasing.leading("steps.offer.refused", otherwise) if otherwise else None
    return Clause(asking, sequel=replace(accepted, sequel=refused))


define(
    Verb(
        name="offer",
        help="Ask players `yes` or `no`, clockwise from `me`, until one says yes. `me` stays `me`.",
        example="offer: {as: buyer, do: [{give: {to: buyer.pile}}, {gain: 3}], else: [{gain: 1}]}",
        keys=(
            steps_key("do", "The steps to run when one says yes."),
            steps_key("else", "The steps to run if nobody does.", required=False),
            Key("among", Choice("opponents", "everyone"), "Who is asked.", "opponents"),
            Key("where", NUMBER, "Only those for whom this is true; the candidate is `player`."),
            Key("as", ID, "The name of the one who says yes, inside `do`.", "player"),
        ),
        read=_read_offer,
        emit=_offer,
        describe=_describe_offer,
        synonyms=("challenge",),
        wrong_keys=(Guess("then|yes|accept", means="do"), Guess("who|to|by", "offer_who")),
        asks=True,
        always_asks=True,
        seeks_consent=True,
    )
)


def _read_bid(arguments: Arguments) -> dict[str, Any]:
    """Read the counter that takes the bids, who bids, and each bidder's range."""
    counter = read_counter(arguments, "into")
    if not is_each_players(counter):
        raise arguments.refuse("into", "type-mismatch", "verbs.bid_into_table", name=counter.name)
    bidder = arguments.candidate("player", Type.PLAYER)
    return {
        "counter": counter.name,
        "low": arguments.number("min", bidder, by_chooser=True),
        "high": arguments.number("max", bidder, by_chooser=True),
        "among": arguments.word("among"),
        "where": arguments.number("where", bidder, condition=True),
    }


def _bid(
    routine: Routine, counter: str, low: Expr, high: Expr, among: str, where: Expr | None
) -> None:
    """Emit a sealed number from each bidder, and then the opening of them all."""
    group, seat = routine.compute(Op.PLAYERS, routine.me, among == "opponents"), routine.temp()
    keep_where(routine, group, "player", where)
    routine.emit(Op.POLL, group)
    with routine.loop(Op.NEXT_ASKED, seat, routine.me), routine.naming("player", seat):
        routine.emit(Op.SEAL_NUMBER, value(routine, low, seat), value(routine, high, seat))
    is_secret = routine.unit.counter_rows[counter].is_secret
    routine.emit(Op.KEEP_BIDS if is_secret else Op.UNSEAL, routine.unit.counters[counter])


def _describe_bid(
    phrasing: Phrasing, counter: str, low: Expr, high: Expr, among: str, where: Expr | None
) -> str:
    """Word a sealed bid, and what those who are left out get."""
    bidding = phrasing.candidate("player", "bidder")
    return phrasing.say(
        "steps.bid.all" if among == "everyone" and not where else "steps.bid.some",
        who=phrasing.say(f"steps.each.{among}", filter=phrasing.filter(where)),
        low=bidding.term(low),
        high=bidding.term(high),
        name=phrasing.counter_name(counter),
    )


define(
    Verb(
        name="bid",
        help="Have everyone name a number at once, in secret. It pays nothing by itself.",
        example="bid: {into: price, max: player.coins}",
        keys=(
            Key(
                "into",
                ID.guessing(Guess(SOMEONES, "bare_counter")),
                "The counter that takes each bid; others get 0.",
                required=True,
            ),
            Key("max", NUMBER, "The highest bid; the bidder is `player`.", required=True),
            Key("min", NUMBER, "The lowest, which is the bid if `max` is below it.", 0),
            Key("among", Choice("everyone", "opponents"), "Who bids.", "everyone"),
            Key("where", NUMBER, "Only those for whom this is true."),
        ),
        read=_read_bid,
        emit=_bid,
        describe=_describe_bid,
        synonyms=("auction", "vote"),
        wrong_keys=(
            Guess("counter|as|with", "bid_into", covers=("into",)),
            Guess("secret|sealed|hidden|open", "bid_is_sealed"),
            Guess("pay|cost|winner|then|do", "bid_pays_nothing"),
            Guess("who|by", means="among"),
        ),
        asks=True,
        always_asks=True,
        polls=True,
        range_arguments=("low", "high"),
    )
)
