"""Imports the libraries that only some commands need."""

import importlib
from typing import Any

from royals_rules.support.problems import VariantError, make_problem


class MissingExtra(VariantError, ImportError):
    """A library is needed that one of the package's extras installs."""


def need(module: str, extra: str) -> Any:
    """Import a module and return it, or say which extra installs it."""
    try:
        return importlib.import_module(module)
    except ImportError:
        problem = make_problem(module, "missing-extra", "argument.missing_extra", extra=extra)
        raise MissingExtra([problem]) from None
