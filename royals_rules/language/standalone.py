"""A variant as one document that is to be saved elsewhere, and so needs other paths to its art."""

from __future__ import annotations

import os
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from royals_rules.language.schema.keys import LOOKS
from royals_rules.language.variant import Variant, access_of, rules_of
from royals_rules.support.problems import Problem, make_problem

_SECTIONS = ("characters", "score_cards")


def document_for(variant: Variant, folder: Path) -> tuple[dict[str, Any], list[Problem]]:
    """Return the variant's document for a file in `folder`, and a warning for art left behind."""
    document, warnings = variant.to_dict(), []
    start = access_of(variant).folder or Path()
    for (*above, key), art in rules_of(variant).pictures.items():
        path, home = Path(os.path.realpath(start / art.path)), Path(os.path.realpath(folder))
        if path.is_relative_to(home):
            reduce(getitem, above, document)[key] = path.relative_to(home).as_posix()
        else:
            warnings.append(
                make_problem(
                    art.place,
                    "art-left-behind",
                    "looks.left_behind",
                    severity="warning",
                    name=art.written,
                    folder=str(folder),
                    copy=str(folder / art.relative_path),
                    home=str(art.place.source.folder),
                )
            )
    return document, warnings


def without_looks(variant: Variant) -> dict[str, Any]:
    """Return the variant's document, less the keys that only say how its cards look."""
    document = {
        key: part for key, part in variant.to_dict().items() if key not in ("icons", "backs")
    }
    for card in (card for section in _SECTIONS for card in document.get(section, {}).values()):
        for key in LOOKS:
            card.pop(key.name, None)
    return document
