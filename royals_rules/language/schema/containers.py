"""The forms that hold other values: lists, mappings from ids, and records of known keys."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any, Literal

from royals_rules.language import spelling
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.forms import ID_PATTERN, Form, FreeText, Schema, bad_id
from royals_rules.language.schema.guesses import Guess, first_fit
from royals_rules.language.spelling import listing, suggest, typing_slip
from royals_rules.support.catalogue import ENGLISH, explanations
from royals_rules.support.messages import Message, worded
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem
from royals_rules.support.text import quote

_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]+)*")
_KEYS_SHOWN = 3  # how many of a record's keys its `wanted` names


class ListOf(Form):
    """A list of one form. A lone item may be written without the list."""

    def __init__(self, item: Form) -> None:
        self.item = item
        self.wanted = Message("schema.wanted.list", item=item.wanted)

    def convert(self, node: Node, problems: list[Problem]) -> None:
        items = node.value
        if not isinstance(items, list):
            items = [Node(node.value, node.place, quoted=node.quoted)]
        node.value = [self.item.read(item, problems) for item in items]

    def schema(self, partial: bool) -> Schema:
        item = self.item.schema(partial=False)
        return {"if": {"type": "array"}, "then": {"items": item}, "else": item}


class ItemOrList(ListOf):
    """One item, or a list of them. Unlike in a `ListOf`, a lone item stays as it is."""

    def read(self, node: Node, problems: list[Problem]) -> Node:
        if isinstance(node.value, list):
            return super().read(node, problems)
        return self.item.read(node, problems)


def _removable(schema: Schema, partial: bool) -> Schema:
    """Return a schema that, in a partial layer, also allows the `null` that removes a key."""
    return {"if": {"type": "null"}, "else": schema} if partial else schema


class MapOf(Form):
    """A mapping to values of one form, from ids, titles (any text), figures or languages."""

    def __init__(
        self, item: Form, keys: Literal["id", "title", "figure", "language"] = "id"
    ) -> None:
        self.item, self.keys = item, keys
        self.key_word = Message(f"schema.mapping_key.{keys}")
        self.wanted = Message("schema.wanted.mapping", key=self.key_word, item=item.wanted)

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if not isinstance(node.value, dict):
            return
        if isinstance(self.item, Record) and self.item.is_written_in(node):
            problem = make_problem(
                node.label, "wrong-type", "schema.no_id", record=self.item.what, key=self.key_word
            )
            problems.append(problem)
            node.faulty = True
            return
        entries: dict[str, Node] = {}
        for key, child in node.value.items():
            if child.is_blank:
                # An id stays declared, so that its uses are not reported too.
                if self.keys == "id":
                    entries[key] = self.item.read(child, problems)
            elif self.keys == "id" and not key.isidentifier():
                problems.append(bad_id(key, child.label))
            elif self.keys == "language" and not _LANGUAGE_CODE.fullmatch(key):
                problems.append(
                    make_problem(child.label, "unknown-key", "schema.bad_language", name=key)
                )
            else:
                entries[key] = self.item.read(child, problems)
        node.value = entries

    def schema(self, partial: bool) -> Schema:
        names = {"propertyNames": {"pattern": ID_PATTERN}} if self.keys == "id" else {}
        item = _removable(self.item.schema(partial), partial)
        return {"type": "object", **names, "additionalProperties": item}

    def advice(self, node: Node) -> str:
        return Message("schema.wrong_type.mapping_help", key=self.key_word)


@dataclass(frozen=True)
class Editable:
    """Marks a key whose value a search may change. Its form says in which ways."""

    least: int | None = None  # of a number
    is_condition: bool = False  # a plain number then only says always or never
    additions: tuple[str, ...] = ()  # items worth adding to a list


ANY_VALUE, FROM_0, FROM_1 = Editable(), Editable(least=0), Editable(least=1)
CONDITION = Editable(is_condition=True)


@dataclass(frozen=True)
class Key:
    """One key of a record. `help` is a sentence, which the schema and the manual show."""

    name: str
    form: Form
    help: str
    default: Any = None
    required: bool = False
    synonyms: tuple[str, ...] = ()  # what an author may call it by mistake
    editable: Editable | None = None


@dataclass(frozen=True)
class _Clause:
    """A sentence as part of another: with no capital and no full stop."""

    sentence: str

    def in_language(self, language: str) -> str:
        sentence = explanations(language).get(self.sentence) or worded(self.sentence, language)
        return sentence[0].lower() + sentence[1:].removesuffix(".")

    def __str__(self) -> str:
        return self.in_language(ENGLISH)


class Record(Form):
    """A mapping with known keys. `what` is how a problem names the whole."""

    def __init__(self, what: str, *keys: Key, wrong_keys: tuple[Guess, ...] = ()) -> None:
        self.what, self.keys = what, {key.name: key for key in keys}
        synonyms = (Guess("|".join(key.synonyms), means=key.name) for key in keys if key.synonyms)
        self.wrong_keys = (*synonyms, *wrong_keys)
        first_keys = listing(list(self.keys)[:_KEYS_SHOWN], "and")
        self.wanted = Message(
            "schema.wanted.record" if keys else "schema.wanted.empty", keys=first_keys
        )

    def convert(self, node: Node, problems: list[Problem]) -> None:
        if not isinstance(node.value, dict):
            return
        entries, guessed = {}, set()
        for name, child in node.value.items():
            if name not in self.keys and (guess := first_fit(self.wrong_keys, name)):
                # Keys that come of one guess, as `then` and `else` may, give one problem.
                if not child.is_blank and guess not in guessed:
                    problems.append(self.unknown(name, child, guess.help_for(name)))
                guessed.add(guess)
                # Nor are the keys that were meant reported as missing.
                for meant in {guess.means, *guess.covers} & (self.keys.keys() - node.value.keys()):
                    entries[meant] = self.keys[meant].form.read(replace(child, faulty=True), [])
                continue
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

    def is_written_in(self, node: Node) -> bool:
        """Return whether a mapping that should hold records is one itself."""
        required = [name for name, key in self.keys.items() if key.required]
        given = node.entries()
        return (
            given.keys() <= self.keys.keys()
            and any(name in given and isinstance(given[name].value, str) for name in required)
            and not any(child.is_blank for child in given.values())
        )

    def unknown(self, name: str, child: Node, help: str | None = None) -> Problem:
        """Return the problem of a key that the record does not have."""
        homes = [key.name for key in self.keys.values() if name in _inner_keys(key.form)]
        further_in = Message("schema.unknown_key.further_in", homes=listing(homes)) if homes else ""
        help = help or suggest(name, self.keys, otherwise=further_in)
        return make_problem(
            child.label, "unknown-key", "schema.unknown_key", help=help, name=name, record=self.what
        )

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
        return make_problem(
            node.label,
            "missing-key",
            "schema.missing_key",
            subject=subject,
            keys=listing((key.name for key in missing), "and"),
            name=missing[0].name,
            meaning=_Clause(missing[0].help),
        )

    def filled(self, node: Node) -> dict[str, Node]:
        """Return the node's sound entries, and the defaults of the others."""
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
    """Return the keys of a record, or of the records that a mapping holds."""
    form = form.item if isinstance(form, MapOf) else form
    return form.keys if isinstance(form, Record) else {}


def _default_node(value: Any, place: Place) -> Node:
    """Return a default as if it had been written at a place."""
    if isinstance(value, list):
        return Node([_default_node(item, place) for item in value], place)
    if isinstance(value, dict):
        return Node({key: _default_node(item, place) for key, item in value.items()}, place)
    return Node(value, place, quoted=True)


class Either(Form):
    """A mapping in one form, or anything else in another."""

    def __init__(self, mapping: Form, other: Form) -> None:
        self.mapping, self.other = mapping, other
        self.wanted = Message("schema.wanted.either", first=other.wanted, second=mapping.wanted)

    def read(self, node: Node, problems: list[Problem]) -> Node:
        return (self.mapping if isinstance(node.value, dict) else self.other).read(node, problems)

    def schema(self, partial: bool) -> Schema:
        mapping, other = self.mapping.schema(partial), self.other.schema(partial)
        return {"if": {"type": "object"}, "then": mapping, "else": other}


_ONE_TEXT = FreeText(Message("schema.wanted.text"))
TEXT = Either(MapOf(_ONE_TEXT, keys="language"), _ONE_TEXT)
