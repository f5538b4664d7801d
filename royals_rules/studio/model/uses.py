"""Where a layered document uses a name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from royals_rules.language.paths import Keys
from royals_rules.language.schema.containers import TEXT, MapOf
from royals_rules.language.schema.forms import Choice, FreeText
from royals_rules.language.schema.keys import CHARACTER, SCORE_CARD, VARIANT
from royals_rules.language.schema.verb import PROMPT, VERBS

Document = dict[str, Any]
DECLARING = ("characters", "score_cards", "counters", "zones", "params", "actions", "measures")
_RECORDS = (VARIANT, CHARACTER, SCORE_CARD, *(verb.record for verb in VERBS.values()))
# The keys whose values are the author's words, or the language's own.
_NO_NAMES = {PROMPT.name, "words"} | {
    name
    for record in _RECORDS
    for name, key in record.keys.items()
    if key.form is TEXT
    or isinstance(key.form, FreeText)
    or (name == "pick" and isinstance(key.form, Choice))
}


def _word(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")


def _mentions(value: Any, word: re.Pattern[str]) -> bool:
    if isinstance(value, dict):
        return any(_mentions(inner, word) for key, inner in value.items() if key not in _NO_NAMES)
    if isinstance(value, list):
        return any(_mentions(item, word) for item in value)
    return isinstance(value, str) and bool(word.search(value))


def uses_of(document: Document, name: str) -> Iterator[Keys]:
    """Yield each top key, or each entry of one, whose rules use a name."""
    word = _word(name)
    for section, value in document.items():
        if section in _NO_NAMES:
            continue
        if not isinstance(VARIANT.keys[section].form, MapOf):
            yield from [(section,)] * _mentions(value, word)
            continue
        for id, entry in value.items():
            if _mentions(entry, word) or (section == "aims" and word.search(id)):
                yield section, id


def is_taken(scope: Any, name: str) -> bool:
    """Return whether some rules use a name."""
    return _mentions(scope, _word(name))


def rename(scope: Any, old: str, new: str) -> None:
    """Give a name that a step binds another spelling, wherever some rules use it."""
    word = re.compile(rf"(?<![\w.]){re.escape(old)}(?!\w)")
    for key, value in list(scope.items() if isinstance(scope, dict) else enumerate(scope)):
        if isinstance(value, dict | list) and key not in _NO_NAMES:
            rename(value, old, new)
        elif isinstance(value, str) and isinstance(key, str) and key not in _NO_NAMES:
            scope[key] = word.sub(new, value)
