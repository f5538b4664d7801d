"""The columns that a sheet of cards may have, and how a text is kept in a cell."""

from __future__ import annotations

import re

from royals_rules.language.schema.containers import TEXT
from royals_rules.language.schema.forms import FreeText
from royals_rules.language.schema.keys import CHARACTER, SCORE_CARD

SECTIONS = {"character": "characters", "score_card": "score_cards"}  # by the cell under `type`
RECORDS = {"characters": CHARACTER, "score_cards": SCORE_CARD}
KEYS = CHARACTER.keys | SCORE_CARD.keys
TRANSLATED = [name for name, key in KEYS.items() if key.form is TEXT]
# Their cells are taken as they stand, as YAML would misread a `#` or a `:` in them.
LITERAL = TRANSLATED + [name for name, key in KEYS.items() if isinstance(key.form, FreeText)]

_IN_LANGUAGE = re.compile(rf"({'|'.join(TRANSLATED)})_([a-z]{{2}}(?:_[a-z]{{2,4}})?)")
_TEXTS_BY_LANGUAGE = re.compile(r"\{\s*[a-z]{2,3}(-\w+)*\s*:\s")
_NEEDS_GUARD = re.compile(r"'*(?:[-=+@#]|null$|\{\s*[a-z]{2,3}(-\w+)*\s*:\s)")


def key_and_language(heading: str) -> tuple[str, str] | None:
    """Return the key and the language that a heading such as `name_fa` is for, if it is for one."""
    if heading in KEYS or heading in ("id", "type"):
        return heading, ""
    match = _IN_LANGUAGE.fullmatch(heading)
    return (match[1], match[2].replace("_", "-")) if match else None


def is_yaml(text: str) -> bool:
    """Return whether the cell of a text holds YAML all the same: `null`, or a text by language."""
    return text == "null" or bool(_TEXTS_BY_LANGUAGE.match(text))


def guarded(text: str) -> str:
    """Return a text with `'` before it, if it could be taken for a formula or for YAML."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def unguarded(text: str) -> str:
    """Undo `guarded`."""
    return text[1:] if text.startswith("'") and _NEEDS_GUARD.match(text) else text
