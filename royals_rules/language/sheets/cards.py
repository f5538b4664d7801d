"""Reads a sheet's rows as cards, and makes them a layer of a variant."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from royals_rules.language.reading.nodes import Node
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.sheets import columns
from royals_rules.language.sheets.grids import Entry, Grid, heading_key
from royals_rules.language.spelling import fold, suggest
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, VariantError, make_problem, refuse

_SUMS = ("total", "totals", "sum", "subtotal", "grand_total", "جمع", "مجموع", "جمع_کل")
_TAG_SEPARATOR = re.compile(r"[,;،\s]+")


@dataclass(frozen=True)
class Row:
    """One card. `section` is empty if the row does not show whether it is a character."""

    id: str
    section: str
    node: Node


def _size(node: Node) -> int:
    """Return how many values a node has, with its aliases expanded."""
    return 1 + sum(map(_size, [*node.items(), *node.entries().values()]))


@dataclass
class _Reader:
    """Reads the cards of one file."""

    problems: list[Problem]
    rows: dict[str, Row] = field(default_factory=dict)
    values: int = 0

    def warn(self, place: Place, key: str, **parameters: str) -> None:
        self.problems.append(
            make_problem(place, "unread-cells", f"sheets.{key}", severity="warning", **parameters)
        )

    def headings(self, grid: Grid, header: list[Entry]) -> dict[int, tuple[str, str]]:
        """Return the key and the language of each column that is read, by its number."""
        known: dict[tuple[str, str], Entry] = {}
        for entry in header:
            meaning = columns.key_and_language(heading_key(entry.text))
            if meaning in known:
                place, first = grid.place(entry), known[meaning].cell.letters
                raise refuse(place, "duplicate-key", "sheets.twin_column", first=first)
            if meaning:
                known[meaning] = entry
            elif entry.text:
                otherwise = Message("sheets.notes.help")
                help = suggest(heading_key(entry.text), columns.KEYS, otherwise)
                self.warn(grid.place(entry), "notes", help=help, heading=entry.text)
        return {entry.cell.column: meaning for meaning, entry in known.items()}

    def grid(self, grid: Grid, header_index: int) -> None:
        """Read the rows below a header."""
        header = grid.rows[header_index]
        headings, unheaded = self.headings(grid, header), set()
        for row in grid.rows[header_index + 1 :]:
            filled = [entry for entry in row if entry.text]
            cells = {
                headings[at]: entry for entry in filled if (at := entry.cell.column) in headings
            }
            if not self.is_card(grid, filled, cells):
                continue
            for entry in filled:
                column = entry.cell.column
                if column > len(header) and grid.is_text:
                    raise refuse(grid.place(entry), "bad-sheet", "sheets.long_row")
                if column not in unheaded and (column > len(header) or not header[column - 1].text):
                    unheaded.add(column)
                    self.warn(grid.place(entry), "no_heading")
            self.card(grid, cells)

    def is_card(self, grid: Grid, filled: list[Entry], cells: dict[tuple[str, str], Entry]) -> bool:
        """Return whether a row is a card, and not a remark, a sum or the header once more."""
        id = cells.get(("id", ""))
        word = heading_key(id.text) if id else ""
        if not cells or word == "id" or (id and id.text.startswith("#") and not id.fault):
            return False
        if len(filled) == 1 or (word in _SUMS and ("type", "") not in cells):
            self.warn(grid.place(id or filled[0]), "no_card")
            return False
        if not id:
            place = grid.place(next(iter(cells.values())))
            self.problems.append(make_problem(place, "missing-key", "sheets.no_id"))
        return id is not None

    def card(self, grid: Grid, cells: dict[tuple[str, str], Entry]) -> None:
        """Read one card's cells."""
        faulty = [entry for entry in cells.values() if entry.fault]
        for entry in faulty:
            place = grid.place(entry)
            self.problems.append(make_problem(place, "bad-cell", f"sheets.{entry.fault}"))
        written, stated_type = cells.pop(("id", "")), cells.pop(("type", ""), None)
        id, place = fold(written.text), grid.place(written)
        if id in self.rows:
            first = self.rows[id].node.label.position[0]
            self.problems.append(
                make_problem(place, "duplicate-key", "sheets.twin_id", name=id, first=first)
            )
            return
        entries = self.entries(grid, cells)
        node = Node(entries, place, key_place=place, key_text=written.text)
        self.rows[id] = Row(id, self.section(grid, stated_type, entries), node)

    def entries(self, grid: Grid, cells: dict[tuple[str, str], Entry]) -> dict[str, Node]:
        """Return a card's keys. The cells of one text in several languages become one."""
        by_key: dict[str, dict[str, Node]] = {}
        for (key, language), entry in cells.items():
            node = self.value(grid, key, entry)
            node.key_place, node.key_text = grid.place(entry), key
            by_key.setdefault(key, {})[language] = node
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
        """Return what a cell means under its heading."""
        place = grid.place(entry)
        try:
            if entry.fault:
                raise VariantError([])
            source = grid.source(entry)
            if key in columns.LITERAL and not columns.is_yaml(entry.text):
                return Node(columns.unguarded("\n".join(source.lines)), place, quoted=True)
            if key == "tags" and not entry.text.startswith(("[", "- ")) and entry.text != "null":
                return Node(
                    [Node(tag, place) for tag in _TAG_SEPARATOR.split(entry.text) if tag], place
                )
            node = read_yaml(source, self.problems)
        except VariantError as error:
            self.problems += error.problems
            return Node(entry.text, place, faulty=True)
        self.values += _size(node)
        if self.values > limits.YAML_NODES:
            raise refuse(place, "limit-nodes", "reading.too_many_values", most=limits.YAML_NODES)
        return node

    def section(self, grid: Grid, stated: Entry | None, entries: dict[str, Node]) -> str:
        """Return a card's section: by its `type`, or else by a key that only one section has."""
        if stated:
            word = heading_key(stated.text).removesuffix("s")
            if section := columns.SECTIONS.get("score_card" if word == "score" else word):
                return section
            help = suggest(word, columns.SECTIONS)
            self.problems.append(
                make_problem(
                    grid.place(stated),
                    "unknown-value",
                    "schema.unknown_value",
                    help=help,
                    word=stated.text,
                    name="type",
                )
            )
        for section, other in (("characters", "score_cards"), ("score_cards", "characters")):
            if any(key not in columns.RECORDS[other].keys for key in entries):
                return section
        return ""


def read_cards(grids: list[Grid], name: str, problems: list[Problem]) -> list[Row]:
    """Return the cards of a file's grids. A grid with no column `id` is not a list of cards."""
    reader = _Reader(problems)
    lists = [(grid, index) for grid in grids if (index := grid.header_index) is not None]
    if not lists:
        raise refuse(name, "bad-sheet", "sheets.no_header")
    for grid, header_index in lists:
        reader.grid(grid, header_index)
    return list(reader.rows.values())


def _sections(rows: list[Row], under: Node) -> Iterator[tuple[str, Row]]:
    """Yield each row with its section. One that does not say is what the rules under it make it."""
    characters = under.entries().get("characters")
    for row in rows:
        is_character = characters is not None and row.id in characters.entries()
        yield row.section or ("characters" if is_character else "score_cards"), row


def as_layer(rows: list[Row], under: Node, problems: list[Problem]) -> Node:
    """Return the document that these cards lay over `under`, checked as far as one layer can be."""
    sections: dict[str, Node] = {}
    for section, row in _sections(rows, under):
        place = row.node.label
        sections.setdefault(section, Node({}, place, key_text=section)).value[row.id] = row.node
    document = VARIANT.read(Node(sections, under.place), problems)
    apply_schema(document, problems, partial=True)
    return document
