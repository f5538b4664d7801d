"""The `royals` command. Commands import what they need when they run, to start quickly."""

from typing import Annotated

import typer

from royals_rules.cli import (
    compare,
    diff,
    host,
    improve,
    list_variants,
    new,
    play,
    playtests,
    print_cards,
    replay,
    report,
    rules,
    schema,
    show,
    simulate,
    solve,
    studio,
    test,
    tune,
    validate,
    watch,
)
from royals_rules.cli.process import as_process

app = typer.Typer(
    name="royals",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"royals {version('royals')}")
        raise typer.Exit


@app.callback()
def royals(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Write house rules for the card game Royals, and find out whether they are any good.

    Start with `royals studio`, or with `royals new mine.yaml` and then `royals compare classic mine.yaml`.
    """


for command in (
    studio.studio,
    new.new,
    validate.validate,
    test.test,
    compare.compare,
    report.report,
    improve.improve,
    tune.tune,
    simulate.simulate,
    watch.watch,
    play.play,
    host.host,
    playtests.playtests,
    replay.replay,
    rules.rules,
    print_cards.print_cards,
    solve.solve,
    show.show,
    diff.diff,
    list_variants.list_variants,
    schema.schema,
):
    # `print_cards` is the command `print`, and `list_variants` is `list`.
    app.command(command.__name__.partition("_")[0])(command)


def main() -> None:
    """Run the command line, in UTF-8 whatever the system's own encoding is."""
    with as_process():
        app(prog_name="royals")
