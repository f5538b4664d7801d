"""Verbs that ask for something and give it a name."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.targets import Picker
from royals_rules.language.compiler.values import keep_best, keep_where, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick
from royals_rules.language.schema.containers import Key
from royals_rules.language.schema.forms import ID, NUMBER, Choice
from royals_rules.language.schema.guesses import Guess
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.phrasing import Phrasing
from royals_rules.language.verbs.picks import BY, pick_keys, read_chooser, read_pick

_AS = Key("as", ID, "A name for it, for the steps that follow.", required=True)
_ASKING = (
    Key("pick", Choice("choose", "random"), "By choice, or at random.", "choose"),
    replace(BY, help="Who chooses."),
)


def _read_asking(arguments: Arguments, type: Type, like: Expr | None = None) -> dict[str, Any]:
    """Read the keys that all choices share: `pick`, `by` and `as`."""
    return {
        "how": arguments.word("pick"),
        "by": read_chooser(arguments, arguments.word("pick")),
        "name": arguments.bind(type, like),
    }


def _describe_asking(phrasing: Phrasing, thing: str, how: str, by: Expr | None) -> str:
    """Say who chooses the thing, or that chance does."""
    if by:
        return phrasing.say("steps.choosing.by", thing=thing, by=phrasing.atom(by))
    return phrasing.say(f"steps.choosing.{how}", thing=thing)


def _read_player(arguments: Arguments) -> dict[str, Any]:
    """Read the tests that narrow the candidates, each of whom is `player` in them."""
    player, is_chosen = (
        arguments.candidate("player", Type.PLAYER),
        arguments.word("pick") == "choose",
    )
    tests = {
        key: arguments.number(key, player, condition=key == "where", by_chooser=is_chosen)
        for key in ("where", "most", "least")
    }
    return {"among": arguments.word("among"), **tests, **_read_asking(arguments, Type.PLAYER)}


def _choose_player(
    routine: Routine,
    among: str,
    where: Expr | None,
    most: Expr | None,
    least: Expr | None,
    how: str,
    by: Expr | None,
    name: str,
) -> None:
    """Emit the choice of a player among those who pass every test."""
    asker, viewer = targets.chooser(routine, how, by)
    group = routine.compute(Op.REACHABLE, routine.me, among == "opponents")
    keep_where(routine, group, "player", where, viewer)
    for measure, sign in ((most, 1), (least, -1)):
        if measure:
            keep_best(routine, group, measure, sign, viewer)
    routine.emit(Op.CHOOSE_PLAYER, routine.result(name), group, asker, routine.nothing)


def _describe_player(
    phrasing: Phrasing,
    among: str,
    where: Expr | None,
    most: Expr | None,
    least: Expr | None,
    how: str,
    by: Expr | None,
    name: str,
) -> str:
    """Word the choice of a player, with each test that narrows it."""
    who = phrasing.say(f"steps.choose_player.{among}", filter=phrasing.filter(where))
    for end, measure in (("most", most), ("least", least)):
        if not measure:
            continue
        if measure.form == "score" and measure.args[0].name == "player":
            who = phrasing.say(f"steps.choose_player.{end}_score", who=who)
        else:
            measured = phrasing.candidate("player").atom(measure)
            who = phrasing.say(f"steps.choose_player.{end}", who=who, measure=measured)
    return _describe_asking(phrasing, who, how, by)


define(
    Verb(
        name="choose_player",
        help="Name an unprotected player. The candidate is `player`.",
        example="choose_player: {as: richest, most: player.score}",
        keys=(
            _AS,
            Key("among", Choice("opponents", "everyone"), "Who may be named.", "opponents"),
            Key("where", NUMBER, "Only those for whom this is true."),
            Key("most", NUMBER, "Only those for whom this is highest."),
            Key("least", NUMBER, "Only those for whom this is lowest."),
            *_ASKING,
        ),
        read=_read_player,
        emit=_choose_player,
        describe=_describe_player,
        asks=True,
        chooses=Type.PLAYER,
    )
)


def _choose_card(routine: Routine, pick: Pick) -> None:
    """Emit the choice of a card. Nothing is done to it, so protection does not apply."""
    source = targets.end_of(routine, pick.origin, guarded=False)
    if source.group:
        targets.keep_offering(routine, source, pick)
    source.settle(routine, "from")
    Picker(routine, pick, source).one(
        routine.result(pick.name), source.zone, routine.nothing, routine.nothing
    )


def _describe_card(phrasing: Phrasing, pick: Pick) -> str:
    return phrasing.say("steps.choose_card", cards=phrasing.cards(pick))


define(
    Verb(
        name="choose_card",
        help="Name a card, without moving it.",
        example="choose_card: {from: me.pile, as: stake}",
        keys=(*pick_keys(None)[:-1], _AS),
        read=lambda arguments: {"pick": read_pick(arguments)},
        emit=_choose_card,
        describe=_describe_card,
        asks=True,
        chooses=Type.CARD,
    )
)


def _read_number(arguments: Arguments) -> dict[str, Any]:
    """Read the range of numbers on offer."""
    is_chosen = arguments.word("pick") == "choose"
    return {
        "low": arguments.number("min", by_chooser=is_chosen),
        "high": arguments.number("max", by_chooser=is_chosen),
        **_read_asking(arguments, Type.NUMBER),
    }


def _choose_number(
    routine: Routine, low: Expr, high: Expr, how: str, by: Expr | None, name: str
) -> None:
    """Emit the choice of a number from `low` to `high`."""
    asker, viewer = targets.chooser(routine, how, by)
    routine.emit(
        Op.CHOOSE_NUMBER,
        routine.result(name),
        value(routine, low, viewer),
        value(routine, high, viewer),
        asker,
        Question.NUMBER,
        routine.nothing,
    )


def _describe_number(
    phrasing: Phrasing, low: Expr, high: Expr, how: str, by: Expr | None, name: str
) -> str:
    number = phrasing.say("steps.choose_number", low=phrasing.term(low), high=phrasing.term(high))
    return _describe_asking(phrasing, number, how, by)


define(
    Verb(
        name="choose_number",
        help="Name a number. With `pick: random` it is a die.",
        example="choose_number: {as: roll, min: 1, max: 6, pick: random}",
        keys=(
            _AS,
            Key("min", NUMBER, "The lowest.", 0),
            Key("max", NUMBER, "The highest.", required=True),
            *_ASKING,
        ),
        read=_read_number,
        emit=_choose_number,
        wrong_keys=(Guess("secret|sealed|hidden|simultaneous", "secret_number"),),
        describe=_describe_number,
        asks=True,
        chooses=Type.NUMBER,
        range_arguments=("low", "high"),
    )
)


def _read_character(arguments: Arguments) -> dict[str, Any]:
    """Read the test that narrows the kinds, each of which is `card` in it."""
    like = arguments.context.declared.vocabulary.player_facts["character"]
    where = arguments.number(
        "where",
        arguments.candidate("card", Type.KIND, like),
        condition=True,
        by_chooser=arguments.word("pick") == "choose",
    )
    return {"where": where, **_read_asking(arguments, Type.KIND, like)}


def _choose_character(
    routine: Routine, where: Expr | None, how: str, by: Expr | None, name: str
) -> None:
    """Emit the choice of a kind of character, from a row that says which are allowed."""
    asker, viewer = targets.chooser(routine, how, by)
    allowed = routine.temp(len(routine.rules.characters))
    for index, id in enumerate(routine.rules.characters):
        with routine.naming("card", routine.unit.kind(id)):
            routine.emit(
                Op.COPY,
                allowed + index,
                value(routine, where, viewer) if where else routine.constant(1),
            )
    routine.emit(Op.CHOOSE_KIND, routine.result(name), allowed, asker, routine.nothing)


def _describe_character(
    phrasing: Phrasing, where: Expr | None, how: str, by: Expr | None, name: str
) -> str:
    character = phrasing.one(phrasing.noun(where, of="character"))
    return _describe_asking(phrasing, character, how, by)


define(
    Verb(
        name="choose_character",
        help="Name a kind of character. The candidate is `card`.",
        example="choose_character: {as: named, where: card != prince}",
        keys=(_AS, Key("where", NUMBER, "Only kinds for which this is true."), *_ASKING),
        read=_read_character,
        emit=_choose_character,
        describe=_describe_character,
        asks=True,
        chooses=Type.KIND,
    )
)
