"""Tidies a user's text for the YAML parser, and leads the parser's positions back to that text."""

import json
import re
from bisect import bisect_right
from pathlib import Path

from royals_rules.language.spelling import INVISIBLE, name_character
from royals_rules.support.places import Cell, Place, Source
from royals_rules.support.problems import refuse
from royals_rules.support.text_files import LINE_BREAK

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_SAVED_BY_PAIR = len(r"\ud83d\ude00") - 1


def visible(line: str) -> str:
    """Return a line less the invisible marks at its start. A blank line becomes empty."""
    rest = line.lstrip(INVISIBLE)
    return "" if rest.isspace() else rest


def hidden_width(line: str) -> int:
    """Return how many invisible marks a line starts with."""
    return len(line) - len(line.lstrip(INVISIBLE))


def source_of(text: str, name: str, folder: Path = Path(), cell: Cell | None = None) -> Source:
    """Split a text into its lines, as they were written. An unprintable character is refused."""
    source = Source(name, tuple(LINE_BREAK.split(text)), folder, cell)
    for number, line in enumerate(source.lines, start=1):
        if visible(line) and (unprintable := _UNPRINTABLE.search(line)):
            place = Place(source, number, unprintable.start() + 1)
            character = name_character(unprintable[0])
            raise refuse(
                place, "control-character", "reading.control_character", character=character
            )
    return source


class TidyText:
    """The `text` that the parser reads in place of a source's own.

    `start` picks out the value of a one-line source such as `--set`: it is how many visible
    characters to pass over.
    """

    def __init__(self, source: Source, start: int | None = None) -> None:
        self.source = source
        lines = [visible(line) for line in source.lines]
        if start is not None:
            lines = [" " * start + lines[0][start:]]
        # By row, the tidy columns at which a pair of escapes that became one character ends.
        self._pair_ends: dict[int, list[int]] = {}
        if "".join(lines).lstrip().startswith("{"):
            lines = [self._join_pairs(row, line) for row, line in enumerate(lines)]
        self.text = "\n".join(lines)
        self._hidden_widths = [hidden_width(line) for line in source.lines]

    def _join_pairs(self, row: int, line: str) -> str:
        """Write as one character what JSON may write as two escapes, and YAML may not."""
        for earlier, pair in enumerate(_SURROGATE_PAIR.finditer(line)):
            self._pair_ends.setdefault(row, []).append(pair.start() - earlier * _SAVED_BY_PAIR + 1)
        return _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), line)

    def _true_column(self, row: int, column: int) -> int:
        pairs_before = bisect_right(self._pair_ends.get(row, ()), column)
        return column + self._hidden_widths[row] + pairs_before * _SAVED_BY_PAIR

    def place(self, row: int, start: int, end: int | None) -> Place:
        """Return where a stretch of the tidy text is in the source.

        The arguments count from 0, as the parser does. With no `end`, it runs to the line's end.
        """
        row = min(row, len(self.source.lines) - 1)
        first = self._true_column(row, start)
        last = len(self.source.lines[row]) if end is None else self._true_column(row, end)
        return Place(self.source, row + 1, first + 1, max(last - first, 1))
