"""Reads an XLSX workbook as its reader sees it."""

from __future__ import annotations

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, Any
from xml.etree import ElementTree

from royals_rules.language.sheets.grids import Entry, Grid, entry_of, filled_rows
from royals_rules.support import limits
from royals_rules.support.extras import need
from royals_rules.support.places import Cell
from royals_rules.support.problems import VariantError, refuse

_TRUE = ("1", "true")
_PLAIN_FORMATS = ("general", "@", "0")


def _elements(xml: IO[bytes], *tags: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield the tag and the attributes of some elements, which openpyxl's quick reader skips."""
    for _, element in ElementTree.iterparse(xml):
        if (tag := element.tag.rpartition("}")[2]) in tags:
            yield tag, dict(element.attrib)
        element.clear()


def _entry(shown: Any, written: Any, cell: Cell, is_calculated: bool) -> Entry:
    """Return a cell. `written` holds its formula, if it has one, and `shown` the result."""
    value = shown.value
    # A formula whose result is an empty text has the type `str`.
    has_result = (value is not None or shown.data_type == "str") and (is_calculated or value != 0)
    if written.data_type == "f" and not has_result:
        return entry_of(str(getattr(written.value, "text", written.value)), cell, "formula")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return entry_of(str(value).removesuffix(" 00:00:00"), cell, "date")
    if isinstance(value, bool):
        return entry_of(str(value).lower(), cell)
    if isinstance(value, int | float):
        style = shown.number_format.lower()
        if "%" in style:
            return entry_of(f"{100 * value:.15g}%", cell, is_formatted=style != "0%")
        return entry_of(f"{value:.15g}", cell, is_formatted=style not in _PLAIN_FORMATS)
    return entry_of(need("openpyxl.utils.escape", "sheets").unescape(value or ""), cell)


def _rows(values: Any, formulas: Any, tab: str, is_calculated: bool) -> Iterator[list[Entry]]:
    """Yield the rows of one tab, which has been opened once for each of these."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs store wrong ones
    for number, pair in enumerate(zip(values.rows, formulas.rows, strict=True), start=1):
        yield [
            _entry(shown, written, Cell(number, at, tab), is_calculated)
            for at, (shown, written) in enumerate(zip(*pair, strict=True), start=1)
            if written.value is not None
        ]


def _with_merges(name: str, rows: list[list[Entry]], ranges: list[str]) -> list[list[Entry]]:
    """Return the rows with what the first of some merged cells holds in each of the others."""
    boundaries = need("openpyxl.utils", "sheets").range_boundaries
    table = {row[0].cell.row: {entry.cell.column: entry for entry in row} for row in rows}
    width, height, work = max((row[-1].cell.column for row in rows), default=0), len(table), 0
    for left, top, right, bottom in map(boundaries, ranges):
        numbers = range(top, min(bottom, limits.SHEET_ROWS) + 1)
        columns = range(left, min(right, width) + 1)
        work += len(numbers) + min(len(numbers), height) * len(columns)
        if work > limits.YAML_NODES:
            raise refuse(name, "limit-nodes", "reading.too_many_values", most=limits.YAML_NODES)
        first = table.get(top, {}).get(left)
        for number, column in ((at, column) for at in numbers if at in table for column in columns):
            if not first:
                table[number].pop(column, None)
            elif (cell := replace(first.cell, row=number, column=column)) != first.cell:
                table[number][column] = replace(first, cell=cell, merged_from=first.cell)
    # A row that shows nothing of its own is the lower part of a taller one.
    own = (row for row in table.values() if any(not each.merged_from for each in row.values()))
    return [[row[column] for column in sorted(row)] for row in own]


def _grids(data: bytes, name: str, folder: Path) -> Iterator[Grid]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    unpacked = sum(part.file_size for part in archive.infolist() if "/media/" not in part.filename)
    if unpacked > limits.WORKBOOK_TEXT_BYTES:
        megabytes = limits.WORKBOOK_TEXT_BYTES // 1_000_000
        raise refuse(name, "limit-file-size", "sheets.unpacks_large", megabytes=megabytes)
    load = need("openpyxl", "sheets").load_workbook
    values, formulas = (
        load(io.BytesIO(data), read_only=True, data_only=results).worksheets
        for results in (True, False)
    )
    # A program that cannot work formulas out saves 0 as each result, and asks for this.
    settings = _elements(archive.open("xl/workbook.xml"), "calcPr")
    is_calculated = not any(each.get("fullCalcOnLoad") in _TRUE for _, each in settings)
    for shown, written in zip(values, formulas, strict=True):
        tab = shown.title if len(values) > 1 else ""
        rows = list(filled_rows(name, _rows(shown, written, tab, is_calculated)))
        layout = list(_elements(shown._get_source(), "mergeCell", "row"))
        merges = [each["ref"] for tag, each in layout if tag == "mergeCell"]
        hidden = (each.get("r", 0) for _, each in layout if each.get("hidden") in _TRUE)
        yield Grid(
            name,
            folder,
            _with_merges(name, rows, merges),
            tab=shown.title,
            is_hidden=shown.sheet_state != "visible",
            hidden_rows=frozenset(map(int, hidden)),
        )


def read_workbook(data: bytes, name: str, folder: Path) -> list[Grid]:
    """Return a grid for each tab of an XLSX file."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and the like, which are not read
            return list(_grids(data, name, folder))
    except VariantError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged file makes its parsers raise
        raise refuse(name, "bad-sheet", "sheets.damaged") from None
