from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from royals_rules.cli import options as o
from royals_rules.cli import running
from royals_rules.support.files import check_writable
from royals_rules.support.problems import refusal


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def print_cards(
    variant: o.VariantName,
    out: Annotated[Path, Option(metavar="FILE", help="The PDF to write.")],
    players: o.Players = None,
    backs: Annotated[
        bool, Option("--backs", help="Add the cards' backs, for printing on both sides.")
    ] = False,
    paper: Annotated[Paper, Option(case_sensitive=False, help="The size of the paper.")] = Paper.A4,
    changed_from: Annotated[
        str | None,
        Option(
            metavar="VARIANT",
            help="Print only the cards that this variant lacks.",
            autocompletion=o.variant_names,
        ),
    ] = None,
    language: o.Language = "en",
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    force: o.Force = False,
) -> None:
    """Make a PDF of cards, markers and a score board to cut out.

    Example: royals print spy --changed-from classic --out spy.pdf
    """
    from royals_rules.language.variant import nearest_count, open_variant, player_count
    from royals_rules.present.printing.cards import faces, sheets

    with running.reporting():
        loaded = running.load(variant, on, off, settings)
        w, count = running.words(loaded, language), player_count(loaded, players)
        if out.suffix.lower() != ".pdf":
            raise refusal(
                str(out), "unknown-format", "cards are written as a PDF", "end the name in `.pdf`"
            )
        check_writable(out, force)
        cards, screen = faces(w, count), running.screen()
        if changed_from:
            old = open_variant(changed_from)
            owned = faces(running.words(old, language), nearest_count(old, count))
            cards, spare = cards - owned, owned - cards
            if spare:
                names = (
                    w("book.copies_of", name=face.name, copies=copies)
                    for face, copies in spare.items()
                )
                screen.paragraph(w("print.take_out", cards=w.joined(names)))
        if not cards:
            screen.paragraph(w("print.nothing"))
            return
        running.deliver(
            w, out, *sheets(w, count, cards, paper, backs, board=not changed_from), force
        )
        screen.paragraph(w("print.summary", count=cards.total(), players=count))
