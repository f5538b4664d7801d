"""Works out an expression that does not depend on play."""

import operator
from collections.abc import Callable, Mapping

from royals_rules.language.expressions.tree import Expr
from royals_rules.support import limits

OPERATIONS: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": lambda a, b: a // b if b else 0,
    "%": lambda a, b: a % b if b else 0,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
    "not": operator.not_,
    "negate": operator.neg,
    "if": lambda condition, a, b: a if condition else b,
    "min": min,
    "max": max,
    "abs": abs,
}


def clamp(value: int) -> int:
    return max(-limits.NUMBER, min(limits.NUMBER, int(value)))


def is_fixed(expr: Expr) -> bool:
    """Whether it reads only `players` and params."""
    return all(
        part.form in OPERATIONS or part.form in ("number", "param", "players")
        for part in expr.walk()
    )


def constant(expr: Expr, known: Mapping[str, int]) -> int | None:
    """`known` gives `players`, the params and, if wanted, `rounds`."""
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
