"""A line's bold, italic and icons, as a template sets them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from royals_rules.language.markup import Span, spans
from royals_rules.present.printing.directions import direction_of

_WORDS = re.compile(r"([\s\u200b]+)")
_ISOLATES = re.compile("[\u2066-\u2069]")


def _slanted(span: Span, direction: str) -> Iterator[Span]:
    """Yield an italic span word by word, so that it can be broken over lines.

    The font has no italic, so each piece is slanted in a box. Boxes are put in the line's own
    direction, so a span with words that run the other way stays in one.
    """
    pieces = list(filter(None, _WORDS.split(span.text)))
    if _ISOLATES.search(span.text) or any(
        direction_of(each) not in (None, direction) for each in pieces
    ):
        yield span
    else:
        yield from (span._replace(text=each, italic=not _WORDS.fullmatch(each)) for each in pieces)


def parts_of(line: str, direction: str, is_italic: bool = False) -> list[dict[str, Any]]:
    """Return a marked line's parts. In a line that `is_italic`, what is marked so stands upright."""
    styled = (span._replace(italic=span.italic != is_italic) for span in spans(line))
    return [
        part._asdict()
        for span in styled
        for part in (_slanted(span, direction) if span.italic and span.text else [span])
    ]
