"""Reads and changes the value at a path of a YAML or JSON text.

A path is a tuple of keys and list indexes. An item that is written alone, in place of a list, is
item 0. An edit changes nothing but its path: if that holds an anchor, the aliases are written out.
"""

from copy import deepcopy
from functools import lru_cache
from typing import Any

import yaml

from royals_rules.language.editing import values
from royals_rules.language.editing.blocks import BlockRewriter
from royals_rules.language.editing.outline import Outline
from royals_rules.language.editing.values import MISSING, KeyPath
from royals_rules.language.reading.decoding import source_of
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.spelling import fold
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, VariantError, refuse

_NAME = "<text>"
_BYTE_ORDER_MARK = "\ufeff"
_BLANK = "missing-value"
_MOST_PASSES = 5


def value_at(text: str, path: KeyPath, default: Any = None) -> Any:
    """Return the value that the text has at a path, with scalars as text or None, or `default`."""
    found = values.find(_read(text)[0], path)
    return default if found is MISSING else deepcopy(found)


def line_of(text: str, path: KeyPath) -> int | None:
    """Return the line, from 1, of the deepest part of a path that the text has."""
    _read(text)  # refuses what is too large or too deep to outline
    outline = Outline(text)
    entries = outline.entries_along(path)
    return outline.line_number(entries[-1].start) if entries else None


def has_comment(text: str, path: KeyPath) -> bool:
    """Return whether removing the entry at a path would cost a comment."""

    def comments(of: str) -> int:
        return sum(1 for _ in Outline(of).comments(0, len(of)))

    return comments(remove(text, path)) < comments(text)


def set_value(text: str, path: KeyPath, value: Any) -> str:
    """Return the text with `value` at a path. An index equal to a list's length appends."""
    held = _editable(text)
    if not values.is_plain(value, depth=len(path)) or not (path or isinstance(value, dict)):
        raise _refusal(text, path, "editing.bad_value")
    if values.same(values.find(held, path), value):
        return text
    try:
        wanted = values.with_value(held, path, value)
    except values.NoSuchPlace:
        raise _refusal(text, path, "editing.no_such_place") from None
    return _rewritten(text, path, wanted)


def remove(text: str, path: KeyPath) -> str:
    """Return the text less the entry or item at a path, and less the mappings left empty."""
    held = _editable(text)
    if not path or values.find(held, path) is MISSING:
        return text
    return _rewritten(text, path, values.without(held, path))


@lru_cache(maxsize=4)  # a form reads one text many times, and edits the text that it last got
def _read(text: str) -> tuple[Any, list[Problem]]:
    """Return a text's data and lesser faults. A text with no values is an empty mapping."""
    problems: list[Problem] = []
    try:
        return read_yaml(source_of(text, _NAME), problems).plain(), problems
    except VariantError as error:
        if error.problems[0].code != "empty-file":
            raise
    return {}, []


def _editable(text: str) -> Any:
    """Return the data of a text whose only faults are values left out, which an edit can give."""
    try:
        held, problems = _read(text)
    except VariantError as error:
        held, problems = MISSING, error.problems
    for problem in problems:
        if held is MISSING or problem.code != _BLANK:
            raise refuse(problem.place, "cannot-edit", "editing.broken", cause=problem.message)
    return held


def _rewritten(text: str, path: KeyPath, wanted: Any) -> str:
    """Return the text changed to say `wanted`, once the reader has confirmed that it does."""
    mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
    faults_before = len(_read(text)[1])
    target = tuple(fold(step) if isinstance(step, str) else step for step in path)
    edited = text.removeprefix(mark)
    # A changed anchor changes its aliases, which the next pass writes out as they were.
    for _ in range(_MOST_PASSES):
        try:
            edited = BlockRewriter(Outline(edited), target).document(wanted)
            held, problems = _read(mark + edited)
        except VariantError as error:
            if error.problems[0].code != "unknown-alias":
                break
        except yaml.YAMLError:
            break
        else:
            if len(problems) > faults_before or any(fault.code != _BLANK for fault in problems):
                break
            if values.same(held, wanted):
                return mark + edited
        target = ()
    raise _refusal(text, path, "editing.unsafe")


def _refusal(text: str, path: KeyPath, key: str) -> VariantError:
    place = Place(source_of(text, _NAME), line_of(text, path) or 1)
    return refuse(place, "cannot-edit", key, path=".".join(map(str, path)))
