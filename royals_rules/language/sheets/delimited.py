"""Reads a CSV or TSV file."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from royals_rules.language.sheets.grids import Entry, Grid, entry_of, filled_rows
from royals_rules.language.sheets.headings import header_rank
from royals_rules.support.places import Cell, Place, Source
from royals_rules.support.problems import refuse
from royals_rules.support.text_files import decoded

_DELIMITERS = ",;\t"
_UNDECODABLE = "\ufffd"


def _as_meant(record: str, cells: list[str], delimiter: str) -> list[str]:
    """Return a record's cells, with their quote marks where those are a part of the text.

    `csv` drops the marks of `"Mine!" she said`, and lets an unclosed one swallow the next rows.
    """
    cell = rf'(?: *+"(?:[^"]|"")*+"[^\S{delimiter}]*+|(?! *")[^{delimiter}]*+)'
    if '"' not in record or re.fullmatch(f"{cell}(?:{delimiter}{cell})*", record):
        return cells
    typed = record.split(delimiter)
    if len(record.splitlines()) > 1 or len(typed) != len(cells):
        raise csv.Error
    is_sound = [bool(re.fullmatch(cell, each)) for each in typed]
    if any(each.count('"') % 2 and not sound for each, sound in zip(typed, is_sound, strict=True)):
        raise csv.Error
    return [cells[at] if sound else typed[at] for at, sound in enumerate(is_sound)]


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    """Yield the cells of each record of a text."""
    lines, start = list(io.StringIO(text, newline="")), 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        yield _as_meant("".join(lines[start : reader.line_num]), cells, delimiter)
        start = reader.line_num


def _best_header(text: str, delimiter: str, given: dict[str, str]) -> tuple[int, int]:
    """Return the rank and the width of the best header that a delimiter makes."""
    best = (0, 0)
    try:
        for cells in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter):
            best = max(best, (header_rank(cells, given), len(cells)))
    except csv.Error:  # a cell is too long, which reading with this delimiter would report
        pass
    return best


def read_delimited(data: bytes, name: str, folder: Path, given: dict[str, str]) -> Grid:
    """Return the grid of a file, split by the delimiter that makes the best header."""
    text = decoded(data, name, errors="replace")
    delimiter = max(_DELIMITERS, key=lambda each: _best_header(text, each, given))
    widths: dict[int, int] = {}

    def rows() -> Iterator[Iterator[Entry]]:
        for number, cells in enumerate(_records(text, delimiter), start=1):
            widths[number] = len(cells)
            yield (entry_of(cell, Cell(number, at)) for at, cell in enumerate(cells, 1) if cell)

    try:
        grid = Grid(name, folder, list(filled_rows(name, rows())), widths)
    except csv.Error:
        place = Place(Source(name, cell=Cell(len(widths) + 1, 1)))
        raise refuse(place, "bad-sheet", "sheets.open_quote") from None
    for entry in (entry for row in grid.rows for entry in row):
        if _UNDECODABLE in entry.text:
            raise refuse(grid.place(entry), "not-utf8", "sheets.not_utf8")
    return grid
