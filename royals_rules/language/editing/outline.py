"""Finds where each value of a YAML text starts and ends, as offsets into that very text."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from royals_rules.language.editing.values import MISSING, KeyPath
from royals_rules.language.reading.decoding import TidyText, source_of, visible
from royals_rules.language.spelling import INVISIBLE, fold
from royals_rules.support.text_files import LINE_BREAK

NULLS = ("null", "Null", "NULL", "~")
COMMENT = re.compile("#[^\r\n\x85\u2028\u2029]*")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FILLER = re.compile(rf"(?:[\s{INVISIBLE}]|{COMMENT.pattern})*")
_ANCHOR = re.compile(r"&[\w-]+")


@dataclass(slots=True)
class Part:
    """A value in the text. `data` is what the reader makes of it."""

    start: int  # after its anchor, if it has one
    end: int
    data: Any
    style: str = ""  # a scalar's quote, `|` or `>`; else "block", "flow", "pair" or "alias"
    entries: list[Entry] = field(default_factory=list)
    inherited: dict[str, Any] | None = None  # what `<<` brings in


@dataclass(slots=True)
class Entry:
    """A key and its value, or an item of a list."""

    start: int  # of the key or the dash
    opened: int  # just after the colon or the dash
    value: Part
    name: str | None = None  # the folded key; an item and a `<<` have none


class Outline:
    """A text, its lines and its values. `root` is None if it has only comments."""

    def __init__(self, text: str) -> None:
        self._tidy = TidyText(source_of(text, ""))
        self._tidy_lines = self._tidy.text.split("\n")
        first_break = re.search("\r\n|[\r\n]", text)
        self.newline = first_break[0] if first_break else "\n"
        self.is_unended = bool(self._tidy.source.lines[-1])
        # With every line ended, the last one needs no care of its own.
        self.text = text + self.newline * self.is_unended
        self._line_starts = [0, *(found.end() for found in LINE_BREAK.finditer(self.text))]
        self._anchors: dict[str, Any] = {}
        self._scalars: list[tuple[int, int]] = []
        events = yaml.parse(self._tidy.text, Loader=_LOADER)
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        root = self._part(first, events) if first else None
        self.root = root if root and root.start < root.end else None

    def line_number(self, offset: int) -> int:
        """Return the line that an offset is on, counting from 1."""
        return bisect_right(self._line_starts, offset)

    def line_start(self, offset: int) -> int:
        """Return where an offset's line starts."""
        return self._line_starts[self.line_number(offset) - 1]

    def next_line(self, offset: int) -> int:
        """Return where the line after an offset's starts."""
        return self._line_starts[min(self.line_number(offset), len(self._line_starts) - 1)]

    def before(self, offset: int) -> str:
        """Return what is visible on an offset's line, up to the offset."""
        return self.text[self.line_start(offset) : offset].lstrip(INVISIBLE)

    def comment_column(self, line_start: int) -> int | None:
        """Return how far a line is indented, if it holds only a comment."""
        line = visible(self.text[line_start : self.next_line(line_start)])
        return line.index("#") if line.lstrip().startswith("#") else None

    def skip_filler(self, offset: int) -> int:
        """Return the first offset from this one on that is not in a space or a comment."""
        found = _FILLER.match(self.text, offset)
        return found.end() if found else offset

    def comments(self, start: int, end: int) -> Iterator[re.Match[str]]:
        """Yield the comments between two offsets, neither of which is inside a scalar."""
        for scalar_start, scalar_end in self._scalars[bisect_left(self._scalars, (start, 0)) :]:
            if scalar_start >= end:
                break
            yield from COMMENT.finditer(self.text, start, scalar_start)
            start = scalar_end
        yield from COMMENT.finditer(self.text, start, end)

    def comments_as_lines(self, start: int, end: int, margin: str) -> str:
        """Return the comments between two offsets as lines. `margin` indents those that ended one."""
        lines = []
        for comment in self.comments(start, end):
            before = self.before(comment.start())
            lines.append((margin if before.strip() else before) + comment[0] + self.newline)
        return "".join(lines)

    def entries_along(self, path: KeyPath) -> list[Entry]:
        """Return the entries that a path passes through, as far as the text has them."""
        entries: list[Entry] = []
        part = self.root
        for step in path:
            if part is None:
                break
            if isinstance(step, str):
                found = [entry for entry in part.entries if entry.name == fold(step)]
            elif isinstance(part.data, list):
                found = part.entries[step : step + 1] if step >= 0 else []
            elif step == 0:  # a lone item
                continue
            else:
                break
            entries += found[:1]
            part = found[0].value if found else None
        return entries

    def _offset(self, mark: Any) -> int:
        row, column = int(mark.line), int(mark.column)
        if row >= len(self._tidy_lines):
            return len(self.text)
        if self._tidy_lines[row] != self._tidy.source.lines[row]:
            column = self._tidy.place(row, column, column).column - 1
        return self._line_starts[row] + column

    def _part(self, event: Any, events: Iterator[Any]) -> Part:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Part(start, end, self._anchors.get(event.anchor or "", MISSING), "alias")
        if event.anchor and (anchor := _ANCHOR.match(self.text, start)):
            start = min(self.skip_filler(anchor.end()), end)
        if isinstance(event, yaml.ScalarEvent):
            part = self._scalar(event, start, end)
        else:
            part = self._collection(event, start, events)
        if event.anchor:
            self._anchors[event.anchor] = part.data
        return part

    def _scalar(self, event: Any, start: int, end: int) -> Part:
        style = event.style or ""
        if style in ("|", ">"):  # the parser counts the blank lines that follow
            end = start + len(self.text[start:end].rstrip())
            self._scalars.append((min(self.next_line(start), end), end))
        else:
            self._scalars.append((start, end))
        return Part(start, end, None if not style and event.value in NULLS else event.value, style)

    def _collection(self, opening: Any, start: int, events: Iterator[Any]) -> Part:
        part = Part(start, start, None, "flow" if opening.flow_style else "block")
        is_mapping = isinstance(opening, yaml.MappingStartEvent)
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            inner = self._part(event, events)
            if is_mapping:
                entry = self._keyed(event, inner, self._part(next(events), events))
            elif opening.flow_style:
                entry = Entry(self._offset(event.start_mark), inner.start, inner)
            else:
                dash = self.skip_filler(part.end)
                entry = Entry(dash, dash + 1, inner)
            part.entries.append(entry)
            part.end = entry.value.end
        if opening.flow_style and is_mapping and self.text[start] != "{":
            part.style = "pair"  # as in `[gain: 2]`
        elif opening.flow_style:
            part.end = self._offset(event.end_mark)
        if is_mapping:
            _gather_entries(part)
        else:
            part.data = [entry.value.data for entry in part.entries]
        return part

    def _keyed(self, key_event: Any, key: Part, value: Part) -> Entry:
        colon = self.skip_filler(key.end)
        opened = colon + 1 if self.text.startswith(":", colon) else key.end
        if value.start == value.end and not self.text[opened : value.end].lstrip().startswith("&"):
            value.start = value.end = opened
        name = fold(str(key.data))
        is_merge = name == "<<" and not key.style
        return Entry(self._offset(key_event.start_mark), opened, value, None if is_merge else name)


def _gather_entries(mapping: Part) -> None:
    """Give a mapping its `data`. Of two merged entries with one key, the first is kept."""
    own: dict[str, Any] = {}
    for entry in mapping.entries:
        held = entry.value.data
        if entry.name is not None:
            own.setdefault(entry.name, held)
            continue
        for source in held if isinstance(held, list) else [held]:
            # An alias whose anchor has gone brings in a key that no edit wants.
            merged = source if isinstance(source, dict) else {"<<": MISSING}
            mapping.inherited = merged | (mapping.inherited or {})
    mapping.data = (mapping.inherited or {}) | own
