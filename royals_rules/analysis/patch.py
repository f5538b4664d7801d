"""A change of the rules, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from royals_rules.language.layering.layers import Changes
from royals_rules.language.variant import Variant, with_changes

Value = int | str | list[str]  # a text is a word or an expression of the language


def _written(value: Value) -> str:
    return f"[{', '.join(value)}]" if isinstance(value, list) else str(value)


@dataclass(frozen=True)
class Patch:
    """New values at some paths of a variant."""

    values: Mapping[str, Value]

    @property
    def settings(self) -> tuple[str, ...]:
        """Each value as `--set` takes it."""
        return tuple(f"{path}={_written(value)}" for path, value in self.values.items())

    @property
    def flags(self) -> list[str]:
        """The words that make this change on the command line."""
        return Changes(settings=self.settings).flags()

    def applied_to(self, variant: Variant) -> Variant:
        """Return the variant with this change. Raises `VariantError` if that has errors."""
        return with_changes(variant, Changes(settings=self.settings))
