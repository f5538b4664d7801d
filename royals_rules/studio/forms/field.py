"""One value of a form."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from royals_rules.language.schema.containers import Either, Key, ListOf, Record
from royals_rules.language.schema.forms import Choice, Form, Whole
from royals_rules.studio.forms.choices import Choices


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


def blank(form: Form) -> Any:
    """Return the value that a new item or entry starts with."""
    if isinstance(form, Either):
        return blank(form.other)
    if isinstance(form, Record):
        return {name: blank(key.form) for name, key in form.keys.items() if key.required}
    if isinstance(form, Choice):
        return form.words[0]
    if isinstance(form, ListOf):
        return []
    return max(form.low, 1) if isinstance(form, Whole) else ""


class Drawer(Protocol):
    """What `members.py` needs of `Fields`, which it cannot import since `Fields` imports it."""

    choices: Choices

    def draw(self, field: Field) -> None: ...
    def steps_with_keys(self, field: Field) -> None: ...
    def step(self, step: Any, put: Callable[[Any], None]) -> None: ...
    def first_option(self, field: Field, form: Form) -> Any: ...
