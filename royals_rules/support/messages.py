"""What the library has to say, as data: a key of the catalogues, and its parameters."""

from __future__ import annotations

import itertools
import string
from collections.abc import Iterable
from typing import Any, Protocol, runtime_checkable

from royals_rules.support.catalogue import ENGLISH, catalogue, template
from royals_rules.support.text import quote


@runtime_checkable
class Translatable(Protocol):
    """A parameter that has words of its own in each language, such as a card's name."""

    def in_language(self, language: str) -> str: ...


class Message(str):
    """A sentence, or a part of one, as a catalogue `key` and its `parameters`.

    Whoever shows it calls `in_language`. As a string it is its English wording, which is what the
    JSON and the Python API promise. Joining or formatting it gives a plain string that can no
    longer be translated, so pass one message to another as a parameter instead.

    In a template, `{name}` takes any format of Python's, and `{name!q}` puts the value in
    backticks. A key with `one` and `other` forms goes by the parameter `count`.
    """

    key: str
    parameters: dict[str, Any]

    def __new__(cls, key: str, /, **parameters: Any) -> Message:
        message = super().__new__(cls, _Wording(ENGLISH).fill(key, parameters))
        message.key, message.parameters = key, parameters
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.key,), self.parameters

    def in_language(self, language: str) -> str:
        """Return the message as one language's catalogue words it."""
        return _Wording(language).fill(self.key, self.parameters)


class Translated(str):
    """A text that has already been worded in every language. As a string it is the English one."""

    _wordings: dict[str, str]

    @classmethod
    def of(cls, wordings: dict[str, str]) -> Translated:
        """Return the text that has these wordings, by language."""
        text = cls(wordings[ENGLISH])
        text._wordings = wordings
        return text

    def in_language(self, language: str) -> str:
        """Return the text in one language."""
        return self._wordings.get(language, str(self))


def worded(text: object, language: str) -> str:
    """Return a message in a language. Anything else, such as a user's text, stays as it is."""
    return text.in_language(language) if isinstance(text, Translatable) else str(text)


def without_commands(text: Any) -> Any:
    """Return a message in which each part that has a wording `…_without_command` uses that."""
    if not isinstance(text, Message):
        return text
    plainer = f"{text.key}_without_command"
    parameters = {name: without_commands(value) for name, value in text.parameters.items()}
    return type(text)(plainer if plainer in catalogue(ENGLISH) else text.key, **parameters)


class _Wording(string.Formatter):
    """Fills in one language's templates."""

    def __init__(self, language: str) -> None:
        self.language = language

    def fill(self, key: str, parameters: dict[str, Any]) -> str:
        text = template(self.language, key, parameters.get("count"))
        if self.language == ENGLISH:
            return self.vformat(text, (), parameters)
        # What stands in backticks is to be typed, so it keeps English digits and commas.
        wordings = itertools.cycle((self, _Wording(ENGLISH)))
        return "`".join(next(wordings).vformat(part, (), parameters) for part in text.split("`"))

    def _number(self, text: str) -> str:
        """Return a number that Python has formatted, in the language's digits and marks."""
        symbols = template(self.language, "digits") + template(self.language, "number_marks")
        text = text.translate(str.maketrans(string.digits + ".,-%", symbols))
        # In right-to-left text a sign would drift to the wrong side of its digits.
        if template(self.language, "direction") == "rtl" and not text[0].isdigit():
            return f"\u2066{text}\u2069"
        return text

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        if conversion == "q":
            return quote(worded(value, self.language))
        return super().convert_field(value, conversion)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float):
            return self._number(format(value, format_spec))
        if hasattr(value, "in_language"):
            value = value.in_language(self.language)
        return format(value, format_spec)


class _Separated(Message):
    """Any number of parts, with a catalogue's separator between them."""

    def __new__(cls, key: str, /, **parameters: Any) -> _Separated:
        message = str.__new__(cls, _separated(key, parameters["parts"], ENGLISH))
        message.key, message.parameters = key, parameters
        return message

    def in_language(self, language: str) -> str:
        return _separated(self.key, self.parameters["parts"], language)


def _separated(key: str, parts: Iterable[object], language: str) -> str:
    wording = _Wording(language)
    return template(language, key).join(wording.format_field(part, "") for part in parts)


def joined(parts: Iterable[object], separator: str = "list.comma") -> Message:
    """Return the parts in a row. `separator` is a key: `list.comma`, `.semicolon` or `.space`."""
    return _Separated(separator, parts=tuple(parts))


def series(parts: Iterable[object], joint: str = "and") -> Message:
    """Return the parts as in "2, 4 and 6". `joint` is `and` or `or`."""
    listed = tuple(parts)
    if len(listed) < 2:
        return joined(listed)
    return Message(f"list.{joint}", first=joined(listed[:-1]), last=listed[-1])
