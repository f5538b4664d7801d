"""The command `royals report`."""

from functools import partial

from royals_rules.cli import loading, long_work, options, running


def report(
    variant: options.VariantName,
    players: options.SomePlayers = None,
    games: options.GamesEach = None,
    bots: options.BotNames = "trained",
    trainings: options.SomeTrainings = None,
    seed: options.Seed = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    details: options.Details = False,
    html: options.Html = None,
    force: options.Force = False,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
) -> None:
    """Say what is wrong with a variant's balance, and what to try.

    Example: royals report classic --html classic.html
    """
    with running.reporting(as_json, language):
        loaded = loading.load(variant, on, off, settings, loading.only_count(players), language)

        from royals_rules.analysis.report import report

        work = partial(
            report,
            loaded,
            players=players,
            games=games,
            bots=bots,
            trainings=trainings,
            seed=seed,
            jobs=jobs,
            cluster=cluster,
        )
        write_page = long_work.page_writer(html, force, language)
        long_work.work_and_show(work, as_json, write_page, language, details=details)
