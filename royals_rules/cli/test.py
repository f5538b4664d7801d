"""The command `royals test`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from royals_rules.cli import loading, options, output, running
from royals_rules.cli.progress import progress_bar
from royals_rules.support.messages import Message
from royals_rules.support.seeds import MAX_SEED

if TYPE_CHECKING:
    from royals_rules.api.aims import CheckedAim
    from royals_rules.api.examples import ExampleResults, Source
    from royals_rules.language.variant import Variant

_SEED = 1  # a test gives the same result each time


def _show_examples(results: ExampleResults, language: str) -> None:
    screen = output.screen(language=language)
    for problem in results.problems:
        screen.problem(problem)
    for example in results.failed:
        screen.line(Message("commands.test.failed", title=example.title), "bold red")
        screen.excerpt(example._place, "bold red")
        screen.sentence(example.message, indent="  ")
        screen.line()
    screen.line(results.summary, "green" if results.ok else "red")


def _show_aims(checked: list[CheckedAim], language: str) -> None:
    screen, styles = output.screen(language=language), {"missed": "bold red", "open": "bold yellow"}
    for aim in checked:
        if style := styles.get(aim.result.status):
            screen.line()
            screen.line(Message(f"aims.{aim.result.status}", variant=aim.file), style)
            screen.excerpt(aim.result._aim.place, style)
            screen.sentence(aim.sentence, indent="  ")
    statuses = [aim.result.status for aim in checked]
    counts = {status: statuses.count(status) for status in ("met", "missed", "open")}
    screen.line()
    screen.line(Message("aims.summary", **counts), "red" if counts["missed"] else "green")


def _check_aims(
    variants: dict[str, Variant], bots: str, seed: int, language: str
) -> list[CheckedAim]:
    from royals_rules.analysis.experiment import Options
    from royals_rules.api.aims import checked_aims

    with progress_bar(language) as on_progress:
        checked = checked_aims(variants, Options(bots=bots, seed=seed), on_progress)
    for file in variants:
        if all(aim.file != file for aim in checked):
            output.note(Message("aims.none", file=file), language)
    return checked


def test(
    files: options.Paths,
    aims: Annotated[
        bool, typer.Option("--aims", help="Also play each variant, and fail if it misses an aim.")
    ] = False,
    bots: options.BotNames = "trained",
    seed: Annotated[
        int, typer.Option(min=0, max=MAX_SEED, metavar="S", help="The deals for --aims.")
    ] = _SEED,
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
    language: options.Language = "en",
) -> None:
    """Play the scripted examples in variant files, and check their aims.

    Example: royals test variants/
    """
    from royals_rules.api.examples import results_of_examples
    from royals_rules.language.variant import open_variant

    loaded: dict[str, Variant] = {}

    def load(file: Source) -> Variant:
        loaded[str(file)] = open_variant(file, loading.changes(on, off, settings))
        return loaded[str(file)]

    with running.reporting(as_json, language):
        results = results_of_examples(files, load)
        for file in results.without_examples:
            output.note(Message("commands.test.no_examples", file=file), language)
        if not as_json:
            _show_examples(results, language)
        checked = _check_aims(loaded, bots, seed, language) if aims else []
        ok = results.ok and all(aim.result.status != "missed" for aim in checked)
        if as_json:
            of_aims = {"aims": [aim.to_dict() for aim in checked]} if aims else {}
            output.print_json(results.to_dict() | {"ok": ok} | of_aims)
        elif aims:
            _show_aims(checked, language)
        raise typer.Exit(0 if ok else running.FAILED)
