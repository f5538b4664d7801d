"""The numbers that `tune` may change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from royals_rules.language.layering.merging import written_out
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import Record
from royals_rules.language.schema.step_form import StepForm
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.spelling import fold, suggest, whole_number
from royals_rules.language.variant import Variant, layers_of
from royals_rules.support import limits
from royals_rules.support.messages import Message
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


def _children(node: Node, is_verb: bool) -> dict[str, Node | None]:
    """Return what a path may name next, with None for a key that is allowed but not written.

    `is_verb` says that the node's key is a step's verb, rather than an id that is spelt like one.
    """
    if isinstance(node.value, list):
        return {str(number): item for number, item in enumerate(node.value, start=1)}
    if isinstance(node.form, Record):
        return {**dict.fromkeys(node.form.keys), **node.form.filled(node)}
    if isinstance(node.form, StepForm) and isinstance(node.value, str) and node.value in VERBS:
        bare = node.holding({})
        bare.form = VERBS[node.value].record
        return {node.value: bare}
    verb = VERBS.get(fold(node.key_text)) if is_verb else None
    if verb and verb.short and not isinstance(node.value, dict):
        return {verb.short: node}
    return {**node.entries()}


def _value_at(variant: Variant, path: str) -> int | None:
    """Return the whole number at a path, if one is there.

    A misspelt path is refused, as setting it would add something new and change nothing.
    """
    node: Node | None = layers_of(variant).document
    walked: list[str] = []
    is_verb = False
    for key in map(fold, path.split(".")):
        children = _children(written_out(node, tuple(walked)), is_verb) if node else {}
        if key not in children:
            help = suggest(key, children) if children else Message("tuning.bad_range.end_there")
            if walked:
                raise _bad_range(path, "no_key", help=help, parent=".".join(walked), name=key)
            raise _bad_range(path, "no_top_key", help=help, name=key)
        node, is_verb = children[key], bool(node and isinstance(node.form, StepForm))
        walked.append(key)
    return node.value if node and type(node.value) is int else None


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
