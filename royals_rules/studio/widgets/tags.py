"""Plain HTML elements. Text and attributes go to the browser as data, never as markup."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from nicegui import ui

from royals_rules.studio.widgets.elements import Tag, element
from royals_rules.studio.widgets.words import said, say
from royals_rules.support.problems import Problem, VariantError
from royals_rules.wording.words import capitalised

_IDENTIFYING = ("data_key", "aria_label", "role", "href")


def tag(
    name: str,
    classes: str = "",
    text: str | None = None,
    fits: Callable[[Tag], bool] = lambda old: True,
    **attributes: Any,
) -> Tag:
    """Add an element. `aria_label` stands for `aria-label`, and an attribute of None is left out.

    In a redraw it is the old one with the same first class, `data_key` and label, if that `fits`.
    """
    identity = classes.partition(" ")[0], *map(attributes.get, _IDENTIFYING)
    made = element(name, identity, fits)
    made.set_text(text)  # type: ignore[arg-type]
    made.classes(replace=classes)
    for key, value in attributes.items():
        if value is not None:
            made.props[key.rstrip("_").replace("_", "-")] = value
    return made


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


def on_click(control: Tag, action: Callable[[], object] | None) -> Tag:
    control.listen("click", action and (lambda _: guarded(action)()))
    return control


def button(
    label: str,
    action: Callable[[], object] | None,
    symbol: str = "",
    classes: str = "",
    **attributes: Any,
) -> Tag:
    """Add a button, which is disabled if it has no action. With `bare` it shows only its symbol.

    Give it a `data_key` if its label does not tell what it acts on, and `data_repeats` if it is
    meant to be pressed again at once.
    """
    is_bare = "bare" in classes.split()
    if is_bare:
        attributes |= {"aria_label": label, "title": label}
    attributes.setdefault("data_key", label)
    control = tag("button", f"button {classes}", type="button", disabled=not action, **attributes)
    with control:
        if symbol:
            icon(symbol)
        if not is_bare:
            tag("span", text=label)
    return on_click(control, action)


def link(label: str, address: str, symbol: str = "", classes: str = "", **attributes: Any) -> None:
    with tag("a", classes, href=address, **attributes):
        if symbol:
            icon(symbol)
        tag("span", text=label)
