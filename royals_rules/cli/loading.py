"""Loads the variants that a command names, with the changes that its flags ask for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from royals_rules.cli.output import screen
from royals_rules.support.catalogue import ENGLISH

if TYPE_CHECKING:
    from royals_rules.language.layering.layers import Changes
    from royals_rules.language.variant import Variant
    from royals_rules.wording.words import Words

Flags = list[str] | None


def changes(on: Flags, off: Flags, settings: Flags) -> Changes:
    """Return the changes of `--with`, `--without` and `--set`."""
    from royals_rules.language.layering.layers import Changes

    return Changes(tuple(on or ()), tuple(off or ()), tuple(settings or ()))


def only_count(players: str | None) -> int | None:
    """Return the number that `--players` gives, unless it gives several or none."""
    from royals_rules.language.player_counts import read_counts

    counts = [] if players is None else read_counts(players)
    return counts[0] if len(counts) == 1 else None


def warn_about(
    variant: Variant,
    players: int | None = None,
    unless: Variant | None = None,
    language: str = ENGLISH,
) -> None:
    """Show the warnings that may explain surprising results, but none of `unless`.

    With `players`, those that concern only other numbers of players are left out.
    """
    from royals_rules.language.variant import warnings_on

    already_shown = warnings_on(unless, players) if unless else []
    for problem in warnings_on(variant, players):
        if problem not in already_shown:
            screen(stderr=True, language=language).problem(problem)


def load(
    name: str,
    on: Flags = None,
    off: Flags = None,
    settings: Flags = None,
    players: int | None = None,
    language: str = ENGLISH,
) -> Variant:
    """Return the variant that a command names, having shown its warnings."""
    from royals_rules.language.variant import open_variant

    variant = open_variant(name, changes(on, off, settings))
    warn_about(variant, players, language=language)
    return variant


def load_pair(
    before: str,
    after: str | None,
    on: Flags,
    off: Flags,
    settings: Flags,
    players: int | None = None,
    language: str = ENGLISH,
) -> tuple[Variant, Variant]:
    """Return two variants. The flags change the second, which is the first if it has no name."""
    from royals_rules.language.variant import open_variant

    return open_variant(before), load(after or before, on, off, settings, players, language)


def words(variant: Variant, language: str) -> Words:
    """Return a language's words for a variant."""
    from royals_rules.language.variant import rules_of
    from royals_rules.wording.words import Words

    return Words(rules_of(variant), language)


def document_for(variant: Variant, folder: Path, language: str = ENGLISH) -> dict[str, Any]:
    """Return a variant's document for a file in `folder`, having warned of any art left behind."""
    from royals_rules.language import standalone

    document, warnings = standalone.document_for(variant, folder)
    for warning in warnings:
        screen(stderr=True, language=language).problem(warning)
    return document
