"""The sizes of cards and of paper, in millimetres."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from royals_rules.language.spelling import suggest
from royals_rules.support.messages import Message
from royals_rules.support.problems import bad_argument

SHORTEST_SIDE, LONGEST_SIDE = 40, 150
WIDEST_BLEED = 10
_MARGIN = 7  # of the paper, which holds the crop marks
_NUMBER = r"\s*(\d{1,6}(?:[.,٫]\d{1,6})?)\s*(?:mm)?\s*"


class Size(NamedTuple):
    """A width and a height."""

    width: float
    height: float


POKER = Size(63, 88)
CARD_SIZES = {"poker": POKER, "bridge": Size(57, 89), "mini": Size(44, 63), "tarot": Size(70, 120)}
PAPER_SIZES = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}


def card_size(written: object) -> Size:
    """Return the size that a name or `WxH` stands for, or refuse it."""
    text = str(written).strip().lower()
    if text in CARD_SIZES:
        return CARD_SIZES[text]
    if not (sides := re.fullmatch(f"{_NUMBER}[x×*]{_NUMBER}", text)):
        help = suggest(text, CARD_SIZES, Message("printing.unknown_size.help"))
        raise bad_argument("--size", "printing.unknown_size", help=help, size=text)
    size = Size(*(float(re.sub("[,٫]", ".", side)) for side in sides.groups()))
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
        limits = {"least": SHORTEST_SIDE, "most": LONGEST_SIDE}
        raise bad_argument("--size", "printing.size_range", size=text, **limits)
    return size


def bleed_width(given: object) -> float:
    """Return a bleed as a number, or refuse it."""
    if (
        isinstance(given, bool)
        or not isinstance(given, int | float)
        or not 0 <= given <= WIDEST_BLEED
    ):
        raise bad_argument("--bleed", "printing.bleed_range", bleed=str(given), most=WIDEST_BLEED)
    return float(given)


def paper_size(written: object) -> Size:
    """Return the size of a kind of paper, or refuse it."""
    paper = str(written).lower()
    if paper not in PAPER_SIZES:
        help = suggest(paper, PAPER_SIZES)
        raise bad_argument("paper", "commands.print.unknown_paper", help=help, paper=paper)
    return PAPER_SIZES[paper]


def cards_on_page(card: Size, bleed: float, paper: Size) -> tuple[int, int]:
    """Return how many columns and rows of cards fit on a page."""
    columns, rows = (
        math.floor((room - 2 * _MARGIN) / (side + 2 * bleed))
        for side, room in zip(card, paper, strict=True)
    )
    return columns, rows
