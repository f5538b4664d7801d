"""Finds the variant files in a folder."""

import os
from pathlib import Path

from royals_rules.language.layering.glance import Glance
from royals_rules.language.layering.sources import SUFFIXES
from royals_rules.support import bundled
from royals_rules.support.messages import joined
from royals_rules.support.problems import refuse


def _is_variant_file(path: Path) -> bool:
    if path.name.startswith(".") or path.suffix.lower() not in SUFFIXES:
        return False
    return not Glance(str(path)).is_something_else()


def without_schemas(names: list[str]) -> list[str]:
    """Return the names less any schema, since `*` brings in the one beside variants."""
    return [name for name in names if not name.endswith(".schema.json")]


def variant_files(name: str) -> list[str]:
    """Return the variant files in and below a folder. Any other name stands for itself."""
    if not os.path.isdir(name) or name in bundled.variants():
        return [name]
    paths: list[str] = []
    for folder, subfolders, files in os.walk(name):
        subfolders[:] = sorted(each for each in subfolders if not each.startswith("."))
        paths += map(str, filter(_is_variant_file, (Path(folder, file) for file in sorted(files))))
    if not paths:
        raise refuse(name, "missing-file", "commands.empty_folder", endings=joined(SUFFIXES))
    return paths
