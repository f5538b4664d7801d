"""Makes a card's art ready to print, or to show on a screen."""

from __future__ import annotations

import contextlib
import hashlib
import io
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image, ImageCms, ImageOps, ImageStat

from royals_rules.language.art import read_art
from royals_rules.language.layering.access import FileAccess
from royals_rules.language.rules import Art
from royals_rules.language.variant import Variant, access_of, rules_of
from royals_rules.present.printing.sizes import POKER, Size
from royals_rules.present.printing.typesetting import compiler_of
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, VariantError, refuse

_PIXELS_PER_MM = 450 / 25.4  # more would only make the PDF larger
_WIDEST_SHAPE = 6  # the most that one side of a picture is of the other
_JPEG_QUALITY = 92
_OPAQUE = 250
_PALE = 200  # the mean grey of what shows, where white is 255
_ICON_SIZE = Size(12, 12)
_THUMBNAIL_PIXELS = 480


@dataclass(frozen=True)
class Illustration:
    """A picture as Typst gets it. Its name comes from its content, so equal pictures are equal."""

    name: str
    content: bytes = field(compare=False, repr=False)
    is_cut_out: bool = field(compare=False)  # it has a clear ground, so it is shown whole
    is_pale: bool = field(compare=False)  # and it would hardly show on a pale one


def for_templates(picture: Illustration | None) -> dict[str, object] | None:
    """Return what a template needs to know of a picture."""
    if picture is None:
        return None
    return {key: value for key, value in vars(picture).items() if key != "content"}


def _is_cut_out(image: Image.Image) -> bool:
    """Return whether a picture is see-through in a good part of it."""
    if image.mode != "RGBA":
        return False
    return sum(image.getchannel("A").histogram()[:_OPAQUE]) > 0.05 * image.width * image.height


def _described(name: str, content: bytes, image: Image.Image) -> Illustration:
    """Return the illustration of some content, which looks as `image` does."""
    if not _is_cut_out(image):
        return Illustration(name, content, is_cut_out=False, is_pale=False)
    shown = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    greys = ImageStat.Stat(image.convert("L"), shown)
    return Illustration(name, content, True, is_pale=bool(greys.count[0]) and greys.mean[0] > _PALE)


def _in_srgb(image: Image.Image) -> Image.Image:
    """Return an image in sRGB, with any clear parts. The images of cards can hold no other colours."""
    profile = image.info.pop("icc_profile", None)
    plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if profile and image.mode in ("RGB", "RGBA", "P", "CMYK"):
        # A damaged profile is passed over, as a browser does.
        with contextlib.suppress(ImageCms.PyCMSError):
            source, srgb = image if image.mode == "CMYK" else plain, ImageCms.createProfile("sRGB")
            plain = (
                ImageCms.profileToProfile(source, io.BytesIO(profile), srgb, outputMode=plain.mode)
                or plain
            )
    plain.info.clear()
    return plain


def _drawn_svg(art: Art, content: bytes, template: str = "trial.typ") -> Image.Image:
    """Return a small image of an SVG, or raise a problem if Typst cannot draw it."""
    try:
        with compiler_of(template, "null", {"art.svg": content}) as compiler:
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
    image = _in_srgb(image)
    side = min(max(image.size) * needed // min(image.size), needed * _WIDEST_SHAPE)
    image.thumbnail((side, side))
    return image


@contextlib.contextmanager
def _refusing_damage(art: Art) -> Iterator[None]:
    """Turn Pillow's errors into a problem at the place that names the picture."""
    try:
        yield
    except (OSError, SyntaxError, ValueError):
        raise refuse(art.place, "bad-art", "looks.damaged", name=art.written) from None


def illustration(art: Art, access: FileAccess, size: Size) -> Illustration:
    """Return a card's picture, or raise a problem at the place that names it."""
    content, format = read_art(art, access)
    name = f"{hashlib.sha256(content).hexdigest()}-{size.width:g}.{format}"
    if format == "svg":
        return _described(name, content, _drawn_svg(art, content))
    saved = io.BytesIO()
    with _refusing_damage(art):
        image = _plain_raster(content, size)
        image.save(saved, "JPEG" if format == "jpg" else "PNG", quality=_JPEG_QUALITY)
    return _described(name, saved.getvalue(), image)


def thumbnail(art: Art, access: FileAccess) -> Illustration:
    """Return a card's picture as a small WebP, which holds nothing else of its file."""
    content, format = read_art(art, access)
    if format == "svg":
        image = _drawn_svg(art, content, "thumbnail.typ")
    else:
        with _refusing_damage(art):
            image = _plain_raster(content, POKER)
    image.thumbnail((_THUMBNAIL_PIXELS, _THUMBNAIL_PIXELS))
    image.save(saved := io.BytesIO(), "WEBP")
    return _described(f"{hashlib.sha256(content).hexdigest()}.webp", saved.getvalue(), image)


@dataclass(frozen=True)
class Pictures:
    """The sound pictures of a variant."""

    art: dict[str, Illustration] = field(default_factory=dict)  # by the ids of their cards
    icons: dict[int, Illustration] = field(default_factory=dict)  # by their places in `icons`
    backs: dict[str, Illustration] = field(default_factory=dict)  # by section of cards


def pictures_of(
    variant: Variant,
    size: Size,
    sections: Container[str] = ("characters", "score_cards", "icons", "backs"),
    prepare: Callable[[Art, FileAccess, Size], Illustration] = illustration,
) -> tuple[Pictures, list[Problem]]:
    """Return the sound pictures of some sections of a variant, and the problems of the others."""
    rules, pictures, problems = rules_of(variant), Pictures(), []
    ready: dict[tuple[Path, Size], Illustration] = {}
    for (section, id, *_), art in rules.pictures.items():
        if section not in sections:
            continue
        key = art.path, _ICON_SIZE if section == "icons" else size
        try:
            picture = ready[key] = ready.get(key) or prepare(art, access_of(variant), key[1])
        except VariantError as error:
            problems += error.problems
            continue
        if section == "icons":
            pictures.icons[list(rules.icons).index(id)] = picture
        else:
            (pictures.backs if section == "backs" else pictures.art)[id] = picture
    return pictures, problems
