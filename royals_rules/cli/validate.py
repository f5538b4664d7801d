"""The command `royals validate`."""

from typing import Annotated

import typer

from royals_rules.cli import loading, options, output, running
from royals_rules.support.messages import Message, joined
from royals_rules.support.problems import Problem, VariantError


def validate(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE...", help="Files, folders or bundled names."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    for_commit: Annotated[
        bool,
        typer.Option(
            "--commit",
            help="For a git hook: pass over what is no variant, and add the variants that use a changed file.",
        ),
    ] = False,
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
    language: options.Language = "en",
) -> None:
    """Check variant files against the schema, and for sense.

    Example: royals validate variants/spy.yaml
    """
    from royals_rules.api.commits import Commit
    from royals_rules.api.folders import variant_files, without_schemas
    from royals_rules.language.variant import find_problems

    if not files and not for_commit:
        raise typer.BadParameter(Message("commands.validate.no_files"))
    with running.reporting(as_json, language):
        changes = loading.changes(on, off, settings)
        by_file: dict[str, list[Problem]] = {}
        commit, given = Commit() if for_commit else None, files or []
        names = commit.variants(given) if commit else without_schemas(given)
        for name in names:
            try:
                by_file |= {file: find_problems(file, changes) for file in variant_files(name)}
            except VariantError as error:
                by_file[name] = error.problems
        if commit:
            by_file = {file: [*own, *commit.left_out(file)] for file, own in by_file.items()}
        # A parent's fault is one problem, however many files extend it.
        problems = list(dict.fromkeys(problem for own in by_file.values() for problem in own))
        ok = _passes(problems, strict)
        if as_json:
            output.print_json({"ok": ok, "problems": [problem.to_dict() for problem in problems]})
        else:
            screen = output.screen(language=language)
            for problem in problems:
                screen.problem(problem)
            for file, own in by_file.items():
                is_valid = _passes(own, strict)
                screen.line(_verdict(file, own, is_valid), "green" if is_valid else "red")
            for name in given:
                if name not in names and not commit:
                    screen.line(Message("commands.validate.schema", file=name))
        raise typer.Exit(0 if ok else running.FAILED)


def _passes(problems: list[Problem], strict: bool) -> bool:
    """Return whether there is no error and, if `strict`, no warning either."""
    failing = ("error", "warning") if strict else ("error",)
    return not any(problem.severity in failing for problem in problems)


def _verdict(file: str, problems: list[Problem], is_valid: bool) -> Message:
    """Return a file's line, such as "mine.yaml: valid, 2 warnings"."""
    parts = [Message("commands.validate.valid")] if is_valid else []
    for severity in ("error", "warning", "note"):
        if count := sum(problem.severity == severity for problem in problems):
            parts.append(Message(f"commands.validate.{severity}", count=count))
    return Message("commands.validate.line", file=file, verdict=joined(parts))
