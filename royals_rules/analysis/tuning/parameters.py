"""The numbers that `tune` may change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from royals_rules.language.paths import find, keys_of, overlap
from royals_rules.language.spelling import whole_number
from royals_rules.language.variant import Variant, layers_of, rules_of
from royals_rules.support import limits
from royals_rules.support.problems import VariantError, refuse, whole

Ranges = Mapping[str, tuple[int, int]] | Iterable[str]


@dataclass(frozen=True)
class Parameter:
    """A whole number in the rules, and the range in which to search."""

    path: str  # as `--set` takes it
    low: int
    high: int
    now: int | None  # None if the rules have an expression there, or nothing

    @property
    def values(self) -> range:
        """All the values that it may take."""
        return range(self.low, self.high + 1)

    @property
    def start(self) -> int:
        """The value in the range that is nearest to the rules as they are."""
        return self.low if self.now is None else min(max(self.now, self.low), self.high)

    def distance(self, value: int) -> int:
        """Return how far a value is from the rules as they are."""
        return 1 if self.now is None else abs(value - self.now)


def _bad_range(text: str, key: str, /, **details: Any) -> VariantError:
    return refuse(f"--vary {text}", "bad-range", f"tuning.bad_range.{key}", **details)


def _value_at(variant: Variant, path: str) -> int | None:
    """Return the whole number at a path, if one is there.

    A misspelt path is refused, as setting it would add something new and change nothing.
    """
    found = find(layers_of(variant).document, path, f"--vary {path}", "bad-range")
    if any(overlap(found.keys, keys_of(locked)) for locked in rules_of(variant).locked):
        raise _bad_range(path, "locked")
    return found.node.value if found.node and type(found.node.value) is int else None


def _parsed(text: str) -> tuple[str, tuple[int, int]]:
    """Read `path=LOW..HIGH`."""
    path, _, span = text.partition("=")
    low_text, _, high_text = span.partition("..")
    low, high = whole_number(low_text), whole_number(high_text)
    if low is None or high is None:
        raise _bad_range(text, "no_range")
    return path.strip(), (low, high)


def parameters_of(variant: Variant, vary: Ranges) -> list[Parameter]:
    """Return the parameters that a caller's ranges name, after checking them."""
    texts = [vary] if isinstance(vary, str) else vary
    ranges = list(vary.items()) if isinstance(vary, Mapping) else list(map(_parsed, texts))
    if not ranges:
        raise _bad_range("", "nothing")
    parameters: dict[str, Parameter] = {}
    for path, span in ranges:
        if not isinstance(span, tuple | list) or len(span) != 2:
            raise _bad_range(path, "not_a_pair", value=repr(span))
        low, high = (whole(path, end) for end in span)
        if not -limits.NUMBER <= low <= high <= limits.NUMBER:
            raise _bad_range(path, "not_a_range", low=low, high=high, limit=limits.NUMBER)
        if path in parameters:
            raise _bad_range(path, "twice")
        parameters[path] = Parameter(path, low, high, now=_value_at(variant, path))
    return list(parameters.values())
