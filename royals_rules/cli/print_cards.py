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


class Format(StrEnum):
    """The choices of `--format`."""

    PDF = "pdf"
    PNG = "png"
    TTS = "tts"


def print_cards(
    variant: options.VariantName,
    out: Annotated[
        Path, Option(metavar="PATH", help="The PDF to write, or the folder for images.")
    ],
    players: options.Players = None,
    backs: Annotated[
        bool, Option("--backs", help="Add the cards' backs, for printing on both sides.")
    ] = False,
    paper: Annotated[Paper, Option(case_sensitive=False, help="The size of the paper.")] = Paper.A4,
    size: Annotated[
        str,
        Option(
            "--size",
            metavar="SIZE",
            help="poker, bridge, mini, tarot, or WxH in mm, each from 40 to 150.",
        ),
    ] = "poker",
    bleed: Annotated[
        float, Option(metavar="MM", help="Run each card's colour this far past the cut, up to 10.")
    ] = 0,
    format: Annotated[
        Format,
        Option(
            case_sensitive=False,
            help="Pages to print, an image of each card, or sheets for Tabletop Simulator.",
        ),
    ] = Format.PDF,
    changed_from: Annotated[
        str | None,
        Option(
            metavar="VARIANT",
            help="Print only the cards and markers that this variant lacks.",
            autocompletion=options.variant_names,
        ),
    ] = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    force: options.Force = False,
) -> None:
    """Make cards, markers and a score board, as a PDF or as images.

    Example: royals print spy --changed-from classic --out spy.pdf
    """
    from royals_rules.api.card_sheets import print_cards

    with running.reporting(language=language):
        loaded = loading.load(variant, on, off, settings, players, language)
        printed = print_cards(
            loaded,
            out=out,
            players=players,
            backs=backs,
            paper=paper,
            size=size,
            bleed=bleed,
            format=format,
            changed_from=changed_from,
            language=language,
            force=force,
        )
        if printed.file:
            output.note_written(loading.words(loaded, language), printed.file, printed.warnings)
        for sentence in printed._sentences:
            output.screen().paragraph(sentence)
