"""Where a command's output goes: results to standard output, and all else to standard error."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from royals_rules.support.blocks import JSON_FORMAT
from royals_rules.support.catalogue import ENGLISH

if TYPE_CHECKING:
    from royals_rules.present.terminal.screen import Screen
    from royals_rules.wording.words import Words


def screen(stderr: bool = False, language: str = ENGLISH) -> Screen:
    """Return a screen on standard output, or on standard error."""
    from royals_rules.present.terminal.screen import Screen

    return Screen(stderr, language=language)


def note(text: str, language: str = ENGLISH) -> None:
    """Say something that is no part of the result."""
    screen(stderr=True, language=language).line(text, "dim")


def print_json(document: dict[str, Any]) -> None:
    """Print a command's one JSON document."""
    print(json.dumps({"format": JSON_FORMAT, **document}, indent=2, allow_nan=False), flush=True)


def note_written(words: Words, path: Path, warnings: Iterable[str] = ()) -> None:
    """Say that a file was written, after any warnings about it."""
    for warning in warnings:
        screen(stderr=True).paragraph(warning, "yellow")
    note(words("files.wrote", file=path))
