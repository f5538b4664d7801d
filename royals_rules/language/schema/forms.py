"""The shapes that values take. A form reads what people write, and gives its JSON Schema.

`read` turns text into the number, flag or list that was plainly meant, and mends keys so that
reading can go on. What it cannot turn it leaves, for the schema to refuse and `complaint` to word.
"""

from __future__ import annotations

import copy
import re
from dataclasses import replace
from typing import Any, Self

from royals_rules.language import spelling
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.guesses import Guess, as_written, guessed_help
from royals_rules.language.spelling import (
    fold,
    listing,
    not_whole,
    subject_of,
    suggest,
    typing_slip,
)
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem
from royals_rules.support.text import quote, words_joined

Schema = dict[str, Any]

# All but ASCII punctuation, written as ranges that both Python and JavaScript read.
ID_PATTERN = (
    r"^[^\u0000-\u0040\u005b-\u005e\u0060\u007b-\u00a9]"
    r"[^\u0000-\u002f\u003a-\u0040\u005b-\u005e\u0060\u007b-\u00a9]*$"
)
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SCALARS = ["string", "number", "boolean"]
_GIVEN = {
    list: "schema.given.list",
    dict: "schema.given.mapping",
    type(None): "schema.given.nothing",
}
_GLUED_COMMENT = re.compile(r"\s+#[^\s#]")


class Form:
    """One shape that a value may take."""

    wanted: str = ""  # what to write, in a few words: a `Message`
    guesses: tuple[Guess, ...] = ()  # wrong values that have help of their own

    def guessing(self, *guesses: Guess) -> Self:
        """Return this form, with help for more wrong values."""
        form = copy.copy(self)
        form.guesses = guesses + self.guesses
        return form

    def is_like(self, other: Form) -> bool:
        """Return whether it wants the same values as another. A copy from `guessing` does."""
        return self.wanted == other.wanted

    def helped(self, problem: Problem, node: Node) -> Problem:
        """Return a problem with a value, with the help for the guess that it is, if it is one."""
        return replace(problem, help=guessed_help(self.guesses, as_written(node)) or problem.help)

    def read(self, node: Node, problems: list[Problem]) -> Node:
        """Return a copy of the node, converted and marked as being of this form."""
        result = node.holding(node.value)
        result.form = self
        if not node.faulty and node.value is not None:
            self.convert(result, problems)
        return result

    def convert(self, node: Node, problems: list[Problem]) -> None:
        """Turn the node's value, in place, into what was plainly meant."""
        if isinstance(node.value, str):
            node.value = fold(node.value)

    def schema(self, partial: bool) -> Schema:
        """Return the JSON Schema. A `partial` one is for a layer, which may remove or omit keys."""
        raise NotImplementedError

    def complaint(self, node: Node) -> Problem:
        """Return the problem with a value that the schema has refused."""
        value = node.value
        if isinstance(value, str) and (slip := typing_slip(value, node.place)):
            return slip
        given = Message(_GIVEN[type(value)]) if type(value) in _GIVEN else quote(value)
        place = node.label if isinstance(value, list | dict) else node.place
        return make_problem(
            place,
            "wrong-type",
            "schema.wrong_type",
            help=self.advice(node),
            subject=subject_of(node.key_text),
            wanted=self.wanted,
            given=given,
        )

    def advice(self, node: Node) -> str:
        """Return the help for a value of the wrong type."""
        return Message("schema.wrong_type.help", wanted=self.wanted)


def bad_id(text: str, place: Place) -> Problem:
    """Return the problem of a text that should be an id."""
    if slip := typing_slip(text, place):
        return slip
    mended = words_joined(text, "_").strip("_")
    help = Message("schema.bad_id.example_help", example=mended) if mended.isidentifier() else None
    return make_problem(place, "bad-id", "schema.bad_id", help=help, text=text)


class Whole(Form):
    """A whole number from `low` to `high`. `code` is the problem of one outside them."""

    wanted: str = Message("schema.wanted.whole")

    def __init__(
        self, low: int = -limits.NUMBER, high: int = limits.NUMBER, code: str = "out-of-range"
    ) -> None:
        self.low, self.high, self.code = low, high, code

    def convert(self, node: Node, problems: list[Problem]) -> None:
        number = spelling.whole_number(node.value) if isinstance(node.value, str) else None
        if number is not None:
            node.value = number

    def schema(self, partial: bool) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}

    def complaint(self, node: Node) -> Problem:
        if isinstance(node.value, int):
            key = "schema.out_of_range" if self.low < self.high else "schema.not_the_number"
            help = Message("schema.newer_format") if self.code == "newer-format" else None
            return make_problem(
                node.place,
                self.code,
                key,
                help=help,
                subject=subject_of(node.key_text),
                low=self.low,
                high=self.high,
                number=node.value,
            )
        if isinstance(node.value, str):
            return typing_slip(node.value, node.place) or not_whole(node.value, node.place)
        return super().complaint(node)


class Formula(Whole):
    """A number or an expression, which keeps its spelling so that a fault in it can be shown."""

    def __init__(self, wanted: str | None = None) -> None:
        super().__init__()
        self.wanted = wanted or Message("schema.wanted.formula")

    def schema(self, partial: bool) -> Schema:
        return super().schema(partial) | {"type": ["integer", "string", "boolean"]}


class Decimal(Form):
    """A number that may have a fraction, or a percentage, which keeps its spelling."""

    wanted: str = Message("schema.wanted.decimal")

    def convert(self, node: Node, problems: list[Problem]) -> None:
        super().convert(node, problems)
        if isinstance(node.value, str) and node.value[-1:].isdigit():
            if (number := spelling.decimal_number(node.value)) is not None:
                node.value = int(number) if number.is_integer() else number

    def schema(self, partial: bool) -> Schema:
        return {"type": ["number", "string"]}


class Flag(Form):
    """True or false, which may be written as yes or no, or as on or off."""

    wanted: str = Message("schema.wanted.flag")

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if isinstance(node.value, str):
            node.value = _FLAGS.get(fold(node.value).lower(), node.value)

    def schema(self, partial: bool) -> Schema:
        return {"enum": [True, False, "yes", "no", "on", "off"]}


class Choice(Form):
    """One of a few words."""

    def __init__(self, *words: str) -> None:
        self.words, self.wanted = words, listing(words)

    def schema(self, partial: bool) -> Schema:
        return {"enum": list(self.words)}

    def complaint(self, node: Node) -> Problem:
        if not isinstance(node.value, str) or typing_slip(node.value, node.place):
            return super().complaint(node)
        return make_problem(
            node.place,
            "unknown-value",
            "schema.unknown_value",
            help=suggest(node.value, self.words),
            word=node.value,
            name=node.key_text,
        )


class OpenChoice(Choice):
    """One of a few words, or an id that the variant declares. The type checker knows which."""

    def schema(self, partial: bool) -> Schema:
        return {"type": "string"}


class Id(Form):
    """A name that expressions can use."""

    wanted: str = Message("schema.wanted.id")

    def convert(self, node: Node, problems: list[Problem]) -> None:
        super().convert(node, problems)
        if isinstance(node.value, str) and not node.value.isidentifier():
            problems.append(self.helped(bad_id(node.value, node.place), node))
            node.faulty = True

    def schema(self, partial: bool) -> Schema:
        return {"type": ["string", "boolean"], "pattern": ID_PATTERN}


class Word(Form):
    """A word or a number in an example, read as text."""

    def __init__(self, wanted: str, nullable: bool = False) -> None:
        self.wanted, self.nullable = wanted, nullable

    def schema(self, partial: bool) -> Schema:
        return {"type": [*_SCALARS, "null"] if self.nullable else list(_SCALARS)}


class FreeText(Word):
    """Text, kept as written."""

    def convert(self, node: Node, problems: list[Problem]) -> None:
        rest = node.rest_of_line
        if isinstance(node.value, str) and not node.quoted and _GLUED_COMMENT.match(rest):
            problems.append(
                make_problem(
                    node.place,
                    "text-cut-by-comment",
                    "schema.cut_by_comment",
                    severity="warning",
                    rest=rest.strip(),
                )
            )


NUMBER = Formula()
PLAYER = Formula(Message("schema.wanted.player"))
ZONE = Formula(Message("schema.wanted.zone"))
ID = Id()
