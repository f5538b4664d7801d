"""Finds the files that ship with the package."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def folder(name: str) -> Path:
    """A wheel holds `variants/` and `schemas/` inside the package; a checkout, beside it."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def variants() -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder("variants").glob("*.yaml"))}
