"""Cards, backs and pieces as PNG files."""

from __future__ import annotations

import io
from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from royals_rules.present.printing.cards import Back, Face
from royals_rules.present.printing.layout import PrintJob, typesetting
from royals_rules.support.files import file_stem
from royals_rules.support.text import numbered

DPI = 300


@dataclass
class Folder:
    """The files of a folder by their paths in it, and warnings about them."""

    warnings: list[str]
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, stem: str, image: Image.Image, within: str = "", dpi: float = DPI) -> str:
        """Add an image under a safe name that no other has, and return its path."""
        name, saved = _file_name(within, stem, self.files), io.BytesIO()
        image.save(saved, "PNG", dpi=(dpi, dpi))
        self.files[name] = saved.getvalue()
        return name

    def add_text(self, name: str, lines: list[str]) -> None:
        """Add a text file."""
        self.files[name] = "".join(f"{line}\n" for line in lines).encode()


class Drawn(NamedTuple):
    """The PNGs of a job, as Typst made them."""

    fronts: dict[Face, bytes]
    backs: dict[Back, bytes]
    pieces: list[bytes]  # the markers, and then the board
    warnings: list[str]


def _file_name(within: str, stem: str, taken: Container[str]) -> str:
    """Return a name that is new even where a disk ignores case or the form of accents."""
    names = (f"{within}{each}.png" for each in numbered(file_stem(stem, "-"), "-"))
    return next(name for name in names if name not in taken)


def opened(png: bytes, mode: str = "RGB") -> Image.Image:
    """Return a PNG as an image."""
    return Image.open(io.BytesIO(png)).convert(mode)


def draw(job: PrintJob) -> Drawn:
    """Return an image of each different card, back and piece."""
    pages, warnings = typesetting(job, "card_images.typ", to_the_edge=True).images(DPI)
    rest = iter(pages)
    fronts = {face: next(rest) for face in job.cards}
    backs = {back: next(rest) for back in job.backs}
    return Drawn(fronts, backs, list(rest), warnings)


def add_pieces(folder: Folder, job: PrintJob, drawn: Drawn) -> None:
    """Add the markers and the score board, apart from the cards."""
    stems = [f"marker-{each.id}-{each.seat or ''}" for each in job.markers.elements()]
    for stem, png in zip(stems + ["score-board"] * job.has_board, drawn.pieces, strict=True):
        folder.add(stem, opened(png, "RGBA"), within="pieces/")


def card_images(job: PrintJob) -> Folder:
    """Return a file for each different card, and a list of how many copies each needs."""
    drawn = draw(job)
    folder, lines = Folder(drawn.warnings), []
    backs = {back: folder.add(f"back-{back.id}", opened(png)) for back, png in drawn.backs.items()}
    for face, copies in job.cards.items():
        name = folder.add(f"{face.kind}-{face.id}", opened(drawn.fronts[face]))
        lines.append("\t".join(filter(None, [name, str(copies), backs.get(face.back)])))
    add_pieces(folder, job, drawn)
    if lines:
        folder.add_text("copies.txt", lines)
    return folder
