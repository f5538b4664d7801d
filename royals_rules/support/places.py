"""Where in a user's file something was written."""

from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_uppercase


@dataclass(frozen=True)
class Cell:
    """A cell of a spreadsheet. Rows and columns count from 1."""

    row: int
    column: int
    tab: str = ""  # in a workbook that has several

    @property
    def letters(self) -> str:
        """The column, as a spreadsheet names it."""
        letters, left = "", self.column
        while left:
            left, index = divmod(left - 1, len(ascii_uppercase))
            letters = ascii_uppercase[index] + letters
        return letters


@dataclass(frozen=True)
class Source:
    """A file, a flag or one cell of a sheet, that rules were read from."""

    name: str
    lines: tuple[str, ...] = field(default=(), repr=False, compare=False)
    folder: Path = field(default=Path(), repr=False, compare=False)  # where its paths start from
    cell: Cell | None = None


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of one line. Lines and columns count characters, from 1."""

    source: Source
    line: int = 1
    column: int = 1
    width: int = 1

    @property
    def text(self) -> str:
        """The whole line that the place is on."""
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""

    @property
    def position(self) -> tuple[int, int]:
        """The line and column in the file. In a sheet, they are those of the cell."""
        cell = self.source.cell
        return (cell.row, cell.column) if cell else (self.line, self.column)

    def __str__(self) -> str:
        if cell := self.source.cell:
            tab = f" ({cell.tab})" if cell.tab else ""
            return f"{self.source.name}{tab}, row {cell.row}, column {cell.letters}"
        if not self.source.lines:
            return self.source.name
        return f"{self.source.name}:{self.line}:{self.column}"
