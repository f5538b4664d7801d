from typing import Annotated

import typer

from royals_rules.cli import options as o
from royals_rules.cli import running
from royals_rules.support.problems import Problem, VariantError


def validate(
    files: o.Paths,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    as_json: o.Json = False,
) -> None:
    """Check variant files against the schema, and for sense.

    Example: royals validate variants/spy.yaml
    """
    from royals_rules.language.variant import find_problems

    with running.reporting(as_json):
        found: dict[str, list[Problem]] = {}
        for name in files:
            try:
                found |= {
                    file: find_problems(file, running.changes(on, off, settings))
                    for file in running.variant_files(name)
                }
            except VariantError as error:
                found[name] = error.problems
        failing = ("error", "warning") if strict else ("error",)
        # A parent's fault is one problem, however many files extend it.
        problems = list(dict.fromkeys(problem for each in found.values() for problem in each))
        ok = not any(problem.severity in failing for problem in problems)
        if as_json:
            running.print_json({"ok": ok, "problems": [problem.to_dict() for problem in problems]})
        else:
            _show(found, problems, failing)
        raise typer.Exit(0 if ok else running.FAILED)


def _show(
    found: dict[str, list[Problem]], problems: list[Problem], failing: tuple[str, ...]
) -> None:
    screen = running.screen()
    for problem in problems:
        screen.problem(problem)
    for file, own in found.items():
        severities = [problem.severity for problem in own]
        counts = [
            f"{n} {kind}{'s' * (n > 1)}"
            for kind in ("error", "warning", "note")
            if (n := severities.count(kind))
        ]
        if any(severity in failing for severity in severities):
            screen.line(f"{file}: {', '.join(counts)}", "red")
        else:
            screen.line(f"{file}: {', '.join(['valid', *counts])}", "green")
