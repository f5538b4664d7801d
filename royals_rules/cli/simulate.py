"""The command `royals simulate`."""

import sys
from functools import partial
from typing import Annotated

import typer

from royals_rules.cli import loading, long_work, options, running
from royals_rules.support.messages import Message


def simulate(
    variant: options.VariantName,
    players: options.Players = None,
    games: options.Games = 10_000,
    bots: options.BotNames = "trained",
    trainings: options.Trainings = None,
    fixed_seats: options.FixedSeats = False,
    seed: options.Seed = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    csv: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="Write a row for each game and seat. With -, they go to standard output, and the"
            " tables to standard error.",
        ),
    ] = None,
    force: options.Force = False,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
) -> None:
    """Play bot games, and show how seats, bots and characters fare.

    Example: royals simulate spy --players 4 --seed 1
    """
    prints_rows = csv == "-"
    if prints_rows and as_json:
        raise typer.BadParameter(Message("commands.simulate.rows_and_json"))
    with running.reporting(as_json, language):
        loaded = loading.load(variant, on, off, settings, players, language)

        from royals_rules.simulation.simulate import simulate

        work = partial(
            simulate,
            loaded,
            players=players,
            games=games,
            bots=bots,
            trainings=trainings,
            seed=seed,
            fixed_seats=fixed_seats,
            csv=sys.stdout if prints_rows else csv,
            force=force,
            jobs=jobs,
            cluster=cluster,
        )
        long_work.work_and_show(work, as_json, language=language, takes_stdout=prints_rows)
