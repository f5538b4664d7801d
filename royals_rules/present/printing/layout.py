"""Hands cards, markers and the score board to the templates that draw them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from royals_rules.present.printing import colours
from royals_rules.present.printing.cards import Back, Face, Marker
from royals_rules.present.printing.directions import Directions, Line, is_latin
from royals_rules.present.printing.pictures import for_templates
from royals_rules.present.printing.rows import rows_of, within_reason
from royals_rules.present.printing.sizes import Size, cards_on_page
from royals_rules.present.printing.typesetting import Document, Typesetting
from royals_rules.support.text import clean
from royals_rules.wording.card_text import CardLine
from royals_rules.wording.words import Words, capitalised

_BOARD_SCORES = range(-10, 60)
_LONGEST_NAME = 200  # characters, which is more than fit
_LONGEST_IN_WARNING = 40


@dataclass(frozen=True)
class PrintJob:
    """What is to be printed, and how."""

    words: Words
    cards: Counter[Face]
    markers: Counter[Marker]
    has_board: bool
    has_backs: bool
    size: Size
    bleed: float
    stamp: str = ""  # of the rules, in words

    @property
    def backs(self) -> list[Back]:
        """The different backs that are printed."""
        return list(dict.fromkeys(face.back for face in self.cards)) if self.has_backs else []


def _named(name: str, colour: str, directions: Directions) -> dict[str, Any]:
    """Return the name and colours of anything printed. A warning calls it by `owner`."""
    is_long = len(name) > _LONGEST_IN_WARNING
    return {
        "name": directions.one_line(name[:_LONGEST_NAME]),
        "owner": clean(name[:_LONGEST_IN_WARNING]) + "…" * is_long,
        "colours": colours.scheme(colour)._asdict(),
    }


def _face(job: PrintJob, face: Face, directions: Directions) -> dict[str, Any]:
    flavor, _ = within_reason([CardLine(face.flavor)] if face.flavor else [], job.size)
    return _named(face.name, face.colour, directions) | {
        "kind": face.kind,
        "number": Line(face.number, directions.usual),
        "footer": Line(face.footer, directions.usual),
        "shade": face.shade,
        "rows": rows_of(face.lines, directions),
        "is_cut": face.is_cut,
        "is_authored": face.is_authored,
        "flavor": rows_of(flavor, directions, is_italic=is_latin(face.flavor)),
        "art": for_templates(face.art),
        "back": job.backs.index(face.back) if job.has_backs else None,
    }


def _back(back: Back, directions: Directions) -> dict[str, Any]:
    return _named(back.name, colours.BACKS[back.kind], directions) | {
        "kind": back.kind,
        "art": for_templates(back.art),
        "is_own_stack": back.id != back.kind,
    }


def _marker(words: Words, marker: Marker, directions: Directions) -> dict[str, Any]:
    seat = capitalised(words(f"tell.seats.{marker.seat}")) if marker.seat else ""
    named = _named(marker.name, colours.character_colour(marker.seat), directions)
    return named | {"seat": Line(seat, directions.usual)}


def typesetting(job: PrintJob, template: str, **more: Any) -> Typesetting:
    """Return a template of cards with the job's content, and with `more`."""
    words, directions = job.words, Directions(job.words)
    scores = _BOARD_SCORES if job.has_board else ()
    icons = dict(icon for face in job.cards for icon in face.icons)
    content = {
        "title": clean(words.title[:_LONGEST_NAME]),
        "game": directions.one_line(words("print.game")),
        "size": job.size,
        "bleed": job.bleed,
        "faces": [_face(job, face, directions) for face in job.cards],
        "backs": [_back(back, directions) for back in job.backs],
        "icons": {number: for_templates(icon) for number, icon in icons.items()},
        "stamp": job.stamp,
        "see_rulebook": rows_of([CardLine("", lead_in=words("printing.see_rulebook"))], directions),
        "board": [{"label": words.number(score), "score": score} for score in scores],
        "board_title": words("print.board"),
        "markers": [_marker(words, marker, directions) for marker in job.markers.elements()],
    }
    pictures = [
        *(face.art for face in job.cards),
        *(back.art for back in job.backs),
        *icons.values(),
    ]
    files = {picture.name: picture.content for picture in pictures if picture}
    return Typesetting(template, words, content | more, files)


def on_paper(job: PrintJob, paper: Size) -> Document:
    """Return the PDF of a job."""
    return typesetting(
        job,
        "cards.typ",
        paper=paper,
        grid=cards_on_page(job.size, job.bleed, paper),
        to_the_edge=job.bleed > 0,
        cards=[index for index, count in enumerate(job.cards.values()) for _ in range(count)],
    ).pdf()
