"""Card sheets for Tabletop Simulator.

Its knowledge base ("Custom Deck", "Asset Creation") says that a sheet's last slot is the face of a
hidden card, that cards may share one image as their back, and that images are RGB and should be at
most 4,096 pixels a side.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import product

from PIL import Image

from royals_rules.present.printing.cards import Face
from royals_rules.present.printing.images import DPI, Folder, add_pieces, draw, opened
from royals_rules.present.printing.layout import PrintJob
from royals_rules.wording.words import Words

# The knowledge base names no smallest grid, so a single row or column is not risked.
_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_MOST_CARDS = _COLUMNS[-1] * _ROWS[-1] - 1
_MOST_PIXELS = 4096


@dataclass(frozen=True)
class Sheet:
    """What to type into Tabletop Simulator's Custom Deck window for one sheet."""

    face: str
    back: str
    width: int
    height: int
    number: int


def _scale(grid: tuple[int, int], card: tuple[int, int]) -> float:
    """Return how much cards of so many pixels must shrink for a grid of them to fit a sheet."""
    return min(1, *(_MOST_PIXELS // count / side for count, side in zip(grid, card, strict=True)))


def _grid(cards: int, card: tuple[int, int]) -> tuple[int, int]:
    """Return the columns and rows that keep the cards sharpest, with a slot for the hidden one."""
    grids = [grid for grid in product(_COLUMNS, _ROWS) if math.prod(grid) > cards]
    return min(grids, key=lambda grid: (-_scale(grid, card), math.prod(grid), grid[1]))


def _shared_out(cards: list[Face]) -> Iterator[list[Face]]:
    """Yield the cards of each sheet, on as few sheets as they take and evenly."""
    each = math.ceil(len(cards) / math.ceil(len(cards) / _MOST_CARDS))
    for start in range(0, len(cards), each):
        yield cards[start : start + each]


def _sheet(fronts: list[bytes], hidden: Image.Image, grid: tuple[int, int]) -> Image.Image:
    """Return a sheet with the fronts in rows from its top left, and `hidden` in its last slot."""
    (columns, rows), scale = grid, _scale(grid, hidden.size)
    width, height = cell = (round(hidden.width * scale), round(hidden.height * scale))
    sheet = Image.new("RGB", (columns * width, rows * height))
    scaled = {png: opened(png).resize(cell, Image.Resampling.LANCZOS) for png in set(fronts)}
    for index, png in enumerate(fronts):
        sheet.paste(scaled[png], (index % columns * width, index // columns * height))
    last_slot = (sheet.width - width, sheet.height - height)
    sheet.paste(hidden.resize(cell, Image.Resampling.LANCZOS), last_slot)
    return sheet


def instructions(words: Words, sheets: list[Sheet]) -> list[str]:
    """Return how to import the sheets. Numbers are in the digits that must be typed."""
    settings = ({key: str(value) for key, value in asdict(sheet).items()} for sheet in sheets)
    lines = [words("printing.tts.sheet", **each) for each in settings]
    return [words("printing.tts.how"), *lines] if lines else []


def tabletop_sheets(job: PrintJob) -> tuple[Folder, list[Sheet]]:
    """Return the sheets of each deck with its back, and their settings."""
    drawn = draw(job)
    folder, sheets = Folder(drawn.warnings), []
    for back, png in drawn.backs.items():
        hidden = opened(png)
        back_name = folder.add(f"back-{back.id}", hidden)
        deck = [face for face in job.cards.elements() if face.back == back]
        for number, cards in enumerate(_shared_out(deck), start=1):
            grid = _grid(len(cards), hidden.size)
            image = _sheet([drawn.fronts[face] for face in cards], hidden, grid)
            dpi = DPI * _scale(grid, hidden.size)
            name = folder.add(f"sheet-{back.id}-{number}", image, dpi=dpi)
            sheets.append(Sheet(name, back_name, *grid, len(cards)))
    add_pieces(folder, job, drawn)
    if sheets:
        folder.add_text("import.txt", [*instructions(job.words, sheets), job.stamp])
    return folder, sheets
