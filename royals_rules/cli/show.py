from typing import Annotated

import typer

from royals_rules.cli import options as o
from royals_rules.cli import running


def show(
    variant: o.VariantName,
    as_yaml: Annotated[
        bool, typer.Option("--yaml", help="As one variant file that stands alone.")
    ] = False,
    handlers: Annotated[
        bool, typer.Option("--handlers", help="As compiled code, beside its source lines.")
    ] = False,
    players: o.Players = None,
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    as_json: o.Json = False,
) -> None:
    """Show the rules in force, with all their layers applied.

    Example: royals show classic --with spy
    """
    from royals_rules.language.reading.writer import to_yaml
    from royals_rules.language.variant import player_count, program_of
    from royals_rules.present.terminal.overview import show_handlers, show_overview

    if as_yaml + handlers + as_json > 1:
        raise typer.BadParameter("give only one of --yaml, --handlers and --json")
    with running.reporting(as_json):
        loaded = running.load(variant, on, off, settings)
        if as_json:
            running.print_json(loaded.to_dict())
        elif as_yaml:
            print(to_yaml(loaded.to_dict()), end="")
        elif handlers:
            show_handlers(running.screen(), program_of(loaded, players))
        else:
            show_overview(
                running.screen(), loaded, None if players is None else player_count(loaded, players)
            )
