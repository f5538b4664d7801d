"""Turns a change of the layered rules into the fewest changes of the variant's own text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from royals_rules.language.editing.edits import remove, set_value, value_at
from royals_rules.language.variant import Variant, inherited_by, layers_of
from royals_rules.support.problems import refuse

Path = tuple[str, ...]
_ABSENT: Any = object()


def _at(document: Any, path: Path) -> Any:
    for key in path:
        if not isinstance(document, dict) or key not in document:
            return _ABSENT
        document = document[key]
    return document


def _differences(old: Any, new: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Yield each path whose value differs, with the new one. Lists change whole, as in layering."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key, _ABSENT), new.get(key, _ABSENT), (*path, key))
    elif old != new:
        yield path, new


class Rewriter:
    """Changes a variant's text. What is as in the parent is not written."""

    def __init__(self, variant: Variant, text: str) -> None:
        self.text = text
        self._inherited, layered = inherited_by(variant), layers_of(variant)
        self._document = layered.document.plain()
        self._rules_in_force = {id: layered.optional[id].plain() for id in layered.enabled}

    def _is_in_base(self, path: Path) -> bool:
        """Return whether the variant has a value at a path with all its optional rules off."""
        own = value_at(self.text, path, default=_at(self._inherited, path))
        return own is not _ABSENT and own is not None

    def _rule_that_sets(self, path: Path) -> str | None:
        """Return the optional rule that would hide a change made outside it, if there is one."""
        for id, rule in reversed(self._rules_in_force.items()):
            changes, thing = rule.get("changes"), path[:2]
            brings_it_in = _at(changes, thing) is not _ABSENT and not self._is_in_base(thing)
            if brings_it_in or _at(changes, path) is not _ABSENT:
                return id
        return None

    def _write(self, path: Path, value: Any) -> None:
        inherited = _at(self._inherited, path)
        if value == inherited:
            self.text = remove(self.text, path)
        else:
            self.text = set_value(self.text, path, None if value is _ABSENT else value)

    def _put(self, path: Path, value: Any) -> None:
        rule = self._rule_that_sets(path)
        if rule is None:
            self._write(path, value)
            return
        in_rule = ("optional_rules", rule, "changes", *path)
        if value is not _ABSENT:
            self._write(in_rule, value)
        elif self._is_in_base(path):
            self.text = set_value(self.text, in_rule, None)
        elif _at(self._inherited, in_rule) is _ABSENT:
            self.text = remove(self.text, in_rule)
        else:
            raise refuse(rule, "cannot-edit", "studio.errors.from_rule", name=path[-1], rule=rule)

    def change(
        self, old: dict[str, Any], new: dict[str, Any], read_from: str | None = None
    ) -> None:
        """Make what differs between two layered documents differ in the text.

        If `old` was `read_from` another text, a value that has changed since is not written over.
        """
        is_outdated = read_from not in (None, self.text)
        for path, value in _differences(old, new):
            if is_outdated and _at(self._document, path) not in (_at(old, path), value):
                raise refuse(".".join(path), "cannot-edit", "studio.errors.form_outdated")
            self._put(path, value)

    def switch(self, rule: str, is_on: bool) -> None:
        """Switch an optional rule on or off."""
        path = ("optional_rules", rule, "enabled")
        declared = _at(self._inherited, path[:2])
        if declared is not _ABSENT and declared.get("enabled", False) == is_on:
            self.text = remove(self.text, path)
        else:
            self.text = set_value(self.text, path, is_on)
