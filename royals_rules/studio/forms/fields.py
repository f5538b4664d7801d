"""A control for each form of value. Records, lists and steps nest to any depth."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from royals_rules.language.rules import in_language
from royals_rules.language.schema.containers import TEXT, Either, Key, ListOf, MapOf, Record
from royals_rules.language.schema.forms import Choice, Flag, Form, Whole
from royals_rules.language.schema.step_form import STEPS
from royals_rules.language.spelling import whole_number
from royals_rules.studio.forms.choices import Choices, Options, readable, verb_title
from royals_rules.studio.forms.steps import first_draft, spelt_out, written
from royals_rules.studio.forms.verb_menu import choose_verb
from royals_rules.studio.model.editing import new_id
from royals_rules.studio.widgets.inputs import (
    folded,
    labelled,
    menu,
    number_input,
    switch,
    text_input,
)
from royals_rules.studio.widgets.live import Redrawn
from royals_rules.studio.widgets.tags import button, tag, with_code
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.wording.explanations import explained

_OTHER = object()  # the option that leads to a box for typing
_LONG_TEXTS = ("text", "flavor", "description")
# Keys that most designers never need. They are folded away, unless they are in use.
_RARE_KEYS = ("where", "by", "card", "as", "face_down", "prompt", "least", "text", "verbs", "while")


@dataclass(frozen=True)
class Field:
    """One value of a form. `put` takes its new value, or None to leave it out."""

    key: Key
    form: Form  # the key's own, or that of one of its items
    record: Record  # that has the key
    label: str
    value: Any
    put: Callable[[Any], None]
    help: str = ""

    @property
    def shown(self) -> Any:
        """The value, or else the key's default."""
        is_default = self.value is None and self.form is self.key.form
        return copy.deepcopy(self.key.default) if is_default else self.value


def _typed_value(typed: str) -> int | str | None:
    number = whole_number(typed)
    return typed.strip() or None if number is None else number


def _as_text(value: Any) -> str:
    return "" if value is None else str(value)


def _blank(form: Form) -> Any:
    """Return the value that a new item or entry starts with."""
    if isinstance(form, Either):
        return _blank(form.other)
    if isinstance(form, Record):
        return {name: _blank(key.form) for name, key in form.keys.items() if key.required}
    if isinstance(form, Choice):
        return form.words[0]
    if isinstance(form, ListOf):
        return []
    return max(form.low, 1) if isinstance(form, Whole) else ""


class Fields:
    """Draws the fields of one form."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices

    def of_record(
        self,
        record: Record,
        values: dict[str, Any],
        changed: Callable[[], object],
        names: Iterable[str],
        context: str = "",
    ) -> None:
        """Draw some keys of a record. They change `values` in place, and then call `changed`."""

        def put(name: str, value: Any) -> None:
            if value is None:
                values.pop(name, None)
            else:
                values[name] = value
            changed()

        with tag("div", "fields"):
            for name in names:
                key = record.keys[name]
                label = term(f"keys_of.{context}.{name}", f"keys.{name}") or readable(name)
                help = explained(key.help, language())
                self.draw(
                    Field(key, key.form, record, label, values.get(name), partial(put, name), help)
                )

    def draw(self, field: Field) -> None:
        """Draw the control that suits a field's form."""
        form = field.form
        if form is TEXT:
            self._text(field)
        elif isinstance(form, Either):
            inner = form.mapping if isinstance(field.shown, dict) else form.other
            self.draw(replace(field, form=inner, value=field.shown))
        elif isinstance(form, Flag):
            switch(field.label, bool(field.shown), field.put, field.help)
        elif isinstance(form, Record | MapOf | ListOf):
            with tag("fieldset", "group"):
                tag("legend", text=field.label)
                self.inside(field)
        elif options := self._choices.of(field.key, form, field.record):
            self._menu(field, options)
        else:
            with labelled(field.label, field.help):
                self._box(field)

    def inside(self, field: Field) -> None:
        """Draw what a record, a mapping or a list holds."""
        form = field.form
        if isinstance(form, Record):
            values = field.shown or {}
            self._whole_record(form, values, lambda: field.put(values), field.key.name)
        elif isinstance(form, MapOf):
            _Entries(self, field, form.item)
        elif isinstance(form, ListOf):
            _Items(self, field, form.item)
        else:
            self.draw(field)

    def _text(self, field: Field) -> None:
        """A text in several languages changes only in that of the page."""
        original, spoken = field.value, language()
        by_language = original if isinstance(original, dict) else None

        def put(typed: str) -> None:
            if by_language is None:
                field.put(typed.strip() or None)
            else:
                texts = by_language | {spoken: typed.strip()}
                field.put({code: text for code, text in texts.items() if text} or None)

        shown = in_language(by_language, spoken) if by_language else _as_text(original)
        is_long = field.key.name in _LONG_TEXTS
        with labelled(field.label, field.help if is_long else "", "wide"):
            text_input(shown, put, lines=2 if is_long else 1, data_field=field.key.name)

    def _box(self, field: Field, **attributes: Any) -> None:
        def put(typed: str) -> None:
            field.put(_typed_value(typed))

        if isinstance(field.form, Whole):
            number_input(_as_text(field.shown), put, **attributes)
        else:
            text_input(_as_text(field.shown), put, **attributes)

    def _menu(self, field: Field, options: Options) -> None:
        """Draw a menu. Unless the form allows only those, one option opens a box for anything else."""
        is_optional = field.form is field.key.form and not field.key.required
        if is_optional and field.key.default is None:
            options = {None: term(f"unset.{field.key.name}", "unset.any")} | options
        if field.key.default == "everyone" and "everyone" not in options:
            options = {"everyone": term("words.any.everyone")} | options
        if not isinstance(field.form, Choice):
            options = options | {_OTHER: say("form.other")}
        state = {"value": field.shown, "is_typed": field.shown not in options}

        def put(value: Any) -> None:
            state["value"] = value
            field.put(value)

        def choose(value: Any) -> None:
            state["is_typed"] = value is _OTHER
            if value is not _OTHER:
                put(value)
            redraw_box()

        def draw_box() -> None:
            if state["is_typed"]:
                typed = _as_text(state["value"])
                text_input(
                    typed, lambda text: put(_typed_value(text)), dir="ltr", aria_label=field.label
                )
                if field.help:
                    with_code(field.help, "small")

        with labelled(field.label):
            title = field.help.replace("`", "")
            menu(options, _OTHER if state["is_typed"] else field.shown, choose, title=title)
            redraw_box = Redrawn(draw_box, "contents")
            redraw_box()

    def step(self, step: Any, put: Callable[[Any], None]) -> None:
        """Draw the keys of one step."""
        verb, keys = spelt_out(step)
        self._whole_record(verb.record, keys, lambda: put(written(verb, keys)), verb.name)

    def _whole_record(
        self, record: Record, values: dict[str, Any], changed: Callable[[], object], context: str
    ) -> None:
        """Draw all of a record's keys, with the rare ones folded away."""
        draw = partial(self.of_record, record, values, changed, context=context)
        rare = [
            name
            for name, key in record.keys.items()
            if name not in values and not key.required and self._is_rare(key, record)
        ]
        draw([name for name in record.keys if name not in rare])
        if rare:
            folded(say("form.more_options"), partial(draw, rare))

    def _is_rare(self, key: Key, record: Record) -> bool:
        has_no_choice = list(self._choices.of(key, key.form, record)) == [key.default]
        return key.name in _RARE_KEYS or has_no_choice

    def first_option(self, field: Field, form: Form) -> Any:
        """Return what a new item of a list starts as."""
        return next(iter(self._choices.of(field.key, form, field.record)), _blank(form))


class _Items:
    """A list whose items can be changed, added, moved and removed. They may be steps."""

    def __init__(self, fields: Fields, field: Field, form: Form) -> None:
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
            add = partial(choose_verb, lambda verb: self._add(first_draft(verb)))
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


class _Entries:
    """A mapping from ids, such as the params. A new entry's id is made from a name."""

    def __init__(self, fields: Fields, field: Field, form: Form) -> None:
        self._fields, self._field, self._form = fields, field, form
        self._entries: dict[str, Any] = dict(field.shown or {})
        self._new_name = ""
        self._redraw = Redrawn(self._draw)
        self._redraw()

    def _set(self, id: str, value: Any) -> None:
        self._entries[id] = _blank(self._form) if value is None else value
        self._field.put(dict(self._entries))

    def _add(self) -> None:
        self._set(new_id(self._new_name, self._entries, otherwise="new"), None)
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
