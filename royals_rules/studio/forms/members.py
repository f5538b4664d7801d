"""The controls for lists and mappings, whose members can be added and removed."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from royals_rules.language.ids import new_id
from royals_rules.language.schema.containers import Record
from royals_rules.language.schema.forms import Form
from royals_rules.language.schema.step_form import OPTION, STEPS
from royals_rules.studio.forms.choices import readable, verb_title
from royals_rules.studio.forms.field import Drawer, Field, blank
from royals_rules.studio.forms.steps import first_draft, spelt_out
from royals_rules.studio.forms.verb_menu import choose_verb
from royals_rules.studio.widgets.inputs import labelled, text_input
from royals_rules.studio.widgets.live import Redrawn
from royals_rules.studio.widgets.tags import button, tag
from royals_rules.studio.widgets.words import say


def _usual_label(which: str) -> str:
    return new_id(say(f"form.usual_options.{which}"), (), otherwise=which)


class Items:
    """A list whose items can be changed, added, moved and removed. They may be steps."""

    def __init__(self, fields: Drawer, field: Field, form: Form) -> None:
        self._fields, self._field, self._form = fields, field, form
        self._items: list[Any] = list(field.shown or [])
        self._are_steps = field.form is STEPS
        self._redraw = Redrawn(self._draw)
        self._redraw()

    def _set(self, index: int, value: Any) -> None:
        self._items[index] = value
        self._field.put(list(self._items))

    def _rearrange(self, items: list[Any]) -> None:
        self._items, key = items, self._field.key
        is_needless = not items and self._field.form is key.form and key.default is None
        self._field.put(None if is_needless and not key.required else list(items))
        self._redraw()

    def _add(self, item: Any) -> None:
        self._rearrange([*self._items, item])

    def _remove(self, index: int) -> None:
        self._rearrange(self._items[:index] + self._items[index + 1 :])

    def _move_up(self, index: int) -> None:
        items = list(self._items)
        items.insert(index - 1, items.pop(index))
        self._rearrange(items)

    def _buttons(self, index: int) -> None:
        if len(self._items) > 1:
            up = partial(self._move_up, index) if index else None
            button(say("form.move_up"), up, "arrow_upward", "bare")
        button(say("form.remove"), partial(self._remove, index), "delete_outline", "bare")

    def _draw(self) -> None:
        for index, item in enumerate(self._items):
            put = partial(self._set, index)
            if self._are_steps:
                self._draw_step(index, item, put)
                continue
            label = say("form.item", list=self._field.label, number=index + 1)
            with tag("div", "item plain"):
                self._fields.draw(
                    replace(self._field, form=self._form, label=label, value=item, put=put, help="")
                )
                self._buttons(index)
        if self._are_steps:
            labels = [_usual_label("first"), _usual_label("second")]
            add = partial(choose_verb, lambda verb: self._add(first_draft(verb, labels)))
            button(say("form.add_step"), add, "add", "quiet")
        else:
            first = self._fields.first_option(self._field, self._form)
            button(say("form.add"), lambda: self._add(copy.deepcopy(first)), "add", "quiet")

    def _draw_step(self, index: int, step: Any, put: Callable[[Any], None]) -> None:
        title = verb_title(spelt_out(step)[0])
        with tag("div", "step", role="group", aria_label=title):
            with tag("header"):
                tag("span", "number", say("form.number", number=index + 1))
                tag("strong", text=title)
                self._buttons(index)
            self._fields.step(step, put)


class Entries:
    """A mapping from ids, such as the params. A new entry's id is made from a name."""

    def __init__(self, fields: Drawer, field: Field, form: Form) -> None:
        self._fields, self._field, self._form = fields, field, form
        self._entries: dict[str, Any] = dict(field.shown or {})
        self._new_name = ""
        self._redraw = Redrawn(self._draw)
        self._redraw()

    def _set(self, id: str, value: Any) -> None:
        self._entries[id] = blank(self._form) if value is None else value
        self._field.put(dict(self._entries))

    def _add(self) -> None:
        name, form = self._new_name.strip(), self._form
        first = self._fields.first_option(self._field, form)
        if name and isinstance(form, Record) and "name" in form.keys:
            first["name"] = name
        self._set(new_id(name, self._entries, otherwise="new"), first)
        self._new_name = ""
        self._redraw()

    def _remove(self, id: str) -> None:
        del self._entries[id]
        self._field.put(dict(self._entries) or None)
        self._redraw()

    def _name(self, typed: str) -> None:
        self._new_name = typed

    def _draw(self) -> None:
        for id, value in self._entries.items():
            put, label = partial(self._set, id), readable(id)
            with tag("div", "item"):
                self._fields.draw(
                    replace(
                        self._field, form=self._form, label=label, value=value, put=put, help=""
                    )
                )
                button(say("form.remove"), partial(self._remove, id), "delete_outline", "bare")
        with tag("div", "adder"):
            hint = say("form.new_name")
            text_input("", self._name, placeholder=hint, aria_label=hint, data_enter="next")
            button(say("form.add"), self._add, "add", "quiet")


class Labels:
    """The options that a step offers. Each can be renamed, as its label is what the card says."""

    def __init__(self, fields: Drawer, field: Field) -> None:
        self._fields, self._field = fields, field
        self._labels: list[str] = list(field.shown or {})
        self._steps: list[Any] = list((field.shown or {}).values())
        self._redraw = Redrawn(self._draw)
        self._redraw()

    def _put(self) -> None:
        self._field.put(dict(zip(self._labels, self._steps, strict=True)))

    def _rename(self, index: int, typed: str) -> None:
        others = self._labels[:index] + self._labels[index + 1 :]
        self._labels[index] = new_id(typed, others, _usual_label("another"), is_a_label=True)
        self._put()

    def _set_steps(self, index: int, steps: Any) -> None:
        self._steps[index] = steps
        self._put()

    def _add(self) -> None:
        self._labels.append(new_id("", self._labels, otherwise=_usual_label("another")))
        self._steps.append([])
        self._put()
        self._redraw()

    def _remove(self, index: int) -> None:
        del self._labels[index], self._steps[index]
        self._put()
        self._redraw()

    def _draw(self) -> None:
        for index, (label, steps) in enumerate(zip(self._labels, self._steps, strict=True)):
            with tag("div", "stack branch", role="group", aria_label=readable(label)):
                with tag("div", "item"):
                    with labelled(say("form.option_name")):
                        text_input(readable(label), partial(self._rename, index))
                    remove = partial(self._remove, index)
                    button(say("form.remove"), remove, "delete_outline", "bare")
                put = partial(self._set_steps, index)
                self._fields.steps_with_keys(
                    replace(self._field, form=OPTION, value=steps, put=put)
                )
        button(say("form.add_option"), self._add, "add", "quiet")
