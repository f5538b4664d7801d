"""The cards' pictures for a table's page. They travel in its frames, so it needs no route to files."""

from __future__ import annotations

import base64
import contextlib
import functools

from royals_rules.host import limits
from royals_rules.host.felt import Json
from royals_rules.language.variant import Variant, access_of, rules_of
from royals_rules.present.printing.pictures import thumbnail
from royals_rules.support.problems import VariantError


@functools.lru_cache(maxsize=1)
def card_art(variant: Variant) -> Json:
    """Return each card's picture by its id, as far as the limit goes. One that cannot be drawn is left out."""
    pictures, room = {}, limits.ART_BYTES
    for id, kind in rules_of(variant).kinds.items():
        if not kind.looks.art:
            continue
        with contextlib.suppress(VariantError):
            picture = thumbnail(kind.looks.art, access_of(variant))
            if (room := room - len(picture.content)) < 0:
                break
            pictures[id] = {
                "address": f"data:image/webp;base64,{base64.b64encode(picture.content).decode()}",
                "is_cut_out": picture.is_cut_out,
                "is_pale": picture.is_pale,
            }
    return pictures
