"""Turns a change of the layered rules into the fewest changes of the variant's own text."""

from __future__ import annotations

from typing import Any

from royals_rules.language.document_changes import ABSENT, changed_values, value_in
from royals_rules.language.editing.edits import remove, set_value, value_at
from royals_rules.language.paths import Keys
from royals_rules.language.variant import Variant, inherited_by, layers_of
from royals_rules.support.problems import refuse


class Rewriter:
    """Changes a variant's text. What is as in the parent is not written."""

    def __init__(self, variant: Variant, text: str) -> None:
        self.text = text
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

    def _write(self, path: Keys, value: Any) -> None:
        inherited = value_in(self._inherited, path)
        if value == inherited:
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
            if is_outdated and value_in(self._document, path) not in (value_in(old, path), value):
                raise refuse(".".join(path), "cannot-edit", "studio.errors.form_outdated")
            self._put(path, value)

    def switch(self, rule: str, is_on: bool) -> None:
        """Switch an optional rule on or off."""
        path = ("optional_rules", rule, "enabled")
        declared = value_in(self._inherited, path[:2])
        if declared is not ABSENT and declared.get("enabled", False) == is_on:
            self.text = remove(self.text, path)
        else:
            self.text = set_value(self.text, path, is_on)
