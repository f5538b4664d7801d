"""Finds the files that ship with the package."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def folder(name: str) -> Path:
    """Return `variants/` or `schemas/`: inside the package in a wheel, beside it in a checkout."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def variants() -> dict[str, Path]:
    """Return the path of each bundled variant, by its name."""
    return {path.stem: path for path in sorted(folder("variants").glob("*.yaml"))}
