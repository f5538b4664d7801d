"""The numbers that `tune` may change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import Record
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.spelling import fold, suggest, whole_number
from royals_rules.language.variant import Variant, layers_of
from royals_rules.support import limits
from royals_rules.support.problems import VariantError, refusal, whole
from royals_rules.support.text import quote

Ranges = Mapping[str, tuple[int, int]] | Iterable[str]


@dataclass(frozen=True)
class Knob:
    path: str
    low: int
    high: int
    now: int | None  # None if the rules have an expression there, or nothing

    def distance(self, value: int) -> int:
        return 1 if self.now is None else abs(value - self.now)


def _fault(text: str, message: str, help: str) -> VariantError:
    return refusal(f"--vary {text}", "bad-range", message, help)


def _children(node: Node) -> dict[str, Node | None]:
    if isinstance(node.value, list):
        return {str(number): item for number, item in enumerate(node.value, start=1)}
    if isinstance(node.form, Record):
        return {**dict.fromkeys(node.form.keys), **node.form.filled(node)}
    if isinstance(node.value, str) and node.value in VERBS:
        bare = node.holding({})
        bare.form = VERBS[node.value].record
        return {node.value: bare}
    if (verb := VERBS.get(node.key_text)) and verb.short and not isinstance(node.value, dict):
        return {verb.short: node}
    return {**node.entries()}


def _value_at(variant: Variant, path: str) -> int | None:
    """A misspelt path is refused, as setting it would add something new and change nothing."""
    node: Node | None = layers_of(variant).document
    walked: list[str] = []
    for key in map(fold, path.split(".")):
        children = _children(node) if node else {}
        if key not in children:
            where = quote(".".join(walked)) if walked else "a variant"
            help = suggest(key, children, "" if children else "end the path there")
            raise _fault(path, f"{where} has no {quote(key)}", help)
        node = children[key]
        walked.append(key)
    return node.value if node and type(node.value) is int else None


def _parsed(text: str) -> tuple[str, tuple[int, int]]:
    path, _, span = text.partition("=")
    low, _, high = span.partition("..")
    first, last = whole_number(low), whole_number(high)
    if first is None or last is None:
        help = "write `path=LOW..HIGH`, as in `characters.queen.hand_value=0..4`"
        raise _fault(text, "this gives no range of whole numbers", help)
    return path.strip(), (first, last)


def knobs_of(variant: Variant, vary: Ranges) -> list[Knob]:
    texts = [vary] if isinstance(vary, str) else vary
    ranges = list(vary.items()) if isinstance(vary, Mapping) else list(map(_parsed, texts))
    if not ranges:
        raise _fault("", "there is nothing to vary", "add one such as `--vary rounds=2..4`")
    knobs: dict[str, Knob] = {}
    for path, span in ranges:
        if not isinstance(span, tuple | list) or len(span) != 2:
            raise _fault(
                path,
                f"{span!r} is not a pair",
                "give the lowest and the highest value, as in (0, 4)",
            )
        low, high = (whole(path, end) for end in span)
        if not -limits.NUMBER <= low <= high <= limits.NUMBER:
            help = f"put the lower end first, and keep both within {limits.NUMBER:,}"
            raise _fault(path, f"{low}..{high} is not a range", help)
        if path in knobs:
            raise _fault(path, "this path is given twice", "keep one")
        knobs[path] = Knob(path, low, high, _value_at(variant, path))
    return list(knobs.values())
