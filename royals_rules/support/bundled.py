"""Finds the files that ship with the package."""

import functools
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


@functools.cache
def folder(name: str) -> Path:
    """Return `variants/` or `schemas/`: inside the package in a wheel, beside it in a checkout."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


@functools.cache
def _listed_variants() -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder("variants").glob("*.yaml"))}


def variants() -> dict[str, Path]:
    """Return the path of each bundled variant, by its name."""
    return dict(_listed_variants())


def recipes() -> list[Path]:
    """Return the path of each recipe, in the order in which they are shown."""
    return sorted((PACKAGE / "recipes").glob("*.yaml"))
