from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from royals_rules.cli import options as o
from royals_rules.cli import running


def simulate(
    variant: o.VariantName,
    players: o.Players = None,
    games: o.Games = 10_000,
    bots: o.BotNames = "greedy",
    fixed_seats: o.FixedSeats = False,
    seed: o.Seed = None,
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each game and seat.")
    ] = None,
    force: o.Force = False,
    jobs: o.Jobs = None,
    cluster: o.Cluster = None,
    as_json: o.Json = False,
) -> None:
    """Play bot games, and show how seats, bots and characters fare.

    Example: royals simulate spy --players 4 --bots greedy,random --seed 1
    """
    with running.reporting(as_json):
        loaded = running.load(variant, on, off, settings)

        from royals_rules.simulation.simulate import simulate

        work = partial(
            simulate,
            loaded,
            players=players,
            games=games,
            bots=bots,
            seed=seed,
            fixed_seats=fixed_seats,
            csv=csv,
            force=force,
            jobs=jobs,
            cluster=cluster,
        )
        running.work_and_show(work, as_json)
