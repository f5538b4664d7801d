"""Draws cards with the typesetter that prints them. A user's SVG reaches the page only as pixels."""

from __future__ import annotations

import functools
import threading
from collections import Counter, OrderedDict
from dataclasses import dataclass

from royals_rules.language.layering.access import FileAccess
from royals_rules.language.markup import spans
from royals_rules.language.rules import Art
from royals_rules.language.variant import Variant, nearest_count, rules_of
from royals_rules.present.printing.cards import Face, faces, faces_by_id
from royals_rules.present.printing.layout import PrintJob, typesetting
from royals_rules.present.printing.pictures import Illustration, Pictures, illustration, pictures_of
from royals_rules.present.printing.sizes import POKER, Size
from royals_rules.studio.model.served import Served, ServedFiles
from royals_rules.studio.storage.folder import Stamp, stamp_of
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
def _kept(art: Art, access: FileAccess, size: Size, stamp: Stamp) -> Illustration:
    """Return a picture made ready to print. `stamp` tells a file from what it was before."""
    return illustration(art, access, size)


def _prepare(art: Art, access: FileAccess, size: Size) -> Illustration:
    return _kept(art, access, size, stamp_of(access.locate(art.path, art.place)))


def _pictures(variant: Variant) -> Pictures:
    """Return the sound pictures of the fronts. The check of the text reports the others."""
    return pictures_of(variant, POKER, ("characters", "score_cards", "icons"), _prepare)[0]


def _in_words(words: Words, face: Face) -> str:
    lines = (" ".join(filter(None, (each.lead_in, each.text))) for each in face.lines)
    text = " ".join(filter(None, [f"{face.name} {face.number}".strip() + ".", *lines, face.footer]))
    icons = list(words.rules.icons)
    return "".join(
        span.text if span.icon is None else words.word(icons[span.icon]) for span in spans(text)
    )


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
        text = _in_words(words, face)
        return DrawnCard(
            face.id, face.kind, face.name, text, face.colour, picture, tuple(warnings), copies
        )

    def card(self, variant: Variant, id: str, players: int, language: str) -> DrawnCard:
        """Return one kind of card."""
        words, players = (
            Words(rules_of(variant), language, styles=True),
            nearest_count(variant, players),
        )
        return self._drawn(words, faces_by_id(words, players, POKER, _pictures(variant))[id])

    def whole_set(self, variant: Variant, players: int, language: str) -> list[DrawnCard]:
        """Return each kind of card with its copies, and then the reference cards."""
        words, players = (
            Words(rules_of(variant), language, styles=True),
            nearest_count(variant, players),
        )
        pictures = _pictures(variant)
        copies = faces(words, players, POKER, pictures)
        references = [face for face in copies if face.kind == "reference"]
        every_face = [*faces_by_id(words, players, POKER, pictures).values(), *references]
        return [self._drawn(words, face, copies[face]) for face in every_face]
