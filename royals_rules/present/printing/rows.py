"""A card's lines as the rows that its template sets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from royals_rules.present.printing.directions import Directions
from royals_rules.present.printing.sizes import Size
from royals_rules.present.printing.styles import parts_of
from royals_rules.wording.card_text import CardLine

# More than a card holds in the smallest type. Typst needs much memory to measure a long text.
_CHARACTERS_PER_SQUARE_MM = 0.5
_MM_PER_ROW = 2
_LONG_WORD = re.compile(r"\S{24}(?=\S)")


def within_reason(lines: Iterable[CardLine], size: Size) -> tuple[tuple[CardLine, ...], bool]:
    """Return the lines that could conceivably fit on a card, and whether there were more."""
    characters = int(size.width * size.height * _CHARACTERS_PER_SQUARE_MM)
    rows, kept = int(size.height / _MM_PER_ROW), []
    for line in lines:
        text = "\n".join(line.text[:characters].split("\n")[:rows])
        kept.append(replace(line, text=text, lead_in=line.lead_in[:characters]))
        characters -= len(text) + len(line.lead_in)
        rows -= text.count("\n") + 1
        if characters <= 0 or rows <= 0:
            return tuple(kept), True
    return tuple(kept), False


def _breakable(text: str) -> str:
    """Return a text whose very long words may be broken, so that they stay on the card."""
    return _LONG_WORD.sub("\\g<0>\u200b", text)


def _rows(line: CardLine, directions: Directions, is_italic: bool) -> Iterator[dict[str, Any]]:
    lead_in = directions.one_line(line.lead_in)
    for number, own in enumerate(directions.lines(line.text)):
        direction = own.direction if line.text else lead_in.direction
        yield {
            "parts": parts_of(_breakable(own.text), direction, is_italic and direction == "ltr"),
            "direction": direction,
            "lead_in": "" if number else _breakable(lead_in.within(direction)),
            "depth": line.depth,
            "marker": line.marker,
            "continues": number > 0,
        }


def rows_of(
    lines: Iterable[CardLine], directions: Directions, is_italic: bool = False
) -> list[dict[str, Any]]:
    """Return a row for each line, and a further one after each of an author's line breaks."""
    return [row for line in lines for row in _rows(line, directions, is_italic)]
