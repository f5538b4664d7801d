"""Bots that users write in Python."""

from __future__ import annotations

import importlib
import os
import sys
import traceback
from collections.abc import Sequence
from random import Random

from royals_rules.game.view import View
from royals_rules.support.problems import refusal
from royals_rules.support.text import quote


class Bot:
    """Subclass this and write `choose`. A new instance plays each seat of each game.

    Use `self.random` for any luck: it is seeded by the run, the game and the seat, so that
    results can be repeated.
    """

    random: Random

    def choose(self, view: View, options: Sequence[str]) -> str:
        """Return one of `options`. `view.decision` says what is being asked."""
        raise NotImplementedError("a bot needs a `choose` method")


def describe(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = (
        ""
        if frame.filename.startswith("<")
        else f" at {os.path.basename(frame.filename)}:{frame.lineno}"
    )
    return f"{type(error).__name__}{where}: {error}"


def import_bot(module: str, name: str) -> type[Bot]:
    """Only a command line or a Python caller gets here: no file's text does."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found: type[Bot] | None = getattr(importlib.import_module(module), name, None)
    except (Exception, SystemExit) as error:
        help = f"put {quote(module + '.py')} in this folder, and check that it runs"
        raise refusal(
            "--bots", "unknown-bot", f"{quote(module)} cannot be imported: {describe(error)}", help
        ) from None
    if found is None or not callable(getattr(found, "choose", None)):
        help = "give it a method `choose(self, view, options)`"
        raise refusal(
            "--bots", "unknown-bot", f"{quote(module)} has no bot class {quote(name)}", help
        )
    return found
