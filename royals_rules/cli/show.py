"""The command `royals show`."""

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
    players: options.Players = None,
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Show the rules in force, with all their layers applied.

    Example: royals show classic --with spy
    """
    from royals_rules.language.reading.writer import to_yaml
    from royals_rules.language.variant import player_count, program_of
    from royals_rules.present.terminal.overview import show_handlers, show_overview

    if [as_yaml, handlers, as_json].count(True) > 1:
        raise typer.BadParameter(Message("commands.show.one_form"))
    with running.reporting(as_json):
        loaded = loading.load(variant, on, off, settings)
        if as_json:
            output.print_json(loaded.to_dict())
        elif as_yaml:
            print(to_yaml(loaded.to_dict()), end="")
        elif handlers:
            show_handlers(output.screen(), program_of(loaded, players))
        else:
            show_overview(
                output.screen(), loaded, None if players is None else player_count(loaded, players)
            )
