"""The command `royals tune`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from royals_rules.cli import loading, long_work, options, output, running
from royals_rules.support.messages import Message, worded


def tune(
    variant: options.VariantName,
    vary: Annotated[list[str], Option(metavar="PATH=LOW..HIGH", help="A number that may change.")],
    goal: Annotated[
        list[str] | None,
        Option(
            metavar="GOAL",
            help="max:METRIC, min:METRIC, METRIC=VALUE or play_rate.CHARACTER=VALUE."
            "  [default: even seats, and no character always or never played]",
        ),
    ] = None,
    trials: Annotated[
        int, Option(min=1, metavar="N", help="How many sets of numbers to try in all.")
    ] = 40,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write the best, as a variant that extends this one."),
    ] = None,
    study: options.Study = None,
    players: options.SomePlayers = None,
    games: Annotated[
        int | None,
        Option(
            min=1, metavar="N", help="Games in a trial, at each number of players.  [default: 2000]"
        ),
    ] = None,
    bots: options.StudyBots = None,
    trainings: options.SomeTrainings = None,
    seed: options.Seed = None,
    language: options.Language = "en",
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    force: options.Force = False,
    jobs: options.Jobs = None,
    cluster: options.Cluster = None,
    as_json: options.Json = False,
) -> None:
    """Find the smallest change of numbers that improves a variant.

    Example: royals tune classic --vary characters.thief.hand_value=-2..3
    """
    from royals_rules.api.child_variant import write_child
    from royals_rules.language.variant import rules_of
    from royals_rules.support.files import check_writable, same_file
    from royals_rules.wording.diff import differences

    if out and study and same_file(out, study):
        raise BadParameter(Message("commands.tune.same_file"))
    with running.reporting(as_json, language):
        loaded = loading.load(variant, on, off, settings, loading.only_count(players), language)
        if out:
            check_writable(out, force)

        from royals_rules.analysis.tuning.tune import Tuning, tune

        work = partial(
            tune,
            loaded,
            vary,
            goals=goal or (),
            trials=trials,
            study=study,
            players=players,
            games=games,
            bots=bots,
            trainings=trainings,
            seed=seed,
            jobs=jobs,
            cluster=cluster,
        )

        def keep(result: Tuning) -> None:
            if result.gain is None:  # the search was broken off
                return
            loading.warn_about(
                result._tuned, loading.only_count(players), unless=loaded, language=language
            )
            if out:
                changes = differences(rules_of(loaded), rules_of(result._tuned))
                comments = [worded(each.sentence, language) for each in changes]
                write_child(result._tuned, out, "commands.tune.name", comments, force)
                output.note(Message("terminal.wrote", file=str(out)), language)

        long_work.work_and_show(work, as_json, keep, language)
