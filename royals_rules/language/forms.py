"""The shapes that values take. A form reads what people write, and gives its JSON Schema.

`read` turns text into the number, flag or list that was plainly meant, and mends keys so that
reading can go on. What it cannot turn it leaves, for the schema to refuse and `complaint` to word.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from royals_rules import limits
from royals_rules.language import spelling
from royals_rules.language.nodes import Node
from royals_rules.language.spelling import fold, listing, quote, suggest, typing_slip
from royals_rules.problems import Place, Problem

Schema = dict[str, Any]

# All but ASCII punctuation, written as ranges that both Python and JavaScript read.
_ID_PATTERN = (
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
        return {"type": ["string", "boolean"], "pattern": _ID_PATTERN}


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


class ListOf(Form):
    def __init__(self, item: Form) -> None:
        self.item, self.wanted = item, f"a list, each item {item.wanted}"

    def convert(self, node: Node, problems: list[Problem]) -> None:
        items = (
            node.value
            if isinstance(node.value, list)
            else [Node(node.value, node.place, quoted=node.quoted)]
        )
        node.value = [self.item.read(item, problems) for item in items]

    def schema(self, partial: bool) -> Schema:
        item = self.item.schema(False)
        return {"if": {"type": "array"}, "then": {"items": item}, "else": item}


def _removable(schema: Schema, partial: bool) -> Schema:
    return {"if": {"type": "null"}, "else": schema} if partial else schema


class MapOf(Form):
    """`keys` is `id`, `title` (any text) or `language`."""

    def __init__(self, item: Form, keys: str = "id") -> None:
        self.item, self.keys = item, keys
        self.wanted = f"a mapping from each {keys} to {item.wanted}"

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if not isinstance(node.value, dict):
            return
        entries: dict[str, Node] = {}
        for key, child in node.value.items():
            if child.is_blank:
                entries |= {key: self.item.read(child, problems)} if self.keys == "id" else {}
            elif self.keys == "id" and not key.isidentifier():
                problems.append(bad_id(key, child.label))
            elif self.keys == "language" and not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]+)*", key):
                help = "use one such as `en` or `fa`; put quotes round a text that has a colon"
                problems.append(
                    Problem(
                        "unknown-key", f"{quote(key)} is not a language code", help, child.label
                    )
                )
            else:
                entries[key] = self.item.read(child, problems)
        node.value = entries

    def schema(self, partial: bool) -> Schema:
        names = {"propertyNames": {"pattern": _ID_PATTERN}} if self.keys == "id" else {}
        item = _removable(self.item.schema(partial), partial)
        return {"type": "object", **names, "additionalProperties": item}

    def advice(self, node: Node) -> str:
        return (
            f"write each on an indented line of its own as `{self.keys}: …`, with no `-` before it"
        )


@dataclass(frozen=True)
class Key:
    name: str
    form: Form
    help: str
    default: Any = None
    required: bool = False


class Record(Form):
    def __init__(self, what: str, *keys: Key) -> None:
        self.what, self.keys = what, {key.name: key for key in keys}
        self.wanted = f"a mapping with keys such as {listing(list(self.keys)[:3], 'and')}"

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if not isinstance(node.value, dict):
            return
        entries = {}
        for name, child in node.value.items():
            if name not in self.keys:
                if not child.is_blank:
                    problems.append(typing_slip(name, child.label) or self.unknown(name, child))
                name = spelling.closest(name, self.keys)
                if name is None or name in node.value:
                    continue
                # Read on as if it were spelt right, so that one slip gives one problem.
                child = self.keys[name].form.read(child, [])
            entries[name] = self.keys[name].form.read(child, problems)
        node.value = entries

    def unknown(self, name: str, child: Node) -> Problem:
        homes = [key.name for key in self.keys.values() if name in _inner_keys(key.form)]
        help = (
            f"it belongs further in, under {listing(homes)}: check its indentation" if homes else ""
        )
        message = f"{quote(name)} is not a key of {self.what}"
        return Problem("unknown-key", message, suggest(name, self.keys, help), child.label)

    def schema(self, partial: bool) -> Schema:
        properties = {}
        for name, key in self.keys.items():
            default = {} if key.default is None else {"default": key.default}
            value = _removable(key.form.schema(partial), partial)
            properties[name] = {"description": key.help, **default, **value}
        required = [name for name, key in self.keys.items() if key.required and not partial]
        schema = {"type": "object", "properties": properties, "additionalProperties": False}
        return schema | ({"required": required} if required else {})

    def complaint(self, node: Node) -> Problem:
        given = node.entries()
        missing = [key for key in self.keys.values() if key.required and key.name not in given]
        if not missing or not isinstance(node.value, dict):
            return super().complaint(node)
        subject = quote(node.key_text) if node.key_text else self.what
        message = f"{subject} needs {listing((key.name for key in missing), 'and')}"
        help = f"add `{missing[0].name}`: {missing[0].help[0].lower()}{missing[0].help[1:-1]}"
        return Problem("missing-key", message, help, node.label)

    def filled(self, node: Node) -> dict[str, Node]:
        """The node's sound entries, and the defaults of the others."""
        given = node.value if isinstance(node.value, dict) else {}
        entries = {
            name: child
            for name, child in given.items()
            if not child.faulty and child.value is not None
        }
        for name, key in self.keys.items():
            if name not in entries and key.default is not None:
                entries[name] = key.form.read(_default_node(key.default, node.label), [])
        return entries


def _inner_keys(form: Form) -> dict[str, Key]:
    form = form.item if isinstance(form, MapOf) else form
    return form.keys if isinstance(form, Record) else {}


def _default_node(value: Any, place: Place) -> Node:
    if isinstance(value, list):
        return Node([_default_node(item, place) for item in value], place)
    if isinstance(value, dict):
        return Node({key: _default_node(item, place) for key, item in value.items()}, place)
    return Node(value, place, quoted=True)


class Either(Form):
    """A mapping in one form, or anything else in another."""

    def __init__(self, mapping: Form, other: Form) -> None:
        self.mapping, self.other = mapping, other
        self.wanted = f"{other.wanted}, or {mapping.wanted}"

    def read(self, node: Node, problems: list[Problem]) -> Node:
        return (self.mapping if isinstance(node.value, dict) else self.other).read(node, problems)

    def schema(self, partial: bool) -> Schema:
        mapping, other = self.mapping.schema(partial), self.other.schema(partial)
        return {"if": {"type": "object"}, "then": mapping, "else": other}


NUMBER = Formula()
PLAYER = Formula("a player, such as `me` or `opponent`")
ZONE = Formula("a zone, such as `market` or `me.pile`")
ID = Id()
TEXT = Either(MapOf(Line("text"), keys="language"), Line("text"))
