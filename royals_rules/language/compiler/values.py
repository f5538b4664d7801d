"""Compiles expressions. `viewer` is the seat as whom faces are read, or the referee."""

from __future__ import annotations

from functools import partial, reduce
from typing import assert_never

from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.language.compiler.assembler import Label, Register, ZoneAt, fixed
from royals_rules.language.compiler.routine import Routine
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
# The facts of a player that have a register for each seat.
_FACT_ROWS = {
    "points": R.POINTS,
    "character": R.CHARACTER,
    "priority": R.PRIORITY,
    "position": R.POSITION,
}


def value(routine: Routine, expr: Expr, viewer: Register | None = None) -> Register:
    """Emit an expression, and return the register that holds its value."""
    viewer, unit = viewer or routine.referee, routine.unit
    if (known := unit.constant(expr)) is not None:
        return routine.constant(known)

    def operand(index: int = 0) -> Register:
        return value(routine, expr.args[index], viewer)

    def operands() -> list[Register]:
        return [value(routine, arg, viewer) for arg in expr.args]

    def face(index: int = 0) -> Register:
        return kind_of(routine, expr.args[index], viewer)

    match form := expr.form:
        case "me":
            return routine.me
        case "bound":
            return routine.names[expr.name]
        case "kind":
            return unit.kind(expr.name)
        case "table_counter":
            return unit.counters[expr.name]
        case "round":
            return fixed(R.ROUND)
        case "lead":
            return fixed(R.LEAD)
        case "left" | "right":
            return routine.compute(Op.NEIGHBOUR, routine.me, form == "left")
        case "value":
            return routine.compute(Op.VALUE_OF, face())
        case "tag":
            return routine.compute(Op.HAS_TAG, face(), routine.rules.tags.index(expr.name))
        case "stat":
            return routine.compute(Op.STAT_OF, face(), routine.rules.stats.index(expr.name))
        case "card_priority":
            return routine.compute(Op.PRIORITY_OF, face())
        case "character_counter":
            return routine.compute(Op.COUNTER_ON, unit.counters[expr.name], face())
        case "has":
            return routine.compute(
                Op.HOLDS, zone_at(routine, expr.args[0], viewer), face(1), viewer
            )
        case "none":
            return routine.constant(R.NO_KIND)
        case "game":
            return routine.standings[form]
        case "wins" | "match_points":
            return routine.compute(Op.LOAD, routine.standings[form], operand())
        case "counter":
            return counter_value(routine, expr.name, operand(), viewer)
        case "character" | "priority" | "position" if routine.rules.reveals_on_turn:
            return routine.compute(Op.OF_PICK, fixed(_FACT_ROWS[form]), operand(), viewer)
        case "points" | "character" | "priority" | "position":
            return routine.compute(Op.LOAD, fixed(_FACT_ROWS[form]), operand())
        case "protected":
            return routine.compute(Op.MEMBER, fixed(R.PROTECTED), operand())
        case "acted":
            return routine.compute(Op.MEMBER, fixed(R.ACTED), operand())
        case "seat":
            return routine.compute(Op.ADD, operand(), routine.constant(1))
        case "score" if routine.has_final_scores:
            return routine.compute(Op.LOAD, fixed(R.SCORE), operand())
        case "score":
            return running_score(routine, operand(), viewer)
        case "count" | "total" | "highest" | "lowest" | "kinds":
            return _aggregate(routine, expr, viewer)
        case "if":
            return _conditional(routine, expr, viewer)
        case "+" | "-" | "*" | "//" | "%" | "min" | "max":
            return reduce(partial(routine.compute, _BINARY_OPS[form]), operands())
        case "negate" | "abs":
            number = operand()
            negated = routine.compute(Op.SUBTRACT, routine.constant(0), number)
            return negated if form == "negate" else routine.compute(Op.MAX, number, negated)
        case "not":
            return negation(routine, operand())
        case "and" | "or":
            falsehoods = [negation(routine, each) for each in operands()]
            return negation(
                routine, routine.compute(Op.MAX if form == "and" else Op.MIN, *falsehoods)
            )
        case "==" | "!=":
            if expr.args[0].type in (Type.CARD, Type.KIND):
                asks_for_none = any(arg.form == "none" for arg in expr.args)
                same = routine.compute(
                    Op.EQUAL if asks_for_none else Op.SAME_KIND, face(0), face(1)
                )
            else:
                same = routine.compute(Op.EQUAL, *operands())
            return same if form == "==" else negation(routine, same)
        case "<" | ">=" | ">" | "<=":
            less = routine.compute(Op.LESS, *operands()[:: 1 if form in ("<", ">=") else -1])
            return less if form in ("<", ">") else negation(routine, less)
        case "number" | "param" | "players" | "rounds":
            raise ValueError(f"`{form}` is a constant")
        case (
            "zone" | "everyone" | "opponents" | "opponent" | "anyone" | "ahead" | "behind" | "owner"
        ):
            raise ValueError(f"`{form}` is compiled by the step or the aggregate that has it")
        case _:
            assert_never(form)


def counter_value(routine: Routine, id: str, seat: Register, viewer: Register) -> Register:
    """Emit a player's counter. Another's secret one is read as far as `viewer` could count it."""
    if routine.unit.counter_rows[id].is_secret and viewer != routine.referee:
        is_anothers = negation(routine, routine.compute(Op.EQUAL, seat, viewer))
        offset = routine.compute(Op.MULTIPLY, is_anothers, routine.constant(routine.unit.players))
        seat = routine.compute(Op.ADD, seat, offset)
    return routine.compute(Op.LOAD, routine.unit.counters[id], seat)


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


def keep_best(
    routine: Routine, group: Register, measure: Expr, sign: int, viewer: Register
) -> None:
    """Narrow `group` to those whose measure is highest (`sign` 1) or lowest (-1)."""
    best, amounts = (
        routine.compute(Op.COPY, routine.constant(-sign * limits.NUMBER)),
        routine.temp(routine.unit.players),
    )
    with routine.each_player(group) as seat, routine.naming("player", seat):
        amount = value(routine, measure, viewer)
        routine.emit(Op.STORE, amounts, seat, amount)
        routine.emit(Op.MAX if sign > 0 else Op.MIN, best, best, amount)
    with routine.each_player(group) as seat:
        routine.emit(
            Op.KEEP,
            group,
            seat,
            routine.compute(Op.EQUAL, best, routine.compute(Op.LOAD, amounts, seat)),
        )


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


def running_score(routine: Routine, seat: Register, viewer: Register) -> Register:
    """Emit a player's points, with the values of their cards that score."""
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
