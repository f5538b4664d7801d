"""Plain HTML elements. Text and attributes go to the browser as data, never as markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from royals_rules.studio.widgets.words import said, say
from royals_rules.support.problems import Problem, VariantError
from royals_rules.wording.words import capitalised


def tag(name: str, classes: str = "", text: str | None = None, **attributes: Any) -> ui.element:
    """Add an element. `aria_label` stands for `aria-label`, and an attribute of None is left out."""
    element = ui.element(name) if text is None else TextElement(tag=name, text=text)
    element.classes(classes)
    for key, value in attributes.items():
        if value is not None:
            element.props[key.rstrip("_").replace("_", "-")] = value
    return element


def icon(name: str) -> None:
    tag("i", "material-icons", name, aria_hidden="true")


def with_code(text: str, name: str = "span", classes: str = "") -> None:
    """Add a sentence, in which what stands in backticks is set as code."""
    with tag(name, classes):
        for index, part in enumerate(text.split("`")):
            if part:
                tag("code" if index % 2 else "span", text=part)


def bullets(sentences: Iterable[object]) -> None:
    with tag("ul"):
        for sentence in sentences:
            with_code(said(sentence), "li")


def problem_text(problem: Problem) -> str:
    """Return a problem's cause and its help, as one line of plain text."""
    cause, help = capitalised(said(problem.message)), said(problem.help)
    return say("problem_line", cause=cause, help=help).replace("`", "")


def notify(text: str, is_bad: bool = False) -> None:
    ui.notify(text, position="bottom", multi_line=True, classes="toast bad" if is_bad else "toast")


def guarded(action: Callable[..., object]) -> Callable[..., None]:
    """Return the action, made to show what is wrong with its input instead of raising it."""

    def run(*arguments: Any) -> None:
        client = ui.context.client
        try:
            action(*arguments)
        except VariantError as error:
            with client:
                notify(problem_text(error.problems[0]), is_bad=True)

    return run


def on_click(element: ui.element, action: Callable[[], object]) -> ui.element:
    return element.on("click", lambda: guarded(action)(), args=[])


def button(
    label: str,
    action: Callable[[], object] | None,
    symbol: str = "",
    classes: str = "",
    **attributes: Any,
) -> ui.element:
    """Add a button, which is disabled if it has no action. With `bare` it shows only its symbol."""
    is_bare = "bare" in classes.split()
    if is_bare:
        attributes |= {"aria_label": label, "title": label}
    attributes.setdefault("data_key", label)
    element = tag("button", f"button {classes}", type="button", disabled=not action, **attributes)
    with element:
        if symbol:
            icon(symbol)
        if not is_bare:
            tag("span", text=label)
    return on_click(element, action) if action else element


def link(label: str, address: str, symbol: str = "", classes: str = "", **attributes: Any) -> None:
    with tag("a", classes, href=address, **attributes):
        if symbol:
            icon(symbol)
        tag("span", text=label)
