"""The controls for lists and mappings, whose members can be added and removed."""

from __future__ import annotations

import copy
import dataclasses
import itertools
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from royals_rules.language.ids import new_id
from royals_rules.language.schema.containers import Record
from royals_rules.language.schema.forms import Form
from royals_rules.language.schema.step_form import OPTION, STEPS
from royals_rules.language.schema.verb import Verb
from royals_rules.studio.forms.choices import verb_title
from royals_rules.studio.forms.field import Drawer, Field, blank
from royals_rules.studio.forms.steps import first_draft, name_given_by, spelt_out
from royals_rules.studio.forms.verb_menu import choose_verb
from royals_rules.studio.model.uses import is_taken, rename
from royals_rules.studio.widgets.inputs import labelled, text_input
from royals_rules.studio.widgets.live import Redrawn
from royals_rules.studio.widgets.tags import button, tag
from royals_rules.studio.widgets.words import say, term


def _usual_label(which: str) -> str:
    return new_id(say(f"form.usual_options.{which}"), (), otherwise=which)


@dataclass(eq=False)
class _Row:
    """One item of a list. Its controls stay with it, wherever it moves."""

    value: Any
    name: str = ""  # by which the later steps know what it chooses
    number: int = dataclasses.field(default_factory=itertools.count().__next__)


def _rows_for(values: list[Any], old: list[_Row]) -> list[_Row]:
    """Return a row for each value: an old one that has it, or else a new one."""
    rows, spare = [], list(old)
    for value in values:
        rows.append(next((row for row in spare if row.value == value), None) or _Row(value))
        spare = [row for row in spare if row is not rows[-1]]
    return rows


class Items:
    """A list whose items can be changed, added, moved and removed. They may be steps."""

    def __init__(self, fields: Drawer, field: Field, form: Form) -> None:
        self._fields, self._field, self._form = fields, field, form
        self._are_steps = field.form is STEPS
        self._redraw = Redrawn(self._draw)
        memory = self._redraw.box.memory
        self._rows = memory["rows"] = _rows_for(list(field.shown or []), memory.get("rows", []))
        self._redraw()

    def _put(self) -> None:
        items, key = [row.value for row in self._rows], self._field.key
        is_needless = not items and self._field.form is key.form and key.default is None
        self._field.put(None if is_needless and not key.required else items)

    def _set(self, row: _Row, value: Any) -> None:
        is_renamed = self._are_steps and self._rename_uses(row, value)
        row.value = value
        self._put()
        if is_renamed:
            self._redraw()

    def _rename_uses(self, row: _Row, step: Any) -> bool:
        """Have later steps follow a step's new name, unless that is none yet or is taken."""
        row.name = old = row.name or name_given_by(row.value)
        later = [each.value for each in self._rows[self._rows.index(row) + 1 :]]
        new = name_given_by(step)
        if not old or not new.isidentifier() or new == old or is_taken([row.value, *later], new):
            return False
        rename([step, *later], old, new)
        row.name = new
        return True

    def _add(self, item: Any) -> None:
        self._rows.append(_Row(item))
        self._put()
        self._redraw()

    def _add_step(self, verb: Verb) -> None:
        choices = self._fields.choices
        name = new_id(term(f"usual_names.{verb.name}"), choices.names(), otherwise="chosen")
        labels = [_usual_label("first"), _usual_label("second")]
        self._add(first_draft(verb, labels, partial(choices.to_begin_with, verb.record, name)))

    def _remove(self, row: _Row) -> None:
        self._rows.remove(row)
        self._put()
        self._redraw()

    def _move_up(self, row: _Row) -> None:
        index = self._rows.index(row)
        self._rows.insert(index - 1, self._rows.pop(index))
        self._put()
        self._redraw()

    def _buttons(self, index: int, row: _Row) -> None:
        if len(self._rows) > 1:
            up = partial(self._move_up, row) if index else None
            button(say("form.move_up"), up, "arrow_upward", "bare", data_key=f"up {row.number}")
        remove = partial(self._remove, row)
        button(
            say("form.remove"), remove, "delete_outline", "bare", data_key=f"remove {row.number}"
        )

    def _draw(self) -> None:
        for index, row in enumerate(self._rows):
            if self._are_steps:
                self._draw_step(index, row)
                continue
            label = say("form.item", list=self._field.label, number=index + 1)
            put = partial(self._set, row)
            with tag("div", "item plain", data_key=f"row {row.number}"):
                self._fields.draw(
                    replace(
                        self._field, form=self._form, label=label, value=row.value, put=put, help=""
                    )
                )
                self._buttons(index, row)
        if self._are_steps:
            button(say("form.add_step"), partial(choose_verb, self._add_step), "add", "quiet")
        else:
            first = self._fields.first_option(self._field, self._form)
            button(say("form.add"), lambda: self._add(copy.deepcopy(first)), "add", "quiet")

    def _draw_step(self, index: int, row: _Row) -> None:
        title = verb_title(spelt_out(row.value)[0])
        with tag("div", "step", role="group", aria_label=title, data_key=f"row {row.number}"):
            with tag("header"):
                tag("span", "number", say("form.number", number=index + 1))
                tag("strong", text=title)
                self._buttons(index, row)
            self._fields.step(row.value, partial(self._set, row))


class Entries:
    """A mapping from ids, such as the params. A new entry's id is made from a name."""

    def __init__(self, fields: Drawer, field: Field, form: Form) -> None:
        self._fields, self._field, self._form = fields, field, form
        self._entries: dict[str, Any] = dict(field.shown or {})
        self._redraw = Redrawn(self._draw)
        self._typed = self._redraw.box.memory  # the name of a new one
        self._redraw()

    def _set(self, id: str, value: Any) -> None:
        self._entries[id] = blank(self._form) if value is None else value
        self._field.put(dict(self._entries))

    def _add(self) -> None:
        name, form = self._typed.pop("name", "").strip(), self._form
        first = self._fields.first_option(self._field, form)
        if name and isinstance(form, Record) and "name" in form.keys:
            first["name"] = name
        self._set(new_id(name, self._entries, otherwise="new"), first)
        self._redraw()

    def _remove(self, id: str) -> None:
        del self._entries[id]
        self._field.put(dict(self._entries) or None)
        self._redraw()

    def _draw(self) -> None:
        for id, value in self._entries.items():
            put, label = partial(self._set, id), self._fields.choices.label(id, value)
            with tag("div", "item", data_key=f"entry {id}"):
                self._fields.draw(
                    replace(
                        self._field, form=self._form, label=label, value=value, put=put, help=""
                    )
                )
                button(say("form.remove"), partial(self._remove, id), "delete_outline", "bare")
        with tag("div", "adder"):
            hint = say("form.new_name")
            text_input(
                self._typed.get("name", ""),
                partial(self._typed.__setitem__, "name"),
                placeholder=hint,
                aria_label=hint,
                data_enter="next",
            )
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
            shown = self._fields.choices.label(label)
            with tag("div", "stack branch", role="group", aria_label=shown):
                with tag("div", "item"):
                    with labelled(say("form.option_name")):
                        text_input(shown, partial(self._rename, index))
                    remove = partial(self._remove, index)
                    button(say("form.remove"), remove, "delete_outline", "bare")
                put = partial(self._set_steps, index)
                self._fields.steps_with_keys(
                    replace(self._field, form=OPTION, value=steps, put=put)
                )
        button(say("form.add_option"), self._add, "add", "quiet")
