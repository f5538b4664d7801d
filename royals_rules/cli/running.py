"""What every command does round its work: loading, errors, progress and JSON."""

from __future__ import annotations

import contextlib
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import typer

from royals_rules.support.blocks import JSON_FORMAT, Shown
from royals_rules.support.extras import MissingExtra, need
from royals_rules.support.files import check_writable, write_file
from royals_rules.support.problems import VariantError, refusal
from royals_rules.support.progress import Interrupted

if TYPE_CHECKING:
    from royals_rules.language.layering.layers import Changes
    from royals_rules.language.variant import Variant
    from royals_rules.present.terminal.screen import Screen
    from royals_rules.wording.words import Words

T = TypeVar("T", bound=Shown)
Flags = list[str] | None
FAILED, INTERRUPTED = 1, 130


def screen(stderr: bool = False) -> Screen:
    from royals_rules.present.terminal.screen import Screen

    return Screen(stderr)


def note(text: str) -> None:
    screen(stderr=True).line(text, "dim")


def print_json(document: dict[str, Any]) -> None:
    print(json.dumps({"format": JSON_FORMAT, **document}, indent=2, allow_nan=False))


@contextlib.contextmanager
def reporting(as_json: bool = False) -> Iterator[None]:
    """Bad input ends as problems and status 1, and Ctrl-C as status 130."""
    try:
        yield
    except VariantError as error:
        if as_json:
            print_json({"ok": False, "problems": [problem.to_dict() for problem in error.problems]})
        elif isinstance(error, MissingExtra):
            screen(stderr=True).line(
                f"error: {error.problems[0].message}; {error.problems[0].help}"
            )
        else:
            errors = screen(stderr=True)
            for problem in error.problems:
                errors.problem(problem)
        raise typer.Exit(FAILED) from None
    except KeyboardInterrupt:
        note("Interrupted.")
        raise typer.Exit(INTERRUPTED) from None


def changes(on: Flags, off: Flags, settings: Flags) -> Changes:
    from royals_rules.language.layering.layers import Changes

    return Changes(tuple(on or ()), tuple(off or ()), tuple(settings or ()))


def warn_about(variant: Variant, unless: Variant | None = None) -> None:
    """Warnings go to standard error, as they may explain surprising results."""
    from royals_rules.language.variant import advice_on

    known = advice_on(unless) if unless else []
    for problem in advice_on(variant):
        if problem.severity == "warning" and problem not in known:
            screen(stderr=True).problem(problem)


def load(name: str, on: Flags = None, off: Flags = None, settings: Flags = None) -> Variant:
    from royals_rules.language.variant import open_variant

    variant = open_variant(name, changes(on, off, settings))
    warn_about(variant)
    return variant


def load_pair(
    a: str, b: str | None, on: Flags, off: Flags, settings: Flags
) -> tuple[Variant, Variant]:
    from royals_rules.language.variant import open_variant

    return open_variant(a), load(b or a, on, off, settings)


def words(variant: Variant, language: str) -> Words:
    from royals_rules.language.variant import rules_of
    from royals_rules.wording.words import Words

    return Words(rules_of(variant), language)


def deliver(w: Words, path: Path, content: str | bytes, warnings: list[str], force: bool) -> None:
    write_file(path, content, force)
    for warning in warnings:
        screen(stderr=True).paragraph(warning, "yellow")
    note(w("files.wrote", file=path))


def variant_files(name: str) -> list[str]:
    """A folder stands for the variant files in it and below it."""
    from royals_rules.language.layering.sources import SUFFIXES
    from royals_rules.support import bundled

    if not os.path.isdir(name) or name in bundled.variants():
        return [name]
    found = []
    for folder, inner, files in os.walk(name):
        inner[:] = sorted(each for each in inner if not each.startswith("."))
        paths = (
            Path(folder, file)
            for file in sorted(files)
            if not file.startswith(".") and not file.endswith(".schema.json")
        )
        found += [str(path) for path in paths if path.suffix.lower() in SUFFIXES]
    if not found:
        raise refusal(
            name,
            "missing-file",
            "this folder has no variant files",
            f"they end in {', '.join(SUFFIXES)}",
        )
    return found


@contextlib.contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    from rich import progress

    console = screen(stderr=True).console
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(
        *columns,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("Starting", total=None)
        shown = [""]

        def update(title: str, done: int, total: int) -> None:
            if shown[0] != title:
                bar.reset(task, description=title)
                shown[0] = title
            bar.update(task, completed=done, total=total)

        yield update


def page_writer(path: Path | None, force: bool) -> Callable[[Any], None] | None:
    """Refuses now what would fail after the work."""
    if path is None:
        return None
    from royals_rules.present.pages.analysis import analysis_page

    check_writable(path, force)
    for module in ("jinja2", "vl_convert"):
        need(module, "html")

    def write(result: Any) -> None:
        write_file(path, analysis_page(result), force)
        note(f"Wrote {path}.")

    return write


def work_and_show(
    work: Callable[..., T], as_json: bool, keep: Callable[[T], None] | None = None
) -> T:
    """Run long work behind a progress bar. After Ctrl-C, still show what was finished."""

    def show(result: T) -> None:
        if keep:
            keep(result)
        if as_json:
            print_json(result.to_dict())
        else:
            screen().blocks(result._blocks())

    started = time.perf_counter()
    try:
        # A user's bot may print, and standard output is for results alone.
        with progress_bar() as progress, contextlib.redirect_stdout(sys.stderr):
            result = work(progress=progress)
    except Interrupted as stop:
        if stop.partial is not None:
            show(stop.partial)
        raise
    show(result)
    note(f"Took {time.perf_counter() - started:.1f} s.")
    return result
