"""Writes new values as a person would, in the manner of the file that they go into."""

import json
import re
from collections.abc import Iterator
from typing import Any

from royals_rules.language.editing.outline import NULLS, Entry, Outline, Part
from royals_rules.language.editing.values import KeyPath
from royals_rules.language.spelling import INVISIBLE

_LINE_WIDTH = 100
_MEMBERS_IN_BLOCKS = ("characters", "score_cards", "triggers", "optional_rules", "examples")
_IN_BLOCKS = (*_MEMBERS_IN_BLOCKS, "changes", "actions", "counters", "zones", "words", "expect")
_NEEDS_ESCAPE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_MISREAD = re.compile(
    rf"""^[\s{INVISIBLE}?:,\[\]{{}}#&*!|>'"%@`]|^-( |$)|^---|^\.\.\.|^<<$|: | #|[:\s]$"""
)
_MISREAD_IN_FLOW = re.compile(r"[,\[\]{}?:]")


def _double_quoted(text: str) -> str:
    """Return a text in quotes that JSON and YAML read alike."""
    quoted = json.dumps(text, ensure_ascii=False)
    return _NEEDS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)


def _needs_quotes(text: str, in_flow: bool) -> bool:
    if not text or text in NULLS or _MISREAD.search(text) or _NEEDS_ESCAPE.search(text):
        return True
    # In brackets, the reader takes an unpaired `(` for an expression that a comma has cut.
    return in_flow and bool(_MISREAD_IN_FLOW.search(text) or text.count("(") != text.count(")"))


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except ValueError:
        return False


def _has_mapping(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_has_mapping, value))
    return isinstance(value, dict) and bool(value)


def _nested_blocks(part: Part | None) -> Iterator[Entry]:
    """Yield the keys whose values are written in lines under them."""
    for entry in part.entries if part else ():
        if entry.value.style == "block":
            if entry.name is not None:
                yield entry
            yield from _nested_blocks(entry.value)


class Style:
    """A file's indentation and line ending, and whether it is JSON."""

    def __init__(self, outline: Outline) -> None:
        self.newline = outline.newline
        self.is_json = _is_json(outline.text)
        steps: dict[type, int] = {}
        for entry in _nested_blocks(outline.root):
            inner, outer = outline.before(entry.value.entries[0].start), outline.before(entry.start)
            steps.setdefault(type(entry.value.data), len(inner) - len(outer))
        self.mapping_step = steps.get(dict) or steps.get(list) or 2
        self.list_step = steps.get(list, self.mapping_step)
        first_indent = re.search(r"(?<=[\r\n])[ \t]+", outline.text)
        self._json_step = first_indent[0] if first_indent else "  "

    def inline(self, value: Any, in_flow: bool = True, quote: str = "") -> str:
        """Return a value on one line. `quote` is the style of the scalar that it replaces."""
        if isinstance(value, dict):
            pairs = (f"{self.inline(key)}: {self.inline(inner)}" for key, inner in value.items())
            return "{" + ", ".join(pairs) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        if not isinstance(value, str):
            return json.dumps(value)
        if quote == "'" and not _NEEDS_ESCAPE.search(value):
            return "'" + value.replace("'", "''") + "'"
        if self.is_json or quote == '"' or _needs_quotes(value, in_flow):
            return _double_quoted(value)
        return value

    def in_flow(self, value: Any, margin: str | None, quote: str = "") -> str:
        """Return a value for use in brackets. JSON takes several lines if given a `margin`."""
        is_mapping = isinstance(value, dict)
        parts = list(value.values()) if is_mapping else value
        if margin is None or not self.is_json or not _has_mapping(parts) or not value:
            return self.inline(value, quote=quote)
        deeper = margin + self._json_step
        keys = [f"{self.inline(key)}: " for key in value] if is_mapping else [""] * len(parts)
        lines = [
            self.newline + deeper + key + self.in_flow(part, deeper)
            for key, part in zip(keys, parts, strict=True)
        ]
        opening, closing = "{}" if is_mapping else "[]"
        return opening + ",".join(lines) + self.newline + margin + closing

    def takes_lines(self, value: Any, path: KeyPath, column: int) -> bool:
        """Return whether the value at a path is written as a block."""
        if not value or not isinstance(value, dict):
            return _has_mapping(value)
        if not path or isinstance(path[-1], int) or path[-1] in _IN_BLOCKS:
            return True
        if (len(path) > 1 and path[-2] in _MEMBERS_IN_BLOCKS) or _has_mapping([*value.values()]):
            return True
        return column + len(f"{path[-1]}: {self.inline(value)}") > _LINE_WIDTH

    def block(self, value: Any, path: KeyPath, column: int) -> str:
        """Return the lines of a mapping or a list."""
        entries = value.items() if isinstance(value, dict) else enumerate(value)
        return "".join(self.entry(inner, (*path, key), column) for key, inner in entries)

    def entry(self, value: Any, path: KeyPath, column: int) -> str:
        """Return the lines of the key or the item that a path ends in."""
        opening = "-" if isinstance(path[-1], int) else f"{self.inline(path[-1], in_flow=False)}:"
        return " " * column + opening + self.after_opening(value, path, column)

    def after_opening(self, value: Any, path: KeyPath, column: int) -> str:
        """Return what follows the colon or the dash of an entry, to the end of its last line."""
        if not self.takes_lines(value, path, column):
            return f" {self.inline(value, in_flow=False)}{self.newline}"
        if isinstance(path[-1], int):
            return " " + self.block(value, path, column + len("- ")).lstrip(" ")
        step = self.list_step if isinstance(value, list) else self.mapping_step
        return self.newline + self.block(value, path, column + step)
