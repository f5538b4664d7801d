"""Rewrites values that are in brackets."""

from dataclasses import dataclass
from typing import Any

from royals_rules.language.editing.matching import Slot, match
from royals_rules.language.editing.outline import Entry, Outline, Part
from royals_rules.language.editing.style import Style
from royals_rules.language.editing.values import KeyPath, is_lone, same
from royals_rules.support.text_files import LINE_BREAK


@dataclass(slots=True)
class _Gap:
    """What lies between two entries, or an entry and a bracket."""

    written: str
    has_comma: bool
    trail: str  # the rest of the earlier entry's line, less the comma
    lead: str  # from that line's break on; with no break, all of the gap less the comma

    @property
    def margin(self) -> str | None:
        """The indentation of what follows, if it starts a line."""
        lines = LINE_BREAK.split(self.lead)
        return lines[-1] if len(lines) > 1 else None

    @property
    def comment_lines(self) -> str:
        """The whole lines in the gap, each after its line break."""
        breaks = list(LINE_BREAK.finditer(self.lead))
        return self.lead[: breaks[-1].start()] if breaks else ""


def is_same_kind(part: Part, wanted: Any) -> bool:
    """Return whether a collection can become `wanted` entry by entry."""
    kind = dict if isinstance(wanted, dict) else list
    return bool(part.entries and wanted) and isinstance(wanted, kind) and type(part.data) is kind


class FlowRewriter:
    """Gives the new text of values in brackets, for an edit of `target`."""

    def __init__(self, outline: Outline, style: Style, target: KeyPath) -> None:
        self.outline, self.style, self.target = outline, style, target
        self.text = outline.text

    def value(self, part: Part, wanted: Any, path: KeyPath, margin: str | None = None) -> str:
        """Return the text to stand in a value's place. `margin` indents its line."""
        written = self.text[part.start : part.end]
        if same(part.data, wanted):
            return written
        if part.style == "pair" and is_same_kind(part, wanted):
            if wanted.keys() == part.data.keys() and not part.inherited:
                [(key, inner)] = wanted.items()
                return self._entry(part.entries[0], inner, (*path, key), None)
        if part.style == "flow" and is_same_kind(part, wanted):
            return self._collection(part, wanted, path)
        if part.style == "flow" and wanted in ([], {}) and any(self._comments_in(part)):
            if type(wanted) is type(part.data):
                return self._collection(part, wanted, path)
        if isinstance(wanted, list) and is_lone(part.data):
            items = (written if same(part.data, new) else self.style.inline(new) for new in wanted)
            return f"[{', '.join(items)}]"
        return self.style.in_flow(wanted, margin, quote=part.style)

    def comments_above_target(self, entry: Entry, margin: str) -> str:
        """Return as lines the comments in an entry that lie above the target, if it holds it."""
        along = self.outline.entries_along(self.target)
        if not along or not entry.start < along[-1].start <= entry.value.end:
            return ""
        end = self.outline.line_start(along[-1].start)
        return self.outline.comments_as_lines(entry.start, end, margin)

    def keyed(self, written: str, entry: Entry, slot: Slot) -> str:
        """Return what is written for an entry, with its slot's key if that is a new one."""
        if not slot.renamed:
            return written
        old_key = self.text[entry.start : entry.opened]
        return written.replace(old_key, f"{self.style.inline(slot.key)}:", 1)

    def _comments_in(self, part: Part) -> list[str]:
        return [comment[0] for comment in self.outline.comments(part.start, part.end)]

    def _entry(self, entry: Entry, wanted: Any, path: KeyPath, margin: str | None) -> str:
        opening = self.text[entry.start : entry.value.start]
        if entry.value.start == entry.value.end and not same(entry.value.data, wanted):
            opening = opening.removesuffix(":") + ": "
        elif (
            opening.endswith(":") and not self.style.is_json and not same(entry.value.data, wanted)
        ):
            opening += " "
        return opening + self.value(entry.value, wanted, path, margin)

    def _gap(self, start: int, end: int) -> _Gap:
        comma = self.outline.skip_filler(start)
        has_comma = comma < end and self.text[comma] == ","
        written = self.text[start:end]
        rest = self.text[start:comma] + self.text[comma + 1 : end] if has_comma else written
        line_break = LINE_BREAK.search(rest)
        cut = line_break.start() if line_break else 0
        return _Gap(written, has_comma, rest[:cut], rest[cut:])

    def _collection(self, part: Part, wanted: Any, path: KeyPath) -> str:
        ends = [part.start + 1, *(entry.value.end for entry in part.entries)]
        starts = [*(entry.start for entry in part.entries), part.end - 1]
        gaps = [self._gap(*span) for span in zip(ends, starts, strict=True)]
        slots = match(part, wanted, path, self.target)
        kept = {slot.old for slot in slots}
        for index, entry in enumerate(part.entries):
            if index not in kept and (above := self.comments_above_target(entry, "")):
                gap, newline = gaps[index], self.style.newline
                gap.lead = gap.comment_lines + newline + above + (gap.margin or "")
        joiner = _Joiner(gaps, kept, self.style.newline)
        for slot in slots:
            inner_path = (*path, slot.key)
            if slot.old is None:
                key = f"{self.style.inline(slot.key)}: " if isinstance(slot.key, str) else ""
                written = key + self.style.in_flow(slot.wanted, joiner.new_margin)
            else:
                entry, margin = part.entries[slot.old], gaps[slot.old].margin
                written = self.keyed(
                    self._entry(entry, slot.wanted, inner_path, margin), entry, slot
                )
            joiner.add(written, slot.old, slot.moved)
        return self.text[part.start] + joiner.finish() + self.text[part.end - 1]


class _Joiner:
    """Puts commas, spaces and comments between entries. Gap `n` comes before old entry `n`."""

    def __init__(self, gaps: list[_Gap], kept: set[int | None], newline: str) -> None:
        self.gaps, self.kept, self.newline = gaps, kept, newline
        self.closing = len(gaps) - 1
        self.text = ""
        self.previous: int | None = -1  # the old index of the entry last added
        self.passed = 0  # how many old entries are behind
        # New entries get a line each if the old ones have.
        later_margins = [gap.margin for gap in gaps[1:-1] or gaps[:1]]
        self.new_margin = None if None in later_margins else later_margins[-1]
        self.any_margin = next((gap.margin for gap in gaps if gap.margin is not None), "")

    def add(self, written: str, old: int | None, moved: bool) -> None:
        """Add an entry's text, after the gap that should lead to it."""
        self.text += self._gap_to(old, moved) + written
        self.previous = old

    def finish(self) -> str:
        """Return all that goes between the brackets."""
        return self.text + self._gap_to(self.closing, moved=False)

    def _gap_to(self, old: int | None, moved: bool) -> str:
        dropped: list[int] = []
        if old is not None and not moved:
            dropped = [index for index in range(self.passed, old) if index not in self.kept]
            self.passed = max(self.passed, old + 1)
        if old is not None and self.previous == old - 1 and not dropped:
            return self.gaps[old].written
        has_comma = self.previous != -1 and (old != self.closing or self.gaps[-1].has_comma)
        trail = "" if self.previous is None else self.gaps[self.previous + 1].trail
        lead = self._lead(old)
        for index in dropped:
            gap, after = self.gaps[index], self.gaps[index + 1]
            trail += gap.comment_lines
            if gap.margin is None:
                trail += after.trail  # the comment is about the whole line
            elif old != self.closing and not LINE_BREAK.match(lead):
                lead = self.newline + gap.margin
        if self.previous == -1 and self.gaps[0].margin is None and old != self.closing:
            lead = lead if "#" in trail + lead else self.gaps[0].lead
        if "#" in trail and not LINE_BREAK.match(lead):
            lead = self.newline + self.any_margin
        return "," * has_comma + trail + lead

    def _lead(self, old: int | None) -> str:
        if old is not None and (old > 0 or self.gaps[0].margin is not None):
            return self.gaps[old].lead
        return " " if self.new_margin is None else self.newline + self.new_margin
