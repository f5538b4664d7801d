"""Imports the libraries that only some commands need."""

import importlib
from typing import Any

from royals_rules.support.problems import VariantError, refusal


class MissingExtra(VariantError, ImportError):
    pass


def need(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        help = f'in the project\'s folder, run: pip install ".[{extra}]" (or: pipx install --force ".[{extra}]")'
        raise MissingExtra(
            refusal(module, "missing-extra", f"this needs the `{extra}` extra", help).problems
        ) from None
