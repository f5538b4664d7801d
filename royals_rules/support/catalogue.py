"""The sentences of each language, read from `catalogues/<language>/*.yaml`."""

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from royals_rules.support.bundled import PACKAGE

CATALOGUES = PACKAGE / "catalogues"
ENGLISH = "en"


@functools.cache
def _folders_in(home: Path) -> tuple[str, ...]:
    return tuple(sorted(path.name for path in home.iterdir() if path.is_dir()))


def languages() -> list[str]:
    """Return the codes of the languages that have a catalogue."""
    return list(_folders_in(CATALOGUES))


def _flattened(entries: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Yield each template of a nested mapping with its dotted key."""
    for key, entry in entries.items():
        if isinstance(entry, dict):
            yield from _flattened(entry, f"{prefix}{key}.")
        else:
            yield prefix + key, entry


def _read(path: Path) -> dict[str, Any]:
    """Return a YAML file's mapping, with every value as text."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load(path.read_text(encoding="utf-8"), loader))


def own_templates(language: str) -> dict[str, str]:
    """Return the templates that a language's own files hold, by dotted key."""
    templates: dict[str, str] = {}
    for path in sorted((CATALOGUES / language).glob("*.yaml")):
        templates.update(_flattened(_read(path)))
    return templates


@functools.cache
def catalogue(language: str) -> dict[str, str]:
    """Return a language's templates by dotted key, with English for any that it lacks."""
    fallback = {} if language == ENGLISH else catalogue(ENGLISH)
    return fallback | own_templates(language)


@functools.cache
def explanations(language: str) -> dict[str, str]:
    """Return a language's help of keys and verbs, by the English sentence. It may be empty."""
    path = CATALOGUES / language / "tables" / "explanations.yaml"
    return _read(path) if language in languages() and path.is_file() else {}


def template(language: str, key: str, count: object = None) -> str:
    """Return one template. A key with `one` and `other` forms gives the one that fits `count`."""
    templates = catalogue(language)
    if key in templates:
        return templates[key]
    return templates[f"{key}.one" if count in (1, -1) else f"{key}.other"]
