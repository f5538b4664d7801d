"""Writes changed rules as a few lines that extend the file that they came from."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from royals_rules.api.variant_writing import write_variant
from royals_rules.language.document_changes import ABSENT, changed_values, with_values
from royals_rules.language.reading.writer import to_yaml
from royals_rules.language.standalone import document_for
from royals_rules.language.variant import Variant, layers_of, load, path_of, rules_of, without_flags
from royals_rules.support import bundled
from royals_rules.support.catalogue import languages
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError
from royals_rules.support.text import clean

_OWN_KEYS = ("name", "description", "format")


def _rules(document: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in document.items() if key not in _OWN_KEYS}


def _marked_name(variant: Variant, key: str) -> str | dict[str, str]:
    """Return a variant's name with the words at a catalogue's `key`, in each language that it has."""
    marked = {
        language: Message(key, name=text).in_language(language or "en")
        if language in ("", *languages())
        else text
        for language, text in rules_of(variant).name.items()
    }
    return marked.get("", marked)


def _link(parent: Path, child: Path) -> str:
    """Return what `extends` must say."""
    if parent in bundled.variants().values():
        return parent.stem
    try:
        link = Path(
            os.path.relpath(os.path.realpath(parent), os.path.realpath(child.parent))
        ).as_posix()
    except ValueError:  # it is on another drive
        return parent.absolute().as_posix()
    return f"./{link}" if link in bundled.variants() else link


def child_document(variant: Variant, path: Path, name: str | dict[str, str]) -> dict[str, Any]:
    """Return the shortest document for a file at `path` that gives a variant's rules."""
    wanted, parent_path = document_for(variant, path.parent)[0], path_of(variant)
    if parent_path:
        # A parent that needs its flags to be valid cannot be extended.
        with contextlib.suppress(VariantError):
            return _extending(variant, path, {"extends": _link(parent_path, path), "name": name})
    return wanted | {"name": name}


def _extending(variant: Variant, path: Path, head: dict[str, Any]) -> dict[str, Any]:
    def rules_given(document: dict[str, Any]) -> dict[str, Any]:
        return _rules(load(text=to_yaml(document), path=path).to_dict())

    before, now = layers_of(without_flags(variant)), layers_of(variant)
    switched = {
        id: {"enabled": id in now.enabled}
        for id in before.optional
        if (id in now.enabled) != (id in before.enabled)
    }
    head |= {"optional_rules": switched} if switched else {}
    wanted = _rules(variant.to_dict())
    changed = changed_values(rules_given(head), wanted)
    changes = with_values(
        {}, ((keys, None if value is ABSENT else value) for keys, value in changed)
    )
    with contextlib.suppress(VariantError):
        if rules_given(head | changes) == wanted:
            return head | changes
    # An optional rule of the parent comes after this file's own keys, so only a later one can change it.
    id = "changes"
    while id in before.optional:
        id += "_"
    document = head | {"optional_rules": switched | {id: {"enabled": True, "changes": changes}}}
    rules_given(document)
    return document


def write_child(
    variant: Variant, path: Path, name_key: str, comments: Sequence[str], force: bool
) -> None:
    """Write a changed variant, under some comments. `name_key` is of the words that mark its name."""
    document = child_document(variant, path, _marked_name(variant, name_key))
    lines = (clean(line) for comment in comments for line in comment.splitlines())
    write_variant(
        path, document, force, "".join(f"# {line}\n" for line in lines) + to_yaml(document)
    )
