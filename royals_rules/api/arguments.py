"""Checks on the arguments that several public functions take."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, load
from royals_rules.support.problems import bad_argument

FilePath = str | os.PathLike[str]


def as_path(argument: str, value: object) -> Path:
    """Return a caller's file name as a path, or refuse it under the name `argument`."""
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise bad_argument(argument, "commands.not_a_path", value=repr(value))
    return Path(value)


def changed_variant(
    source: Variant | VariantSource,
    with_rules: Iterable[str],
    without_rules: Iterable[str],
    overrides: Mapping[str, Any] | None,
) -> Variant:
    """Return a variant with its changes. One that is loaded and unchanged is not loaded again."""
    if with_rules or without_rules or overrides:
        return load(source, with_rules=with_rules, without_rules=without_rules, overrides=overrides)
    return as_variant(source)
