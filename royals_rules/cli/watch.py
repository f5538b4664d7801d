"""The command `royals watch`."""

from typing import Annotated

from typer import Option

from royals_rules.cli import loading, options, output, progress, running
from royals_rules.cli.stories import show_story
from royals_rules.support.files import UnwrittenFile


def watch(
    variant: options.VariantName,
    until: Annotated[
        str | None,
        Option(
            metavar="ID",
            help="Find the first game in which this card's action or trigger, or this trigger or named action, does something.",
        ),
    ] = None,
    games: Annotated[
        int, Option(min=1, metavar="N", help="How many games --until may look through.")
    ] = 10_000,
    players: options.Players = None,
    bots: options.BotNames = "trained",
    seed: options.Seed = None,
    save: options.Save = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    force: options.Force = False,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
) -> None:
    """Narrate one game between bots.

    Example: royals watch spy --until maid --save game.json
    """
    with running.reporting(language=language):
        loaded = loading.load(variant, on, off, settings, players, language)

        from royals_rules.api.stories import watch

        try:
            with progress.progress_bar(language) as on_progress:
                story = watch(
                    loaded,
                    until=until,
                    games=games,
                    players=players,
                    bots=bots,
                    seed=seed,
                    save=save,
                    language=language,
                    force=force,
                    jobs=jobs,
                    cluster=cluster,
                    on_progress=on_progress,
                )
        except UnwrittenFile as error:
            if error.partial:
                show_story(error.partial)
            raise
        if save:
            output.note_written(loading.words(loaded, language), save)
        show_story(story)
