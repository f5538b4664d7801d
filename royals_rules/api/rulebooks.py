"""`rules`: a variant's rulebook."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from royals_rules.api.arguments import FilePath, as_path, changed_variant
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, rules_of
from royals_rules.present.printing.documents import Book, writer_for
from royals_rules.present.printing.pictures import pictures_of
from royals_rules.present.printing.rulebook import rulebook, stamp
from royals_rules.present.printing.sizes import POKER
from royals_rules.present.printing.typesetting import Document
from royals_rules.present.terminal.screen import blocks_as_text
from royals_rules.support.blocks import Block
from royals_rules.support.files import check_writable, guarding_inputs, write_file
from royals_rules.support.problems import VariantError
from royals_rules.wording.words import Words


@dataclass(frozen=True)
class Rulebook:
    """A variant's rules in words. As a string it is the whole book, in plain text."""

    title: str
    text: str = field(repr=False)
    file: Path | None  # that was written, if any
    warnings: list[str]  # about that file, such as letters that the font lacks
    _blocks: list[Block] = field(repr=False)

    def __str__(self) -> str:
        return self.text.rstrip("\n")


def _styled_book(variant: Variant, language: str, players: int | None) -> Book:
    """Return the rulebook with the author's bold, italic and icons."""
    pictures, problems = pictures_of(variant, POKER, sections=["icons"])
    if problems:
        raise VariantError(problems)
    words = Words(rules_of(variant), language, styles=True)
    return Book(words, rulebook(variant, words, players), pictures.icons, stamp(variant, words))


@guarding_inputs()
def rules(
    variant: Variant | VariantSource,
    *,
    out: FilePath | None = None,
    players: int | None = None,
    language: str = "en",
    with_rules: Iterable[str] = (),
    without_rules: Iterable[str] = (),
    overrides: Mapping[str, Any] | None = None,
    force: bool = False,
) -> Rulebook:
    """Return a variant's rulebook. The arguments are the flags of `royals rules`.

    `out` also writes it to a `.txt`, `.md`, `.html` or `.pdf` file. With `players`, the numbers
    that depend on how many play are worked out.
    """
    variant = changed_variant(variant, with_rules, without_rules, overrides)
    words = Words(rules_of(variant), language)
    path = None if out is None else as_path("out", out)
    writer, warnings = writer_for(path) if path else None, []
    if path:
        check_writable(path, force)
    blocks = rulebook(variant, words, players)
    text = blocks_as_text(blocks, words.number)
    if path:
        document = writer(_styled_book(variant, language, players)) if writer else Document(text)
        write_file(path, document.content, force)
        warnings = document.warnings
    return Rulebook(title=words.title, text=text, file=path, warnings=warnings, _blocks=blocks)
