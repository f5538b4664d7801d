"""The command `royals improve`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from royals_rules.cli import loading, long_work, options, output, running
from royals_rules.support.messages import Message, worded
from royals_rules.support.problems import refuse

if TYPE_CHECKING:
    from royals_rules.analysis.improving.improve import Improvement


def _write_proposal(
    result: Improvement, number: int, out: Path, force: bool, language: str
) -> None:
    from royals_rules.api.child_variant import write_child

    confirmed = [proposal for proposal in result.proposals if proposal.confirmed]
    if not confirmed:
        output.note(Message("improve.nothing_written", file=str(out)), language)
        return
    if number > len(confirmed):
        details = {"number": number, "count": len(confirmed), "seed": result.seed}
        raise refuse("--take", "out-of-range", "improve.no_such_proposal", **details)
    proposal = confirmed[number - 1]
    comments = [worded(edit.message, language) for edit in proposal.edits]
    write_child(proposal.variant, out, "improve.name", comments, force)
    output.note(Message("terminal.wrote", file=str(out)), language)


def improve(
    variant: options.VariantName,
    aim: Annotated[
        list[str] | None, Option(metavar="AIM", help="One more aim, as in 'shared_wins<=10%'.")
    ] = None,
    keep: Annotated[
        list[str] | None, Option(metavar="PATH", help="Change nothing at this path or under it.")
    ] = None,
    no_new_luck: Annotated[
        bool, Option("--no-new-luck", help="Add no chance to the game.")
    ] = False,
    effort: Annotated[
        float, Option(metavar="N", help="How long to search: 2 is twice the usual.")
    ] = 1,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write a proposal, as a variant that extends this one."),
    ] = None,
    take: Annotated[
        int | None,
        Option(min=1, max=3, metavar="N", help="Which one to write.  [default: the first]"),
    ] = None,
    study: options.Study = None,
    players: options.SomePlayers = None,
    games: options.GamesEach = None,
    bots: options.StudyBots = None,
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
    """Find small changes that meet a variant's aims and mend its faults, and prove them.

    Example: royals improve classic --aim 'shared_wins<=10%' --out better.yaml
    """
    from itertools import combinations

    from royals_rules.support.files import check_writable, same_file

    if take and not out:
        raise BadParameter(Message("improve.take_needs_out"))
    if any(same_file(*pair) for pair in combinations(filter(None, (out, study, html)), 2)):
        raise BadParameter(Message("improve.same_file"))
    with running.reporting(as_json, language):
        loaded = loading.load(variant, on, off, settings, loading.only_count(players), language)
        if out:
            check_writable(out, force)
        write_page = long_work.page_writer(html, force, language)

        from royals_rules.analysis.improving.improve import improve

        work = partial(
            improve,
            loaded,
            aims=aim or (),
            keep=keep or (),
            no_new_luck=no_new_luck,
            effort=effort,
            study=study,
            players=players,
            games=games,
            bots=bots,
            trainings=trainings,
            seed=seed,
            jobs=jobs,
            cluster=cluster,
        )

        def write_files(result: Improvement) -> None:
            try:
                if out:
                    _write_proposal(result, take or 1, out, force, language)
            finally:
                if write_page:
                    write_page(result)

        long_work.work_and_show(work, as_json, write_files, language, details=details)
