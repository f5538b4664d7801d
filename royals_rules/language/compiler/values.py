"""Compiles expressions. `viewer` is the seat as whom faces are read, or the referee."""

from __future__ import annotations

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.language.compiler.assembler import Label, Register, ZoneAt, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.expressions import tree
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.support import limits

_FOLDED = {
    "+": Op.ADD,
    "-": Op.SUBTRACT,
    "*": Op.MULTIPLY,
    "//": Op.DIVIDE,
    "%": Op.REMAINDER,
    "min": Op.MIN,
    "max": Op.MAX,
}
_ROWS = {
    "points": R.POINTS,
    "character": R.CHARACTER,
    "priority": R.PRIORITY,
    "position": R.POSITION,
}
_SETS = {"protected": R.PROTECTED, "acted": R.ACTED}
_GLOBALS = {"round": R.ROUND, "lead": R.LEAD}


def value(c: Routine, expr: Expr, viewer: Register | None = None) -> Register:
    viewer = viewer or c.referee
    form = expr.form
    if (known := c.unit.constant(expr)) is not None:
        return c.constant(known)
    if form in tree.AGGREGATES:
        return _aggregate(c, expr, viewer)
    if form in ("==", "!=") and expr.args[0].type in (Type.CARD, Type.KIND):
        same = c.compute(Op.SAME_KIND, *(kind_of(c, arg, viewer) for arg in expr.args))
        return same if form == "==" else negation(c, same)
    if form == "value":
        return c.compute(Op.VALUE_OF, kind_of(c, expr.args[0], viewer))
    if form == "tag":
        return c.compute(
            Op.HAS_TAG, kind_of(c, expr.args[0], viewer), c.rules.tags.index(expr.name)
        )
    if form == "if":
        return _conditional(c, expr, viewer)
    if not expr.args:
        return _name(c, expr)
    args = [value(c, arg, viewer) for arg in expr.args]
    if form in tree.PLAYER_FACTS or form == "counter":
        return _player_fact(c, expr, args[0], viewer)
    return _operation(c, form, args)


def zone_at(c: Routine, zone: Expr, viewer: Register | None = None) -> ZoneAt:
    seat = value(c, zone.owner, viewer) if zone.owner else c.constant(0)
    return c.unit.zone(zone.name), seat


def kind_of(c: Routine, expr: Expr, viewer: Register) -> Register:
    found = value(c, expr, viewer)
    return c.compute(Op.KIND_OF, found, viewer) if expr.type is Type.CARD else found


def negation(c: Routine, register: Register) -> Register:
    return c.compute(Op.EQUAL, register, c.constant(0))


def keep_where(
    c: Routine, group: Register, name: str, where: Expr | None, viewer: Register | None = None
) -> None:
    if where:
        with c.each_player(group) as seat, c.naming(name, seat):
            c.emit(Op.KEEP, group, seat, value(c, where, viewer))


def _name(c: Routine, expr: Expr) -> Register:
    if expr.form == "me":
        return c.me
    if expr.form == "bound":
        return c.names[expr.name]
    if expr.form == "kind":
        return c.constant(c.unit.layout.kind_number[expr.name])
    if expr.form == "table_counter":
        return c.unit.counters[expr.name]
    if expr.form in ("left", "right"):
        return c.compute(Op.NEIGHBOUR, c.me, expr.form == "left")
    return fixed(_GLOBALS[expr.form])


def _conditional(c: Routine, expr: Expr, viewer: Register) -> Register:
    result, otherwise, end = c.temp(), Label(), Label()
    c.emit(Op.UNLESS, value(c, expr.args[0], viewer), otherwise)
    c.emit(Op.COPY, result, value(c, expr.args[1], viewer))
    c.emit(Op.JUMP, end)
    c.mark(otherwise)
    c.emit(Op.COPY, result, value(c, expr.args[2], viewer))
    c.mark(end)
    return result


def _operation(c: Routine, form: str, args: list[Register]) -> Register:
    first, last = args[0], args[-1]
    if form in _FOLDED:
        for arg in args[1:]:
            first = c.compute(_FOLDED[form], first, arg)
        return first
    if form in ("negate", "abs"):
        negated = c.compute(Op.SUBTRACT, c.constant(0), first)
        return negated if form == "negate" else c.compute(Op.MAX, first, negated)
    if form == "not":
        return negation(c, first)
    if form in ("and", "or"):
        false = c.compute(
            Op.MAX if form == "and" else Op.MIN, negation(c, first), negation(c, last)
        )
        return negation(c, false)
    if form in ("==", "!="):
        result = c.compute(Op.EQUAL, first, last)
    else:
        result = c.compute(Op.LESS, *(args if form in ("<", ">=") else reversed(args)))
    return negation(c, result) if form in ("!=", "<=", ">=") else result


def _player_fact(c: Routine, expr: Expr, seat: Register, viewer: Register) -> Register:
    if expr.form == "counter":
        return c.compute(Op.LOAD, c.unit.counters[expr.name], seat)
    if expr.form in _ROWS:
        return c.compute(Op.LOAD, fixed(_ROWS[expr.form]), seat)
    if expr.form in _SETS:
        return c.compute(Op.MEMBER, fixed(_SETS[expr.form]), seat)
    if expr.form == "seat":
        return c.compute(Op.ADD, seat, c.constant(1))
    score = c.compute(Op.LOAD, fixed(R.POINTS), seat)
    for zone in c.rules.zones.values():
        if zone.scores:
            c.emit(Op.ADD, score, score, c.compute(Op.TOTAL, (c.unit.zone(zone.id), seat), viewer))
    return score


def _aggregate(c: Routine, expr: Expr, viewer: Register) -> Register:
    members, measure = expr.args[0], expr.args[1] if len(expr.args) > 1 else None
    if members.type is Type.ZONE:
        zone = zone_at(c, members, viewer)
        if measure is None:
            return (
                c.compute(Op.COUNT, zone)
                if expr.form == "count"
                else c.compute(Op.KINDS, zone, viewer)
            )
        if expr.form == "total" and measure.form == "value" and measure.args[0].name == "card":
            if measure.args[0].type is Type.CARD:
                return c.compute(Op.TOTAL, zone, viewer)
        each = c.each_card(zone)
    else:
        each = c.each_player(c.compute(Op.PLAYERS, c.me, members.form == "opponents"))
    start = {"highest": -limits.NUMBER, "lowest": limits.NUMBER}.get(expr.form, 0)
    result, any_member = c.compute(Op.COPY, c.constant(start)), c.compute(Op.COPY, c.constant(0))
    with each as member, c.naming(members.member, member):
        amount = value(c, measure, viewer) if measure else c.constant(1)
        if expr.form == "count" and measure:
            amount = negation(c, negation(c, amount))
        c.emit({"highest": Op.MAX, "lowest": Op.MIN}.get(expr.form, Op.ADD), result, result, amount)
        if start:
            c.emit(Op.COPY, any_member, c.constant(1))
    return c.compute(Op.MULTIPLY, result, any_member) if start else result
