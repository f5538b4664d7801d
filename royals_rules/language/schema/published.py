"""The JSON Schema that editors use.

`json_schema.py` checks values that a form has already read. This one sees a file as it is written,
so it allows every spelling that a form reads. It says "one of these" with `anyOf`, since editors
offer no values from behind an `if`.
"""

import json

from royals_rules.language.schema.containers import Either, ListOf, MapOf, Record
from royals_rules.language.schema.forms import (
    ID,
    ID_PATTERN,
    Choice,
    Flag,
    Form,
    Formula,
    Id,
    OpenChoice,
    Schema,
    Whole,
)
from royals_rules.language.schema.keys import CHANGES, FORMAT, VARIANT
from royals_rules.language.schema.step_form import STEPS, StepsOrRecord
from royals_rules.language.schema.verb import PROMPT, VERBS
from royals_rules.language.spelling import INVISIBLE

SCHEMA_KEY = "$schema"  # how a JSON file names its schema; it is no part of the rules

_MARKS = "".join(f"\\u{ord(mark):04x}" for mark in INVISIBLE)
# Reading drops these, so whatever has one is left for `validate` to judge.
_PADDED = rf"[{_MARKS}]|^\s|\s$"
_UNPADDED_KEYS = {"type": "object", "propertyNames": {"not": {"pattern": _PADDED}}}
_ID = f"{ID_PATTERN}|{_PADDED}"
_STEPS = {"$ref": "#/$defs/steps"}
_DIGIT_ZEROS = (0x30, 0x660, 0x6F0)  # ASCII, Arabic and Persian
_FLAG_WORDS = ("true", "false", "yes", "no", "on", "off")


def _digit(low: int = 0, high: int = 9) -> str:
    """Return the pattern of one digit from `low` to `high`, in any script."""
    return "[" + "".join(f"{chr(zero + low)}-{chr(zero + high)}" for zero in _DIGIT_ZEROS) + "]"


def _spelt(pattern: str, wanted: str) -> Schema:
    """Return the schema of the texts that fit a pattern. An editor shows `wanted` for others."""
    return {"type": "string", "pattern": pattern, "patternErrorMessage": f"Write {wanted}."}


def _any_of(*schemas: Schema) -> Schema:
    """Return the schema of what any of these allows. A later list or mapping wins.

    What is asked of a list or a mapping stands beside the `anyOf`, as it binds nothing else. An
    editor then names the fault inside it, and not the failure to be one of the other things.
    """
    beside: Schema = {}
    branches: list[Schema] = []
    for schema in schemas:
        if "anyOf" in schema:
            own, rest = schema["anyOf"], _without(schema, "anyOf")
        elif schema.get("type") in ("object", "array"):
            own, rest = [{"type": schema["type"]}], _without(schema, "type")
        else:
            own, rest = [schema], {}
        beside |= rest
        branches += [branch for branch in own if branch not in branches]
    return {"anyOf": branches, **beside}


def _without(schema: Schema, keyword: str) -> Schema:
    return {key: value for key, value in schema.items() if key != keyword}


def _whole(form: Whole) -> Schema:
    """Return the schema of a whole number, which may be quoted or in other digits."""
    zero, number = _digit(0, 0), form.schema(partial=False)
    if form.low >= 0 and form.high <= 9:
        digits, wanted = rf"\+?{zero}*{_digit(form.low, form.high)}", f"{form.low} to {form.high}"
    else:
        digits, wanted = rf"[-+\u2212]?{_digit()}+", form.wanted
    return _any_of(number, _spelt(rf"^{digits}([.\u066b]{zero}+)?$|{_PADDED}", wanted))


def _flag(form: Flag) -> Schema:
    """Return the schema of true or false, which may be a word in any case."""
    words = ("".join(f"[{letter}{letter.upper()}]" for letter in word) for word in _FLAG_WORDS)
    return _any_of({"enum": [True, False]}, _spelt(f"^({'|'.join(words)})$|{_PADDED}", form.wanted))


def _mapping(properties: dict[str, Schema], required: list[str]) -> Schema:
    """Return the schema of a mapping with only these keys."""
    schema = {
        "type": "object",
        "properties": properties,
        "patternProperties": {_PADDED: {}},
        "additionalProperties": False,
    }
    return schema | ({"if": _UNPADDED_KEYS, "then": {"required": required}} if required else {})


def _removable(schema: Schema, partial: bool) -> Schema:
    """Return a schema that, in a partial layer, also allows the `null` that removes a key."""
    return _any_of(schema, {"type": "null"}) if partial else schema


def _record(form: Record, partial: bool) -> Schema:
    """Return the schema of a record. In a partial layer, its keys may be left out or removed."""
    properties = {
        name: {"description": key.help}
        | ({} if key.default is None else {"default": key.default})
        | _removable(_schema_of(key.form, partial), partial)
        for name, key in form.keys.items()
    }
    required = [name for name, key in form.keys.items() if key.required and not partial]
    return _mapping(properties, required)


def _schema_of(form: Form, partial: bool) -> Schema:
    """Return the schema of all that a form reads."""
    if form is STEPS:
        return _STEPS
    match form:
        case StepsOrRecord():
            return {"anyOf": [_STEPS, _record(form.mapping, partial)]}
        case Either():
            return _any_of(_schema_of(form.other, partial), _schema_of(form.mapping, partial))
        case ListOf():
            item = _schema_of(form.item, partial=False)
            return _any_of(item, {"type": "array", "items": item})
        case MapOf():
            item = _removable(_schema_of(form.item, partial), partial)
            id = _without(_spelt(_ID, ID.wanted), "type")  # to an editor, `true:` is no string
            names = {"propertyNames": id} if form.keys == "id" else {}
            return {"type": "object", **names, "additionalProperties": item}
        case Record() if "$ref" not in form.schema(partial):
            return _record(form, partial)
        case Whole() if not isinstance(form, Formula):
            return _whole(form)
        case Flag():
            return _flag(form)
        case OpenChoice():
            return _any_of({"enum": list(form.words)}, _spelt(_ID, form.wanted))
        case Choice():
            return _any_of(form.schema(partial), _spelt(_PADDED, form.wanted))
        case Id():
            return _any_of(_spelt(_ID, form.wanted), {"type": "boolean"})
    return form.schema(partial)


def _step_keys() -> Schema:
    """Return the schema of a step that is a mapping: one verb, and any keys that go beside it."""
    values = {
        name: {"description": verb.help}
        | _schema_of(verb.record.keys[name].form if verb.keys_beside else verb.form, partial=False)
        for name, verb in VERBS.items()
    }
    prompt = {"description": PROMPT.help, **_schema_of(PROMPT.form, partial=False)}
    schema = _mapping(values, []) | {"minProperties": 1, "maxProperties": 1}
    for name, verb in VERBS.items():
        if verb.keys_beside:
            keys = _record(verb.record, partial=False)
        elif verb.has_prompt_beside:
            keys = _mapping({name: values[name], PROMPT.name: prompt}, [])
        else:
            continue
        schema = {"if": {"required": [name]}, "then": keys, "else": schema}
    return {"type": "object", "if": _UNPADDED_KEYS, "then": schema}


def _steps() -> Schema:
    """Return the schema of a list of steps, or of one step without the list."""
    alone = [name for name, verb in VERBS.items() if verb.stands_alone and not verb.keys_beside]
    step = {"allOf": [_STEPS], "not": {"type": "array"}}
    return _any_of(
        {"enum": alone},
        _spelt(_PADDED, STEPS.item.wanted),
        _step_keys(),
        {"type": "array", "items": step},
    )


def published_schema() -> Schema:
    """Return the schema of one variant file, which may leave much to its parent."""
    variant = _record(VARIANT, partial=True)
    variant["properties"][SCHEMA_KEY] = {"description": "Where an editor finds this schema."}
    return {
        SCHEMA_KEY: "https://json-schema.org/draft/2020-12/schema",
        "title": f"Royals variant, format {FORMAT}",
        **variant,
        "$defs": {
            "steps": _steps(),
            "changes": _record(CHANGES, partial=True),
        },
    }


def schema_text() -> str:
    """Return the published schema as the text of its file."""
    return json.dumps(published_schema(), indent=1, ensure_ascii=False) + "\n"
