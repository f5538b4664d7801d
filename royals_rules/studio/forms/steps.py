"""A step as a form holds it, and as a file has it. All of it comes from the verb's record."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Sequence
from typing import Any

import yaml

from royals_rules.language.schema.containers import Key, MapOf
from royals_rules.language.schema.forms import NUMBER, ZONE, Form
from royals_rules.language.schema.step_form import OPTION, STEPS
from royals_rules.language.schema.verb import PROMPT, VERBS, Verb

Keys = dict[str, Any]
_A_COUNTER = re.compile(r"\w+\.\w+")  # in an example; the variant may not have it
_USUAL_NUMBER = 3


def spelt_out(step: Any) -> tuple[Verb, Keys]:
    """Return a step's verb, and a copy of its keys as the verb's `record` has them."""
    if isinstance(step, str):
        return VERBS[step], {}
    step = copy.deepcopy(step)
    verbs = [VERBS[name] for name in step if name in VERBS]
    verb = next((each for each in verbs if each.keys_beside), verbs[0])
    if verb.keys_beside:
        return verb, step
    value = step.pop(verb.name)
    is_long = verb.long and isinstance(value, dict)
    return verb, (value if is_long else {verb.short: value}) | step


def name_given_by(step: Any) -> str:
    """Return what a step calls the thing that it chooses, if it does."""
    verb, keys = spelt_out(step)
    naming = verb.record.keys.get("as")
    return str(keys.get("as") or naming.default or "") if naming else ""


def written(verb: Verb, keys: Keys, like: Any = None) -> Any:
    """Return a step in its shortest spelling, but with the keys that the step `like` spells out.

    Those may have comments.
    """
    record = verb.record.keys
    inner = like.get(verb.name) if isinstance(like, dict) else None
    spelt = inner if verb.long and isinstance(inner, dict) else {}
    given = {
        name: copy.deepcopy(value)
        for name, value in keys.items()
        if value != record[name].default or name in spelt
    }
    if verb.keys_beside:
        return {verb.name: None} | given
    if not given:
        return verb.name
    if not verb.long:
        beside = {PROMPT.name: given[PROMPT.name]} if PROMPT.name in given else {}
        return {verb.name: given.get(verb.short)} | beside
    return {verb.name: given[verb.short] if list(given) == [verb.short] and not spelt else given}


def holds_options(form: Form) -> bool:
    """Return whether a step's key has labels for a player to choose from, each with its steps."""
    return isinstance(form, MapOf) and form.item is OPTION


def first_draft(
    verb: Verb, labels: Sequence[str], suited: Callable[[Key, Any], Any] = lambda key, value: value
) -> Any:
    """Return a new step, with no steps inside it. The keys that it needs are as in its example.

    If it offers options, they get these `labels`. `suited` may put another value in place of each.
    """

    def drafted(form: Form, value: Any) -> Any:
        if holds_options(form):
            return {label: [] for label in labels}
        if form.is_like(NUMBER) and _A_COUNTER.fullmatch(str(value)):
            return _USUAL_NUMBER
        return [] if form is STEPS else value

    _, example = spelt_out(yaml.safe_load(verb.example))
    keys = verb.record.keys
    needed: Keys = {
        name: suited(keys[name], drafted(keys[name].form, value))
        for name, value in example.items()
        if keys[name].required or _is_needed_too(keys[name], verb)
    }
    return written(verb, needed)


def _is_needed_too(key: Key, verb: Verb) -> bool:
    """Return whether a key is one of several of which a step must have one."""
    return (key.form.is_like(ZONE) and key.default is None) or key.name == verb.times_argument
