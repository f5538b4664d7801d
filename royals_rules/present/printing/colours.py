"""The colours of cards and markers, and of type that can be read on them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

# All dark enough for white type, in colour and in grey.
_CHARACTERS = (
    "#37474f",
    "#1f4e96",
    "#1c6b4a",
    "#9c2a5c",
    "#3d3d47",
    "#5b2c8f",
    "#9a4a08",
    "#0f6674",
)
# For a kind whose usual colour another has. Each is unlike those before it.
_SPARE = (
    *("#e8a013", "#c62828", "#4aa3df", "#7cb342", "#e87ea1", "#1c6b4a", "#ef6c00", "#5b2c8f"),
    *("#26c6b0", "#6d4c41", "#f2dc4b", "#b39ddb", "#1f4e96", "#9c2a5c", "#827717", "#b0bec5"),
)
_METALS = ("#455a64", "#9a4f22", "#566573", "#8f6a00", "#1c6b4a", "#5b2c8f")
_COSTLY = "#7d1620"
REFERENCE = "#2f4b7c"
BACKS = {"character": "#4b2673", "score": "#0f5257", "reference": REFERENCE}
_READABLE = 4.5  # the contrast that WCAG asks of small type
_WHITE, _BLACK = "#ffffff", "#000000"


class Scheme(NamedTuple):
    """The colours of one card, each as `#rrggbb`."""

    main: str
    ink: str  # for type on `main`
    tint: str  # a pale ground
    deep: str  # for type and lines on `tint` or on white


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(first: str, second: str) -> float:
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _mixed(colour: str, other: str, share: float) -> str:
    """Return a colour with a share of another in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(int(own + (added - own) * share) for own, added in pairs).hex()


def scheme(main: str) -> Scheme:
    """Return the colours that go with any main one."""
    tint, deep = _mixed(main, _WHITE, 0.88), main
    while _contrast(deep, tint) < _READABLE:
        deep = _mixed(deep, _BLACK, 0.06)
    return Scheme(main, _WHITE if _contrast(main, _WHITE) >= _READABLE else _BLACK, tint, deep)


def character_colour(number: int) -> str:
    """Return the usual colour for a priority, or for a seat."""
    return _CHARACTERS[number % len(_CHARACTERS)]


def score_colour(value: int) -> str:
    """Return the usual colour for a score card's value."""
    return _COSTLY if value < 0 else _METALS[value % len(_METALS)]


def spare_colour(used: Sequence[str]) -> str:
    """Return a colour that the fewest kinds have."""
    return min(_SPARE, key=used.count)
