"""Bots that users write in Python."""

from __future__ import annotations

import importlib
import os
import sys
import traceback
from collections.abc import Sequence
from random import Random

from royals_rules.game.view import View
from royals_rules.support.problems import refuse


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
    """Return an exception in one line, with the file and the line that raised it."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    if frame.filename.startswith("<"):
        return f"{type(error).__name__}: {error}"
    return f"{type(error).__name__} at {os.path.basename(frame.filename)}:{frame.lineno}: {error}"


def import_bot(module: str, name: str) -> type[Bot]:
    """Return a user's bot class. Only a command line or a Python caller gets here, never a file."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        bot_class: type[Bot] | None = getattr(importlib.import_module(module), name, None)
    except (Exception, SystemExit) as error:
        details = {"module": module, "file": f"{module}.py", "error": describe(error)}
        raise refuse("--bots", "unknown-bot", "bot.not_importable", **details) from None
    if bot_class is None or not callable(getattr(bot_class, "choose", None)):
        raise refuse("--bots", "unknown-bot", "bot.no_class", module=module, name=name)
    return bot_class
