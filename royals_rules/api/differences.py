"""`diff`: what changed between two variants."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from royals_rules.api.arguments import changed_variant
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, rules_of
from royals_rules.present.terminal.screen import blocks_as_text
from royals_rules.support.blocks import JSON_FORMAT, Block, plain
from royals_rules.support.catalogue import ENGLISH
from royals_rules.wording.diff import SAME_RULES, differences
from royals_rules.wording.words import check_language


@dataclass(frozen=True)
class Diff:
    """What changed from the variant named `a` to the one named `b`, a sentence for each change."""

    a: str
    b: str
    changes: list[str]
    _language: str = field(default=ENGLISH, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the document that `royals diff --json` prints."""
        return {"format": JSON_FORMAT, "a": self.a, "b": self.b, "changes": plain(self.changes)}

    def _blocks(self) -> Iterator[Block]:
        yield Block(items=self.changes) if self.changes else Block(paragraphs=[SAME_RULES])

    def __str__(self) -> str:
        return blocks_as_text(block.in_language(self._language) for block in self._blocks()).rstrip(
            "\n"
        )


def diff(
    a: Variant | VariantSource,
    b: Variant | VariantSource | None = None,
    *,
    language: str = "en",
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
) -> Diff:
    """Say in plain words what changed from `a` to `b`, as `royals diff` does.

    The keywords change `b`, as they do in `load`. With no `b`, they change `a` to make it.
    `language` is that of the result as text. Its `changes` and its document are in English.
    """
    check_language(language)
    before = as_variant(a)
    after = changed_variant(before if b is None else b, with_rules, without_rules, overrides)
    changes = differences(rules_of(before), rules_of(after))
    return Diff(
        a=before.name,
        b=after.name,
        changes=[change.sentence for change in changes],
        _language=language,
    )
