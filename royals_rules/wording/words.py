"""One language's catalogue of sentences, and the names that a variant gives its things."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from royals_rules.language.rules import Named, Rules, Text, in_language
from royals_rules.language.spelling import suggest
from royals_rules.support.problems import refusal
from royals_rules.support.text import clean

CATALOGUES = Path(__file__).parent.parent / "catalogues"
_ISOLATES = re.compile("[\u2066-\u2069]")


def languages() -> list[str]:
    return sorted(path.name for path in CATALOGUES.iterdir())


def _flattened(entries: dict[str, Any], path: str = "") -> Iterator[tuple[str, str]]:
    for key, entry in entries.items():
        yield from (
            _flattened(entry, f"{path}{key}.") if isinstance(entry, dict) else [(path + key, entry)]
        )


@functools.cache
def catalogue(language: str) -> dict[str, str]:
    """Templates by dotted key."""
    if language not in languages():
        raise refusal(
            "--lang",
            "unknown-value",
            f"there is no catalogue for `{language}`",
            suggest(language, languages()),
        )
    text = (CATALOGUES / language / "game.yaml").read_text(encoding="utf-8")
    return dict(_flattened(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Words:
    def __init__(self, rules: Rules, language: str = "en") -> None:
        self.rules, self.language, self.templates = rules, language, catalogue(language)
        self.direction = self.templates["direction"]
        self._digits = str.maketrans("0123456789", self.templates["digits"])

    def __call__(self, key: str, **values: object) -> str:
        """A key that has `one` and `other` forms takes the one that fits `count`."""
        if key not in self.templates:
            key += ".one" if values.get("count") in (1, -1) else ".other"
        shown = {
            name: self.number(value) if isinstance(value, int) else value
            for name, value in values.items()
        }
        return self.templates[key].format(**shown)

    def number(self, value: int, signed: bool = False) -> str:
        sign = "−" if value < 0 else "+" if signed and value else ""
        text = sign + str(abs(value)).translate(self._digits)
        # In right-to-left text a sign would drift to the wrong side of its digits.
        return f"\u2066{text}\u2069" if sign and self.direction == "rtl" else text

    def joined(self, parts: Iterable[str], joint: str = "and") -> str:
        *first, last = list(parts) or [""]
        return (
            self(f"list.{joint}", first=self("list.comma").join(first), last=last)
            if first
            else last
        )

    def sentence(self, clause: str) -> str:
        return self("sentence", clause=capitalised(clause))

    def text(self, text: Text) -> str:
        return _ISOLATES.sub("", clean(in_language(text, self.language))).strip()

    @property
    def title(self) -> str:
        return self.text(self.rules.name)

    def name(self, id: str) -> str:
        """The name of a kind of card."""
        kind = self.rules.characters.get(id) or self.rules.score_cards[id]
        return self.name_of(kind, capital=True)

    def name_of(self, thing: Named, capital: bool = False) -> str:
        if thing.has_own_name:
            return self.text(thing.name)
        name = self.word(thing.id, self.text(thing.name))
        return capitalised(name) if capital else name

    def word(self, id: str, written: str = "") -> str:
        """The name of a tag, param, bonus, trigger, action or label."""
        given = self.rules.words.get(id)
        return self.text(given) if given else (written or id).replace("_", " ")

    def counter(self, id: str) -> str:
        return self("points") if id == "points" else self.name_of(self.rules.counters[id])
