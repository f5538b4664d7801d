"""Plain data: when two values are the same, and what an edit should make of a document."""

from typing import Any

from royals_rules.language.spelling import fold, whole_number
from royals_rules.support import limits

KeyPath = tuple[str | int, ...]
MISSING: Any = object()
_FLAG_WORDS = {True: ("true", "yes", "on"), False: ("false", "no", "off")}


class NoSuchPlace(Exception):
    """A path has a key where the text has a list, or an index past a list's end."""


def is_plain(value: Any, depth: int = 0) -> bool:
    """Return whether a value is data that a variant can hold."""
    if depth > limits.YAML_DEPTH:
        return False
    if isinstance(value, dict):
        return all(
            isinstance(key, str) and is_plain(inner, depth + 1) for key, inner in value.items()
        )
    if isinstance(value, list):
        return all(is_plain(item, depth + 1) for item in value)
    return value is None or isinstance(value, str | int)


def is_lone(held: Any) -> bool:
    """Return whether a value could stand for a list of itself. A blank one cannot."""
    return held not in (None, "", MISSING) and not isinstance(held, list)


def same(held: Any, wanted: Any) -> bool:
    """Return whether what the reader gives, `held`, already says `wanted`."""
    if held is wanted:
        return True
    if isinstance(wanted, dict):
        return (
            isinstance(held, dict)
            and held.keys() == {fold(key) for key in wanted}
            and all(same(held[fold(key)], inner) for key, inner in wanted.items())
        )
    if isinstance(wanted, list):
        items = [held] if is_lone(held) else held
        return (
            isinstance(items, list) and len(items) == len(wanted) and all(map(same, items, wanted))
        )
    if not isinstance(held, str):
        return False
    if isinstance(wanted, bool):
        return fold(held).lower() in _FLAG_WORDS[wanted]
    if isinstance(wanted, int):
        return held == str(wanted) or whole_number(held) == wanted
    return bool(held == wanted)


def find(held: Any, path: KeyPath) -> Any:
    """Return the value at a path, or `MISSING`. A lone item is item 0."""
    for step in path:
        if isinstance(step, str):
            held = held.get(fold(step), MISSING) if isinstance(held, dict) else MISSING
        else:
            items = _as_list(held)
            held = items[step] if 0 <= step < len(items) else MISSING
    return held


def _as_list(held: Any) -> list[Any]:
    if isinstance(held, list):
        return held
    return [held] if is_lone(held) else []


def with_value(held: Any, path: KeyPath, value: Any) -> Any:
    """Return a copy of `held` that has `value` at a path. What is unchanged is shared."""
    if not path:
        return value
    step = path[0]
    inner = with_value(find(held, (step,)), path[1:], value)
    if isinstance(step, str):
        if isinstance(held, list) and held:
            raise NoSuchPlace
        entries = held if isinstance(held, dict) else {}
        return entries | {fold(step) if fold(step) in entries else step: inner}
    items = _as_list(held)
    if not 0 <= step <= len(items):
        raise NoSuchPlace
    if step == 0 and is_lone(held) and is_lone(inner):
        return inner
    return [*items[:step], inner, *items[step + 1 :]]


def without(held: Any, path: KeyPath) -> Any:
    """Return a copy of `held` less a path that it has, and less the mappings left empty."""
    step, rest = path[0], path[1:]
    inner = without(find(held, (step,)), rest) if rest else {}
    if inner != {}:
        return with_value(held, (step,), inner)
    if isinstance(step, str):
        return {key: value for key, value in held.items() if key != fold(step)}
    return [item for index, item in enumerate(_as_list(held)) if index != step]
