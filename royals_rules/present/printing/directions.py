"""Which way each line of a text runs, where Persian and English meet."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from royals_rules.language.markup import MARK
from royals_rules.language.rules import Named, Text
from royals_rules.support.text import clean
from royals_rules.wording.words import Words, capitalised

# Unicode's isolates: what lies between an opening one and the closing one is ordered by itself.
_OPEN = {"ltr": "\u2066", "rtl": "\u2067"}
_CLOSE = "\u2069"
_ISOLATED = "[\u2066-\u2068][^\u2066-\u2069]*\u2069"
_SIGNED_NUMBER = r"(?<![\w)\]%٪])[-+−–±×]\d+(?:[.,/٫٬]\d+)*[%٪]?"
_LETTERS = {"L": "ltr", "R": "rtl", "AL": "rtl"}  # by Unicode's bidirectional class
_WORDS_COUNTED = 200
_LONGEST_QUOTED = 1000  # characters


class Line(NamedTuple):
    """One line of a text, and its direction: `ltr` or `rtl`."""

    text: str
    direction: str

    def within(self, direction: str) -> str:
        """Return the line so that it keeps its own direction in a text that has `direction`."""
        if direction == self.direction or not self.text:
            return self.text
        return f"{_OPEN[self.direction]}{self.text}{_CLOSE}"


def _word_directions(text: str) -> Iterator[str]:
    """Yield the direction of each word that has a letter."""
    for word in text.split(maxsplit=_WORDS_COUNTED)[:_WORDS_COUNTED]:
        classes = map(unicodedata.bidirectional, MARK.sub("", word))
        if direction := next((_LETTERS[each] for each in classes if each in _LETTERS), None):
            yield direction


def is_latin(text: str) -> bool:
    """Return whether no word of a text runs from right to left."""
    return "rtl" not in _word_directions(text)


def direction_of(text: str) -> str | None:
    """Return the direction of most of a text's words, or of the first if it is a tie."""
    directions = list(_word_directions(text))
    return max(dict.fromkeys(directions), key=directions.count, default=None)


def _authors_texts(words: Words) -> Iterator[str]:
    """Yield the names and texts that a generated sentence may quote."""
    rules = words.rules
    named: list[Named] = [*rules.counters.values(), *rules.own_zones.values()]
    named += [*rules.kinds.values(), *rules.actions.values(), *rules.all_triggers.values()]
    texts: list[Text] = [rules.name, *rules.words.values()]
    own = [kind.text for kind in rules.kinds.values()]
    own += [trigger.text for trigger in rules.all_triggers.values()]
    for text in [*map(words.name_of, named), *map(words.text, texts), *map(words.styled, own)]:
        yield text
        yield capitalised(text)


class Directions:
    """Splits the texts of one variant, in one language, into lines that know their direction."""

    def __init__(self, words: Words) -> None:
        self.usual: str = words.direction
        self._other = "ltr" if self.usual == "rtl" else "rtl"
        lines = {line.strip() for text in _authors_texts(words) for line in text.split("\n")}
        foreign = [
            line
            for line in sorted(lines, key=lambda line: (-len(line), line))
            if len(line) <= _LONGEST_QUOTED and direction_of(line) == self._other
        ]
        self._foreign = re.compile(
            rf"(?<!\w)(?:{'|'.join(map(re.escape, foreign)) or '(?!)'})(?!\w)"
        )

    def _line(self, text: str, fallback: str) -> Line:
        """Return a line in which foreign names, and numbers with signs, keep their own order."""
        unquoted = self._foreign.sub(" ", re.sub(_ISOLATED, " ", text))
        direction = direction_of(unquoted) or direction_of(text) or fallback
        if direction == self.usual:
            text = self._foreign.sub(
                lambda name: Line(name[0], self._other).within(direction), text
            )
        if direction == "rtl" or "rtl" in _word_directions(text):
            text = re.sub(f"(?<!\u2066){_SIGNED_NUMBER}", f"\u2066\\g<0>{_CLOSE}", text)
        return Line(text, direction)

    def lines(self, text: object) -> list[Line]:
        """Return a text's lines. One with no letters runs as the rest of the text does."""
        whole = direction_of(str(text)) or self.usual
        return [self._line(clean(line).rstrip(), whole) for line in str(text).split("\n")]

    def one_line(self, text: str) -> Line:
        """Return a short text, such as a name, as a single line."""
        return self._line(clean(text), self.usual)
