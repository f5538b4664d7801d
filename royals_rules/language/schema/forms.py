"""The shapes that values take. A form reads what people write, and gives its JSON Schema.

`read` turns text into the number, flag or list that was plainly meant, and mends keys so that
reading can go on. What it cannot turn it leaves, for the schema to refuse and `complaint` to word.
"""

from __future__ import annotations

import re
from typing import Any

from royals_rules.language import spelling
from royals_rules.language.reading.nodes import Node
from royals_rules.language.spelling import fold, listing, suggest, typing_slip
from royals_rules.support import limits
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem
from royals_rules.support.text import quote

Schema = dict[str, Any]

# All but ASCII punctuation, written as ranges that both Python and JavaScript read.
ID_PATTERN = (
    r"^[^\u0000-\u0040\u005b-\u005e\u0060\u007b-\u00a9]"
    r"[^\u0000-\u002f\u003a-\u0040\u005b-\u005e\u0060\u007b-\u00a9]*$"
)
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SCALARS = ["string", "number", "boolean"]


class Form:
    wanted = ""  # what to write, in a few words

    def read(self, node: Node, problems: list[Problem]) -> Node:
        result = node.holding(node.value)
        result.form = self
        if not node.faulty and node.value is not None:
            self.convert(result, problems)
        return result

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if isinstance(node.value, str):
            node.value = fold(node.value)

    def schema(self, partial: bool) -> Schema:
        """`partial` is for one layer, which may remove keys and leave others to its parent."""
        raise NotImplementedError

    def complaint(self, node: Node) -> Problem:
        value = node.value
        if isinstance(value, str) and (slip := typing_slip(value, node.place)):
            return slip
        kinds = {list: "a list", dict: "a mapping of keys", type(None): "`null`"}
        given = kinds.get(type(value)) or quote(value)
        subject = quote(node.key_text) if node.key_text else "this"
        message = f"{subject} must be {self.wanted}, not {given}"
        place = node.label if isinstance(value, list | dict) else node.place
        return Problem("wrong-type", message, self.advice(node), place)

    def advice(self, node: Node) -> str:
        return f"write {self.wanted}"


def not_whole(text: object, place: Place) -> Problem:
    message = f"a whole number is wanted, not {quote(text)}"
    help = "write one such as 2 or -1"
    if span := re.fullmatch(r"(\d) ?(?:-|–|\.\.|to) ?(\d)", str(text)):
        help += f"; a range of players is `{{min: {span[1]}, max: {span[2]}}}`"
    return Problem("not-whole", message, help, place)


def bad_id(text: str, place: Place) -> Problem:
    mended = re.sub(r"\W+", "_", text).strip("_")
    example = f", as in {quote(mended)}" if mended.isidentifier() else ""
    help = f"use letters, digits and `_`, and begin with a letter{example}"
    return typing_slip(text, place) or Problem(
        "bad-id", f"{quote(text)} cannot be an id", help, place
    )


class Whole(Form):
    wanted = "a whole number"

    def __init__(
        self, low: int = -limits.NUMBER, high: int = limits.NUMBER, code: str = "out-of-range"
    ) -> None:
        self.low, self.high, self.code = low, high, code

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if (
            isinstance(node.value, str)
            and (number := spelling.whole_number(node.value)) is not None
        ):
            node.value = number

    def schema(self, partial: bool) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}

    def complaint(self, node: Node) -> Problem:
        if isinstance(node.value, int):
            span = f"from {self.low:,} to {self.high:,}" if self.low < self.high else str(self.low)
            message = f"{quote(node.key_text or node.value)} must be {span}, not {node.value:,}"
            help = (
                "this file needs a newer royals"
                if self.code == "newer-format"
                else "choose a number in that range"
            )
            return Problem(self.code, message, help, node.place)
        if isinstance(node.value, str):
            return typing_slip(node.value, node.place) or not_whole(node.value, node.place)
        return super().complaint(node)


class Formula(Whole):
    """A number or an expression, which keeps its spelling so that a fault in it can be shown."""

    def __init__(self, wanted: str = "a number or an expression") -> None:
        super().__init__()
        self.wanted = wanted

    def schema(self, partial: bool) -> Schema:
        return super().schema(partial) | {"type": ["integer", "string", "boolean"]}


class Flag(Form):
    wanted = "`true` or `false`"

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if isinstance(node.value, str):
            node.value = _FLAGS.get(fold(node.value).lower(), node.value)

    def schema(self, partial: bool) -> Schema:
        return {"enum": [True, False, "yes", "no", "on", "off"]}


class Choice(Form):
    def __init__(self, *words: str) -> None:
        self.words, self.wanted = words, listing(words)

    def schema(self, partial: bool) -> Schema:
        return {"enum": list(self.words)}

    def complaint(self, node: Node) -> Problem:
        if not isinstance(node.value, str) or typing_slip(node.value, node.place):
            return super().complaint(node)
        message = f"{quote(node.value)} is not a choice for {quote(node.key_text)}"
        return Problem("unknown-value", message, suggest(node.value, self.words), node.place)


class Id(Form):
    wanted = "an id"

    def convert(self, node: Node, problems: list[Problem]) -> None:
        super().convert(node, problems)
        if isinstance(node.value, str) and not node.value.isidentifier():
            problems.append(bad_id(node.value, node.place))
            node.faulty = True

    def schema(self, partial: bool) -> Schema:
        return {"type": ["string", "boolean"], "pattern": ID_PATTERN}


class Word(Form):
    """A word or a number in an example, read as text."""

    def __init__(self, wanted: str, nullable: bool = False) -> None:
        self.wanted, self.nullable = wanted, nullable

    def schema(self, partial: bool) -> Schema:
        return {"type": _SCALARS + ["null"] * self.nullable}


class Line(Word):
    """Text, kept as written."""

    def convert(self, node: Node, problems: list[Problem]) -> None:
        after = node.place.text[node.place.column - 1 + node.place.width :]
        if isinstance(node.value, str) and not node.quoted and re.match(r"\s+#[^\s#]", after):
            message = f"the rest of the line, {quote(after.strip())}, was read as a comment"
            help = "put quotes round the whole text, or a space after `#` if it is a comment"
            problems.append(Problem("text-cut-by-comment", message, help, node.place, "warning"))


NUMBER = Formula()
PLAYER = Formula("a player, such as `me` or `opponent`")
ZONE = Formula("a zone, such as `market` or `me.pile`")
ID = Id()
