"""Keeps a page in step with the model, by asking it. So no thread ever touches a page."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from nicegui import ui

from royals_rules.studio.widgets.elements import Tag, redrawing
from royals_rules.studio.widgets.tags import tag

T = TypeVar("T")
SECONDS_BETWEEN_TICKS = 0.05


@dataclass(eq=False)
class _Watch:
    owner: ui.element  # the watch ends when this is deleted, or drawn anew
    drawing: int
    read: Callable[[], Any]
    react: Callable[[Any], object]
    last: Any


def _drawing_of(owner: ui.element) -> int:
    return owner.drawings if isinstance(owner, Tag) else 0


class _Watches:
    """All the watches of one page."""

    def __init__(self) -> None:
        self.all: list[_Watch] = []

    def tick(self) -> None:
        if not ui.context.client.has_socket_connection:
            return  # the browser has left the page, though it may come back
        for watch in list(self.all):
            if watch.owner.is_deleted or _drawing_of(watch.owner) != watch.drawing:
                self.all.remove(watch)
            elif (value := watch.read()) != watch.last:
                watch.last = value
                watch.react(value)


def start_watching() -> None:
    """Begin the present page's ticks."""
    watches = ui.context.client.storage["watches"] = _Watches()
    ui.timer(SECONDS_BETWEEN_TICKS, watches.tick)


def watch(read: Callable[[], T], react: Callable[[T], object]) -> T:
    """Call `react` whenever what `read` returns has changed. Return what that is now."""
    value = read()
    watches: _Watches = ui.context.client.storage["watches"]
    owner = ui.context.slot.parent
    watches.all.append(_Watch(owner, _drawing_of(owner), read, react, value))
    return value


def each_tick(work: Callable[[], object]) -> None:
    """Call something now, and then at each tick."""
    watch(work, lambda _: None)


def live(
    read: Callable[[], T], draw: Callable[[T], object], classes: str = "stack", **attributes: Any
) -> Tag:
    """Add a part that is drawn anew whenever what `read` returns has changed."""
    box = tag("div", classes, **attributes)

    def redraw(value: T) -> None:
        # The inner element owns any watches that `draw` adds, so that they end with it.
        with redrawing(inner):
            draw(value)
        # Not by CSS: WebKit does not notice when `:has(:empty)` stops being true.
        box.classes(**{"remove" if inner.default_slot.children else "add": "unfilled"})

    with box:
        inner = tag("div", "contents")
        redraw(watch(read, redraw))
    return box


class Redrawn:
    """A part that is drawn anew when it says so itself."""

    def __init__(self, draw: Callable[[], object], classes: str = "stack") -> None:
        self.box, self._draw = tag("div", classes), draw

    def __call__(self) -> None:
        with redrawing(self.box):
            self._draw()
