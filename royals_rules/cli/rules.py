from pathlib import Path
from typing import Annotated

from typer import Option

from royals_rules.cli import options as o
from royals_rules.cli import running
from royals_rules.support.files import check_writable


def rules(
    variant: o.VariantName,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write a .txt, .md, .html or .pdf file.")
    ] = None,
    players: Annotated[
        int | None, Option(metavar="N", help="Work the numbers out for this many players.")
    ] = None,
    language: o.Language = "en",
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    force: o.Force = False,
) -> None:
    """Write the rulebook.

    Example: royals rules spy --lang fa --out spy.pdf
    """
    with running.reporting():
        loaded = running.load(variant, on, off, settings)
        w = running.words(loaded, language)

        from royals_rules.present.printing.documents import writer_for
        from royals_rules.present.printing.rulebook import rulebook

        if out is None:
            running.screen().blocks(rulebook(loaded, w, players), w.number)
            return
        write = writer_for(out)
        check_writable(out, force)
        running.deliver(w, out, *write(w, rulebook(loaded, w, players)), force)
