"""Finds what people write in JSON that it does not allow: comments, and a comma before a bracket."""

import json
import re

from royals_rules.support.places import Place, Source
from royals_rules.support.text_files import LINE_BREAK

# An unclosed string or comment matches too, so that no text is scanned twice.
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(?P<slip>//[^\r\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL)
_LAST_COMMA = re.compile(rf"{_STRING}|(?P<slip>,)(?=\s*+[\]}}])", re.DOTALL)


def place_at(text: str, name: str, index: int, width: int = 1) -> Place:
    """Return the place of a text's character."""
    before = LINE_BREAK.split(text[:index])
    source = Source(name, tuple(LINE_BREAK.split(text)))
    return Place(source, len(before), len(before[-1]) + 1, width)


def _first(pattern: re.Pattern[str], text: str) -> int | None:
    return next((match.start() for match in pattern.finditer(text) if match["slip"]), None)


def _without(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: "" if match["slip"] else match[0], text)


def first_comment(text: str) -> int | None:
    """Return where the first comment begins, if the text is a JSON object but for such slips."""
    if "/" not in text or not text.lstrip().startswith(("{", "/")):
        return None
    if (index := _first(_COMMENT, text)) is None:
        return None
    try:
        mended = json.loads(_without(_LAST_COMMA, _without(_COMMENT, text)))
    except (ValueError, RecursionError):
        return None
    return index if isinstance(mended, dict) else None


def first_trailing_comma(text: str) -> int | None:
    """Return where the first comma is that only a closing bracket follows."""
    return _first(_LAST_COMMA, text)
