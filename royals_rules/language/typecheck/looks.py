"""Reads how a card looks."""

from __future__ import annotations

import re

from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Art, Looks
from royals_rules.language.spelling import fold, suggest
from royals_rules.language.typecheck.declarations import text_of
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, make_problem

_CODE = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")


def _color(node: Node, problems: list[Problem]) -> str:
    """Return a colour as `#rrggbb`, or nothing if it is none."""
    from PIL import ImageColor

    word = re.sub(r"""[\s_"'-]""", "", fold(str(node.value)).lower())
    if code := _CODE.fullmatch(word):
        word = f"#{code[1] or code[2]}"
    elif word not in ImageColor.colormap:
        help = suggest(word, ImageColor.colormap, Message("looks.bad_color.help"))
        problems.append(
            make_problem(
                node.place, "unknown-value", "looks.bad_color", help=help, color=node.value
            )
        )
        return ""
    return "#" + bytes(ImageColor.getrgb(word)).hex()


def _art(node: Node) -> Art:
    return Art(str(node.value).strip(), node.place)


def pictures_in(mapping: Node) -> dict[str, Art]:
    """Return the pictures of `icons` or `backs`."""
    return {id: _art(node) for id, node in mapping.entries().items() if not node.faulty}


def looks_of(given: dict[str, Node], problems: list[Problem]) -> Looks:
    """Return the looks that a card's keys give it."""
    art = given.get("art")
    return Looks(
        art=_art(art) if art else None,
        color=_color(given["color"], problems) if "color" in given else "",
        flavor=text_of(given.get("flavor")),
        description=text_of(given.get("description")),
    )
