"""Finds the tables of cards in a file: which tabs hold them, and where their headers are."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from royals_rules.language.sheets.columns import Table
from royals_rules.language.sheets.delimited import read_delimited
from royals_rules.language.sheets.grids import Entry, Grid
from royals_rules.language.sheets.headings import has_ids, header_rank, heading_key
from royals_rules.language.sheets.link import Link
from royals_rules.language.sheets.workbooks import read_workbook
from royals_rules.language.spelling import fold, listing, suggest
from royals_rules.support import limits
from royals_rules.support.problems import Problem, make_problem, refuse
from royals_rules.support.text_files import read_bytes, too_large


def _headings(row: list[Entry]) -> list[Entry]:
    """Return a row's cells as headings. One that is merged across columns heads only the first."""
    return [each for each in row if (each.merged_from or each.cell).column == each.cell.column]


def _ranks(grid: Grid, given: dict[str, str]) -> list[int]:
    return [header_rank((entry.text for entry in _headings(row)), given) for row in grid.rows]


def _tables(grid: Grid, link: Link) -> Iterator[Table]:
    """Yield a grid's table, and a further one wherever its header comes again, changed."""
    ranks = _ranks(grid, link.given)
    start = ranks.index(max(ranks))
    words = [{heading_key(entry.text) for entry in row} for row in grid.rows]
    # An earlier table has fewer known columns, but shares some with the best.
    is_header = [
        at == start or (rank > 1 and len(words[at] & words[start]) > 1)
        for at, rank in enumerate(ranks)
    ]
    table = None
    for at, row in enumerate(grid.rows):
        if not is_header[at] or (at < start and has_ids(ranks[start])):
            if table:
                table.rows.append(row)
        elif not table or _layout(_headings(row)) != _layout(table.header):
            if table:
                yield table
            table = Table(grid, _headings(row), [])
    if table:
        yield table


def _layout(header: list[Entry]) -> list[tuple[int, str]]:
    return [(entry.cell.column, heading_key(entry.text)) for entry in header]


def _named_tab(grids: list[Grid], link: Link) -> Grid:
    assert link.tab
    wanted, tabs = fold(str(link.tab.value)).casefold(), [grid.tab for grid in grids if grid.tab]
    if not tabs:
        raise refuse(link.tab.label, "conflicting-keys", "sheets.no_tabs")
    for grid in grids:
        if fold(grid.tab).casefold() == wanted:
            return grid
    help = suggest(link.tab.value, tabs)
    raise refuse(
        link.tab.place, "unknown-name", "sheets.no_such_tab", help=help, name=link.tab.value
    )


def _likely_tabs(grids: list[Grid], link: Link, problems: list[Problem]) -> list[Grid]:
    """Return each visible tab that has ids, or else the only one that looks like a list of cards."""
    ranks = {grid.tab: max(_ranks(grid, link.given), default=0) for grid in grids}
    lists = [grid for grid in grids if ranks[grid.tab]]
    visible = [grid for grid in lists if not grid.is_hidden]
    chosen = [grid for grid in visible if has_ids(ranks[grid.tab])]
    if not chosen:
        chosen = [grid for grid in visible if ranks[grid.tab] > 1] or visible
        if len(chosen) > 1:
            tabs, form = (
                listing((grid.tab for grid in chosen), "and"),
                link.long_form(chosen[0].tab),
            )
            raise refuse(link.file.place, "missing-key", "sheets.which_tab", tabs=tabs, form=form)
    if passed := [grid for grid in lists if grid not in chosen]:
        problems.append(
            make_problem(
                link.file.place,
                "unread-tabs",
                "sheets.hidden_tabs"
                if all(each.is_hidden for each in passed)
                else "sheets.other_tabs",
                severity="note",
                tabs=listing((grid.tab for grid in passed), "and"),
                count=len(passed),
                form=link.long_form(passed[0].tab),
            )
        )
    return chosen


def _is_a_workbook(name: str) -> bool:
    return name.lower().endswith(".xlsx")


def _most_bytes(name: str) -> int:
    return limits.WORKBOOK_BYTES if _is_a_workbook(name) else limits.FILE_BYTES


def _grids(data: bytes, name: str, folder: Path, given: dict[str, str]) -> list[Grid]:
    if _is_a_workbook(name):
        return read_workbook(data, name, folder)
    return [read_delimited(data, name, folder, given)]


def first_tables(data: bytes, name: str, folder: Path) -> list[Table]:
    """Return a table for each tab of a file whose headings may be unknown, the likeliest first."""
    if len(data) > _most_bytes(name):
        raise too_large(name, _most_bytes(name))
    ranked = []
    for grid in filter(lambda each: each.rows, _grids(data, name, folder, {})):
        ranks = _ranks(grid, {})
        # A title above the table has one cell.
        start = max(range(len(ranks)), key=lambda at: (ranks[at], len(grid.rows[at]) > 1))
        ranked.append(
            (ranks[start], Table(grid, _headings(grid.rows[start]), grid.rows[start + 1 :]))
        )
    if not ranked:
        raise refuse(name, "bad-sheet", "sheets.empty_file")
    return [table for _, table in sorted(ranked, key=lambda each: -each[0])]


def read_tables(
    path: Path, name: str, folder: Path, link: Link, problems: list[Problem]
) -> list[Table]:
    """Return a file's tables. `name` is what problems call it, and its paths start from `folder`."""
    grids = _grids(read_bytes(path, name, _most_bytes(name)), name, folder, link.given)
    grids = [_named_tab(grids, link)] if link.tab else _likely_tabs(grids, link, problems)
    if not grids or not any(_ranks(grids[0], link.given)):
        form = link.long_form(columns={"Heading": "name"})
        raise refuse(name, "bad-sheet", "sheets.no_header", form=form)
    tables = [table for grid in grids for table in _tables(grid, link)]
    headings = {heading_key(each.text): each.text for table in tables for each in table.header}
    for word, node in link.columns.items():
        if word not in headings:
            help = suggest(node.key_text, headings.values())
            raise refuse(
                node.label, "unknown-name", "sheets.no_such_column", help=help, name=node.key_text
            )
    return tables
