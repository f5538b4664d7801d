"""Edits change the lines concerned, and no others."""

import json
import random
import re
from copy import deepcopy
from pathlib import Path

import pytest
import yaml

from royals_rules.language.editing import edits
from royals_rules.language.editing.edits import line_of, remove, set_value, value_at
from royals_rules.support.problems import VariantError

VARIANTS = sorted((Path(__file__).parents[2] / "variants").glob("*.yaml"))
GONE = object()
STEPS = "do:\n  # first\n  - take  # one\n  # second\n  - gain: 2  # two\n  - act\n"
SPY = {"name": {"en": "Spy", "fa": "جاسوس"}, "action": [{"steal": {"pick": "random"}}, "protect"]}

CASES = [
    # Scalars
    ("a:   1   # why\nb: [ x,y ]\n", ("a",), 2, "a:   2   # why\nb: [ x,y ]\n"),
    ("a: 'x'\n", ("a",), "it's", "a: 'it''s'\n"),
    ("a: x\n", ("a",), "#aa3355", 'a: "#aa3355"\n'),
    ("a: x\n", ("a",), "max(1, 2)", "a: max(1, 2)\n"),
    ("a: [x]\n", ("a", 0), "max(1, 2)", 'a: ["max(1, 2)"]\n'),
    ("a: x\n", ("a",), None, "a: null\n"),
    ("a:  # fill in\nb:\n", ("a",), 1, "a: 1  # fill in\nb:\n"),
    ("a: {x, y: 1}\n", ("a", "x"), 1, "a: {x: 1, y: 1}\n"),
    ("a: |  # why\n  x # text\n\nb: 1\n", ("a",), "y", "a: y  # why\n\nb: 1\n"),
    ("a: >\n  x\n\nb: 1\n", ("b",), 2, "a: >\n  x\n\nb: 2\n"),
    ("a: |\n  x", ("b",), 2, "a: x\nb: 2"),
    # Encodings and line endings
    ("\ufeffa: 1\r\nb: 2", ("c", "d"), [1], "\ufeffa: 1\r\nb: 2\r\nc: {d: [1]}"),
    ("a: 1\r\nb: 2\nc: 3\r\n", ("b",), 4, "a: 1\r\nb: 4\nc: 3\r\n"),
    ("a: {😀: 👑, b: ب}  # 😀\n", ("a", "b"), "پ", "a: {😀: 👑, b: پ}  # 😀\n"),
    ("a:\n\u200f  b: 1\n", ("a", "b"), 2, "a:\n\u200f  b: 2\n"),
    ("كارت۱: 1\n", ("کارت1",), 2, "كارت۱: 2\n"),
    ("---\na: 1\n...\n", ("b",), 2, "---\na: 1\nb: 2\n...\n"),
    ("# nothing yet\n", ("a",), 1, "# nothing yet\na: 1\n"),
    # New entries
    ("a: 1\n\n# why\nexamples: {}\n", ("b",), 2, "a: 1\nb: 2\n\n# why\nexamples: {}\n"),
    ("a: 1\n\n# b: 3\n", ("c",), 2, "a: 1\n\n# b: 3\nc: 2\n"),
    (
        "a: 1\n",
        ("characters", "spy"),
        SPY,
        "a: 1\ncharacters:\n  spy:\n    name: {en: Spy, fa: جاسوس}\n    action:\n"
        "      - steal: {pick: random}\n      - protect\n",
    ),
    (
        "a:\n    b:\n    - x\n",
        ("c", "do"),
        [{"gain": 2}],
        "a:\n    b:\n    - x\nc:\n    do:\n    - gain: 2\n",
    ),
    (
        "characters:\n  guard: null  # why\n",
        ("characters", "guard", "priority"),
        1,
        "characters:\n  guard:  # why\n    priority: 1\n",
    ),
    ("a: x  # why\n", ("a", "en"), "y", "a: {en: y}  # why\n"),
    ("a:  # why\n  b: 1\nc: 2\n", ("a",), None, "a: null  # why\nc: 2\n"),
    # Lists
    (STEPS, ("do", 3), {"lose": 1}, STEPS + "  - lose: 1\n"),
    (STEPS, ("do",), ["draw", "take", {"gain": 2}, "act"], STEPS.replace(":\n", ":\n  - draw\n")),
    (STEPS, ("do",), ["take", {"gain": 3}, "act"], STEPS.replace("2", "3")),
    (
        STEPS,
        ("do",),
        [{"gain": 2}, "act", "take"],
        "do:\n  # second\n  - gain: 2  # two\n  - act\n  # first\n  - take  # one\n",
    ),
    ("do: draw  # why\n", ("do", 1), "act", "do: [draw, act]  # why\n"),
    ("do:\n  gain: 1  # why\n", ("do", 1), "act", "do:\n  - gain: 1  # why\n  - act\n"),
    ("do:\n- if: x\n", ("do", 0, "then"), ["act"], "do:\n- if: x\n  then: [act]\n"),
    ("do: {a:  1}\n", ("do", 1), "act", "do: [{a:  1}, act]\n"),
    # Brackets
    ('{"a": 2}', ("a", 1), 3, '{"a": [2, 3]}'),
    ("a: [ x, y ]\n", ("a", 2), {"gain": 1}, "a: [ x, y, {gain: 1} ]\n"),
    ("a: [x, y]\n", ("a",), ["y", "x"], "a: [y, x]\n"),
    ("a: [gain: 1]\n", ("a", 0, "gain"), 2, "a: [gain: 2]\n"),
    ("a: [gain: 1]\n", ("a", 0, "who"), "me", "a: [{gain: 1, who: me}]\n"),
    ("a: [\n  x,  # 1\n  y  # 2\n]\n", ("a", 2), "z", "a: [\n  x,  # 1\n  y,  # 2\n  z\n]\n"),
    ('{"a": "\\ud83d\\ude00", "b": 1}', ("b",), "x", '{"a": "\\ud83d\\ude00", "b": "x"}'),
    (
        '{\n\t"a": 1\n}\n',
        ("b", "c", "d"),
        True,
        '{\n\t"a": 1,\n\t"b": {\n\t\t"c": {"d": true}\n\t}\n}\n',
    ),
    # Anchors
    ("a: &x {n: 1}\nb: *x\n", ("b", "n"), 2, "a: &x {n: 1}\nb: {n: 2}\n"),
    ("a: &x {n: 1}\nb: *x\n", ("a", "n"), 2, "a: &x {n: 2}\nb: {n: 1}\n"),
    ("a: &x {n: 1}\nb:\n  <<: *x\n", ("b", "n"), 2, "a: &x {n: 1}\nb:\n  <<: *x\n  n: 2\n"),
    ("a: &x {n: 1, m: 2}\nb: {<<: *x}\n", ("b", "n"), GONE, "a: &x {n: 1, m: 2}\nb: {m: 2}\n"),
    ("a: &x [1]\nb: *x\n", ("a",), GONE, "b: [1]\n"),
    # Removal
    ("a: {b: {\n  # why\n  c: 1},\n  d: 2}\n", ("a", "b", "c"), GONE, "a: {\n  # why\n  d: 2}\n"),
    (STEPS, ("do", 1), GONE, "do:\n  # first\n  - take  # one\n  # second\n  - act\n"),
    ("a:\n- x  # 1\n- x  # 2\n", ("a", 0), GONE, "a:\n- x  # 2\n"),
    ("a:\n  # why\n  - x  # 1\n", ("a", 0), GONE, "a: []\n  # why\n"),
    ("a:\n  b:\n    # why\n    c: 1  # own\nd: 2\n", ("a", "b", "c"), GONE, "    # why\nd: 2\n"),
    ("a:\n  - b: 1\n    c: 2\n", ("a", 0, "b"), GONE, "a:\n  - c: 2\n"),
    ("a: {b: 1, c: 2}  # why\n", ("a", "b"), GONE, "a: {c: 2}  # why\n"),
    ("a: [\n  x,  # 1\n  # why\n  y  # 2\n]\n", ("a", 1), GONE, "a: [\n  x  # 1\n  # why\n]\n"),
    ('{"a": {"b": 1}}', ("a", "b"), GONE, "{}"),
    ("a: 1\n", ("b", "c"), GONE, "a: 1\n"),
]


def edit(text, path, value):
    return remove(text, path) if value is GONE else set_value(text, path, value)


@pytest.mark.parametrize(("before", "path", "value", "after"), CASES)
def test_an_edit_gives_this_text(before, path, value, after):
    assert edit(before, path, value) == after


@pytest.mark.parametrize(
    ("written", "value"),
    [("2", 2), ("۲", 2), ("'2'", 2), ("yes", True), ("~", None), ("act", ["act"])],
)
def test_an_equal_value_changes_nothing(written, value):
    text = f"a:  {written}\n"
    assert set_value(text, ("a",), value) == text


@pytest.mark.parametrize(
    ("text", "path", "value", "line"),
    [
        ("a: 1\nb: [x\n", ("a",), 2, 2),
        ("a: 1\na: 2\n", ("a",), GONE, 2),
        ("a: 1\nb: [x]\n", ("b", 2), "y", 2),
        ("a: 1\nb: [x]\n", ("b", "c"), "y", 2),
        ("a: 1\n", ("a",), 1.5, 1),
        ("a: 1\n", ("a",), "\ud800", 1),
    ],
)
def test_what_cannot_be_done_is_refused(text, path, value, line):
    with pytest.raises(VariantError) as caught:
        edit(text, path, value)
    [problem] = caught.value.problems
    assert (problem.code, problem.line) == ("cannot-edit", line)
    assert "in the text" in problem.help


def test_a_wrong_result_is_never_returned(monkeypatch):
    monkeypatch.setattr(edits.BlockRewriter, "document", lambda self, wanted: "a: 2\n")
    with pytest.raises(VariantError, match="cannot-edit"):
        set_value("a: 1\nb: 1\n", ("a",), 2)


def test_values_and_lines_are_found():
    assert value_at(STEPS, ("do", 1)) == {"gain": "2"}
    assert value_at(STEPS, ("do", 3), "none") == "none"
    assert value_at("a: null\n", ("a",), "none") is None
    paths = [("do",), ("do", 1, "gain", "amount"), ("do", 7), ("other",)]
    assert [line_of(STEPS, path) for path in paths] == [1, 5, 1, None]


def test_changing_a_value_that_was_read_does_not_change_the_next_reading():
    value_at(STEPS, ("do",)).clear()
    assert len(value_at(STEPS, ("do",))) == 3


WORDS = [
    *("act", "me.score + 1", "#aa3355", "a: b", "x, y", "- x", "-x", "*a", "&a", "!a", "null"),
    *(
        "",
        " x ",
        "a\nb",
        "a\u2028b",
        "می‌کند",
        "\u200fx",
        "😀",
        "f(",
        ")",
        "it's",
        '"',
        "\\",
        "a #b",
    ),
    *("why?", "a:", "[x]", "{x}", "|", "---", "<<", "\t", "%", "~"),
]


def random_value(rng, depth=0):
    kind = rng.randrange(6 if depth < 3 else 3)
    if kind < 3:
        return rng.choice([rng.choice(WORDS), rng.choice(WORDS), -2, 7, True, None])
    parts = [random_value(rng, depth + 1) for _ in range(rng.randrange(4))]
    keys = rng.sample(["do", "gain", "en", "triggers", "a: b", "نام", "null"], len(parts))
    return parts if kind == 3 else dict(zip(keys, parts, strict=True))


def as_read(value):
    if isinstance(value, dict):
        return {key: as_read(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [as_read(item) for item in value]
    return value if value is None or isinstance(value, str) else json.dumps(value)


def places(value, path=()):
    """Yield each path in a value, with the mapping or list that it ends in."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key), value
            yield from places(value[key], (*path, key))


def random_edit(rng, data):
    """Make an edit of `data`. Return its path and value, and the path of what may be rewritten."""
    holders = dict(places(data))
    path = rng.choice(list(holders))
    holder, old, kind = holders[path], holders[path][path[-1]], rng.randrange(4)
    if kind == 0:
        gone = path
        del holder[path[-1]]
        while len(gone) > 1 and holders[gone] == {}:
            gone = gone[:-1]
            del holders[gone][gone[-1]]
        return path, GONE, gone[:-1] if holders[gone] == [] else gone
    value = random_value(rng)
    if kind == 1 and isinstance(holder, list):
        holder.append(as_read(value))
        return (*path[:-1], len(holder) - 1), value, (*path[:-1], len(holder) - 1)
    if kind == 1:
        path = (*path[:-1], f"new{rng.randrange(10**6)}")
    elif kind == 2 and isinstance(old, list):
        value = [*deepcopy(old), value]
        rng.shuffle(value)
    elif value == [old] or as_read(value) == [old] or (value is True and old == "yes"):
        value = "other"
    holder[path[-1]] = as_read(value)
    return path, value, path


def lines_concerned(text, path):
    """Return the first and last rows of the entry at a path, as PyYAML's composer sees it."""
    node = yaml.compose(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    first = node
    for step in path:
        is_list = isinstance(node, yaml.SequenceNode)
        pairs = [(item, item) for item in node.value] if is_list else node.value
        found = pairs[step:] if is_list else [pair for pair in pairs if pair[0].value == step]
        if not found and not node.flow_style:
            return 0, -1
        if node.flow_style:
            break
        first, node = found[0]
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        node = node.value[-1] if isinstance(node, yaml.SequenceNode) else node.value[-1][1]
    return first.start_mark.line, node.end_mark.line


def check_random_edit(rng, text):
    """Make a random edit, check it, and return the new text."""
    expected = value_at(text, ())
    path, value, concerned = random_edit(rng, expected)
    edited = edit(text, path, value)
    assert value_at(edited, ()) == expected, (path, value)
    first, last = lines_concerned(text, concerned)
    lines = text.splitlines(keepends=True)
    if value is GONE and re.match(r" *- ", lines[first]):
        last += 1  # the next key may take over the dash
    above, below = "".join(lines[:first]), "".join(lines[last + 1 :])
    if last >= first:
        assert edited.startswith(above) and edited.endswith(below), (path, value)
    else:
        remaining = iter(edited.splitlines(keepends=True))
        assert all(line in remaining for line in lines), (path, value)
    return edited


@pytest.mark.parametrize("file", VARIANTS, ids=lambda file: file.stem)
def test_random_edits_change_only_their_own_lines(file):
    rng = random.Random(file.stem)
    text = file.read_text(encoding="utf-8")
    for newline in ("\n", "\r\n"):
        edited = text.replace("\n", newline)
        for _ in range(3):
            edited = check_random_edit(rng, edited)
        assert set(re.findall("\r?\n", edited)) == {newline}


@pytest.mark.parametrize("indent", [None, 2])
def test_json_stays_json(indent):
    rng = random.Random(indent or 0)
    text = json.dumps({"characters": {"spy": SPY}, "turn": ["take", "act"], "a": 1}, indent=indent)
    for _ in range(40):
        expected = as_read(json.loads(text))
        path, value, _ = random_edit(rng, expected)
        assert as_read(json.loads(edit(text, path, value))) == expected


@pytest.mark.parametrize(
    "text",
    [
        "action:\n  - one_of:\n      safe:   # sure\n        - gain: 1  # was 2\n      bold: [draw]\n",
        "action: [{one_of: {safe: [{gain: 1}],  # sure\n  bold: [draw]}}]\n",
        '{"action": [{"one_of": {"safe": [{"gain": 1}], "bold": ["draw"]}}]}',
    ],
)
def test_a_renamed_option_keeps_its_place_and_its_comments(text):
    steps = [{"one_of": {"tame": [{"gain": 1}], "bold": ["draw"]}}]
    assert set_value(text, ("action",), steps) == text.replace("safe", "tame")
