"""Where two layered documents differ."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from typing import Any

from royals_rules.language.paths import Keys

ABSENT: Any = object()  # in place of a value that a document does not have


def value_in(document: Any, keys: Keys) -> Any:
    """Return the value that some keys lead to, through mappings alone."""
    for key in keys:
        if not isinstance(document, dict) or key not in document:
            return ABSENT
        document = document[key]
    return document


def changed_values(old: Any, new: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """Yield each path whose value differs, with the new one. Lists change whole, as in layering."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from changed_values(old.get(key, ABSENT), new.get(key, ABSENT), (*keys, key))
    elif old != new:
        yield keys, new


def leaves(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """Yield each value that is not a mapping with entries, after its path."""
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from leaves(inner, (*keys, key))
    else:
        yield keys, value


def with_values(document: dict[str, Any], values: Iterable[tuple[Keys, Any]]) -> dict[str, Any]:
    """Return a copy of a document with some values put in, or taken out if they are ABSENT."""
    document = copy.deepcopy(document)
    for (*above, key), value in values:
        parent = document
        for each in above:
            if not isinstance(parent.get(each), dict):
                parent[each] = {}
            parent = parent[each]
        if value is ABSENT:
            parent.pop(key, None)
        else:
            parent[key] = value
    return document
