"""Makes a card's art ready to print."""

from __future__ import annotations

import hashlib
import io
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageOps

from royals_rules.language.art import read_art
from royals_rules.language.layering.access import FileAccess
from royals_rules.language.rules import Art
from royals_rules.language.variant import Variant, access_of, rules_of
from royals_rules.present.printing.sizes import Size
from royals_rules.present.printing.typesetting import compiler_of
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, VariantError, refuse

_PIXELS_PER_MM = 450 / 25.4  # more would only make the PDF larger
_WIDEST_SHAPE = 6  # the most that one side of a picture is of the other
_JPEG_QUALITY = 92
_OPAQUE = 250


@dataclass(frozen=True)
class Illustration:
    """A picture as Typst gets it. Its name comes from its content, so equal pictures are equal."""

    name: str
    content: bytes = field(compare=False, repr=False)
    is_cut_out: bool = field(compare=False)  # it has a clear ground, so it is shown whole


def _is_cut_out(image: Image.Image) -> bool:
    """Return whether a picture is see-through in a good part of it."""
    if image.mode != "RGBA":
        return False
    return sum(image.getchannel("A").histogram()[:_OPAQUE]) > 0.05 * image.width * image.height


def _tried_svg(art: Art, content: bytes) -> Image.Image:
    """Return a small image of an SVG, or raise a problem if Typst cannot draw it."""
    try:
        with compiler_of("trial.typ", "null", {"art.svg": content}) as compiler:
            compiler.compile(format="pdf")
            image = Image.open(io.BytesIO(compiler.compile(format="png"))).convert("RGBA")
    except RuntimeError as error:
        cause = str(getattr(error, "message", error)).partition("\n")[0]
        raise refuse(
            art.place, "bad-art", "printing.cannot_draw", name=art.written, cause=cause
        ) from None
    if not image.getbbox():
        blank = Message("printing.blank")
        raise refuse(art.place, "bad-art", "printing.cannot_draw", name=art.written, cause=blank)
    return image


def _plain_raster(content: bytes, size: Size) -> Image.Image:
    """Return a PNG or JPEG upright, in RGB or RGBA, and no larger than a card needs."""
    image: Image.Image = Image.open(io.BytesIO(content))
    needed = round(size.width * _PIXELS_PER_MM)
    image.draft(None, (needed, needed))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.point(lambda level: level / 256)
    if image.mode not in ("RGB", "RGBA", "P"):
        image.info.pop("icc_profile", None)  # it describes other channels
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    side = min(max(image.size) * needed // min(image.size), needed * _WIDEST_SHAPE)
    image.thumbnail((side, side))
    return image


def illustration(art: Art, access: FileAccess, size: Size) -> Illustration:
    """Return a card's picture, or raise a problem at the place that names it."""
    content, format = read_art(art, access)
    name = f"{hashlib.sha256(content).hexdigest()}.{format}"
    if format == "svg":
        return Illustration(name, content, _is_cut_out(_tried_svg(art, content)))
    saved = io.BytesIO()
    try:
        image = _plain_raster(content, size)
        profile = image.info.get("icc_profile")
        image.save(
            saved, "JPEG" if format == "jpg" else "PNG", quality=_JPEG_QUALITY, icc_profile=profile
        )
    except (OSError, SyntaxError, ValueError):
        raise refuse(art.place, "bad-art", "looks.damaged", name=art.written) from None
    return Illustration(name, saved.getvalue(), _is_cut_out(image))


def illustrations(variant: Variant, size: Size) -> tuple[dict[str, Illustration], list[Problem]]:
    """Return the sound pictures by the ids of their cards, and the problems of the others."""
    by_path: dict[Path, Illustration] = {}
    pictures, problems = {}, []
    for id, kind in rules_of(variant).kinds.items():
        if art := kind.looks.art:
            try:
                if art.path not in by_path:
                    by_path[art.path] = illustration(art, access_of(variant), size)
                pictures[id] = by_path[art.path]
            except VariantError as error:
                problems += error.problems
    return pictures, problems
