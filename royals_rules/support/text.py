"""Small things that all output does to text."""

import re
from collections.abc import Iterable

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\ud800-\udfff\ufffe\uffff]")


def clean(text: str) -> str:
    """Blanks control characters, one for one, so that columns stay where they were."""
    return _CONTROLS.sub(" ", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def series(parts: Iterable[object]) -> str:
    """As in "2, 4 and 6"."""
    *first, last = map(str, parts)
    return f"{', '.join(first)} and {last}" if first else last
