"""Finds the variant files in a folder."""

import os
from pathlib import Path

from royals_rules.language.layering.sources import SUFFIXES
from royals_rules.support import bundled
from royals_rules.support.messages import joined
from royals_rules.support.problems import refuse


def _is_variant_file(name: str) -> bool:
    if name.startswith(".") or name.endswith(".schema.json"):
        return False
    return Path(name).suffix.lower() in SUFFIXES


def variant_files(name: str) -> list[str]:
    """Return the variant files in and below a folder. Any other name stands for itself."""
    if not os.path.isdir(name) or name in bundled.variants():
        return [name]
    paths = []
    for folder, subfolders, files in os.walk(name):
        subfolders[:] = sorted(each for each in subfolders if not each.startswith("."))
        paths += [str(Path(folder, file)) for file in sorted(files) if _is_variant_file(file)]
    if not paths:
        raise refuse(name, "missing-file", "commands.empty_folder", endings=joined(SUFFIXES))
    return paths
