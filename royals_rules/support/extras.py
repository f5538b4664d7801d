"""Imports the libraries that only some commands need."""

import importlib
import platform
import sys
from typing import Any

from royals_rules.support.messages import Message
from royals_rules.support.problems import BriefError, Problem, make_problem

# What the markers in pyproject.toml leave out for want of a wheel: by system and processor, a
# name for such computers, and the package of each module.
LEFT_OUT = {
    ("darwin", "x86_64"): ("intel_mac", {"pyspiel": "open_spiel"}),
    ("win32", "ARM64"): (
        "windows_arm",
        {"pyspiel": "open_spiel", "typst": "typst", "vl_convert": "vl-convert-python"},
    ),
}


class MissingExtra(BriefError, ImportError):
    """A library is needed that one of the package's extras installs."""


def _missing(module: str, extra: str) -> Problem:
    """Return the problem of a module that is not installed."""
    computers, packages = LEFT_OUT.get((sys.platform, platform.machine()), ("", {}))
    if module not in packages:
        return make_problem(module, "missing-extra", "argument.missing_extra", extra=extra)
    return make_problem(
        module,
        "missing-extra",
        "argument.no_wheel",
        extra=extra,
        package=packages[module],
        computers=Message(f"argument.no_wheel.{computers}"),
    )


def need(module: str, extra: str) -> Any:
    """Import a module and return it, or say which extra installs it."""
    try:
        return importlib.import_module(module)
    except ImportError:
        raise MissingExtra([_missing(module, extra)]) from None
