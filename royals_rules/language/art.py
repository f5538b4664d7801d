"""Finds, checks and reads the pictures that cards name. Playing a game never needs them."""

from __future__ import annotations

import io
import os
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from royals_rules.language.layering.access import FileAccess
from royals_rules.language.rules import Art, Rules
from royals_rules.language.schema.keys import PICTURE_SUFFIXES
from royals_rules.language.spelling import suggest
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, VariantError, refuse
from royals_rules.support.text_files import read_bytes

_EMBEDDED = re.compile(r"\s*(#|data:(image/(png|jpe?g|gif|webp)|(application|font)/[\w-]+)[;,]|$)")
_STYLE_LINK = re.compile(r"""url\(\s*['"]?([^'")]*)|@import\s*['"]([^'"]*)""", re.IGNORECASE)
_SVG = "{http://www.w3.org/2000/svg}"
_SHOWN_LINK = 60  # characters


class Picture(NamedTuple):
    """The content of a sound picture, and its format: `png`, `jpg` or `svg`."""

    content: bytes
    format: str


def _refuse(art: Art, code: str, key: str, /, **parameters: object) -> VariantError:
    return refuse(art.place, code, f"looks.{key}", name=art.written, **parameters)


def _locate(art: Art, access: FileAccess) -> Path:
    """Return the file to open, which must lie in or under the folder of the file that names it."""
    home = access.locate(art.place.source.folder, art.place)
    own_folder = FileAccess(Path(os.path.realpath(home)), Path(os.path.abspath(home)))
    try:
        path = own_folder.locate(art.relative_path, art.place)
    except VariantError:
        raise _refuse(art, "outside-folder", "outside") from None
    if not os.path.lexists(path):
        folder = art.relative_path.parent
        nearby = [
            (folder / name).as_posix() for name in own_folder.names_in(folder, PICTURE_SUFFIXES)
        ]
        help = suggest(art.written, nearby, Message("looks.missing.help"))
        raise _refuse(art, "missing-file", "missing", help=help)
    return path


def _links(svg: ElementTree.Element) -> Iterator[str]:
    """Yield each address from which drawing an SVG could load something."""
    for element in svg.iter():
        tag = element.tag.rpartition("}")[2]
        for attribute, value in element.attrib.items():
            if attribute.rpartition("}")[2] in ("href", "src") and tag != "a":
                yield value
        styles = [*element.attrib.values(), *[element.text or ""] * (tag == "style")]
        for match in (match for style in styles for match in _STYLE_LINK.finditer(style)):
            yield match[1] or match[2] or ""


def _has_html_text(svg: ElementTree.Element) -> bool:
    """Return whether an SVG has content that only a browser draws, and nothing to stand in for it."""
    for parent in svg.iter():
        for element in parent.iterfind(f"{_SVG}foreignObject"):
            has_stand_in = parent.tag == f"{_SVG}switch" and element is not parent[-1]
            shows = "".join(element.itertext()).strip() or element.find(".//{*}img") is not None
            if shows and not has_stand_in:
                return True
    return False


def _check_svg(art: Art, content: bytes) -> None:
    """Refuse what is no SVG, or is not whole in itself."""
    try:
        svg = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise _refuse(art, "bad-art", "damaged") from None
    if svg.tag != f"{_SVG}svg":
        raise _refuse(art, "bad-art", "damaged")
    for link in _links(svg):
        if not _EMBEDDED.match(link):
            raise _refuse(art, "bad-art", "loads_more", link=link[:_SHOWN_LINK])
    if _has_html_text(svg):
        raise _refuse(art, "bad-art", "html_text")


def _raster_format(art: Art, content: bytes) -> str | None:
    """Return the format of a sound PNG or JPEG, or None if the content is of neither kind."""
    from PIL import Image, UnidentifiedImageError

    too_large = _refuse(art, "limit-art", "too_many_pixels", millions=limits.ART_PIXELS // 10**6)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG"))
            if image.width * image.height > limits.ART_PIXELS:
                raise too_large
            image.load()
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise _refuse(art, "bad-art", "damaged") from None
    return "png" if image.format == "PNG" else "jpg"


def read_art(art: Art, access: FileAccess) -> Picture:
    """Return a card's picture, or raise a problem at the place that names it."""
    path = _locate(art, access)
    try:
        content = read_bytes(path, art.written, limits.ART_BYTES)
    except VariantError as error:
        fault = error.problems[0]
        raise _refuse(
            art, fault.code, "unreadable", cause=fault.message, advice=fault.help
        ) from None
    return as_picture(art, content)


def as_picture(art: Art, content: bytes) -> Picture:
    """Return some content as a card's picture, or raise a problem if it is not a sound one."""
    if format := _raster_format(art, content):
        return Picture(content, format)
    _check_svg(art, content)
    return Picture(content, "svg")


def art_problems(rules: Rules, access: FileAccess, sound: set[Path]) -> Iterator[Problem]:
    """Yield what is wrong with a variant's pictures. Those in `sound` are skipped, and it grows."""
    for art in rules.pictures.values():
        if art.path not in sound:
            try:
                read_art(art, access)
                sound.add(art.path)
            except VariantError as error:
                yield from error.problems
