"""The browser's own form controls, which work by keyboard, by touch and right to left."""

from __future__ import annotations

import contextlib
import string
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from nicegui import ui

from royals_rules.language.spelling import whole_number
from royals_rules.studio.widgets.tags import guarded, icon, tag, with_code
from royals_rules.studio.widgets.words import language, say
from royals_rules.support.catalogue import template

T = TypeVar("T")
_CONTROLS = ("input", "select", "textarea")
_LONGEST_TEXT = 2_000


def _listen(element: ui.element, event: str, what: str, action: Callable[[Any], object]) -> None:
    """Call `action` with a property of the element at each such event."""
    send = f"(event) => emit(event.target.{what})"
    element.on(event, lambda arguments: guarded(action)(arguments.args), js_handler=send)


@contextlib.contextmanager
def labelled(label: str, help: str = "", classes: str = "") -> Iterator[None]:
    """Put a label above the controls inside, and some help under them."""
    with tag("div", f"field {classes}"):
        caption = tag("label", text=label)
        with tag("div", "controls") as controls:
            yield
        if help:
            with_code(help, "small")
    inside = (each for each in controls.descendants() if each.tag in _CONTROLS)
    if first := next(inside, None):
        caption.props["for"] = first.html_id


def text_input(
    value: str, on_input: Callable[[str], object], lines: int = 1, **attributes: Any
) -> ui.element:
    """Add a box for text. The page never writes to it again, so no key is lost."""
    attributes = {"dir": "auto", "autocomplete": "off", "maxlength": _LONGEST_TEXT, **attributes}
    if lines > 1:
        element = tag("textarea", defaultValue=value, rows=lines, **attributes)
    else:
        element = tag("input", defaultValue=value, **attributes)
    _listen(element, "input", "value", lambda typed: on_input(str(typed)[:_LONGEST_TEXT]))
    return element


def number_input(value: str, on_input: Callable[[str], object], **attributes: Any) -> None:
    """Add a box for a number or an expression, with buttons that count up and down."""

    def step(label: str, symbol: str, by: int) -> None:
        names = {"aria_label": label, "title": label}
        with tag("button", "button bare", type="button", tabindex=-1, data_step=by, **names):
            icon(symbol)

    digits = template(language(), "digits")
    if whole_number(value) is not None:
        value = value.translate(str.maketrans(string.digits, digits))
    with tag("div", "stepper", dir="ltr", data_digits=digits):
        step(say("form.less"), "remove", -1)
        text_input(value, on_input, dir="ltr", spellcheck=False, **attributes)
        step(say("form.more"), "add", 1)


def menu(
    options: Mapping[T, str], chosen: T, on_choice: Callable[[T], object], **attributes: Any
) -> None:
    """Add a menu. The browser sends back only a position, so it cannot make up a choice."""
    values = list(options)

    def choose(position: object) -> None:
        if isinstance(position, int) and 0 <= position < len(values):
            on_choice(values[position])

    with tag("select", **attributes) as element:
        for value, label in options.items():
            tag("option", text=label, selected=value == chosen)
    _listen(element, "change", "selectedIndex", choose)


def switch(
    label: str, is_on: bool, on_change: Callable[[bool], object], help: str = "", **attributes: Any
) -> None:
    with tag("label", "switch"):
        box = tag("input", type="checkbox", role="switch", checked=is_on, **attributes)
        with tag("span"):
            tag("bdi", text=label)
            if help:
                with_code(help, "small")
    _listen(box, "change", "checked", lambda checked: on_change(bool(checked)))


def folded(
    title: str, draw: Callable[[], object], is_open: bool = False, classes: str = ""
) -> None:
    """Add a part that opens on a click. It is not drawn before then, which keeps the page light."""
    with tag("details", classes, open=is_open) as details:
        tag("summary", text=title)
        inside = tag("div", "stack")

    def fill() -> None:
        if not inside.default_slot.children:
            with inside:
                draw()

    details.on("toggle", fill, args=[])
    if is_open:
        fill()
