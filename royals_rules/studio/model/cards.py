"""Draws cards with the typesetter that prints them. A user's SVG reaches the page only as pixels."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections import Counter, OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass

from royals_rules.language.layering.access import FileAccess
from royals_rules.language.rules import Art
from royals_rules.language.variant import Variant, access_of, nearest_count, rules_of
from royals_rules.present.printing.cards import Face, faces, faces_by_id
from royals_rules.present.printing.layout import PrintJob, typesetting
from royals_rules.present.printing.pictures import Illustration, illustration
from royals_rules.present.printing.sizes import POKER
from royals_rules.studio.model.served import Served, ServedFiles
from royals_rules.studio.storage.folder import Stamp, stamp_of
from royals_rules.support.problems import VariantError
from royals_rules.wording.words import Words

_DPI = 180  # twice what a large card takes on a screen
_MOST_KEPT = 160


@dataclass(frozen=True)
class DrawnCard:
    """One card as it will print."""

    id: str
    kind: str  # `character`, `score` or `reference`
    name: str
    text: str  # all that is on it, for those who cannot see the picture
    colour: str
    picture: Served
    warnings: tuple[str, ...]
    copies: int


@functools.lru_cache(maxsize=64)
def _illustration(art: Art, access: FileAccess, stamp: Stamp) -> Illustration:
    """Return a picture made ready to print. `stamp` tells a file from what it was before."""
    return illustration(art, access, POKER)


def _art_of(variant: Variant, ids: Iterable[str]) -> dict[str, Illustration]:
    """Return the sound pictures of some cards. The check of the text reports the others."""
    access, kinds, pictures = access_of(variant), rules_of(variant).kinds, {}
    for id in ids:
        if id in kinds and (art := kinds[id].looks.art):
            with contextlib.suppress(VariantError):
                stamp = stamp_of(access.locate(art.path, art.place))
                pictures[id] = _illustration(art, access, stamp)
    return pictures


def _in_words(face: Face) -> str:
    lines = (" ".join(filter(None, (each.lead_in, each.text))) for each in face.lines)
    return " ".join(filter(None, [f"{face.name} {face.number}".strip() + ".", *lines, face.footer]))


class Painter:
    """Draws each different face once."""

    def __init__(self, files: ServedFiles) -> None:
        self.files, self._lock = files, threading.Lock()
        self._kept: OrderedDict[tuple[str, Face], tuple[Served, list[str]]] = OrderedDict()

    def _drawn(self, words: Words, face: Face, copies: int = 1) -> DrawnCard:
        key = words.language, face
        with self._lock:
            known = self._kept.pop(key, None)
        if not known:
            job = PrintJob(words, Counter([face]), Counter(), False, False, POKER, bleed=0)
            [png], warnings = typesetting(job, "card_images.typ", to_the_edge=True).images(_DPI)
            known = self.files.add(png, "image/png"), warnings
        with self._lock:
            self._kept[key] = known
            while len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        picture, warnings = known
        text = _in_words(face)
        return DrawnCard(
            face.id, face.kind, face.name, text, face.colour, picture, tuple(warnings), copies
        )

    def card(self, variant: Variant, id: str, players: int, language: str) -> DrawnCard:
        """Return one kind of card."""
        words, players = Words(rules_of(variant), language), nearest_count(variant, players)
        return self._drawn(words, faces_by_id(words, players, art=_art_of(variant, [id]))[id])

    def kinds(
        self, variant: Variant, players: int, language: str, art_from: Variant
    ) -> dict[str, DrawnCard]:
        """Return each kind of card by its id, with the pictures that `art_from` has for those ids."""
        words = Words(rules_of(variant), language)
        by_id = faces_by_id(words, players, art=_art_of(art_from, words.rules.kinds))
        return {id: self._drawn(words, face) for id, face in by_id.items()}

    def whole_set(self, variant: Variant, players: int, language: str) -> list[DrawnCard]:
        """Return each kind of card with its copies, and then the reference cards."""
        words, players = Words(rules_of(variant), language), nearest_count(variant, players)
        art = _art_of(variant, words.rules.kinds)
        copies = faces(words, players, art=art)
        references = [face for face in copies if face.kind == "reference"]
        every_face = [*faces_by_id(words, players, art=art).values(), *references]
        return [self._drawn(words, face, copies[face]) for face in every_face]
