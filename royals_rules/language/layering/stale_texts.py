"""Drops an inherited `text` once a later layer changes the rule that it describes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from royals_rules.language.layering.merging import written_out
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import MapOf
from royals_rules.language.spelling import fold

Path = tuple[str, ...]
_RULES_ON_A_CARD = ("action", "playable", "must_play", "bonus", "sets", "tags")
_NUMBERS_ON_A_CARD = ("value", "priority", "hand_value")
_TEXTS = ("text", "turn_text")
_WORDING = (*_TEXTS, "prompt")


def _at(node: Node, path: Path) -> Node | None:
    for depth, key in enumerate(path, start=1):
        if key not in node.entries():
            return None
        node = written_out(node.entries()[key], path[:depth])
    return node


def _with_texts(rules: Node, above: Path = ()) -> Iterator[Path]:
    """Yield the path of each text of a rule."""
    for key, node in rules.entries().items():
        if key in _TEXTS and not isinstance(rules.form, MapOf):  # where it is an id
            yield (*above, key)
        else:
            yield from _with_texts(node, (*above, key))


def _words(value: object) -> set[str]:
    return set(re.findall(r"\w+", fold(str(value))))


def _spelling(value: Any) -> Any:
    """Return a value without its wording, and without the spaces in its expressions."""
    if isinstance(value, dict):
        return {key: _spelling(inner) for key, inner in value.items() if key not in _WORDING}
    if isinstance(value, list):
        return [_spelling(inner) for inner in value]
    return re.findall(r"\w+|\S", fold(str(value)))


class _Rules:
    """One document, which can say what each of its texts describes."""

    def __init__(self, document: Node) -> None:
        self.document = document
        self.actions, self.params = self.section("actions"), self.section("params")
        self.general = [
            (rule, _words(rule))
            for section in (
                self.section("triggers"),
                self.section("scoring", "bonuses"),
                self.section("scoring", "majorities"),
            )
            for rule in section.values()
        ]

    def section(self, *path: str) -> dict[str, Any]:
        mapping = _at(self.document, path)
        entries = mapping.entries().items() if mapping else ()
        return {id: _spelling(written_out(node, (*path, id)).plain()) for id, node in entries}

    def of_card(self, card: Node, path: Path, numbers: list[str]) -> list[Any]:
        """Return what a card's text stands for: on a score card, the rules that name it too."""
        keys = {key: node.plain() for key, node in card.entries().items()}
        triggers = card.entries()["triggers"].entries() if "triggers" in keys else {}
        names = {path[-1], *_words(keys.get("tags"))} if path[-2] == "score_cards" else set()
        return [
            {key: _spelling(keys[key]) for key in (*_RULES_ON_A_CARD, *numbers) if keys.get(key)},
            # A trigger with a text of its own is printed beside the card's.
            [_spelling(each.plain()) for each in triggers.values() if "text" not in each.entries()],
            [rule for rule, words in self.general if names & words],
        ]

    def described(self, path: Path, text: str, numbers: list[str]) -> dict[str, Any]:
        """Return what a text describes, with the named actions and the params that are used there."""
        part = _at(self.document, path)
        if not part:
            return {}
        if path[-2:-1] in (("characters",), ("score_cards",)):
            rule = self.of_card(part, path, numbers)
        elif path[-1:] in ((), ("changes",)):
            rule = _spelling(part.plain().get("turn", ["act"]))
        elif path[-1] == "order":
            keys = part.plain()
            rule = _spelling([keys.get("by", ["me.priority"]), keys.get("first", "lowest")])
        else:
            rule = _spelling(part.plain())
        # A text that has `{price}` in it stays true when the price changes.
        named = self.actions | {
            id: each for id, each in self.params.items() if f"{{{id}}}" not in text
        }
        described, waiting = {"": rule}, [rule]
        while waiting:
            for word in _words(waiting.pop()) & named.keys() - described.keys():
                described[word] = named[word]
                waiting.append(named[word])
        return described


def _numbers_told(text: str, before: Node, after: Node) -> list[str]:
    """Return those of a card's numbers that its text repeats, or that take words to tell."""
    told = []
    for key in _NUMBERS_ON_A_CARD:
        old, new = (card.entries().get(key) for card in (before, after))
        is_worked_out = any(each and isinstance(each.value, str) for each in (old, new))
        if is_worked_out or (old and _words(old.value) <= _words(text)):
            told.append(key)
    return told


def _replaced(node: Node, path: Path, new: Node | None) -> Node:
    """Return a copy of a mapping with the value at a path replaced, or else removed."""
    key, entries = path[0], dict(node.value)
    if path[1:]:
        entries[key] = _replaced(entries[key], path[1:], new)
    elif new:
        entries[key] = new
    else:
        del entries[key]
    return node.holding(entries)


def without_stale_texts(before: Node, after: Node) -> Node:
    """Return `after`, less each text that it has from `before` and whose rule it changes."""
    if not (paths := list(_with_texts(before))):
        return after
    sides = _Rules(before), _Rules(after)
    for *above, key in paths:
        path = tuple(above)
        old_part, new_part = _at(before, path), _at(after, path)
        if not old_part or not new_part or key not in new_part.entries():
            continue
        old, new = old_part.value[key], new_part.value[key]
        text = fold(str(old.plain()))
        numbers = _numbers_told(text, old_part, new_part)
        if sides[0].described(path, text, numbers) == sides[1].described(path, text, numbers):
            continue
        inherited = [(each.place, each.value) for each in old.entries().values() or [old]]
        fresh = {
            language: each
            for language, each in new.entries().items()
            if (each.place, each.value) not in inherited
        }
        if new.entries() or (new.place, new.value) in inherited:
            after = _replaced(after, (*path, key), new.holding(fresh) if fresh else None)
    return after
