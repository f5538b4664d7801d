"""Writes a variant's cards as a sheet that reads back to the same cards, and holds no formula."""

from __future__ import annotations

import codecs
import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from royals_rules.language.reading.writer import NO_WRAPPING
from royals_rules.language.sheets.cells import KEYS, LITERAL, SECTIONS, guarded
from royals_rules.language.sheets.grids import SUFFIXES
from royals_rules.language.sheets.headings import heading_for, heading_key, our_meaning
from royals_rules.language.spelling import listing
from royals_rules.support.extras import need
from royals_rules.support.problems import refuse

Value = str | int
_LONGEST_CELL = 32_767  # in characters; Excel cuts a longer one short
_COLUMN_WIDTHS = range(8, 61)


def _as_yaml(value: Any) -> Value:
    """Return a value as one line of YAML, which no spreadsheet takes for a formula or a date."""
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    is_risky = isinstance(value, str) and not value[:1].isalpha()
    text = yaml.safe_dump(
        value,
        default_flow_style=True,
        default_style='"' if is_risky else None,
        allow_unicode=True,
        sort_keys=False,
        width=NO_WRAPPING,
    )
    return text.removesuffix("...\n").strip()


def _text_cells(key: str, text: str | dict[str, str]) -> Iterator[tuple[str, Value]]:
    """Yield the heading and the cell for each language of a text."""
    if isinstance(text, str):
        yield heading_for(key), guarded(text)
        return
    headings = {language: heading_key(f"{heading_for(key)}_{language}") for language in text}
    if all(our_meaning(headings[each]) == (key, each) for each in text):
        yield from ((headings[each], guarded(text[each])) for each in text)
    else:
        yield heading_for(key), _as_yaml(text)


def _table(document: dict[str, Any]) -> list[list[Value]]:
    """Return a header and a row for each card. Columns that no card uses are left out."""
    cards: list[dict[str, Value]] = []
    for type, section in SECTIONS.items():
        for id, card in document.get(section, {}).items():
            cells: dict[str, Value] = {"id": id, "type": type}
            for key, value in card.items():
                if key == "stats":
                    cells |= {f"stats.{stat}": _as_yaml(each) for stat, each in value.items()}
                    continue
                is_literal = key in LITERAL
                cells.update(_text_cells(key, value) if is_literal else [(key, _as_yaml(value))])
            cards.append(cells)
    order = list(dict.fromkeys(["id", "type", "name", "priority", "hand_value", "value", *KEYS]))
    used = dict.fromkeys(heading for cells in cards for heading in cells)
    header = sorted(used, key=lambda heading: order.index(_key_of(heading)))
    return [list(header), *([cells.get(heading, "") for heading in header] for cells in cards)]


def _key_of(heading: str) -> str:
    meaning = our_meaning(heading)
    assert meaning
    return meaning.key


def _as_text(table: list[list[Value]], delimiter: str) -> bytes:
    """Return a CSV or TSV file. Without its byte order mark, Excel would garble Persian."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(table)
    return codecs.BOM_UTF8 + text.getvalue().encode()


def _as_workbook(table: list[list[Value]]) -> bytes:
    """Return an XLSX file, with a header that stays in view."""
    openpyxl = need("openpyxl", "sheets")
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    sheet = workbook.active
    sheet.title, sheet.freeze_panes = "Cards", "B2"
    escape = need("openpyxl.utils.escape", "sheets").escape
    for row in table:
        sheet.append([escape(cell) or None if isinstance(cell, str) else cell for cell in row])
    for cells in sheet.columns:
        longest = max(len(str(cell.value or "")) for cell in cells)
        width = min(max(longest + 2, _COLUMN_WIDTHS[0]), _COLUMN_WIDTHS[-1])
        sheet.column_dimensions[cells[0].column_letter].width = width
        cells[0].font = openpyxl.styles.Font(bold=True)
        for cell in cells:
            cell.alignment = openpyxl.styles.Alignment(wrap_text=True, vertical="top")
    workbook.save(content)
    return content.getvalue()


def sheet_of(document: dict[str, Any], path: Path) -> bytes:
    """Return the cards of a variant's document as the kind of file that a path's ending asks for."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise refuse(str(path), "bad-sheet", "sheets.ending", endings=listing(SUFFIXES))
    table = _table(document)
    for row in table:
        if any(len(str(cell)) > _LONGEST_CELL for cell in row):
            raise refuse(
                str(path), "limit-sheet", "sheets.long_cell", card=row[0], most=_LONGEST_CELL
            )
    if suffix == ".xlsx":
        return _as_workbook(table)
    return _as_text(table, "\t" if suffix == ".tsv" else ",")
