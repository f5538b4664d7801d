"""The variants to choose from, and the making of a new one."""

from __future__ import annotations

import functools
import os
import posixpath
from collections.abc import Container
from dataclasses import dataclass

from royals_rules.language.reading.writer import to_yaml
from royals_rules.language.rules import Rules
from royals_rules.language.schema.keys import FORMAT
from royals_rules.language.variant import load, rules_of
from royals_rules.studio.storage.folder import Folder, is_bundled, safe_stem
from royals_rules.support import bundled
from royals_rules.support.files import write_file
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError
from royals_rules.support.text import numbered

BASE_GAME = "classic"
MOST_LISTED = 200


@dataclass(frozen=True, eq=False)
class Listing:
    """One variant of the library. It has no `rules` if its file has errors."""

    name: str
    rules: Rules | None


@functools.cache
def bundled_listings() -> list[Listing]:
    """Return the bundled variants, with the base game first."""
    paths = bundled.variants()
    names = sorted(paths, key=lambda name: name != BASE_GAME)
    return [Listing(name, rules_of(load(paths[name]))) for name in names]


def own_listings(folder: Folder) -> list[Listing]:
    """Return the folder's variants, as they are saved."""
    listings = []
    for name in folder.variants()[:MOST_LISTED]:
        try:
            listings.append(Listing(name, rules_of(load(name, within=folder.path))))
        except VariantError:
            listings.append(Listing(name, None))
    return listings


def start_from(
    folder: Folder, parent: str, title: str, language: str, open_names: Container[str] = ()
) -> str:
    """Write a variant that extends another and changes nothing yet. Return its name."""
    home, link = ("", parent) if is_bundled(parent) else posixpath.split(parent)
    stem = safe_stem(title, "variant")
    if is_bundled(stem):
        stem = f"my_{stem}"  # `extends` could not tell the two apart

    def is_taken(name: str) -> bool:
        # A file that was deleted may have left its versions and its unsaved text.
        is_remembered = name in open_names or folder.keeps_files_of(name)
        return os.path.lexists(folder.path / name) or is_remembered

    names = (posixpath.join(home, f"{each}.yaml") for each in numbered(stem, "_"))
    path = folder.for_writing(next(name for name in names if not is_taken(name)))
    document = {"extends": link, "name": title, "format": FORMAT}
    comment = Message("studio.library.starter_comment").in_language(language)
    write_file(path, f"# {comment}\n{to_yaml(document, block=True)}", force=False)
    return folder.name_of(path)
