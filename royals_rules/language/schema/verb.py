"""The record that defines a verb, and the table of all verbs. `language/verbs/` fills it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from royals_rules.language.schema.containers import Either, Key, Record
from royals_rules.language.schema.forms import Form
from royals_rules.support.text import quote


@dataclass(frozen=True)
class Verb:
    """All that there is to a verb, but for its wording, which is in each language's catalogue."""

    name: str
    help: str
    example: str
    keys: tuple[Key, ...]
    read: Callable[..., dict[str, Any]]  # from an `Arguments` to the step's typed arguments
    emit: Callable[..., None]  # from a `Routine` and those arguments to bytecode
    short: str = ""  # the key that `verb: value` gives
    long: bool = True  # whether `verb: {key: value}` may be written
    keys_beside: bool = False  # its keys stand beside its name, as `then` does beside `if`

    @property
    def record(self) -> Record:
        return Record(quote(self.name), *self.keys)

    @property
    def form(self) -> Form:
        if not self.short:
            return self.record
        short = self.record.keys[self.short].form
        return Either(self.record, short) if self.long else short

    @property
    def stands_alone(self) -> bool:
        return not any(key.required for key in self.keys)


VERBS: dict[str, Verb] = {}


def define(verb: Verb) -> None:
    """Add a verb to the language."""
    VERBS[verb.name] = verb
