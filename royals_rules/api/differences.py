"""`diff`: what changed between two variants."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from royals_rules.api.arguments import changed_variant
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, rules_of
from royals_rules.present.terminal.screen import blocks_as_text
from royals_rules.support.blocks import JSON_FORMAT, Block
from royals_rules.wording.diff import SAME_RULES, differences


@dataclass(frozen=True)
class Diff:
    """What changed from the variant named `a` to the one named `b`, a sentence for each change."""

    a: str
    b: str
    changes: list[str]

    def to_dict(self) -> dict[str, Any]:
        """Return the document that `royals diff --json` prints."""
        return {"format": JSON_FORMAT, "a": self.a, "b": self.b, "changes": list(self.changes)}

    def _blocks(self) -> Iterator[Block]:
        yield Block(items=self.changes) if self.changes else Block(paragraphs=[SAME_RULES])

    def __str__(self) -> str:
        return blocks_as_text(self._blocks()).rstrip("\n")


def diff(
    a: Variant | VariantSource,
    b: Variant | VariantSource | None = None,
    *,
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
) -> Diff:
    """Say in plain words what changed from `a` to `b`, as `royals diff` does.

    The keywords change `b`, as they do in `load`. With no `b`, they change `a` to make it.
    """
    before = as_variant(a)
    after = changed_variant(before if b is None else b, with_rules, without_rules, overrides)
    changes = differences(rules_of(before), rules_of(after))
    return Diff(a=before.name, b=after.name, changes=[change.sentence for change in changes])
