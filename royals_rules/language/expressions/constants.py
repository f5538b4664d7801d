"""Works out an expression that does not depend on play."""

import operator
from collections.abc import Callable, Mapping

from royals_rules.language.expressions.tree import Expr
from royals_rules.support import limits

OPERATIONS: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda left, right: left // right if right else 0,
    "%": lambda left, right: left % right if right else 0,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
    "not": operator.not_,
    "negate": operator.neg,
    "if": lambda condition, then, otherwise: then if condition else otherwise,
    "min": min,
    "max": max,
    "abs": abs,
}


def clamp(value: int) -> int:
    """Return the nearest number that the game can hold."""
    return max(-limits.NUMBER, min(limits.NUMBER, int(value)))


def is_fixed(expr: Expr) -> bool:
    """Return whether an expression reads only `players` and params."""
    return all(
        part.form in OPERATIONS or part.form in ("number", "param", "players")
        for part in expr.walk()
    )


def constant(expr: Expr, known: Mapping[str, int]) -> int | None:
    """Return an expression's value, or None if it depends on play.

    `known` gives `players`, the params and, if wanted, `rounds`.
    """
    if expr.form == "number":
        return expr.value
    if expr.form in ("param", "players", "rounds"):
        return known.get(expr.name)
    if expr.form not in OPERATIONS:
        return None
    values = []
    for arg in expr.args:
        if (value := constant(arg, known)) is None:
            return None
        values.append(value)
    return clamp(OPERATIONS[expr.form](*values))
