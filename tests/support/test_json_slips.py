"""Slips in a file's punctuation are named, at their own place."""

import json
from pathlib import Path

import pytest
from helpers import ROOT, write

import royals_rules as royals

READERS = {
    "record": royals.replay,
    "study": lambda path: royals.tune("classic", {"rounds": (2, 3)}, study=path),
}


def stored(kind, old, new):
    text = (ROOT / f"tests/stored/{kind}-1.json").read_text("utf-8")
    return write(text.replace(old, new, 1), "kept.json")


def problem_of(read, path):
    with pytest.raises(royals.VariantError) as caught:
        read(path)
    (problem,) = caught.value.problems
    lines = Path(path).read_text("utf-8").splitlines()
    return problem.message, lines[problem.line - 1][problem.column - 1 :]


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize(
    ("old", "new", "said", "at"),
    [
        ("\n}", ",\n}", "no comma before a closing bracket", ","),
        ('"format": 1,', '"format": 1, // mine', "no comments", "// mine"),
        ("{", "/* mine */ {", "no comments", "/* mine */ {"),
        ('"format": 1,', '"format" 1,', "stops being JSON here", "1,"),
        ('"format": 1,', '"format": "1",', "a whole number with no quotes", "{"),
        ('"format": 1,', '"format": 1.5,', "a whole number with no quotes", "{"),
        ('"format": 1,', "", "has no `format`", "{"),
    ],
)
def test_a_slip_in_a_stored_file(kind, old, new, said, at):
    message, rest_of_line = problem_of(READERS[kind], stored(kind, old, new))
    assert said in message
    assert rest_of_line == at


def test_a_format_with_a_decimal_point_is_the_same_number():
    assert royals.replay(stored("record", '"format": 1,', '"format": 1.0,')).is_over


@pytest.mark.parametrize(
    ("name", "text", "said", "at"),
    [
        ("a.json", '{"extends": "classic", // mine\n"rounds": 2,\n}', "no comments", "// mine"),
        ("a.json", '{"extends": "classic",\n"rounds": 2 // mine\n}', "no comments", "// mine"),
        ("a.json", '// mine\n{"extends": "classic"}', "no comments", "// mine"),
        ("a.yaml", '{"extends": "classic", /* a */\n"rounds": 2}', "no comments", "/* a */"),
        ("a.yaml", "extends: classic\nturn:\n  -\ttake\n  - act\n", "follows the `-`", "\ttake"),
    ],
)
def test_a_slip_in_a_variant(name, text, said, at):
    message, rest_of_line = problem_of(royals.load, write(text, name))
    assert said in message
    assert rest_of_line == at


def test_a_json_variant_may_have_a_last_comma_and_slashes_in_its_texts():
    text = json.dumps({"extends": "classic", "format": 1.0, "name": 'a " // b'})[:-1] + ",}"
    assert royals.load(write(text, "a.json")).name == 'a " // b'
