"""The menu or the box for a value that has no parts."""

from __future__ import annotations

from functools import partial
from typing import Any

from royals_rules.language.schema.forms import Choice, Whole
from royals_rules.language.spelling import whole_number
from royals_rules.studio.forms.choices import Options, Threshold
from royals_rules.studio.forms.counters import ask_for_counter
from royals_rules.studio.forms.field import Field
from royals_rules.studio.model.editing import Editing
from royals_rules.studio.widgets.inputs import labelled, menu, number_input, text_input
from royals_rules.studio.widgets.live import Redrawn
from royals_rules.studio.widgets.tags import button, with_code
from royals_rules.studio.widgets.words import say, term

OTHER = object()  # the option that leads to a box for typing
_LONGEST_IN_A_COLUMN = 32  # characters of a menu's options
_NEVER_NUMBERS = ("where", "card")  # expressions that there is no sense in counting up
_USUAL_THRESHOLD = 2


def as_text(value: Any) -> str:
    """Return a value as a box shows it."""
    return "" if value is None else str(value)


def _typed_value(typed: str) -> int | str | None:
    number = whole_number(typed)
    return typed.strip() or None if number is None else number


def field_box(field: Field) -> None:
    """Draw a box for a number, or for any text that stands for a value."""
    is_a_number = isinstance(field.form, Whole) and field.key.name not in _NEVER_NUMBERS
    (number_input if is_a_number else text_input)(
        as_text(field.shown),
        lambda typed: field.put(_typed_value(typed)),
        shows=lambda typed: _typed_value(typed) in (field.value, field.shown),
    )


def _option_for(value: Any, options: Options) -> Any:
    """Return the option that stands for a value."""
    for option in options:
        is_begun = isinstance(option, Threshold) and as_text(value).startswith(option)
        if option == value or (is_begun and value.removeprefix(option).isdecimal()):
            return option
    return OTHER


def _with_usual_options(field: Field, options: Options) -> Options:
    is_optional = field.form is field.key.form and not field.key.required
    if is_optional and field.key.default is None:
        options = {None: term(f"unset.{field.key.name}", "unset.any")} | options
    if field.key.default == "everyone" and "everyone" not in options:
        options = {"everyone": term("words.any.everyone")} | options
    return options if isinstance(field.form, Choice) else options | {OTHER: say("form.other")}


def field_menu(field: Field, options: Options) -> None:
    """Draw a menu. Unless the form allows only those, one option opens a box for anything else."""
    options = _with_usual_options(field, options)

    def put(value: Any) -> None:
        state["value"] = value
        field.put(value)

    def choose(option: Any) -> None:
        state["chosen"] = option
        if option is not OTHER:
            put(f"{option}{_USUAL_THRESHOLD}" if isinstance(option, Threshold) else option)
        redraw_box()

    def put_threshold(typed: str) -> None:
        number = whole_number(typed)
        put(f"{state['chosen']}{typed.strip() or 0 if number is None else number}")

    def draw_box() -> None:
        written = as_text(state["value"])
        if isinstance(state["chosen"], Threshold):
            number = written.removeprefix(state["chosen"])
            number_input(number, put_threshold, aria_label=say("form.how_many"))
        elif state["chosen"] is OTHER:
            text_input(
                written, lambda text: put(_typed_value(text)), dir="ltr", aria_label=field.label
            )
            if field.help:
                with_code(field.help, "small")

    is_long = max(map(len, options.values())) > _LONGEST_IN_A_COLUMN
    with labelled(field.label, classes="double" if is_long else "") as controls:
        state = controls.memory  # so that a box stays open, though what it holds is in the menu
        if not state or state["value"] != field.shown or state["chosen"] not in options:
            state.update(value=field.shown, chosen=_option_for(field.shown, options))
        menu(options, state["chosen"], choose, title=field.help.replace("`", ""))
        redraw_box = Redrawn(draw_box, "contents")
        redraw_box()


def counter_menu(editing: Editing, field: Field, options: Options) -> None:
    """Draw a menu of counters, and a button that makes a new one."""
    is_known = field.shown in options
    usual_name = say("counter.coins" if field.key.name == "counter" else "counter.bid")
    with labelled(field.label, "" if is_known else say("counter.needed")):
        if options:
            unknown = {} if is_known else {field.shown: say("form.choose")}
            menu(unknown | options, field.shown, field.put, title=field.help.replace("`", ""))
        make = partial(ask_for_counter, editing, usual_name, field.put)
        button(say("counter.title"), make, "add", "bare" if is_known else "main")
