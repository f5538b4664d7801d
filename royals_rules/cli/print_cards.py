"""The command `royals print`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from royals_rules.cli import loading, options, output, running


class Paper(StrEnum):
    """The choices of `--paper`."""

    A4 = "a4"
    LETTER = "letter"


def print_cards(
    variant: options.VariantName,
    out: Annotated[Path, Option(metavar="FILE", help="The PDF to write.")],
    players: options.Players = None,
    backs: Annotated[
        bool, Option("--backs", help="Add the cards' backs, for printing on both sides.")
    ] = False,
    paper: Annotated[Paper, Option(case_sensitive=False, help="The size of the paper.")] = Paper.A4,
    changed_from: Annotated[
        str | None,
        Option(
            metavar="VARIANT",
            help="Print only the cards that this variant lacks.",
            autocompletion=options.variant_names,
        ),
    ] = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    force: options.Force = False,
) -> None:
    """Make a PDF of cards, markers and a score board to cut out.

    Example: royals print spy --changed-from classic --out spy.pdf
    """
    from royals_rules.api.card_sheets import print_cards

    with running.reporting():
        loaded = loading.load(variant, on, off, settings)
        printed = print_cards(
            loaded,
            out=out,
            players=players,
            backs=backs,
            paper=paper,
            changed_from=changed_from,
            language=language,
            force=force,
        )
        if printed.file:
            output.note_written(loading.words(loaded, language), printed.file, printed.warnings)
        for sentence in printed._sentences:
            output.screen().paragraph(sentence)
