"""A variant at one moment, in a form that can be sent to another process."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from royals_rules.language.aims import DESIGN_KEYS
from royals_rules.language.standalone import without_looks
from royals_rules.language.variant import Variant, load
from royals_rules.support.file_formats import checksum
from royals_rules.support.problems import refuse


def rules_key(variant: Variant, with_aims: bool = False) -> str:
    """Return a digest that stays the same through changes of comments, looks and the title."""
    ignored = ("name", "description", *(() if with_aims else DESIGN_KEYS))
    return checksum(
        {key: value for key, value in without_looks(variant).items() if key not in ignored}
    )


@dataclass(frozen=True)
class Snapshot:
    """What loads a variant. Two are equal if their rules and aims were, when they were made."""

    folder: Path = field(compare=False)
    name: str = field(compare=False)
    text: str | None = field(compare=False, repr=False)  # None for the file as it is
    key: str = ""

    def load(self) -> Variant:
        """Return the variant. It can read nothing outside the folder."""
        if self.text is None:
            variant = load(self.name, within=self.folder)
        else:
            variant = load(text=self.text, path=self.name, within=self.folder)
        if self.key and self.key != rules_key(variant, with_aims=True):
            raise refuse(self.name, "studio-failed", "studio.errors.changed_meanwhile")
        return variant
