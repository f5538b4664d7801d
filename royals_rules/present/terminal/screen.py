"""The terminal. Users' text is never read as markup, and control characters never get through."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterable, Sequence
from typing import IO

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from royals_rules.support.blocks import Block
from royals_rules.support.catalogue import ENGLISH, template
from royals_rules.support.messages import Message, joined, worded
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, worded_place
from royals_rules.support.text import clean

_COLOURS = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}
_CODE = re.compile("`[^`]+`")
_SHOWN_COLUMNS = 110  # of a long line in an excerpt
_PIPE_WIDTH = 100
_NARROWEST_PARAGRAPH = 10


class Screen:
    """Standard output, standard error or a file. Messages are worded here, in `language`."""

    def __init__(
        self, stderr: bool = False, file: IO[str] | None = None, language: str = ENGLISH
    ) -> None:
        self.language = language
        self.console = Console(
            file=file,
            force_terminal=False if file else None,
            stderr=stderr,
            markup=False,
            highlight=False,
            emoji=False,
            force_jupyter=False,
        )
        if not self.console.is_terminal:
            self.console.width = max(self.console.width, _PIPE_WIDTH)

    def _shown(self, text: object) -> str:
        """Return a text in this screen's language, without control characters."""
        return clean(worded(text, self.language))

    def _lines(self, text: object) -> list[str]:
        """Return the same, split at its line breaks."""
        return [clean(line) for line in worded(text, self.language).split("\n")]

    def line(self, text: str = "", style: str = "", indent: str = "") -> None:
        """Print one line, which is never wrapped."""
        self.console.print(Text(indent + self._shown(text), style), soft_wrap=True)

    def paragraph(self, text: str, style: str = "", bullet: str = "") -> None:
        """Print text with its line breaks. On a terminal, it is also wrapped at words."""
        for written in self._lines(text):
            indent = " " * (len(written) - len(written.lstrip()))
            lines: Iterable[Text] = [Text(written.lstrip(), style)]
            if self.console.is_terminal:
                width = max(self.console.width - len(bullet + indent), _NARROWEST_PARAGRAPH)
                lines = Text(written.lstrip(), style).wrap(self.console, width)
            for line in lines:
                line.rstrip()
                self.console.print(Text(bullet + indent) + line, soft_wrap=True)
                bullet = " " * len(bullet)

    def heading(self, text: str) -> None:
        """Print a bold line after an empty one."""
        self.line()
        self.line(text, "bold")

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Print a table after an empty line."""
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for heading in headings:
            table.add_column(Text(self._shown(heading)), overflow="fold")
        for row in rows:
            table.add_row(*(Text("\n".join(self._lines(cell))) for cell in row))
        self.line()
        self.console.print(table)

    def _numeral(self, number: int) -> str:
        return self._shown(joined([number]))

    def blocks(self, blocks: Iterable[Block], numeral: Callable[[int], str] | None = None) -> None:
        """Print blocks. `numeral` numbers a list, if not in the digits of the screen's language."""
        numeral = numeral or self._numeral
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
                self.line(block.verbatim, "cyan", indent="  ")

    def excerpt(self, place: Place, style: str) -> None:
        """Print a place's line, with carets under it. A long line is cut to the part around them."""
        gutter = _gutter(place)
        self.line(f"{gutter}--> {worded_place(place, self.language)}", "blue")
        if not place.text:
            return
        start = 0
        if len(place.text) > _SHOWN_COLUMNS:
            start = max(place.column - _SHOWN_COLUMNS // 2, 0)
        end = start + _SHOWN_COLUMNS
        shown, column = clean(place.text[start:end]), place.column - 1 - start
        cut_before = "…" if start else ""
        cut_after = "…" if len(place.text) > end else ""
        self.line(f"{place.position[0]} | {cut_before}{shown}{cut_after}")
        padding = " " * cell_len(cut_before + shown[:column])
        carets = "^" * max(cell_len(shown[column : column + place.width]), 1)
        self.console.print(Text(f"{gutter} | {padding}").append(carets, style), soft_wrap=True)

    def sentence(self, text: str, style: str = "", indent: str = "") -> None:
        """Print one line that may have code in backticks."""
        self.line(self._with_code_apart(text), style, indent)

    def _with_code_apart(self, text: str) -> str:
        """Return a text in this screen's language. If that runs leftwards, its code still does not."""
        shown = self._shown(text)
        if template(self.language, "direction") == "rtl":
            return _CODE.sub("\u2066\\g<0>\u2069", shown)
        return shown

    def problem(self, problem: Problem) -> None:
        """Print a problem's cause, its place and its fix."""
        style = _COLOURS[problem.severity]
        severity = self._shown(Message(f"terminal.severity.{problem.severity}"))
        title = Text().append(f"{severity}[{problem.code}]", style)
        title.append(f": {self._with_code_apart(problem.message)}", "bold")
        self.console.print(title, soft_wrap=True)
        self.excerpt(problem.place, style)
        if problem.shows_at:
            self.line(Message("terminal.shows_at"), indent=_gutter(problem.place))
            self.excerpt(problem.shows_at, style)
        self.sentence(Message("terminal.help", help=problem.help), indent=_gutter(problem.place))
        self.line()


def _gutter(place: Place) -> str:
    """Return a blank as wide as the place's line number."""
    return " " * len(str(place.position[0]))


def blocks_as_text(blocks: Iterable[Block], numeral: Callable[[int], str] = str) -> str:
    """Return blocks as they would be printed into a pipe."""
    text = io.StringIO()
    Screen(file=text).blocks(blocks, numeral)
    return text.getvalue()
