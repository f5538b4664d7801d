from functools import partial

from royals_rules.cli import options as o
from royals_rules.cli import running


def report(
    variant: o.VariantName,
    players: o.SomePlayers = None,
    games: o.GamesEach = None,
    bots: o.BotNames = "greedy",
    seed: o.Seed = None,
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    html: o.Html = None,
    force: o.Force = False,
    jobs: o.Jobs = None,
    cluster: o.Cluster = None,
    as_json: o.Json = False,
) -> None:
    """Say what is wrong with a variant's balance, and what to try.

    Example: royals report classic --html classic.html
    """
    with running.reporting(as_json):
        loaded = running.load(variant, on, off, settings)

        from royals_rules.analysis.report import report

        work = partial(
            report,
            loaded,
            players=players,
            games=games,
            bots=bots,
            seed=seed,
            jobs=jobs,
            cluster=cluster,
        )
        running.work_and_show(work, as_json, running.page_writer(html, force))
