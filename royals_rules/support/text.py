"""Small things that all output does to text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count

_SHOWN_LENGTH = 60
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\ud800-\udfff\ufffe\uffff]")


def clean(text: str) -> str:
    """Blanks control characters, one for one, so that columns stay where they were."""
    return _CONTROLS.sub(" ", text)


def quote(text: object) -> str:
    """Return a user's text in backticks, cut short if it is long."""
    shown = str(text)
    return f"`{shown[:_SHOWN_LENGTH]}…`" if len(shown) > _SHOWN_LENGTH else f"`{shown}`"


def words_joined(text: str, joiner: str) -> str:
    """Return a text's words with only `joiner` between them. A vowel sign stays on its letter."""
    kept = [" "]
    for character in text:
        is_sign = unicodedata.category(character) in ("Mn", "Mc") and kept[-1] != " "
        kept.append(character if character.isalnum() or character == "_" or is_sign else " ")
    return joiner.join("".join(kept).split())


def numbered(stem: str, joiner: str) -> Iterator[str]:
    """Yield names to try until one is free: `queen`, `queen_2`, `queen_3` and so on."""
    yield stem
    yield from (f"{stem}{joiner}{number}" for number in count(2))


def isolated(text: str) -> str:
    """Return a text so that its direction cannot reorder a sentence round it."""
    return f"\u2068{text}\u2069"
