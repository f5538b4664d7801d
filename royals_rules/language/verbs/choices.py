"""Verbs that ask for something and give it a name."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.signals import Question
from royals_rules.language.compiler import targets
from royals_rules.language.compiler.assembler import Register
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.compiler.targets import Picker
from royals_rules.language.compiler.values import keep_where, value
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick
from royals_rules.language.schema.containers import Key
from royals_rules.language.schema.forms import ID, NUMBER, Choice
from royals_rules.language.schema.verb import Verb, define
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.language.verbs.picks import BY, pick_keys, read_chooser, read_pick
from royals_rules.support import limits

_AS = Key("as", ID, "A name for it, for the steps that follow.", required=True)
_ASKING = (
    Key("pick", Choice("choose", "random"), "By choice, or at random.", "choose"),
    replace(BY, help="Who chooses."),
)


def _read_asking(a: Arguments, type: Type, like: Expr | None = None) -> dict[str, Any]:
    return {
        "how": a.word("pick"),
        "by": read_chooser(a, a.word("pick")),
        "name": a.bind(type, like),
    }


def _read_player(a: Arguments) -> dict[str, Any]:
    player, chosen = a.candidate("player", Type.PLAYER), a.word("pick") == "choose"
    tests = {
        key: a.number(key, player, condition=key == "where", by_chooser=chosen)
        for key in ("where", "most", "least")
    }
    return {"among": a.word("among"), **tests, **_read_asking(a, Type.PLAYER)}


def _keep_best(c: Routine, group: Register, measure: Expr, sign: int, viewer: Register) -> None:
    best, row = c.compute(Op.COPY, c.constant(-sign * limits.NUMBER)), c.temp(c.unit.players)
    with c.each_player(group) as seat, c.naming("player", seat):
        amount = value(c, measure, viewer)
        c.emit(Op.STORE, row, seat, amount)
        c.emit(Op.MAX if sign > 0 else Op.MIN, best, best, amount)
    with c.each_player(group) as seat:
        c.emit(Op.KEEP, group, seat, c.compute(Op.EQUAL, best, c.compute(Op.LOAD, row, seat)))


def _choose_player(
    c: Routine,
    among: str,
    where: Expr | None,
    most: Expr | None,
    least: Expr | None,
    how: str,
    by: Expr | None,
    name: str,
) -> None:
    asker, viewer = targets.chooser(c, how, by)
    group = c.compute(Op.REACHABLE, c.me, among == "opponents")
    keep_where(c, group, "player", where, viewer)
    for measure, sign in ((most, 1), (least, -1)):
        if measure:
            _keep_best(c, group, measure, sign, viewer)
    c.emit(Op.CHOOSE_PLAYER, c.result(name), group, asker, c.nothing)


define(
    Verb(
        "choose_player",
        "Name an unprotected player. The candidate is `player`.",
        "choose_player: {as: richest, most: player.score}",
        (
            _AS,
            Key("among", Choice("opponents", "everyone"), "Who may be named.", "opponents"),
            Key("where", NUMBER, "Only those for whom this is true."),
            Key("most", NUMBER, "Only those for whom this is highest."),
            Key("least", NUMBER, "Only those for whom this is lowest."),
            *_ASKING,
        ),
        _read_player,
        _choose_player,
    )
)


def _choose_card(c: Routine, pick: Pick) -> None:
    source = targets.end_of(c, pick.origin, guarded=False)
    if source.group:
        targets.keep_offering(c, source, pick)
    source.settle(c, "from")
    Picker(c, pick, source).one(c.result(pick.name), source.zone, c.nothing, c.nothing)


define(
    Verb(
        "choose_card",
        "Name a card, without moving it.",
        "choose_card: {from: me.pile, as: stake}",
        (*pick_keys(None)[:-1], _AS),
        lambda a: {"pick": read_pick(a)},
        _choose_card,
    )
)


def _read_number(a: Arguments) -> dict[str, Any]:
    chosen = a.word("pick") == "choose"
    return {
        "low": a.number("min", by_chooser=chosen),
        "high": a.number("max", by_chooser=chosen),
        **_read_asking(a, Type.NUMBER),
    }


def _choose_number(c: Routine, low: Expr, high: Expr, how: str, by: Expr | None, name: str) -> None:
    asker, viewer = targets.chooser(c, how, by)
    c.emit(
        Op.CHOOSE_NUMBER,
        c.result(name),
        value(c, low, viewer),
        value(c, high, viewer),
        asker,
        Question.NUMBER,
        c.nothing,
    )


define(
    Verb(
        "choose_number",
        "Name a number. With `pick: random` it is a die.",
        "choose_number: {as: roll, min: 1, max: 6, pick: random}",
        (
            _AS,
            Key("min", NUMBER, "The lowest.", 0),
            Key("max", NUMBER, "The highest.", required=True),
            *_ASKING,
        ),
        _read_number,
        _choose_number,
    )
)


def _read_character(a: Arguments) -> dict[str, Any]:
    like = a.context.declared.vocabulary.player_facts["character"]
    where = a.number(
        "where",
        a.candidate("card", Type.KIND, like),
        condition=True,
        by_chooser=a.word("pick") == "choose",
    )
    return {"where": where, **_read_asking(a, Type.KIND, like)}


def _choose_character(c: Routine, where: Expr | None, how: str, by: Expr | None, name: str) -> None:
    asker, viewer = targets.chooser(c, how, by)
    allowed = c.temp(len(c.rules.characters))
    for index, id in enumerate(c.rules.characters):
        with c.naming("card", c.constant(c.unit.layout.kind_number[id])):
            c.emit(Op.COPY, allowed + index, value(c, where, viewer) if where else c.constant(1))
    c.emit(Op.CHOOSE_KIND, c.result(name), allowed, asker, c.nothing)


define(
    Verb(
        "choose_character",
        "Name a kind of character. The candidate is `card`.",
        "choose_character: {as: named, where: card != prince}",
        (_AS, Key("where", NUMBER, "Only kinds for which this is true."), *_ASKING),
        _read_character,
        _choose_character,
    )
)
