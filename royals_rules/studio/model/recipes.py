"""Ready-made rules that can be laid over a variant. The manual's page of recipes shows the same."""

from __future__ import annotations

import functools
from dataclasses import dataclass
from typing import Any

from royals_rules.language.reading.decoding import source_of
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.rules import Text
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.variant import layers_of, load
from royals_rules.support import bundled
from royals_rules.support.catalogue import ENGLISH

_ABOUT = ("extends", "name", "description")


@dataclass(frozen=True, eq=False)
class Recipe:
    """A small variant. Its `changes` are its rules, without its parent's."""

    name: Text
    description: Text
    changes: dict[str, Any]
    character: str | None  # the one that it changes, if its change would suit any other


def _only_character(changes: dict[str, Any], parent: str) -> str | None:
    ids = list(changes.get("characters", {}))
    return ids[0] if len(ids) == 1 and ids[0] in load(parent).characters else None


@functools.cache
def recipes() -> list[Recipe]:
    """Return the recipes that ship with the package, in the order of their files."""
    found = []
    for path in bundled.recipes():
        source = source_of(path.read_text("utf-8"), path.name)
        document = VARIANT.read(read_yaml(source, []), []).plain()
        changes = {key: value for key, value in document.items() if key not in _ABOUT}
        character = _only_character(changes, document["extends"])
        found.append(Recipe(document["name"], document["description"], changes, character))
    return found


@functools.cache
def bundled_rules() -> dict[str, dict[str, Any]]:
    """Return the bundled variants' optional rules, by their ids."""
    paths = (
        path
        for path in bundled.variants().values()
        if "\noptional_rules:" in path.read_text("utf-8")
    )
    declared = (layers_of(load(path)).optional for path in paths)
    return {id: rule.plain() for optional in declared for id, rule in optional.items()}


def _laid_over(under: Any, over: Any) -> Any:
    if not isinstance(over, dict):
        return over
    merged = dict(under) if isinstance(under, dict) else {}
    for key, value in over.items():
        merged[key] = _laid_over(merged.get(key), value)
    return {key: value for key, value in merged.items() if value is not None}


def in_english(value: Any) -> Any:
    """Return rules without their translations. Ids read as English with no `words`."""
    if isinstance(value, list):
        return [in_english(item) for item in value]
    if not isinstance(value, dict):
        return value
    if ENGLISH in value:
        return value[ENGLISH]
    return {key: in_english(inner) for key, inner in value.items() if key != "words"}


def with_recipe(
    document: dict[str, Any], recipe: Recipe, character: str | None, language: str
) -> dict[str, Any]:
    """Return layered rules with a recipe added, perhaps for another character than its own."""
    changes = in_english(recipe.changes) if language == ENGLISH else recipe.changes
    if recipe.character and character:
        changes = changes | {"characters": {character: changes["characters"][recipe.character]}}
    return dict(_laid_over(document, changes))
