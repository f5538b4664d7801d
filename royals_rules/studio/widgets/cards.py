"""A card on a page."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from royals_rules.present.printing.sizes import POKER
from royals_rules.studio.model.cards import DrawnCard
from royals_rules.studio.widgets.tags import on_click, tag


def card_picture(card: DrawnCard, description: str | None = None) -> None:
    alt = card.text if description is None else description
    size: dict[str, Any] = {"width": int(POKER.width), "height": int(POKER.height)}
    tag("img", "face", src=card.picture.link, alt=alt, draggable="false", **size)


@contextlib.contextmanager
def card_frame(
    action: Callable[[], object] | None, classes: str = "", **attributes: Any
) -> Iterator[None]:
    """Put what is added inside into the shape of a card, which is a button if it has an action."""
    if action:
        frame = on_click(tag("button", f"card {classes}", type="button", **attributes), action)
    else:
        frame = tag("div", f"card {classes}", title=attributes.get("title"))
    with frame:
        yield
