"""A sheet as rows of cells, each of which knows its place."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from royals_rules.language.reading.decoding import source_of
from royals_rules.language.spelling import fold
from royals_rules.support import limits
from royals_rules.support.places import Cell, Place, Source
from royals_rules.support.problems import refuse
from royals_rules.support.text_files import LINE_BREAK

SUFFIXES = (".csv", ".tsv", ".xlsx")
_ERROR_VALUE = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)")


@dataclass(frozen=True)
class Entry:
    """What one cell holds, as text. `fault` is a key under `sheets`, if that text is unsound."""

    text: str
    cell: Cell
    fault: str = ""
    is_formatted: bool = False  # it is a number that is shown in another way, such as `$5`
    merged_from: Cell | None = None  # the first of the merged cells that it is among


@dataclass(frozen=True)
class Grid:
    """A file's cells, or those of one tab of a workbook. Empty cells and rows are left out."""

    name: str  # of the file, as problems show it
    folder: Path
    rows: list[list[Entry]]
    widths: dict[int, int] | None = None  # of a text's rows, by number; a workbook has none
    tab: str = ""
    is_hidden: bool = False
    hidden_rows: frozenset[int] = field(default_factory=frozenset)

    def source(self, entry: Entry) -> Source:
        """Return a cell as something that rules can be read from."""
        return source_of(entry.text, self.name, self.folder, entry.merged_from or entry.cell)

    def place(self, entry: Entry) -> Place:
        """Return the place of a whole cell."""
        lines = tuple(LINE_BREAK.split(entry.text))
        source = Source(self.name, lines, self.folder, entry.merged_from or entry.cell)
        return Place(source, width=max(len(lines[0]), 1))


def entry_of(text: str, cell: Cell, fault: str = "", is_formatted: bool = False) -> Entry:
    """Return a cell's entry. Its text is empty if nothing can be seen in it."""
    text = text.strip() if fold(text) else ""
    return Entry(text, cell, "error" if _ERROR_VALUE.fullmatch(text) else fault, is_formatted)


def filled_rows(name: str, rows: Iterable[Iterable[Entry]]) -> Iterator[list[Entry]]:
    """Yield what each row holds, if anything, and refuse the first that is past a limit."""
    for row in rows:
        if not (filled := [entry for entry in row if entry.text]):
            continue
        last = filled[-1].cell
        if last.row > limits.SHEET_ROWS or last.column > limits.SHEET_COLUMNS:
            raise refuse(
                Place(Source(name, cell=last)),
                "limit-sheet",
                "sheets.too_large",
                rows=limits.SHEET_ROWS,
                columns=limits.SHEET_COLUMNS,
            )
        yield filled
