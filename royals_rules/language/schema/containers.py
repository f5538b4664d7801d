"""The forms that hold other values: lists, mappings from ids, and records of known keys."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from royals_rules.language import spelling
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.forms import ID_PATTERN, Form, Line, Schema, bad_id
from royals_rules.language.spelling import listing, suggest, typing_slip
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem
from royals_rules.support.text import quote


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
        names = {"propertyNames": {"pattern": ID_PATTERN}} if self.keys == "id" else {}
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


TEXT = Either(MapOf(Line("text"), keys="language"), Line("text"))
