"""Ids and numbers as people type them, and what they may have meant."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from royals_rules.support.catalogue import ENGLISH, catalogue
from royals_rules.support.messages import Message, joined, series
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem
from royals_rules.support.text import quote

INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"
CURLY_QUOTES = "\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"

_SAME_LETTER = {"\u064a": "\u06cc", "\u0649": "\u06cc", "\u0643": "\u06a9", "\u2212": "-"}
_DIGITS = {chr(zero + digit): str(digit) for zero in (0x660, 0x6F0) for digit in range(10)}
_FOLD = str.maketrans({**_SAME_LETTER, **_DIGITS, **dict.fromkeys(INVISIBLE)})
_WHOLE = re.compile(r"([-+]?[0-9]{1,30})(?:[.\u066b]0+)?")
_DECIMAL = re.compile(r"([-+]?(?:[0-9]{1,30}(?:\.[0-9]*)?|\.[0-9]+)(?:e-[0-9]+)?)\s*([%٪]?)")
_NOT_WHOLE = re.compile(
    r"[-+]?[0-9]*[.,:\u066b\u066c\u060c][0-9][0-9.,:]*"
    r"|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([T ][0-9]+:.*)?|[0-9]{1,2}-[0-9]{1,2}-[0-9]{4}"
    r"|[0-9]+/[0-9]+/[0-9]+"
)
_RANGE = re.compile(r"(\d) ?(?:-|–|\.\.|to) ?(\d)")
_GLUED = re.compile(r"([\w-]+):(?![ /\\]|$)")
_COMPARED_LENGTH = 60
_MOST_LISTED = 12
_MOST_COMPARED = 200
_LEAST_LIKENESS = 0.7


def fold(text: str) -> str:
    """Return the one spelling of an id or a number, whichever keyboard it was typed on."""
    if text.isascii():
        return text.strip()
    return unicodedata.normalize("NFC", text.translate(_FOLD)).translate(_FOLD).strip()


def whole_number(text: str) -> int | None:
    """Return the whole number that a text spells, or None."""
    match = _WHOLE.fullmatch(fold(text))
    return int(match[1]) if match else None


def decimal_number(text: str) -> float | None:
    """Return the number that a text spells, or None. `10%` is 0.1."""
    match = _DECIMAL.fullmatch(fold(text).replace("\u066b", "."))
    return round(float(match[1]) / (100 if match[2] else 1), 9) + 0.0 if match else None


def is_other_number(text: str) -> bool:
    """Return whether a text is a fraction, a time or a date, which might be misread as a sum."""
    return bool(_NOT_WHOLE.fullmatch(fold(text))) and whole_number(text) is None


def name_character(character: str) -> Message:
    """Return a character's Unicode name and number."""
    name = "tab" if character == "\t" else unicodedata.name(character, "control character").lower()
    key = f"spelling.names.{name}"
    said = Message(key if key in catalogue(ENGLISH) else "spelling.unicode_name", name=name)
    return Message("spelling.character", name=said, number=f"{ord(character):04X}")


def closest(word: str, known: Iterable[str]) -> str | None:
    """Return the known name that a word is most like, or None if none is near."""

    def loose(text: str) -> str:
        return re.sub(r"[- ]", "_", text[:_COMPARED_LENGTH].lower())

    candidates = {loose(name): name for name in list(known)[:_MOST_COMPARED]}
    matches = difflib.get_close_matches(loose(word), candidates, n=1, cutoff=_LEAST_LIKENESS)
    return candidates[matches[0]] if matches else None


def listing(names: Iterable[str], joint: str = "or") -> Message:
    """Return the names in backticks, as a series. A very long one is cut short."""
    shown = [quote(name) for name in names]
    if len(shown) > 2 * _MOST_LISTED:
        first = joined(shown[:_MOST_LISTED])
        return Message("suggestion.and_more", first=first, count=len(shown) - _MOST_LISTED)
    return series(shown, joint)


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """Return help for a word that is not known: the nearest one, else `otherwise`, else them all."""
    names = list(known)
    if match := closest(word, names):
        return Message("suggestion.did_you_mean", name=match)
    if otherwise:
        return otherwise
    if names:
        return Message("suggestion.use", names=listing(names))
    return Message("suggestion.remove")


def typing_slip(text: str, place: Place) -> Problem | None:
    """Return the slip of the keyboard, if any, that explains why `text` is not what was wanted."""
    if mark := next((character for character in text if character in CURLY_QUOTES), None):
        return make_problem(
            place, "curly-quote", "spelling.curly_quote", text=text, character=name_character(mark)
        )
    glued = _GLUED.match(text)
    if glued and not glued[1].isdigit():
        mended = f"{glued[1]}: {text[glued.end() :].strip()}"
        return make_problem(
            place, "missing-space", "spelling.missing_space", text=text, mended=mended
        )
    return None


def not_whole(text: object, place: Place) -> Problem:
    """Return the problem of a text that should be a whole number."""
    help = None
    if span := _RANGE.fullmatch(str(text)):
        help = Message("schema.not_whole.range_help", low=span[1], high=span[2])
    return make_problem(place, "not-whole", "schema.not_whole", help=help, text=str(text))


def subject_of(name: str) -> str:
    """Return how a problem's sentence names a value: by its name, or as "this" if it has none."""
    return quote(name) if name else Message("schema.this")
