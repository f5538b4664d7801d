"""Elements that stay on the page while the part that holds them is drawn anew.

A redraw takes the old element wherever it asks for one of the same kind and key, and only changes
its values. So a press is never lost to a redraw. A control that now stands for something else has
another key, so the old one goes, and a press that was meant for it does nothing.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Hashable, Iterator
from contextvars import ContextVar
from typing import Any

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

# The children that each element had before the redraw under way, and has not asked for again.
_spare: ContextVar[dict[ui.element, list[ui.element]] | None] = ContextVar("spare", default=None)


class Tag(TextElement):
    """A plain HTML element."""

    def __init__(self, name: str, identity: Hashable) -> None:
        super().__init__(tag=name, text=None)  # type: ignore[arg-type]
        self.identity = identity
        self.memory: dict[str, Any] = {}  # what only the browser changes, such as a box's text
        self.drawings = 0  # whatever was set up for an earlier one is over
        self._actions: dict[str, Callable[[Any], object] | None] = {}

    def listen(
        self, event: str, action: Callable[[Any], object] | None, sends: str = "null"
    ) -> None:
        """Call `action` at each such event, with the value of the JavaScript in `sends`."""
        if event not in self._actions:
            script = f"(event) => emit({sends})"
            self.on(event, lambda arguments: self._act(event, arguments.args), js_handler=script)
        self._actions[event] = action

    def _act(self, event: str, value: Any) -> None:
        action = self._actions[event]
        if action and (event != "click" or _is_in_front(self)):
            action(value)


def open_dialogs() -> list[ui.element]:
    """Return the present page's dialogs that have not been closed, the front one last."""
    dialogs: list[ui.dialog] = ui.context.client.storage.setdefault("dialogs", [])
    dialogs[:] = [each for each in dialogs if each.value and not each.is_deleted]
    return dialogs  # type: ignore[return-value]


def _is_in_front(element: ui.element) -> bool:
    """Return whether an element is neither behind a dialog, nor in one that is closing."""
    own = next((each for each in element.ancestors() if isinstance(each, ui.dialog)), None)
    return own is next(reversed(open_dialogs()), None)


def _set_aside_children(element: ui.element, spare: dict[ui.element, list[ui.element]]) -> None:
    spare[element] = list(element.default_slot.children)
    element.default_slot.children.clear()
    element.update()


def element(name: str, identity: Hashable, fits: Callable[[Tag], bool] = lambda old: True) -> Tag:
    """Add an element with no values yet: the old one of this identity if it `fits`, or a new one."""
    slot, spare = ui.context.slot, _spare.get()
    for old in spare.get(slot.parent, ()) if spare else ():
        if isinstance(old, Tag) and old.identity == (name, identity) and fits(old):
            assert spare
            spare[slot.parent].remove(old)
            slot.children.append(old)
            _set_aside_children(old, spare)
            old.drawings += 1
            old.props.clear()
            return old
    return Tag(name, (name, identity))


@contextlib.contextmanager
def redrawing(box: Tag) -> Iterator[None]:
    """Let what is added inside take the place of all that a box holds."""
    outer = _spare.get()
    if outer is not None and box in outer:  # it has just been emptied for a redraw round it
        with box:
            yield
        return
    spare: dict[ui.element, list[ui.element]] = {}
    _set_aside_children(box, spare)
    box.drawings += 1
    token = _spare.set(spare)
    try:
        with box:
            yield
    finally:
        _spare.reset(token)
        for left_over in (each for children in spare.values() for each in children):
            box.client.remove_elements(left_over.descendants(include_self=True))
