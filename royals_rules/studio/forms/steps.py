"""A step as a form holds it, and as a file has it. All of it comes from the verb's record."""

from __future__ import annotations

import copy
from typing import Any

import yaml

from royals_rules.language.schema.verb import PROMPT, VERBS, Verb

Keys = dict[str, Any]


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


def written(verb: Verb, keys: Keys) -> Any:
    """Return a step in its shortest spelling."""
    record = verb.record.keys
    given = {
        name: copy.deepcopy(value) for name, value in keys.items() if value != record[name].default
    }
    if verb.keys_beside:
        return {verb.name: None} | given
    if not given:
        return verb.name
    if not verb.long:
        beside = {PROMPT.name: given[PROMPT.name]} if PROMPT.name in given else {}
        return {verb.name: given.get(verb.short)} | beside
    return {verb.name: given[verb.short] if list(given) == [verb.short] else given}


def first_draft(verb: Verb) -> Any:
    """Return a new step: the verb with the keys that it needs, as its example has them."""
    _, keys = spelt_out(yaml.safe_load(verb.example))
    needed = {name: value for name, value in keys.items() if verb.record.keys[name].required}
    return written(verb, needed or ({} if verb.stands_alone else keys))
