"""The terminal. Users' text is never read as markup, and control characters never get through."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import IO

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from royals_rules.support.blocks import Block
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem
from royals_rules.support.text import clean

_COLOURS = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}
_SHOWN_COLUMNS = 110
_PIPE_WIDTH = 100


class Screen:
    def __init__(self, stderr: bool = False, file: IO[str] | None = None) -> None:
        self.console = Console(
            file=file,
            force_terminal=False if file else None,
            stderr=stderr,
            markup=False,
            highlight=False,
            emoji=False,
        )
        if not self.console.is_terminal:
            self.console.width = max(self.console.width, _PIPE_WIDTH)

    def line(self, text: str = "", style: str = "") -> None:
        self.console.print(Text(clean(text), style), soft_wrap=True)

    def paragraph(self, text: str, style: str = "", bullet: str = "") -> None:
        """Wrapped at words on a terminal, and left as one line in a pipe."""
        if not self.console.is_terminal:
            self.line(bullet + text, style)
            return
        lines = Text(clean(text), style).wrap(
            self.console, max(self.console.width - len(bullet), 10)
        )
        for number, line in enumerate(lines):
            line.rstrip()
            self.console.print(Text(" " * len(bullet) if number else bullet) + line, soft_wrap=True)

    def heading(self, text: str) -> None:
        self.line()
        self.line(text, "bold")

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for heading in headings:
            table.add_column(Text(clean(heading)), overflow="fold")
        for row in rows:
            table.add_row(*(Text(clean(str(cell))) for cell in row))
        self.line()
        self.console.print(table)

    def blocks(self, blocks: Iterable[Block], numeral: Callable[[int], str] = str) -> None:
        for index, block in enumerate(blocks):
            if index and (block.title or block.paragraphs or block.items):
                self.line()
            if block.title:
                self.paragraph(block.title, "bold")
            for paragraph in block.paragraphs:
                self.paragraph(paragraph)
            for number, item in enumerate(block.items, start=1):
                self.paragraph(item, bullet=f"{numeral(number)}. " if block.numbered else "- ")
            if block.rows:
                self.table(block.headings, block.rows)
            if block.verbatim:
                self.line()
                self.line(f"  {block.verbatim}", "cyan")

    def excerpt(self, place: Place, style: str) -> None:
        gutter = " " * len(str(place.line))
        self.line(f"{gutter}--> {place}", "blue")
        if not place.text:
            return
        start = (
            max(place.column - _SHOWN_COLUMNS // 2, 0) if len(place.text) > _SHOWN_COLUMNS else 0
        )
        shown, column = clean(place.text[start : start + _SHOWN_COLUMNS]), place.column - 1 - start
        lead = "…" if start else ""
        self.line(f"{place.line} | {lead}{shown}{'…' * (len(place.text) > start + _SHOWN_COLUMNS)}")
        carets = "^" * max(cell_len(shown[column : column + place.width]), 1)
        self.console.print(
            Text(f"{gutter} | {' ' * cell_len(lead + shown[:column])}").append(carets, style),
            soft_wrap=True,
        )

    def problem(self, problem: Problem) -> None:
        style = _COLOURS[problem.severity]
        title = Text().append(f"{problem.severity}[{problem.code}]", style)
        self.console.print(title.append(f": {clean(problem.message)}", "bold"), soft_wrap=True)
        self.excerpt(problem.place, style)
        self.line(f"{' ' * len(str(problem.line))}help: {problem.help}")
        self.line()
