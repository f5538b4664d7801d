"""Decides which key each column of a table holds, and tells the designer once."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass

from royals_rules.language.schema.keys import PICTURE_SUFFIXES
from royals_rules.language.sheets.cells import KEYS, SECTIONS
from royals_rules.language.sheets.grids import Entry, Grid
from royals_rules.language.sheets.headings import (
    Meaning,
    could_be_names,
    heading_key,
    likely_meaning,
    our_meaning,
)
from royals_rules.language.sheets.link import Link
from royals_rules.language.spelling import closest, listing, whole_number
from royals_rules.support.messages import Message, joined
from royals_rules.support.problems import Problem, make_problem, refuse

OWN_TYPES = Meaning("own_types")  # of a column whose cells become tags
_GUESSED_BESIDE_IDS = ("copies", "value")
# These head designers' own columns too, so their cells must show that they are meant as ours.
_COMMON_WORDS = (Meaning("sets"), Meaning("stats"), Meaning("values"))
_LIST_OR_RANGE = re.compile(r"^[\[{]|\d\s*\.\.|^null$")
_OTHER_SECTION_WORDS = {"score": "score_card", "شخصیت": "character", "کارت_امتیاز": "score_card"}


@dataclass(frozen=True)
class Column:
    """A column that is read."""

    heading: Entry
    meaning: Meaning

    @property
    def is_ours(self) -> bool:
        """Whether its heading is our own word for what it holds."""
        return our_meaning(self.heading.text) == self.meaning


@dataclass(frozen=True)
class Table:
    """A header and the rows under it."""

    grid: Grid
    header: list[Entry]
    rows: list[list[Entry]]

    def texts_under(self, heading: Entry) -> list[str]:
        """Return what a column's cells hold."""
        column = heading.cell.column
        return [entry.text for row in self.rows for entry in row if entry.cell.column == column]


def section_named(text: str) -> str | None:
    """Return the section that a cell under `type` names, if it names one."""
    word = heading_key(text).removesuffix("s")
    return SECTIONS.get(_OTHER_SECTION_WORDS.get(word, word))


def _guess(table: Table, heading: Entry, stated: set[Meaning]) -> Meaning | None:
    """Return what a column holds by its heading. `stated` is what others are known to hold."""
    meaning = likely_meaning(heading.text)
    if meaning in _COMMON_WORDS:
        texts = table.texts_under(heading)
        return meaning if texts and all(map(_LIST_OR_RANGE.search, texts)) else None
    if Meaning("id") in stated:
        if ours := our_meaning(heading.text):
            return ours
        if not meaning or meaning.key not in _GUESSED_BESIDE_IDS or meaning in stated:
            return None
        has_numbers = any(whole_number(text) is not None for text in table.texts_under(heading))
        return meaning if has_numbers else None
    if meaning == Meaning("art"):
        files = [text for text in table.texts_under(heading) if "://" not in text]
        return meaning if any(text.lower().endswith(PICTURE_SUFFIXES) for text in files) else None
    return meaning


def _meanings(table: Table, link: Link) -> dict[Entry, Meaning | None]:
    """Return what each column holds. What the variant says outranks a heading."""
    given = {
        entry: likely_meaning(link.given[heading_key(entry.text)])
        for entry in table.header
        if heading_key(entry.text) in link.given
    }
    others = [entry for entry in table.header if entry not in given]
    stated = {*given.values(), *(our_meaning(entry.text) for entry in others)}
    meanings = {}
    for entry in others:
        meaning = _guess(table, entry, set(filter(None, stated)))
        is_taken = meaning in given.values() and meaning != Meaning("tags")
        meanings[entry] = None if is_taken else meaning
    keys = {meaning.key for meaning in (given | meanings).values() if meaning}
    if not keys & {"id", "name"}:
        meanings |= {entry: Meaning("name") for entry in others if could_be_names(entry.text)}
    return {entry: (given | meanings)[entry] for entry in table.header}


def _holds_own_types(table: Table, column: Column, link: Link) -> bool:
    """Return whether a column sorts the cards in the designer's own way."""
    if column.meaning == Meaning("tags"):
        return not column.is_ours and heading_key(column.heading.text) in link.given
    texts = table.texts_under(column.heading) if column.meaning == Meaning("type") else []
    return bool(texts) and not any(map(section_named, texts))


def _refuse_twins(table: Table, columns: list[Column], link: Link) -> None:
    by_meaning = defaultdict(list)
    for column in columns:
        by_meaning[column.meaning].append(column.heading)
    for meaning, (first, *others) in by_meaning.items():
        if others and meaning != OWN_TYPES:
            is_repeated = heading_key(first.text) == heading_key(others[0].text)
            raise refuse(
                table.grid.place(others[0]),
                "duplicate-key",
                "sheets.twin_column" if is_repeated else "sheets.rival_columns",
                first=first.cell.letters,
                headings=listing((each.text for each in (first, *others)), "and"),
                name=meaning.key,
                form=link.long_form(columns={each.text: None for each in others}),
            )


def _account(table: Table, columns: list[Column], link: Link) -> Problem | None:
    """Return the note on the columns that were guessed, and on those that were left."""
    unstated = [entry for entry in table.header if heading_key(entry.text) not in link.given]
    guessed = [each for each in columns if not each.is_ours and each.heading in unstated]
    left = [entry for entry in unstated if all(each.heading != entry for each in columns)]
    if not guessed and not left:
        return None
    keys = ["tags" if each.meaning == OWN_TYPES else each.meaning.key for each in guessed]
    pairs = (
        Message("sheets.columns.pair", heading=column.heading.text, name=key)
        for column, key in zip(guessed, keys, strict=True)
    )
    read, unread = joined(pairs), listing((entry.text for entry in left), "and")
    if not left:
        place = table.grid.place(guessed[0].heading)
        form = link.long_form(columns={guessed[0].heading.text: None})
        return make_problem(
            place, "sheet-columns", "sheets.columns.guessed", severity="note", read=read, form=form
        )
    free = [key for key in KEYS if all(each.meaning.key != key for each in columns)]
    meant = {entry.text: _meant_by(entry.text, free) for entry in left}
    form = link.long_form(columns=meant)
    is_suspect = any(meant.values()) or any(each.meaning.key == "id" for each in columns)
    return make_problem(
        table.grid.place(left[0]),
        "unread-cells" if is_suspect else "sheet-columns",
        "sheets.columns.both" if guessed else "sheets.columns.left",
        help=Message("sheets.columns.help", form=form),
        severity="warning" if is_suspect else "note",
        read=read,
        unread=unread,
        count=len(left),
    )


def _meant_by(heading: str, free: list[str]) -> str | None:
    """Return the key that an unread heading may be meant for, if no other column holds it."""
    if meaning := likely_meaning(heading):
        return meaning.key if meaning.key in free and meaning.key != "art" else None
    return closest(heading_key(heading), free)


def columns_of(table: Table, link: Link, problems: list[Problem]) -> dict[int, Column]:
    """Return the columns that are read, by their numbers."""
    columns = [
        Column(entry, meaning) for entry, meaning in _meanings(table, link).items() if meaning
    ]
    columns = [
        Column(column.heading, OWN_TYPES) if _holds_own_types(table, column, link) else column
        for column in columns
    ]
    _refuse_twins(table, columns, link)
    if note := _account(table, columns, link):
        problems.append(note)
    return {column.heading.cell.column: column for column in columns}
