"""Compiles expressions. `viewer` is the seat as whom faces are read, or the referee."""

from __future__ import annotations

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.language.compiler.assembler import Label, Register, ZoneAt, fixed
from royals_rules.language.compiler.routine import Routine
from royals_rules.language.expressions import tree
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.support import limits

_BINARY_OPS = {
    "+": Op.ADD,
    "-": Op.SUBTRACT,
    "*": Op.MULTIPLY,
    "//": Op.DIVIDE,
    "%": Op.REMAINDER,
    "min": Op.MIN,
    "max": Op.MAX,
}
# The facts of a player that have a register for each seat, and those that have a bit for each.
_FACT_ROWS = {
    "points": R.POINTS,
    "character": R.CHARACTER,
    "priority": R.PRIORITY,
    "position": R.POSITION,
}
_FACT_GROUPS = {"protected": R.PROTECTED, "acted": R.ACTED}
_GLOBALS = {"round": R.ROUND, "lead": R.LEAD}


def value(routine: Routine, expr: Expr, viewer: Register | None = None) -> Register:
    """Emit an expression, and return the register that holds its value."""
    viewer = viewer or routine.referee
    form = expr.form
    if (known := routine.unit.constant(expr)) is not None:
        return routine.constant(known)
    if form in tree.AGGREGATES:
        return _aggregate(routine, expr, viewer)
    if form in ("==", "!=") and expr.args[0].type in (Type.CARD, Type.KIND):
        same = routine.compute(Op.SAME_KIND, *(kind_of(routine, arg, viewer) for arg in expr.args))
        return same if form == "==" else negation(routine, same)
    if form == "value":
        return routine.compute(Op.VALUE_OF, kind_of(routine, expr.args[0], viewer))
    if form == "tag":
        return routine.compute(
            Op.HAS_TAG, kind_of(routine, expr.args[0], viewer), routine.rules.tags.index(expr.name)
        )
    if form == "if":
        return _conditional(routine, expr, viewer)
    if not expr.args:
        return _name(routine, expr)
    args = [value(routine, arg, viewer) for arg in expr.args]
    if form in tree.PLAYER_FACTS or form == "counter":
        return _player_fact(routine, expr, args[0], viewer)
    return _operation(routine, form, args)


def zone_at(routine: Routine, zone: Expr, viewer: Register | None = None) -> ZoneAt:
    """Emit what is needed to find a zone, and return the zone."""
    seat = value(routine, zone.owner, viewer) if zone.owner else routine.constant(0)
    return routine.unit.zone(zone.name), seat


def kind_of(routine: Routine, expr: Expr, viewer: Register) -> Register:
    """Return the kind of a card as `viewer` knows it. A kind stands for itself."""
    card_or_kind = value(routine, expr, viewer)
    return (
        routine.compute(Op.KIND_OF, card_or_kind, viewer)
        if expr.type is Type.CARD
        else card_or_kind
    )


def negation(routine: Routine, register: Register) -> Register:
    """Return a register that is 1 if this one is 0, and 0 otherwise."""
    return routine.compute(Op.EQUAL, register, routine.constant(0))


def keep_where(
    routine: Routine, group: Register, name: str, where: Expr | None, viewer: Register | None = None
) -> None:
    """Narrow a group to the players for whom `where` is true, with each as `name`."""
    if where:
        with routine.each_player(group) as seat, routine.naming(name, seat):
            routine.emit(Op.KEEP, group, seat, value(routine, where, viewer))


def keep_as_me(routine: Routine, group: Register, where: Expr) -> None:
    """Narrow a group to the players for whom `where` is true, with each as `me`."""
    with routine.each_player(group) as seat, routine.scoped(me=seat):
        routine.emit(Op.KEEP, group, seat, value(routine, where))


def _name(routine: Routine, expr: Expr) -> Register:
    """Return the register of an expression that has no parts."""
    if expr.form == "me":
        return routine.me
    if expr.form == "bound":
        return routine.names[expr.name]
    if expr.form == "kind":
        return routine.unit.kind(expr.name)
    if expr.form == "table_counter":
        return routine.unit.counters[expr.name]
    if expr.form in ("left", "right"):
        return routine.compute(Op.NEIGHBOUR, routine.me, expr.form == "left")
    return fixed(_GLOBALS[expr.form])


def _conditional(routine: Routine, expr: Expr, viewer: Register) -> Register:
    """Emit `x if condition else y`."""
    result, otherwise, end = routine.temp(), Label(), Label()
    routine.emit(Op.UNLESS, value(routine, expr.args[0], viewer), otherwise)
    routine.emit(Op.COPY, result, value(routine, expr.args[1], viewer))
    routine.emit(Op.JUMP, end)
    routine.mark(otherwise)
    routine.emit(Op.COPY, result, value(routine, expr.args[2], viewer))
    routine.mark(end)
    return result


def _operation(routine: Routine, form: str, args: list[Register]) -> Register:
    """Emit arithmetic, logic or a comparison on numbers that are already in registers."""
    first, last = args[0], args[-1]
    if form in _BINARY_OPS:
        for arg in args[1:]:
            first = routine.compute(_BINARY_OPS[form], first, arg)
        return first
    if form in ("negate", "abs"):
        negated = routine.compute(Op.SUBTRACT, routine.constant(0), first)
        return negated if form == "negate" else routine.compute(Op.MAX, first, negated)
    if form == "not":
        return negation(routine, first)
    if form in ("and", "or"):
        is_false = routine.compute(
            Op.MAX if form == "and" else Op.MIN, negation(routine, first), negation(routine, last)
        )
        return negation(routine, is_false)
    if form in ("==", "!="):
        result = routine.compute(Op.EQUAL, first, last)
    else:
        result = routine.compute(Op.LESS, *(args if form in ("<", ">=") else reversed(args)))
    return negation(routine, result) if form in ("!=", "<=", ">=") else result


def _player_fact(routine: Routine, expr: Expr, seat: Register, viewer: Register) -> Register:
    """Emit something that is known of one player, such as their score."""
    if expr.form == "counter":
        return routine.compute(Op.LOAD, routine.unit.counters[expr.name], seat)
    if expr.form in _FACT_ROWS:
        return routine.compute(Op.LOAD, fixed(_FACT_ROWS[expr.form]), seat)
    if expr.form in _FACT_GROUPS:
        return routine.compute(Op.MEMBER, fixed(_FACT_GROUPS[expr.form]), seat)
    if expr.form == "seat":
        return routine.compute(Op.ADD, seat, routine.constant(1))
    score = routine.compute(Op.LOAD, fixed(R.POINTS), seat)
    for zone in routine.rules.zones.values():
        if zone.scores:
            routine.emit(
                Op.ADD,
                score,
                score,
                routine.compute(Op.TOTAL, (routine.unit.zone(zone.id), seat), viewer),
            )
    return score


def _aggregate(routine: Routine, expr: Expr, viewer: Register) -> Register:
    """Emit a count, total, highest or lowest. Over no members at all it is 0."""
    members, measure = expr.args[0], expr.args[1] if len(expr.args) > 1 else None
    if members.type is Type.ZONE:
        zone = zone_at(routine, members, viewer)
        if measure is None:
            return (
                routine.compute(Op.COUNT, zone)
                if expr.form == "count"
                else routine.compute(Op.KINDS, zone, viewer)
            )
        if expr.form == "total" and measure.form == "value" and measure.args[0].name == "card":
            if measure.args[0].type is Type.CARD:
                return routine.compute(Op.TOTAL, zone, viewer)
        loop = routine.each_card(zone)
    else:
        loop = routine.each_player(
            routine.compute(Op.PLAYERS, routine.me, members.form == "opponents")
        )
    start = {"highest": -limits.NUMBER, "lowest": limits.NUMBER}.get(expr.form, 0)
    result, any_member = (
        routine.compute(Op.COPY, routine.constant(start)),
        routine.compute(Op.COPY, routine.constant(0)),
    )
    with loop as member, routine.naming(members.member, member):
        amount = value(routine, measure, viewer) if measure else routine.constant(1)
        if expr.form == "count" and measure:
            amount = negation(routine, negation(routine, amount))
        routine.emit(
            {"highest": Op.MAX, "lowest": Op.MIN}.get(expr.form, Op.ADD), result, result, amount
        )
        if start:
            routine.emit(Op.COPY, any_member, routine.constant(1))
    return routine.compute(Op.MULTIPLY, result, any_member) if start else result
