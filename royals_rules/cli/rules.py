"""The command `royals rules`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from royals_rules.cli import loading, options, output, running


def rules(
    variant: options.VariantName,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write a .txt, .md, .html or .pdf file.")
    ] = None,
    players: Annotated[
        int | None, Option(metavar="N", help="Work the numbers out for this many players.")
    ] = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    force: options.Force = False,
) -> None:
    """Write the rulebook.

    Example: royals rules spy --lang fa --out spy.pdf
    """
    with running.reporting(language=language):
        loaded = loading.load(variant, on, off, settings, players, language)

        from royals_rules.api.rulebooks import rules

        book = rules(loaded, out=out, players=players, language=language, force=force)
        words = loading.words(loaded, language)
        if book.file:
            output.note_written(words, book.file, book.warnings)
        else:
            output.screen().blocks(book._blocks, words.number)
