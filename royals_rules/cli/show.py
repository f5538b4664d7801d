"""The command `royals show`."""

from pathlib import Path
from typing import Annotated

import typer

from royals_rules.cli import loading, options, output, running
from royals_rules.support.messages import Message


def show(
    variant: options.VariantName,
    as_yaml: Annotated[
        bool, typer.Option("--yaml", help="As one variant file that stands alone.")
    ] = False,
    handlers: Annotated[
        bool, typer.Option("--handlers", help="As compiled code, beside its source lines.")
    ] = False,
    sheet: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write its cards as a CSV, TSV or XLSX sheet."),
    ] = None,
    players: options.Players = None,
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
    force: options.Force = False,
) -> None:
    """Show the rules in force, with all their layers applied.

    Example: royals show classic --with spy
    """
    from royals_rules.language.reading.writer import to_yaml
    from royals_rules.language.sheets.writing import sheet_of
    from royals_rules.language.variant import player_count, program_of
    from royals_rules.present.terminal.overview import show_handlers, show_overview
    from royals_rules.support.files import write_file

    if [as_yaml, handlers, as_json, sheet is not None].count(True) > 1:
        raise typer.BadParameter(Message("commands.show.one_form"))
    with running.reporting(as_json):
        loaded = loading.load(variant, on, off, settings, players)
        if as_json:
            output.print_json(loaded.to_dict())
        elif as_yaml:
            print(to_yaml(loading.document_for(loaded, Path())), end="")
        elif sheet:
            write_file(sheet, sheet_of(loading.document_for(loaded, sheet.parent), sheet), force)
            output.note(Message("terminal.wrote", file=str(sheet)))
        elif handlers:
            show_handlers(output.screen(), program_of(loaded, players))
        else:
            show_overview(
                output.screen(), loaded, None if players is None else player_count(loaded, players)
            )
