"""Makes a counter from the place that needs one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from royals_rules.language.ids import new_id
from royals_rules.language.spelling import whole_number
from royals_rules.studio.model.editing import Editing, ids_in_use
from royals_rules.studio.widgets.inputs import labelled, number_input, text_input
from royals_rules.studio.widgets.notices import dialog
from royals_rules.studio.widgets.tags import button, tag
from royals_rules.studio.widgets.words import say


def add_counter(editing: Editing, name: str, start: int | str = 0) -> str:
    """Give every player a new counter, and return its id."""
    counters = editing.wanted.setdefault("counters", {})
    id = new_id(name, {*ids_in_use(editing.variant), *counters}, otherwise="counter")
    counters[id] = {"name": name} | ({"start": start} if start else {})
    return id


def ask_for_counter(editing: Editing, usual_name: str, on_made: Callable[[str], object]) -> None:
    """Open the dialog for a new counter. `on_made` is given its id."""
    typed: dict[str, Any] = {"name": usual_name, "start": "0"}

    def make() -> None:
        number = whole_number(typed["start"] or "0")
        start = typed["start"].strip() if number is None else number
        window.close()
        on_made(add_counter(editing, typed["name"].strip() or usual_name, start))

    with dialog(say("counter.title")) as window:
        with tag("div", "body"):
            tag("p", text=say("counter.about"))
            with labelled(say("counter.name")):
                text_input(
                    usual_name,
                    lambda text: typed.update(name=text),
                    data_autofocus=True,
                    data_enter="main",
                )
            with labelled(say("counter.start")):
                number_input("0", lambda text: typed.update(start=text), data_enter="main")
        with tag("footer"):
            tag("span", "spacer")
            button(say("cancel"), window.close)
            button(say("counter.make"), make, "check", "main")
