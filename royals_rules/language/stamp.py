"""A short code for a variant's rules, by which a table can tell two versions apart.

It comes from the rules as they are written, so a later release gives the same one. Names, texts,
looks, aims, comments and the order of a record's keys have no part in it.
"""

from typing import Any

from royals_rules.language.aims import DESIGN_KEYS
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import MapOf, Record
from royals_rules.language.schema.forms import FreeText
from royals_rules.language.variant import Variant, layers_of
from royals_rules.support.file_formats import checksum

_CODES = range(100_000, 1_000_000)


def is_wording(node: Node) -> bool:
    """Return whether a value is a name, a text or a look."""
    is_by_language = isinstance(node.form, MapOf) and node.form.keys == "language"
    return is_by_language or isinstance(node.form, FreeText)


def _rules_in(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_rules_in(item) for item in node.value]
    if not isinstance(node.value, dict):
        return " ".join(node.value.split()) if isinstance(node.value, str) else node.value
    entries = {key: _rules_in(each) for key, each in node.value.items() if not is_wording(each)}
    if not isinstance(node.form, Record):
        return entries
    keys = node.form.keys
    return {key: entries[key] for key in sorted(entries) if entries[key] != keys[key].default}


def stamp_of_rules(variant: Variant) -> int:
    """Return the code: six digits, which read the same in any language."""
    rules = _rules_in(layers_of(variant).document)
    digest = int(checksum({key: rules[key] for key in rules if key not in DESIGN_KEYS}), 16)
    return _CODES[digest % len(_CODES)]
