"""The command `royals compare`."""

from functools import partial
from typing import Annotated

from typer import Option

from royals_rules.cli import loading, long_work, options, running


def compare(
    before: options.First,
    after: options.Second = None,
    players: options.SomePlayers = None,
    games: options.GamesEach = None,
    bots: options.BotNames = "trained",
    trainings: options.SomeTrainings = None,
    seed: options.Seed = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    each: Annotated[
        bool, Option("--each", help="Also weigh each difference, by leaving it out of B.")
    ] = False,
    details: options.Details = False,
    html: options.Html = None,
    force: options.Force = False,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
) -> None:
    """Say what a change makes better or worse, on the same deals.

    Example: royals compare classic --set order.lead=rotate
    """
    with running.reporting(as_json, language):
        pair = loading.load_pair(
            before, after, on, off, settings, loading.only_count(players), language
        )

        from royals_rules.analysis.compare import compare

        work = partial(
            compare,
            *pair,
            players=players,
            games=games,
            bots=bots,
            trainings=trainings,
            seed=seed,
            each=each,
            jobs=jobs,
            cluster=cluster,
        )
        write_page = long_work.page_writer(html, force, language)
        long_work.work_and_show(work, as_json, write_page, language, details=details)
