"""The command `royals test`."""

import typer

from royals_rules.cli import loading, options, output, running
from royals_rules.support.messages import Message


def test(
    files: options.Paths,
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
    language: options.Language = "en",
) -> None:
    """Play the scripted examples in variant files.

    Example: royals test variants/
    """
    from royals_rules.api.examples import results_of_examples
    from royals_rules.language.variant import open_variant

    with running.reporting(as_json, language):
        changes = loading.changes(on, off, settings)
        results = results_of_examples(files, lambda file: open_variant(file, changes))
        for file in results.without_examples:
            output.note(Message("commands.test.no_examples", file=file), language)
        if as_json:
            output.print_json(results.to_dict())
        else:
            screen = output.screen(language=language)
            for problem in results.problems:
                screen.problem(problem)
            for example in results.failed:
                screen.line(Message("commands.test.failed", title=example.title), "bold red")
                screen.excerpt(example._place, "bold red")
                screen.sentence(example.message, indent="  ")
                screen.line()
            screen.line(results.summary, "green" if results.ok else "red")
        raise typer.Exit(0 if results.ok else running.FAILED)
