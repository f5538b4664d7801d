import typer

from royals_rules.cli import options as o
from royals_rules.cli import running
from royals_rules.support.problems import Problem, VariantError, tidy


def test(
    files: o.Paths,
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    as_json: o.Json = False,
) -> None:
    """Play the scripted examples in variant files.

    Example: royals test variants/
    """
    from royals_rules.language.variant import open_variant
    from royals_rules.scripted_games import Outcome, run_examples

    with running.reporting(as_json):
        outcomes: list[Outcome] = []
        problems: list[Problem] = []
        for file in [file for name in files for file in running.variant_files(name)]:
            try:
                found = list(run_examples(open_variant(file, running.changes(on, off, settings))))
            except VariantError as error:
                problems += error.problems
                continue
            outcomes += found
            if not found:
                running.note(f"{file} has no examples.")
        failed = [outcome for outcome in outcomes if outcome.message]
        ok = not failed and not problems
        if as_json:
            examples = [outcome.to_dict() for outcome in outcomes]
            running.print_json(
                {
                    "ok": ok,
                    "examples": examples,
                    "problems": [problem.to_dict() for problem in tidy(problems)],
                }
            )
        else:
            screen = running.screen()
            for problem in tidy(problems):
                screen.problem(problem)
            for outcome in failed:
                screen.line(f"failed: {outcome.title}", "bold red")
                screen.excerpt(outcome.place, "bold red")
                screen.line(f"  {outcome.message}")
                screen.line()
            unread = "; some files have errors" * bool(problems)
            screen.line(
                f"Examples: {len(outcomes) - len(failed)} passed, {len(failed)} failed{unread}.",
                "green" if ok else "red",
            )
        raise typer.Exit(0 if ok else running.FAILED)
