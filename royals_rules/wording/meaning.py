"""What a part of the typed rules means, for comparing it, and how a variant file would write it."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import NamedTuple

from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.syntax import COMPARISONS
from royals_rules.language.expressions.tree import AGGREGATES, FUNCTIONS, Expr, literal
from royals_rules.language.rules import Named, Step

_NO_PART_OF_PLAY = ("id", "name", "text")  # of something that a variant declares
_INFIX = ("+", "-", "*", "//", "%", "and", "or", *COMPARISONS)
_PREFIXES = {"negate": "-", "not": "not "}


class Detail(NamedTuple):
    """One value in a rule. `path` is the verbs, labels and keys that lead to it."""

    path: tuple[str, ...]
    value: object


Meaning = tuple[Detail, ...]


def _settled(expr: Expr, known: Mapping[str, int]) -> Expr:
    """Return an expression with a number in place of each part that is known before the game."""
    if (number := constant(expr, known)) is not None:
        return literal(number, expr.place)
    return replace(expr, args=tuple(_settled(arg, known) for arg in expr.args))


def _details(part: object, known: Mapping[str, int], path: tuple[str, ...]) -> Iterator[Detail]:
    """Yield every value in a part of the rules, in order."""
    if isinstance(part, Expr):
        yield Detail(path, _settled(part, known))
    elif isinstance(part, Step):
        yield Detail(path, part.verb)
        yield from _details(part.args, known, (*path, part.verb))
    elif is_dataclass(part):
        skipped = _NO_PART_OF_PLAY if isinstance(part, Named) else ()
        for field in fields(part):
            if field.compare and field.name not in skipped:
                yield from _details(getattr(part, field.name), known, (*path, field.name))
    elif isinstance(part, dict):
        for key, inner in part.items():
            yield from _details(inner, known, (*path, key))
    elif isinstance(part, tuple | list):
        if not part:
            yield Detail(path, None)
        for inner in part:
            yield from _details(inner, known, path)
    else:
        yield Detail(path, part)


def meaning(part: object, known: Mapping[str, int]) -> Meaning:
    """Return all that bears on play in a part of the rules. Parts that mean the same play alike.

    `known` gives the params and, if it is settled, `players`.
    """
    return tuple(_details(part, known, ()))


def expressions_in(part: object) -> Iterator[Expr]:
    """Yield every expression in a part of the rules, and every part of each."""
    for detail in _details(part, {}, ()):
        if isinstance(detail.value, Expr):
            yield from detail.value.walk()


def _operand(expr: Expr) -> str:
    is_loose = expr.form in (*_INFIX, *_PREFIXES, "if")
    return f"({written(expr)})" if is_loose else written(expr)


def written(expr: Expr) -> str:
    """Return an expression as a variant file would have it, with brackets wherever they help."""
    form, operands = expr.form, [_operand(arg) for arg in expr.args]
    if form == "number":
        return str(expr.value)
    if form in _INFIX:
        return f" {form} ".join(operands)
    if form in _PREFIXES:
        return _PREFIXES[form] + operands[0]
    if form == "if":
        condition, then, otherwise = operands
        return f"{then} if {condition} else {otherwise}"
    if form in (*FUNCTIONS, *AGGREGATES, "has"):
        return f"{form}({', '.join(map(written, expr.args))})"
    return ".".join([*operands, expr.name or form])


def _quoted(details: Meaning, with_paths: bool) -> str:
    """Return some details in the words of a variant file."""
    texts = []
    for path, value in details:
        text = written(value) if isinstance(value, Expr) else "null" if value is None else value
        texts.append(f"{'.'.join(path)}: {text}" if with_paths and path else str(text))
    return "; ".join(texts) or "null"


def contrast(old: Meaning, new: Meaning) -> tuple[str, str]:
    """Return what differs between two meanings, as it was written before and as it is now."""
    matcher = difflib.SequenceMatcher(a=old, b=new, autojunk=False)
    was: Meaning = ()
    now: Meaning = ()
    for operation, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if operation != "equal":
            was += old[old_start:old_end]
            now += new[new_start:new_end]
    if set(was) == set(now):  # the same details in another order, which only the whole shows
        was, now = old, new
    same_paths = [detail.path for detail in was] == [detail.path for detail in now]
    only_expressions = all(isinstance(detail.value, Expr) for detail in was + now)
    with_paths = not (same_paths and only_expressions)
    return _quoted(was, with_paths), _quoted(now, with_paths)
