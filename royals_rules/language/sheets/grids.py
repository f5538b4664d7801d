"""Reads a CSV, TSV or XLSX file as rows of cells, each of which knows its place."""

from __future__ import annotations

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from royals_rules.language.reading.decoding import source_of
from royals_rules.language.spelling import fold
from royals_rules.support import limits
from royals_rules.support.extras import need
from royals_rules.support.places import Cell, Place, Source
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.text_files import LINE_BREAK, encoding_of, read_bytes

SUFFIXES = (".csv", ".tsv", ".xlsx")
_DELIMITERS = ",;\t"
_UNDECODABLE = "\ufffd"
_BRACKETED_NUMBER = re.compile(r"\(\s*\d+(\.0+)?\s*\)")  # as accountants write a negative one
_ERROR_VALUE = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)")


@dataclass(frozen=True)
class Entry:
    """What one cell holds, as text. `fault` is a key under `sheets`, if that text is unsound."""

    text: str
    cell: Cell
    fault: str = ""


@dataclass(frozen=True)
class Grid:
    """A file's cells, or those of one tab of a workbook. Rows may differ in length."""

    name: str  # of the file, as problems show it
    folder: Path
    rows: list[list[Entry]]
    is_text: bool  # if so, a stray separator can shift a row's cells

    def source(self, entry: Entry) -> Source:
        """Return a cell as something that rules can be read from."""
        return source_of(entry.text, self.name, self.folder, entry.cell)

    def place(self, entry: Entry) -> Place:
        """Return the place of a whole cell."""
        lines = tuple(LINE_BREAK.split(entry.text))
        return Place(Source(self.name, lines, self.folder, entry.cell), width=max(len(lines[0]), 1))

    @property
    def header_index(self) -> int | None:
        """Which row is the header: the first that has a cell `id`."""
        has_id = (any(heading_key(entry.text) == "id" for entry in row) for row in self.rows)
        return next((index for index, is_header in enumerate(has_id) if is_header), None)


def heading_key(heading: str) -> str:
    """Return a heading as the key that it stands for: `Hand value` is `hand_value`."""
    return re.sub(r"[\W_]+", "_", fold(heading).lower()).strip("_")


def _entry(text: str, cell: Cell, fault: str = "") -> Entry:
    text = text.strip()
    is_blank = not fold(text)
    if _ERROR_VALUE.fullmatch(text):
        fault = "error"
    elif _BRACKETED_NUMBER.fullmatch(text):
        fault = "brackets"
    return Entry("" if is_blank else text, cell, fault)


def _within_limits(name: str, rows: Iterable[list[Entry]]) -> Iterator[list[Entry]]:
    """Yield the rows that hold something, and refuse the first that is past a limit."""
    for row in rows:
        filled = [entry.cell for entry in row if entry.text]
        if not filled:
            continue
        if filled[-1].row > limits.SHEET_ROWS or filled[-1].column > limits.SHEET_COLUMNS:
            raise refuse(
                Place(Source(name, cell=filled[-1])),
                "limit-sheet",
                "sheets.too_large",
                rows=limits.SHEET_ROWS,
                columns=limits.SHEET_COLUMNS,
            )
        yield row


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    """Yield a text's rows. A quote that is never closed, and so swallows the rest, is an error."""
    lines = io.StringIO(f"{text}\n\0", newline="")
    for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
        if row == ["\0"]:
            return
        if row and row[-1].endswith("\0"):
            raise csv.Error
        yield row


def _header_width(text: str, delimiter: str) -> int:
    """Return how many cells the header has if this is the delimiter, or 0 if there is none."""
    try:
        headers = (row for row in _split(text, delimiter) if "id" in map(heading_key, row))
        return len(next(headers, ()))
    except csv.Error:
        return 0


def _text_rows(text: str, name: str) -> Iterator[list[Entry]]:
    """Yield the rows of a text, split by the delimiter that makes the widest header."""
    delimiter = max(_DELIMITERS, key=lambda each: _header_width(text, each))
    number = 0
    try:
        for number, row in enumerate(_split(text, delimiter), start=1):
            if any(row):
                yield [_entry(cell, Cell(number, at)) for at, cell in enumerate(row, start=1)]
    except csv.Error:
        place = Place(Source(name, cell=Cell(number + 1, 1)))
        raise refuse(place, "bad-sheet", "sheets.open_quote") from None


def _read_text(data: bytes, name: str, folder: Path) -> Grid:
    """Return the grid of a CSV or TSV file."""
    encoding = encoding_of(data)
    if encoding == "utf-8" and b"\0" in data:
        raise refuse(name, "binary-file", "sheets.not_text")
    text = data.decode(encoding, "replace").removeprefix("\ufeff")
    grid = Grid(name, folder, list(_within_limits(name, _text_rows(text, name))), is_text=True)
    for entry in (entry for row in grid.rows for entry in row):
        if _UNDECODABLE in entry.text:
            raise refuse(grid.place(entry), "not-utf8", "sheets.not_utf8")
    return grid


def _workbook_entry(value: Any, written: Any, cell: Cell) -> Entry:
    """Return a workbook's cell. `written` is its formula, if it has one, and `value` its result."""
    if isinstance(value.value, datetime.date | datetime.time | datetime.timedelta):
        return _entry(str(value.value).removesuffix(" 00:00:00"), cell, "date")
    if value.value is None:
        # A formula whose result is an empty text has the type `str`.
        is_unworked = written.data_type == "f" and value.data_type != "str"
        return _entry(str(written.value), cell, "formula") if is_unworked else _entry("", cell)
    if isinstance(value.value, bool):
        return _entry(str(value.value).lower(), cell)
    if isinstance(value.value, float):
        return _entry(f"{value.value:.15g}", cell)
    unescape = need("openpyxl.utils.escape", "sheets").unescape
    return _entry(unescape(str(value.value)), cell)


def _workbook_rows(values: Any, formulas: Any, tab: str) -> Iterator[list[Entry]]:
    """Yield the rows of one tab, which has been opened once for each of these."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs store wrong ones
    for number, pair in enumerate(zip(values.rows, formulas.rows, strict=True), start=1):
        if any(cell.value is not None for cell in pair[1]):
            cells = enumerate(zip(*pair, strict=True), start=1)
            yield [_workbook_entry(*both, Cell(number, at, tab)) for at, both in cells]


def _read_workbook(data: bytes, name: str, folder: Path) -> list[Grid]:
    """Return a grid for each tab of an XLSX file."""
    openpyxl = need("openpyxl", "sheets")
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        unpacked = sum(part.file_size for part in parts if "/media/" not in part.filename)
        if unpacked > limits.WORKBOOK_TEXT_BYTES:
            megabytes = limits.WORKBOOK_TEXT_BYTES // 1_000_000
            raise refuse(name, "limit-file-size", "sheets.unpacks_large", megabytes=megabytes)
        with warnings.catch_warnings(action="ignore"):  # of styles and the like, which are not read
            values, formulas = (
                openpyxl.load_workbook(
                    io.BytesIO(data), read_only=True, data_only=results
                ).worksheets
                for results in (True, False)
            )
            tabs = [sheet.title if len(values) > 1 else "" for sheet in values]
            return [
                Grid(name, folder, list(_within_limits(name, _workbook_rows(*tab))), is_text=False)
                for tab in zip(values, formulas, tabs, strict=True)
            ]
    except VariantError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged file makes its parsers raise
        raise refuse(name, "bad-sheet", "sheets.damaged") from None


def read_grids(path: Path, name: str, folder: Path) -> list[Grid]:
    """Return a file's grids. `name` is what problems call it, and its paths start from `folder`."""
    if name.lower().endswith(".xlsx"):
        return _read_workbook(read_bytes(path, name, limits.WORKBOOK_BYTES), name, folder)
    return [_read_text(read_bytes(path, name), name, folder)]
