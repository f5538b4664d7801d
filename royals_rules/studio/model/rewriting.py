"""Turns a change of the layered rules into the fewest changes of the variant's own text."""

from __future__ import annotations

from typing import Any

from royals_rules.language.document_changes import (
    ABSENT,
    changed_values,
    leaves,
    value_in,
    with_values,
)
from royals_rules.language.editing.edits import has_comment, remove, set_value, value_at
from royals_rules.language.paths import Keys
from royals_rules.language.schema.containers import Either, MapOf, Record
from royals_rules.language.schema.forms import Form
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.variant import Variant, inherited_by, layers_of
from royals_rules.support.problems import VariantError, refuse


class Outdated(VariantError):
    """A form would write over what has been changed, or removed, since it was opened."""


def _default_at(path: Keys) -> Any:
    """Return the number or the word that a key has if it is left out, if it has one."""
    form: Form = VARIANT
    default = None
    for name in path:
        form = form.mapping if isinstance(form, Either) else form
        if isinstance(form, Record) and (key := form.keys.get(name)):
            form, default = key.form, key.default
        elif isinstance(form, MapOf):
            form, default = form.item, None
        else:
            return None
    return default if isinstance(default, int | str) else None


class Rewriter:
    """Changes a variant's text. What is as in the parent is not written.

    But a line stays where it is if it has a comment, or if it is in `typed`, the author's own text.
    """

    def __init__(self, variant: Variant, text: str, typed: str = "") -> None:
        self.text, self._typed = text, typed
        self._inherited, layered = inherited_by(variant), layers_of(variant)
        self._document = layered.document.plain()
        self._rules_in_force = {id: layered.optional[id].plain() for id in layered.enabled}

    def _is_in_base(self, path: Keys) -> bool:
        """Return whether the variant has a value at a path with all its optional rules off."""
        own = value_at(self.text, path, default=value_in(self._inherited, path))
        return own is not ABSENT and own is not None

    def _rule_that_sets(self, path: Keys) -> str | None:
        """Return the optional rule that would hide a change made outside it, if there is one."""
        for id, rule in reversed(self._rules_in_force.items()):
            changes, thing = rule.get("changes"), path[:2]
            brings_it_in = value_in(changes, thing) is not ABSENT and not self._is_in_base(thing)
            if brings_it_in or value_in(changes, path) is not ABSENT:
                return id
        return None

    def _is_the_authors(self, path: Keys) -> bool:
        return value_at(self._typed, path) is not None or has_comment(self.text, path)

    def _write(self, path: Keys, value: Any) -> None:
        inherited = value_in(self._inherited, path)
        if value is ABSENT and inherited is ABSENT:
            default = _default_at(path)
            is_kept = default is not None and has_comment(self.text, path)
            self.text = set_value(self.text, path, default) if is_kept else remove(self.text, path)
        elif value == inherited and not self._is_the_authors(path):
            self.text = remove(self.text, path)
        else:
            self.text = set_value(self.text, path, None if value is ABSENT else value)

    def _put(self, path: Keys, value: Any) -> None:
        rule = self._rule_that_sets(path)
        if rule is None:
            self._write(path, value)
            return
        in_rule = ("optional_rules", rule, "changes", *path)
        if value is not ABSENT:
            self._write(in_rule, value)
        elif self._is_in_base(path):
            self.text = set_value(self.text, in_rule, None)
        elif value_in(self._inherited, in_rule) is ABSENT:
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
        for path, value in changed_values(old, new):
            has_lost_its_place = len(path) > 2 and value_in(self._document, path[:2]) is ABSENT
            has_changed = value_in(self._document, path) not in (value_in(old, path), value)
            if is_outdated and (has_changed or has_lost_its_place):
                key = "form_gone" if has_lost_its_place else "form_outdated"
                raise Outdated(
                    refuse(".".join(path), "cannot-edit", f"studio.errors.{key}").problems
                )
            self._put(path, value)

    def switch(self, rule: str, is_on: bool) -> None:
        """Switch an optional rule on or off."""
        path = ("optional_rules", rule, "enabled")
        declared = value_in(self._inherited, path[:2])
        is_as_declared = declared is not ABSENT and declared.get("enabled", False) == is_on
        if is_as_declared and not self._is_the_authors(path):
            self.text = remove(self.text, path)
        else:
            self.text = set_value(self.text, path, is_on)

    def adopt(self, id: str, rule: dict[str, Any]) -> None:
        """Add another variant's optional rule, switched on. It removes only what is there."""
        kept = [
            (keys, value)
            for keys, value in leaves(rule["changes"])
            if value is not None or value_in(self._document, keys) is not ABSENT
        ]
        own = rule | {"enabled": True, "changes": with_values({}, kept)}
        self.text = set_value(self.text, ("optional_rules", id), own)

    def add_sheet(self, link: dict[str, Any]) -> None:
        """Add a sheet of cards after those that the text has."""
        own = value_at(self.text, ("sheets",)) or []
        self.text = set_value(
            self.text, ("sheets",), [*(own if isinstance(own, list) else [own]), link]
        )
