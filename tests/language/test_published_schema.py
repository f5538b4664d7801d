"""The schema that editors use allows what `validate` allows, in a shape that they can complete."""

import json
import re

import jsonschema
import pytest
import yaml
from grammar import random_variant
from helpers import errors, run, write

import royals_rules as royals
from royals_rules.language.schema.published import published_schema
from royals_rules.language.schema.verb import VERBS

SCHEMA = published_schema()
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
MARK = "\u200f"

ODD_SPELLINGS = [
    *(f"players: {n}" for n in ("۴", "٤", '"4"', "04", "+4", "4.0", "۴٫۰", '" 4"', f"4{MARK}")),
    'players: {min: "2", max: ۵}',
    'players: [۲, "3"]',
    'params: {a: −2, b: "-3", c: 010, d: 09, e: ۱۲}',
    'format: "1"',
    'scoring: {teams: "2"}',
    *(f"picks: {{open: {flag}}}" for flag in ("yes", '"no"', '"True"', "oFF", f"on{MARK}")),
    f"order: {{ties: random{MARK}}}",
    'piles: " hidden"',
    f"rounds{MARK}: 2",
    "name: 1984",
    'score_cards: {gold: {tags: [yes, " shiny"]}, طلا۲: {value: ۳}}',
    f"turn: [take{MARK}, {{gain{MARK}: 1}}, {{gain: {{amount{MARK}: 1}}}}]",
    f"turn: [{{if{MARK}: 1, then: take}}, {{may: act, prompt{MARK}: Well}}]",
    "turn: {take: {count: ۲}}",
    "characters: {a: &a {priority: 1}, b: {<<: *a}, maid: ~}",
    'examples: {one: {players: "2", expect: {scores: [۰, "0"]}}}',
    "$schema: ./variant.schema.json",
]


@pytest.mark.parametrize("line", ODD_SPELLINGS)
def test_it_allows_each_odd_spelling(line):
    text = f"extends: classic\n{line}\n"
    assert errors(write(text)) == []
    VALIDATOR.validate(yaml.safe_load(text))


def test_it_allows_random_variants():
    for seed in range(25):
        VALIDATOR.validate(json.loads(json.dumps(random_variant(seed))))


@pytest.mark.parametrize(
    "line",
    [
        *(f"players: {n}" for n in ("۹", '"9"', '"1"', '"2.5"', "two")),
        "params: {a: 1:30x}",
        "picks: {open: maybe}",
        "order: {ties: lots}",
        "turn: [[take]]",
        "turn: [null]",
        "turn: [{if: 1}]",
        "turn: [{gain: 1, draw: 1}]",
        "turn: [{may: take, draw: 1}]",
        "turn: [{then: take}]",
        "order: {$schema: x}",
    ],
)
def test_it_refuses_what_validate_refuses(line):
    text = f"extends: classic\n{line}\n"
    assert errors(write(text))
    assert not VALIDATOR.is_valid(yaml.safe_load(text))


def parts(schema):
    if isinstance(schema, dict | list):
        yield schema
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from parts(inner)


def offered(schema):
    """The values that yaml-language-server offers: it looks into `anyOf`, but not behind an `if`."""
    return schema.get("enum", []) + [
        value for branch in schema.get("anyOf", []) for value in offered(branch)
    ]


def test_no_choice_is_hidden_behind_an_if():
    ties = SCHEMA["properties"]["order"]["properties"]["ties"]
    assert offered(ties) == ["clockwise", "counterclockwise", "random", "cancel"]
    assert offered(SCHEMA["properties"]["picks"]) == ["secret", "open", "none"]
    for schema in parts(SCHEMA):
        if isinstance(schema, dict) and "description" not in schema.get("if", {"description": 1}):
            assert not offered(schema.get("then", {})) + offered(schema.get("else", {}))


def test_every_verb_is_offered_for_a_new_step():
    steps = SCHEMA["$defs"]["steps"]
    keys = steps["then"]
    while "else" in keys:
        keys = keys["else"]
    assert list(keys["properties"]) == list(VERBS)
    assert {"take", "act"} <= set(offered(steps))


def test_a_schema_key_is_no_part_of_the_rules():
    write(json.dumps({"$schema": "./variant.schema.json", "extends": "classic"}), "mine.json")
    write("extends: mine.json")
    assert royals.validate("mine.json") == []
    for line in (
        "show mine.json --yaml",
        "show mine.yaml --yaml",
        "show spy --with mine.json --json",
    ):
        assert not re.search(r"\$schema", run(line).stdout)
