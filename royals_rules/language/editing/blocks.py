"""Rewrites mappings and lists that are laid out in lines."""

import re
from dataclasses import dataclass
from typing import Any

from royals_rules.language.editing.flow import FlowRewriter, is_same_kind
from royals_rules.language.editing.matching import match
from royals_rules.language.editing.outline import Entry, Outline, Part
from royals_rules.language.editing.style import Style
from royals_rules.language.editing.values import KeyPath, same
from royals_rules.language.spelling import INVISIBLE

_FIRST_CONTENT = re.compile(rf"(?:^|(?<=[\r\n]))[{INVISIBLE}]* *(?=[^\s#{INVISIBLE}])")
_LINE_WITH_TEXT = re.compile(rf"(?:^|(?<=[\r\n]))[{INVISIBLE}]*(?= *[^\s{INVISIBLE}])")
_SCHEMA_LINE = "# yaml-language-server"


@dataclass(slots=True)
class _Lines:
    """The offsets at which the groups of lines round an entry start."""

    gap: int  # blank lines, and comments that belong to no entry
    head: int  # the comments right above it
    body: int
    tail: int  # the comments right below it that are indented further
    stop: int


class BlockRewriter:
    """Gives the new text of a document, for an edit of `target`."""

    def __init__(self, outline: Outline, target: KeyPath) -> None:
        self.outline, self.target, self.text = outline, target, outline.text
        self.style = Style(outline)
        self.flow = FlowRewriter(outline, self.style, target)

    def document(self, wanted: Any) -> str:
        """Return the whole text, changed to say `wanted`."""
        root, text = self.outline.root, self.text
        if root is None:
            text += self.style.block(wanted, (), 0)
        elif root.style == "block" and type(root.data) is type(wanted):
            text = self._collection(root, wanted, (), 0, len(text))
        else:
            text = text[: root.start] + self.flow.value(root, wanted, (), "") + text[root.end :]
        return text.removesuffix(self.style.newline) if self.outline.is_unended else text

    def _lines(self, entry: Entry, start: int) -> _Lines:
        """Return the lines round an entry, from the line at `start` on."""
        outline = self.outline
        head = body = outline.line_start(entry.start)
        while head > start:
            above = outline.line_start(head - 1)
            if outline.comment_column(above) is None or self.text.startswith(_SCHEMA_LINE, above):
                break
            head = above
        stop = tail = outline.next_line(entry.value.end)
        column = len(outline.before(entry.start))
        while (outline.comment_column(stop) or 0) > column:
            stop = outline.next_line(stop)
        return _Lines(start, head, body, tail, stop)

    def _collection(self, part: Part, wanted: Any, path: KeyPath, start: int, end: int) -> str:
        """Return the lines from `start` to `end`, with the block that is in them changed."""
        text, column = self.text, len(self.outline.before(part.entries[0].start))
        lines: list[_Lines] = []
        for entry in part.entries:
            lines.append(self._lines(entry, lines[-1].stop if lines else start))
        slots = match(part, wanted, path, self.target)
        kept = {slot.old for slot in slots}
        pieces = [text[start : lines[0].head]]
        lines[0].gap, passed = lines[0].head, 0
        closing = text[lines[-1].stop : end]

        def pass_to(stop: int) -> None:
            """Write what stays in its place, up to the old entry at `stop`."""
            nonlocal passed
            for index in range(passed, min(stop + 1, len(lines))):
                pieces.append(text[lines[index].gap : lines[index].head])
                if index not in kept:
                    pieces.append(self._remains(part.entries[index], lines[index]))
            passed = max(passed, stop + 1)

        for slot in slots:
            inner_path = (*path, slot.key)
            if slot.old is None:
                if isinstance(slot.key, str) and kept.isdisjoint(range(passed, len(lines))):
                    pass_to(len(lines))
                    if not path and self.outline.skip_filler(lines[-1].stop) == end:
                        pieces.append(closing)  # the file's last comments, with no `...`
                        closing = ""
                pieces.append(self.style.entry(slot.wanted, inner_path, column))
                continue
            if not slot.moved:
                pass_to(slot.old)
            own, entry = lines[slot.old], part.entries[slot.old]
            pieces.append(text[own.head : own.body])
            written = self._entry(entry, own, slot.wanted, inner_path)
            pieces.append(self.flow.keyed(written, entry, slot))
        pass_to(len(lines))
        return "".join(pieces) + closing

    def _remains(self, entry: Entry, lines: _Lines) -> str:
        """Return the comments that outlast an entry."""
        inner = self.flow.comments_above_target(entry, self._margin(entry))
        return self.text[lines.head : lines.body] + inner + self.text[lines.tail : lines.stop]

    def _margin(self, entry: Entry) -> str:
        """Return the spaces that reach to an entry's column."""
        return " " * len(self.outline.before(entry.start))

    def _entry(self, entry: Entry, lines: _Lines, wanted: Any, path: KeyPath) -> str:
        """Return an entry's lines, with spaces for the dash of any item that it opens."""
        part, before = entry.value, self.outline.before(entry.start)
        if same(part.data, wanted):
            written = self.text[lines.body : lines.stop]
        elif part.style == "block":
            written = self._block_entry(entry, lines, wanted, path)
        else:
            written = self._inline_entry(entry, lines, wanted, path)
        return written.replace(before, " " * len(before), 1) if before.strip() else written

    def _block_entry(self, entry: Entry, lines: _Lines, wanted: Any, path: KeyPath) -> str:
        """Return the lines of an entry whose value was a block."""
        text, part, first = self.text, entry.value, entry.value.entries[0]
        second_line = self.outline.next_line(entry.start)
        is_compact = first.start < second_line  # as in `- gain: 2`
        if is_same_kind(part, wanted):
            start = lines.body if is_compact else second_line
            block = self._collection(part, wanted, path, start, lines.stop)
            if is_compact:
                return _opened_with(text[lines.body : first.start], block)
            return text[lines.body : second_line] + block
        tail = text[lines.tail : lines.stop]
        if is_compact:
            comment = self._line_end(first.start, second_line)
            return self._afresh(entry, wanted, path, comment) + tail
        above = text[second_line : self.outline.line_start(first.start)]
        if isinstance(wanted, list) and isinstance(part.data, dict):
            if any(same(part.data, item) for item in wanted):
                return (
                    text[lines.body : second_line] + above + self._listed(part, wanted, path) + tail
                )
        comment = self._line_end(entry.opened, second_line)
        opening, newline, block = self._afresh(entry, wanted, path, comment).partition(
            self.style.newline
        )
        return opening + newline + above + block + tail

    def _listed(self, lone: Part, wanted: list[Any], path: KeyPath) -> str:
        """Return the lines of a list, one of whose items was written alone, as a block."""
        margin = self.outline.before(lone.entries[0].start)
        start, end = (
            self.outline.line_start(lone.entries[0].start),
            self.outline.next_line(lone.end),
        )
        items = [self.style.entry(item, (*path, 0), len(margin)) for item in wanted]
        index = next(index for index, item in enumerate(wanted) if same(lone.data, item))
        items[index] = _opened_with(f"{margin}- ", _LINE_WITH_TEXT.sub("  ", self.text[start:end]))
        return "".join(items)

    def _inline_entry(self, entry: Entry, lines: _Lines, wanted: Any, path: KeyPath) -> str:
        """Return the lines of an entry whose value was a scalar, an alias or in brackets."""
        text, part = self.text, entry.value
        after = text[part.end : lines.stop]
        if part.style in ("|", ">") and part.end > self.outline.next_line(part.start):
            after = self._line_end(part.start, self.outline.next_line(part.start)) + after.lstrip(
                " \t"
            )
        if part.style == "flow" and part.entries and _stays_in_brackets(part, wanted):
            written = self.flow.value(part, wanted, path)
        elif self.style.takes_lines(wanted, path, len(self.outline.before(entry.start))):
            last_line = part.start if part.style in ("|", ">") else part.end
            comment = self._line_end(last_line, self.outline.next_line(last_line))
            above = self.outline.comments_as_lines(entry.opened, part.start, self._margin(entry))
            return (
                above + self._afresh(entry, wanted, path, comment) + text[lines.tail : lines.stop]
            )
        else:
            written = self.style.inline(wanted, in_flow=False, quote=part.style)
        space = " " if part.start == part.end else ""
        return text[lines.body : part.start] + space + written + after

    def _line_end(self, start: int, end: int) -> str:
        """Return the comment between two offsets of a line, with the spaces before it."""
        comment = next(self.outline.comments(start, end), None)
        if comment is None:
            return ""
        before = self.outline.before(comment.start())
        return (before[len(before.rstrip(" \t")) :] or " ") + comment[0]

    def _afresh(self, entry: Entry, wanted: Any, path: KeyPath, comment: str) -> str:
        """Return an entry's key or dash as written, a new value, and `comment` on its first line."""
        opening = self.text[self.outline.line_start(entry.start) : entry.opened]
        column, newline = len(self.outline.before(entry.start)), self.style.newline
        written = opening + self.style.after_opening(wanted, path, column)
        return written.replace(newline, comment + newline, 1)


def _stays_in_brackets(part: Part, wanted: Any) -> bool:
    """Return whether a collection keeps its kind, or is a lone item that joins a list."""
    if isinstance(wanted, list):
        return isinstance(part.data, list) or any(same(part.data, item) for item in wanted)
    return isinstance(wanted, dict) and isinstance(part.data, dict)


def _opened_with(opening: str, block: str) -> str:
    """Return a block with an item's dash in the indentation of its first entry."""
    return _FIRST_CONTENT.sub(lambda _: opening, block, count=1)
