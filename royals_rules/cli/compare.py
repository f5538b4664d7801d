from functools import partial

from royals_rules.cli import options as o
from royals_rules.cli import running


def compare(
    a: o.First,
    b: o.Second = None,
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
    """Say what a change makes better or worse, on the same deals.

    Example: royals compare classic --set order.lead=rotate
    """
    with running.reporting(as_json):
        pair = running.load_pair(a, b, on, off, settings)

        from royals_rules.analysis.compare import compare

        work = partial(
            compare,
            *pair,
            players=players,
            games=games,
            bots=bots,
            seed=seed,
            jobs=jobs,
            cluster=cluster,
        )
        running.work_and_show(work, as_json, running.page_writer(html, force))
