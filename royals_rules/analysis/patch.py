"""A change of the rules, as data."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from royals_rules.language.layering.layers import Changes
from royals_rules.language.reading.writer import on_one_line
from royals_rules.language.variant import Variant, rules_of, with_changes
from royals_rules.support.problems import VariantError


@dataclass(frozen=True)
class Patch:
    """New values at some paths of a variant."""

    values: Mapping[str, Any]  # as a file would have them; None removes what is there

    @property
    def settings(self) -> tuple[str, ...]:
        """Each value as `--set` takes it."""
        return tuple(f"{path}={on_one_line([value])[1:-1]}" for path, value in self.values.items())

    @property
    def flags(self) -> list[str]:
        """The words that make this change on the command line."""
        return Changes(settings=self.settings).flags()

    def applied_to(self, variant: Variant) -> Variant:
        """Return the variant with this change. Raises `VariantError` if that has errors."""
        return with_changes(variant, Changes(settings=self.settings))


def with_measures_of(variant: Variant, other: Variant) -> Variant:
    """Return a variant with each of another's measures that it can have, in place of its own."""
    own = variant.to_dict().get("measures", {})
    for id, measure in other.to_dict().get("measures", {}).items():
        if own.get(id) == measure:
            continue
        if id in own:
            aim = {f"aims.{id}": None} if id in rules_of(variant).aims else {}
            variant = Patch({f"measures.{id}": None} | aim).applied_to(variant)
        with contextlib.suppress(VariantError):
            variant = Patch({f"measures.{id}": measure}).applied_to(variant)
    return variant
