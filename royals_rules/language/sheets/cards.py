"""Reads the rows of a sheet's tables as cards."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from royals_rules.language.ids import new_id
from royals_rules.language.reading.nodes import Node
from royals_rules.language.sheets import cells
from royals_rules.language.sheets.columns import OWN_TYPES, Column, Table, columns_of, section_named
from royals_rules.language.sheets.grids import Entry, Grid
from royals_rules.language.sheets.headings import Meaning, heading_key
from royals_rules.language.sheets.link import Link
from royals_rules.language.sheets.repeats import row_numbers
from royals_rules.language.spelling import fold, suggest, whole_number
from royals_rules.support import limits
from royals_rules.support.problems import Problem, VariantError, make_problem, refuse

_SUM = re.compile(r"(grand_|sub_?)?totals?(_cards)?|sum|جمع(_کل)?|مجموع")
_REMARK = re.compile(r"#(?!\d)")  # `#1` is a card's number
_COLOR_CODE = re.compile(r"#([0-9a-f]{3}){1,2}", re.IGNORECASE)
_TYPE_SEPARATOR = re.compile(r"[,;،/\n]| [-\u2013\u2014] ")
_ID, _TYPE = Meaning("id"), Meaning("type")


@dataclass(frozen=True)
class Row:
    """One kind of card, and what is left to settle when the rules under it are known."""

    id: str
    section: str  # empty if the row does not show whether it is a character
    node: Node
    types: tuple[Node, ...] = ()  # the designer's own, as they were written
    has_own_id: bool = True
    # Where a column of points goes if the card is a character: `hand_value`, or nowhere.
    points_key: str | None = "value"


@dataclass
class _Reader:
    """Reads the cards of one file."""

    problems: list[Problem]
    rows: dict[str, Row] = field(default_factory=dict)
    alike: dict[tuple[object, ...], str] = field(default_factory=dict)  # ids, by tab and cells
    repeats: dict[str, int] = field(default_factory=dict)
    values: int = 0

    def warn(self, grid: Grid, entry: Entry, key: str) -> None:
        place = grid.place(entry)
        self.problems.append(make_problem(place, "unread-cells", key, severity="warning"))

    def table(self, table: Table, columns: dict[int, Column]) -> None:
        """Read the rows below a header."""
        grid, headed = table.grid, {entry.cell.column for entry in table.header}
        labels = [at for at, column in columns.items() if column.meaning == _ID]
        labels = labels or [at for at, column in columns.items() if column.meaning.key == "name"]
        labels.sort(key=lambda at: columns[at].meaning.language not in ("", "en"))
        hidden = []
        for row in table.rows:
            read = {at: entry for entry in row if (at := entry.cell.column) in columns}
            label = next((read[at] for at in labels if at in read), None)
            if not read or not self.is_card(table, columns, row, label):
                continue
            assert label
            for entry in row:
                if grid.widths and entry.cell.column > grid.widths[table.header[0].cell.row]:
                    raise refuse(grid.place(entry), "bad-sheet", "sheets.long_row")
                if entry.cell.column not in headed and not entry.merged_from:
                    headed.add(entry.cell.column)
                    self.warn(grid, entry, "sheets.no_heading")
            self.card(grid, columns, read, label)
            hidden += [label] * (label.cell.row in grid.hidden_rows)
        if hidden:
            place, rows = grid.place(hidden[0]), [each.cell.row for each in hidden]
            self.problems.append(
                make_problem(
                    place,
                    "hidden-rows",
                    "sheets.hidden_rows",
                    severity="note",
                    count=len(rows),
                    rows=row_numbers(rows),
                )
            )

    def is_card(
        self, table: Table, columns: dict[int, Column], row: list[Entry], label: Entry | None
    ) -> bool:
        """Return whether a row is a card, and not a remark, a sum or a part of the row above."""
        read = [entry for entry in row if entry.cell.column in columns]
        meanings = {columns[entry.cell.column].meaning for entry in read}
        has_ids = any(column.meaning == _ID for column in columns.values())
        if any(_is_remark(entry) for entry in (row[0], label) if entry):
            return False
        if all(entry.merged_from for entry in read):
            return False
        is_alone = len({each.merged_from or each.cell for each in row}) == 1 < len(table.header)
        word = heading_key((label or row[0]).text)
        is_sum = _SUM.fullmatch(word) and not (label and meanings & {_TYPE, OWN_TYPES})
        # Numbers with no name, at the foot of a list, are its sums.
        is_foot = row is table.rows[-1] and not label and not has_ids
        if is_alone or is_sum or (is_foot and all(_is_number(entry) for entry in read)):
            self.warn(table.grid, label or row[0], "sheets.no_card")
            return False
        if not label:
            place, key = table.grid.place(read[0]), "id" if has_ids else "name"
            self.problems.append(make_problem(place, "missing-key", "sheets.no_id", name=key))
        return label is not None

    def card(
        self, grid: Grid, columns: dict[int, Column], read: dict[int, Entry], label: Entry
    ) -> None:
        """Read one card's cells, or count it as one more copy of an earlier one."""
        likeness = (
            grid.tab,
            *((columns[at].meaning, fold(each.text)) for at, each in read.items()),
        )
        if id := self.alike.get(likeness):
            self.repeats[id] = self.repeats.get(id, 1) + 1
            return
        place, has_own_id = grid.place(label), columns[label.cell.column].meaning == _ID
        id = fold(label.text) if has_own_id else new_id(label.text, self.rows, otherwise="card")
        if id in self.rows:
            first = self.rows[id].node.label.position[0]
            self.problems.append(
                make_problem(place, "duplicate-key", "sheets.twin_id", name=id, first=first)
            )
            return
        if len(self.rows) == limits.SHEET_CARDS:
            raise refuse(place, "limit-kinds", "sheets.too_many_kinds", most=limits.KINDS)
        entries = self.entries(grid, columns, read)
        stated = next((each for at, each in read.items() if columns[at].meaning == _TYPE), None)
        keys = {column.meaning.key: column for column in columns.values()}
        has_points = "value" in keys and not keys["value"].is_ours
        self.alike[likeness] = id
        self.rows[id] = Row(
            id,
            self.section(grid, stated, set(entries) - ({"value"} if has_points else set())),
            Node(entries, place, key_place=place, key_text=label.text if has_own_id else id),
            types=tuple(
                Node(word.strip(), grid.place(entry))
                for at, entry in read.items()
                if columns[at].meaning == OWN_TYPES
                for word in _TYPE_SEPARATOR.split(entry.text)
                if heading_key(word)
            ),
            has_own_id=has_own_id,
            points_key="value"
            if not has_points
            else None
            if "hand_value" in keys
            else "hand_value",
        )

    def entries(
        self, grid: Grid, columns: dict[int, Column], read: dict[int, Entry]
    ) -> dict[str, Node]:
        """Return a card's keys. The cells of one text in several languages become one."""
        by_key: dict[str, dict[str, Node]] = {}
        for at, entry in read.items():
            key, language = columns[at].meaning
            if key in cells.KEYS:
                node = self.value(grid, key, entry)
                node.key_place, node.key_text = grid.place(entry), key
                by_key.setdefault(key, {})[language] = node
            elif entry.fault:
                place = grid.place(entry)
                self.problems.append(make_problem(place, "bad-cell", f"sheets.{entry.fault}"))
        return {key: self.merged(nodes) for key, nodes in by_key.items()}

    def merged(self, nodes: dict[str, Node]) -> Node:
        """Return one key's cells, by language, as one value. Beside others, the plain one is English."""
        if list(nodes) == [""]:
            return nodes[""]
        if "" in nodes and ("en" in nodes or isinstance(nodes[""].value, dict)):
            place, key = nodes[""].label, nodes[""].key_text
            self.problems.append(
                make_problem(place, "conflicting-keys", "sheets.twin_text", name=key)
            )
        texts = {language or "en": node for language, node in nodes.items()}
        whole = next(iter(nodes.values())).holding(texts)
        whole.faulty = False
        return whole

    def value(self, grid: Grid, key: str, entry: Entry) -> Node:
        """Return what a cell means under its key."""
        try:
            node = cells.value_of(grid, key, entry, self.problems)
        except VariantError as error:
            self.problems += error.problems
            return Node(entry.text, grid.place(entry), faulty=True)
        self.values += node.size
        if self.values > limits.YAML_NODES:
            place = grid.place(entry)
            raise refuse(place, "limit-nodes", "reading.too_many_values", most=limits.YAML_NODES)
        return node

    def section(self, grid: Grid, stated: Entry | None, keys: set[str]) -> str:
        """Return a card's section: by its `type`, or else by a key that only one section has."""
        if stated and (section := section_named(stated.text)):
            return section
        if stated:
            self.problems.append(
                make_problem(
                    grid.place(stated),
                    "unknown-value",
                    "schema.unknown_value",
                    help=suggest(heading_key(stated.text), cells.SECTIONS),
                    word=stated.text,
                    name="type",
                )
            )
        for section, other in (("characters", "score_cards"), ("score_cards", "characters")):
            if keys - cells.RECORDS[other].keys.keys():
                return section
        return ""


def _is_remark(entry: Entry) -> bool:
    text = entry.text
    return bool(_REMARK.match(text)) and not entry.fault and not _COLOR_CODE.fullmatch(text)


def _is_number(entry: Entry) -> bool:
    return entry.fault == "formula" or bool(re.fullmatch(r"[-+]?[\d.,]+", fold(entry.text)))


def _multiply(card: Node, times: int) -> None:
    """Give a card so many times its copies."""
    copies = card.value.setdefault("copies", Node("1", card.place, card.place, "copies"))
    if isinstance(copies.value, str):
        number = whole_number(copies.value)
        copies.value = f"{times} * ({copies.value})" if number is None else str(times * number)


def read_cards(tables: list[Table], link: Link, problems: list[Problem]) -> list[Row]:
    """Return the cards of a file's tables."""
    reader = _Reader(problems)
    for table in tables:
        reader.table(table, columns_of(table, link, problems))
    for id, times in reader.repeats.items():
        _multiply(reader.rows[id].node, times)
    return list(reader.rows.values())
