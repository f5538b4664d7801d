"""What surrounds every command: its errors, its exit status and the notice of a first run."""

import contextlib
import functools
from collections.abc import Iterator

import typer

from royals_rules.cli.loading import load, words
from royals_rules.cli.output import note, print_json, screen
from royals_rules.support.catalogue import ENGLISH, languages
from royals_rules.support.compiling import on_compile
from royals_rules.support.files import guarding_inputs
from royals_rules.support.messages import Message
from royals_rules.support.problems import BriefError, VariantError

__all__ = ["FAILED", "INTERRUPTED", "load", "reporting", "screen", "words"]

FAILED, INTERRUPTED = 1, 130  # exit statuses


def _show_error(error: VariantError, as_json: bool, language: str) -> None:
    if as_json:
        print_json({"ok": False, "problems": [problem.to_dict() for problem in error.problems]})
        return
    errors = screen(stderr=True, language=language if language in languages() else ENGLISH)
    for problem in error.problems:
        if isinstance(error, BriefError):
            errors.sentence(
                Message("terminal.short_error", message=problem.message, help=problem.help)
            )
        else:
            errors.problem(problem)


@contextlib.contextmanager
def reporting(as_json: bool = False, language: str = ENGLISH) -> Iterator[None]:
    """Run a command's work. Bad input ends as problems and status 1, and Ctrl-C as status 130.

    Problems are shown in `language`, but JSON is always in English.
    """

    @functools.cache  # the engine is compiled in parts, and one notice covers them all
    def announce_first_run() -> None:
        note(Message("progress.first_run"), language)

    try:
        if language != ENGLISH:
            from royals_rules.wording.words import check_language

            check_language(language)
        with on_compile(announce_first_run), guarding_inputs():
            yield
    except VariantError as error:
        _show_error(error, as_json, language)
        raise typer.Exit(FAILED) from None
    except KeyboardInterrupt:
        note(Message("terminal.interrupted"), language)
        raise typer.Exit(INTERRUPTED) from None
