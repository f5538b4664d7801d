"""A control for each form of value. Records, lists and steps nest to any depth."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from royals_rules.language.rules import in_language
from royals_rules.language.schema.containers import TEXT, Either, Key, ListOf, MapOf, Record
from royals_rules.language.schema.forms import Choice, Flag, Form
from royals_rules.language.schema.keys import FULL_SETS, MAJORITY, MEASURE
from royals_rules.language.schema.step_form import STEPS, StepsOrRecord
from royals_rules.studio.forms.choices import COUNTER_KEYS, Choices, Options, readable
from royals_rules.studio.forms.field import Field, blank
from royals_rules.studio.forms.members import Entries, Items, Labels
from royals_rules.studio.forms.menus import OTHER, as_text, counter_menu, field_box, field_menu
from royals_rules.studio.forms.steps import holds_options, spelt_out, written
from royals_rules.studio.model.editing import Editing
from royals_rules.studio.widgets.inputs import (
    folded,
    labelled,
    menu,
    switch,
    text_input,
)
from royals_rules.studio.widgets.live import Redrawn
from royals_rules.studio.widgets.tags import tag
from royals_rules.studio.widgets.words import language, say, term
from royals_rules.wording.explanations import explained

_LONG_TEXTS = ("text", "turn_text", "flavor", "description")
# Keys that most designers never need. They are folded away, unless they are in use.
_RARE_KEYS = (
    "where",
    "by",
    "card",
    "as",
    "face_down",
    "prompt",
    "least",
    "text",
    "verbs",
    "while",
    "on",
    "with",
    "cards",
)


class Fields:
    """Draws the fields of one form."""

    def __init__(self, editing: Editing, choices: Choices) -> None:
        self._editing, self.choices = editing, choices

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
        elif isinstance(form, StepsOrRecord):
            with tag("fieldset", "group"):
                tag("legend", text=field.label)
                self.steps_with_keys(field)
        elif (
            isinstance(form, Either)
            and isinstance(form.mapping, Record)
            and isinstance(form.other, Choice)
        ):
            self._word_or_record(field, form.other, form.mapping)
        elif isinstance(form, Either) and form.mapping is FULL_SETS:
            self._sets(field, form)
        elif isinstance(form, Either):
            inner = form.mapping if isinstance(field.shown, dict) else form.other
            self.draw(replace(field, form=inner, value=field.shown))
        elif isinstance(form, Flag):
            switch(field.label, bool(field.shown), field.put, field.help)
        elif holds_options(form):
            with tag("div", "wide"):
                Labels(self, field)
        elif isinstance(form, Record | MapOf | ListOf):
            with tag("fieldset", "group"):
                tag("legend", text=field.label)
                if about := term(f"about_keys.{field.key.name}"):
                    tag("small", text=about)
                self.inside(field)
        elif field.key.name in COUNTER_KEYS:
            counter_menu(self._editing, field, self.choices.of(field.key, form, field.record))
        elif options := self.choices.of(field.key, form, field.record):
            field_menu(field, options)
        else:
            with labelled(field.label, field.help):
                field_box(field)

    def inside(self, field: Field) -> None:
        """Draw what a record, a mapping or a list holds."""
        form = field.form
        if isinstance(form, Record):
            values = field.shown or {}
            self._whole_record(form, values, lambda: field.put(values), field.key.name)
        elif isinstance(form, MapOf):
            Entries(self, field, form.item)
        elif isinstance(form, ListOf):
            Items(self, field, form.item)
        else:
            self.draw(field)

    def steps_with_keys(self, field: Field) -> None:
        """Draw a list of steps, with the other keys of its record folded away unless they are in use."""
        assert isinstance(field.form, StepsOrRecord)
        record = field.form.mapping
        values = dict(field.value) if isinstance(field.value, dict) else {"do": field.value or []}

        def changed() -> None:
            is_a_record = len(values) > 1 or isinstance(
                field.value, dict
            )  # its lines may have comments
            field.put(dict(values) if is_a_record else values["do"])

        def put_steps(steps: Any) -> None:
            values["do"] = steps or []
            changed()

        Items(self, replace(field, form=STEPS, value=values["do"], put=put_steps), STEPS)
        others = partial(
            self.of_record,
            record,
            values,
            changed,
            [name for name in record.keys if name != "do"],
            "option",
        )
        folded(say("form.more_options"), others, is_open=len(values) > 1)

    def _either(
        self, field: Field, options: Options, chosen: Any, draw: Callable[[Any, Any], None]
    ) -> None:
        """Draw a menu of the shapes that a value may have, and then `draw` the one that is chosen.

        It gets the option, and the value that it last had.
        """
        state, values = {"chosen": chosen}, {chosen: field.shown}

        def choose(option: Any) -> None:
            state["chosen"] = option
            field.put(values.get(option, option if isinstance(option, str) else None))
            redraw()

        with tag("fieldset", "group"):
            tag("legend", text=field.label)
            menu(options, chosen, choose, aria_label=field.label, data_key=field.key.name)
            redraw = Redrawn(lambda: draw(state["chosen"], values.get(state["chosen"])))
            redraw()

    def _word_or_record(self, field: Field, words: Choice, record: Record) -> None:
        """Draw a key such as `market`, which is a word such as `none`, or else has keys."""

        def draw(option: Any, value: Any) -> None:
            if option is OTHER:
                self.inside(replace(field, form=record, value=value or {}))

        options = self.choices.of(field.key, words, field.record) | {OTHER: say("form.as_below")}
        self._either(field, options, field.shown if isinstance(field.shown, str) else OTHER, draw)

    def _sets(self, field: Field, form: Either) -> None:
        """Draw what copies score together, by their number or for each full set."""

        def draw(shape: Any, value: Any) -> None:
            self.inside(replace(field, form=shape, value=value))

        options = {form.other: say("form.by_number"), form.mapping: say("form.full_sets")}
        self._either(
            field, options, form.mapping if isinstance(field.shown, dict) else form.other, draw
        )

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

        shown = in_language(by_language, spoken) if by_language else as_text(original)
        is_long = field.key.name in _LONG_TEXTS
        with labelled(field.label, field.help if is_long else "", "wide"):
            is_first = field.key.name == "name"  # in a dialog, typing goes there at once
            text_input(shown, put, lines=2 if is_long else 1, data_autofocus=is_first or None)

    def step(self, step: Any, put: Callable[[Any], None]) -> None:
        """Draw the keys of one step."""
        verb, keys = spelt_out(step)
        self._whole_record(
            verb.record, keys, lambda: put(written(verb, keys, like=step)), verb.name
        )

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
        has_no_choice = list(self.choices.of(key, key.form, record)) == [key.default]
        is_of_a_call = "action" in record.keys and key.name in ("then", "else")
        return key.name in _RARE_KEYS or is_of_a_call or has_no_choice

    def first_option(self, field: Field, form: Form) -> Any:
        """Return what a new item of a list starts as."""
        if form is MAJORITY:
            return {"of": "count(me.pile)", "points": [3]}
        if form is MEASURE:
            return {"value": "me.score"}
        return next(iter(self.choices.of(field.key, form, field.record)), blank(form))
