"""Shares the lines of the reference out among as many cards as they take."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from royals_rules.present.printing.directions import Directions
from royals_rules.present.printing.rows import rows_of, within_reason
from royals_rules.present.printing.sizes import Size
from royals_rules.present.printing.typesetting import Typesetting
from royals_rules.wording.card_text import CardLine
from royals_rules.wording.words import Words

MOST_CARDS = 12
_FULL = 0.995  # of a card, which leaves room for rounding


def _heights(words: Words, lines: Sequence[CardLine], size: Size) -> list[tuple[float, float]]:
    """Return the share of a card that each line takes, and that of the gap above it."""
    directions = Directions(words)
    rows = [rows_of(within_reason([line], size)[0], directions) for line in lines]
    content = {"size": size, "lines": rows, "icons": {}}
    return [
        (own, gap) for own, gap in Typesetting("reference_heights.typ", words, content).answer()
    ]


def _starts(
    lines: Sequence[CardLine], heights: list[tuple[float, float]], room: float
) -> list[int]:
    """Return the line that each card starts with, if a card is filled no further than `room`."""

    def height(start: int, end: int) -> float:
        return sum(map(sum, heights[start:end])) - heights[start][1]

    def is_good_start(index: int) -> bool:
        return lines[index].depth == 0 and bool(lines[index - 1].text)

    starts = [0]
    for index in range(1, len(lines)):
        if height(starts[-1], index + 1) > room:
            # A list stays with the line that leads to it, if the two fit on one card.
            earlier = (each for each in range(index, starts[-1], -1) if is_good_start(each))
            start = next(earlier, index)
            starts.append(start if height(start, index + 1) <= room else index)
    return starts


def split_over_cards(
    words: Words, lines: Sequence[CardLine], size: Size
) -> list[tuple[tuple[CardLine, ...], bool]]:
    """Return each card's lines, and whether some were left out. The cards are about equally full."""
    lines, is_cut = within_reason(lines, Size(size.width, size.height * MOST_CARDS))
    heights = _heights(words, lines, size)
    # The fewest cards; then the splits that break into lists least; then the most even one.
    splits = (_starts(lines, heights, _FULL * percent / 100) for percent in range(50, 101, 2))
    starts = min(splits, key=lambda split: (len(split), sum(lines[at].depth for at in split)))
    cards = [within_reason(lines[a:b], size) for a, b in pairwise([*starts, len(lines)])]
    if is_cut or len(cards) > MOST_CARDS:
        *cards, (last, _) = cards[:MOST_CARDS]
        cards.append((last, True))
    return cards
