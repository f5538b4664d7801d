"""Hides the order of cards where it would give a secret away.

A hand begins in a known order, so the place of a card that is shown would tell which others have
left it unseen. A stack keeps its order, unless cards leave its middle face down.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import TypeVar

from royals_rules.bytecode.program import Program

_Face = TypeVar("_Face", bound=str | None)


@functools.lru_cache(maxsize=64)
def _unordered(program: Program) -> set[str]:
    """Return the ids of the zones whose order is known only to those who see into them."""
    steps = (site.step for site in program.sites.values() if site.step)
    picks = (pick for step in steps if step.args.get("face_down") for pick in step.picks())
    mixed = {pick.origin.name for pick in picks if pick.how != "top" or pick.where}
    return mixed | {zone.id for zone in program.zones if zone.viewers}


def in_known_order(
    program: Program, zone: int, eyes: int, faces: Iterable[_Face]
) -> tuple[_Face, ...]:
    """Return a zone's faces from the top, or else in the rules' order, with unknown ones last."""
    its = program.zones[zone]
    if its.viewers & eyes == eyes or its.id not in _unordered(program):
        return tuple(faces)
    places: dict[str | None, int] = {kind.id: place for place, kind in enumerate(program.kinds)}
    return tuple(sorted(faces, key=lambda face: places.get(face, len(places))))
