"""The browser's own form controls, which work by keyboard, by touch and right to left."""

from __future__ import annotations

import contextlib
import string
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from nicegui import events, ui

from royals_rules.language.spelling import fold, whole_number
from royals_rules.studio.widgets.elements import Tag
from royals_rules.studio.widgets.tags import (
    button,
    guarded,
    icon,
    notify,
    problem_text,
    tag,
    with_code,
)
from royals_rules.studio.widgets.words import language, say
from royals_rules.support.catalogue import template
from royals_rules.support.problems import VariantError

T = TypeVar("T")
_CONTROLS = ("input", "select", "textarea")
_LONGEST_TEXT = 2_000


def _control(
    name: str,
    value: object,
    event: str,
    read: str,
    action: Callable[[Any], object],
    shows: Callable[[Any], bool] | None = None,
    **attributes: Any,
) -> Tag:
    """Add a control that begins with a value, and gives `action` its property `read` at each event.

    The page never writes to it again, so no key is lost. It stays through a redraw for as long as it
    `shows` the value.
    """
    is_right = shows or (lambda shown: shown == value)
    control = tag(name, fits=lambda old: is_right(old.memory["shown"]), **attributes)
    control.memory.setdefault("shown", value)

    def take(now: Any) -> None:
        control.memory["shown"] = now
        guarded(action)(now)

    control.listen(event, take, f"event.target.{read}")
    return control


@contextlib.contextmanager
def labelled(label: str, help: str = "", classes: str = "") -> Iterator[Tag]:
    """Put a label above the controls inside, and some help under them."""
    with tag("div", f"field {classes}", data_key=f"field {label}"):
        caption = tag("label", text=label)
        with tag("div", "controls") as controls:
            yield controls
        if help:
            with_code(help, "small")
    inside = (each for each in controls.descendants() if each.tag in _CONTROLS)
    if first := next(inside, None):
        caption.props["for"] = first.html_id


def text_input(
    value: str, on_input: Callable[[str], object], lines: int = 1, **attributes: Any
) -> Tag:
    """Add a box for text. `shows` may say whether what has been typed stands for `value`."""
    attributes = {"dir": "auto", "autocomplete": "off", "maxlength": _LONGEST_TEXT, **attributes}
    attributes.setdefault("shows", lambda typed: fold(str(typed)) == fold(value))
    return _control(
        "textarea" if lines > 1 else "input",
        value,
        "input",
        "value",
        lambda typed: on_input(str(typed)[:_LONGEST_TEXT]),
        defaultValue=value,
        rows=lines if lines > 1 else None,
        **attributes,
    )


def number_input(value: str, on_input: Callable[[str], object], **attributes: Any) -> None:
    """Add a box for a number or an expression, with buttons that count up and down."""

    def step(label: str, symbol: str, by: int) -> None:
        names: dict[str, Any] = {"aria_label": label, "title": label}
        with tag(
            "button",
            "button bare",
            type="button",
            tabindex=-1,
            data_step=by,
            data_repeats=True,
            **names,
        ):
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
    """Add a menu. The browser sends back only a label, so it cannot make up a choice."""
    values: dict[str, T] = {}
    for value, label in options.items():
        while label in values:
            label += " "
        values[label] = value
    shown = next((label for label, value in values.items() if value == chosen), None)

    def choose(label: object) -> None:
        if isinstance(label, str) and label in values:
            on_choice(values[label])

    with _control("select", shown, "change", "value", choose, **attributes):
        for label in values:
            tag("option", text=label, value=label, selected=label == shown, data_key=label)


def switch(
    label: str, is_on: bool, on_change: Callable[[bool], object], help: str = "", **attributes: Any
) -> None:
    attributes |= {"type": "checkbox", "role": "switch", "checked": is_on}
    with tag("label", "switch", data_key=label):
        _control(
            "input", is_on, "change", "checked", lambda now: on_change(bool(now)), **attributes
        )
        with tag("span"):
            tag("bdi", text=label)
            if help:
                with_code(help, "small")


def folded(
    title: str, draw: Callable[[], object], is_open: bool = False, classes: str = ""
) -> None:
    """Add a part that opens on a click. It is not drawn before then, which keeps the page light."""
    with tag("details", classes, data_key=title) as details:
        details.props["open"] = details.memory.setdefault("is_open", is_open)
        tag("summary", text=title)
        inside = tag("div", "stack")

    def follow(is_open_now: object) -> None:
        details.memory["is_open"] = bool(is_open_now)
        if is_open_now and not inside.default_slot.children:
            with inside:
                draw()

    details.listen("toggle", follow, "event.target.open")
    follow(details.memory["is_open"])


def upload_button(
    label: str,
    suffixes: Iterable[str],
    most_bytes: int,
    on_file: Callable[[str, bytes], Awaitable[object]],
    refusal: str,
) -> None:
    """Add a button that gives `on_file` the name and the content of a file that the user chooses."""

    async def take(upload: events.UploadEventArguments) -> None:
        try:
            await on_file(upload.file.name, await upload.file.read())
        except VariantError as error:
            notify(problem_text(error.problems[0]), is_bad=True)
        if not chooser.is_deleted:
            chooser.reset()

    chooser = ui.upload(
        auto_upload=True,
        max_file_size=most_bytes,
        on_upload=take,
        on_rejected=lambda: notify(refusal, is_bad=True),
    )
    chooser.props("no-thumbnails")
    chooser.props["accept"] = ",".join(suffixes)
    button(label, lambda: None, "upload", data_upload=chooser.html_id)
