"""A variant given as text, and problems that an editor can underline in that text."""

import json
import re
from pathlib import Path

import pytest
from helpers import write

import royals_rules as royals
from royals_rules.support import limits
from royals_rules.support.messages import Message

TOP = "extends: classic\n"
UNDERLINED = {
    "plain": (TOP + "rounds: 1 + plyers", "plyers"),
    "in double quotes": (TOP + 'rounds: "1 + plyers"', "plyers"),
    "in single quotes": (TOP + "rounds: '1 + plyers'", "plyers"),
    "a whole quoted word": (TOP + 'piles: "secret"', '"secret"'),
    "with an escape": (TOP + r'rounds: "1\t+ plyers"', r'"1\t+ plyers"'),
    "Persian": (TOP + "params: {سکه: ۲}\nrounds: سکه + جیب\u200cبر", "جیب\u200cبر"),
    "after an emoji": ("{extends: classic, name: 👑, piles: secret}", "secret"),
    "after JSON's escapes": (
        json.dumps({"extends": "classic", "name": "👑👑", "piles": "x"}),
        '"x"',
    ),
    "JSON's escapes": (json.dumps({"extends": "classic", "piles": "👑"}), json.dumps("👑")),
    "CRLF": ("extends: classic\r\n\r\npiles: secret\r\n", "secret"),
    "a byte order mark": ("\ufeffpiles: secret\n" + TOP, "secret"),
    "marks before a value": (TOP + "\u200f\u200frounds: 1 + plyers", "plyers"),
    "marks before a key": (TOP + "\u200fronds: 2", "ronds"),
    "marks before a tab": (TOP + "market:\n\u200f\tsize: 2", "\t"),
    "marks before a bracket": (TOP + "\u200fturn: [act", "["),
    "marks before a control": (TOP + "\u200fname: a\x07b", "\x07"),
    "marks before a slip": (TOP + "\u200frounds:2\npiles: open", "rounds:2"),
    "half a character": (TOP + "name: a\ud83db", "\ud83d"),
}


@pytest.mark.parametrize("case", UNDERLINED)
def test_a_problem_underlines_the_text_that_was_given(case):
    text, fault = UNDERLINED[case]
    [problem] = royals.validate(text=text)
    line = re.split("\r?\n", text)[problem.line - 1]
    assert line[problem.column - 1 :][: problem.width] == fault
    assert problem.file == "<text>"
    assert isinstance(problem.message, Message)
    assert isinstance(problem.help, Message)


def test_a_text_is_read_as_its_file_would_be():
    text = TOP + "rounds: 2\n"
    from_file = royals.load(write(text, "short.yaml"))
    assert royals.load(text=text, path="short.yaml").to_dict() == from_file.to_dict()


def test_a_path_names_the_text_and_is_where_extends_starts():
    Path("rules").mkdir()
    write(TOP + "rounds: 2\n", "rules/parent.yaml")
    variant = royals.load(text="extends: parent.yaml", path=Path("rules/new.yaml"))
    assert (variant.name, variant.to_dict()["rounds"]) == ("new", 2)
    [problem] = royals.validate(text="extends: parent.yaml", path="new.yaml")
    assert (problem.file, problem.code) == ("new.yaml", "missing-file")


def test_a_text_stands_for_the_file_at_its_path():
    write(TOP, "a.yaml")
    write("extends: a.yaml", "b.yaml")
    [problem] = royals.validate(text="extends: b.yaml", path="a.yaml")
    assert problem.message == "these files extend each other: a.yaml → b.yaml → a.yaml"


def test_an_unsaved_text_is_warned_of_a_hidden_parent():
    write("rounds: 1", "classic.yaml")
    [problem] = royals.validate(text=TOP, path="unsaved.yaml")
    assert problem.code == "hidden-parent"


def test_an_empty_or_huge_text_is_refused():
    assert royals.validate(text="")[0].code == "empty-file"
    assert royals.validate(text="#" * (limits.FILE_BYTES + 1))[0].code == "limit-file-size"


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"source": "classic", "text": TOP},
        {"text": b"x"},
        {"path": "a"},
        {"text": TOP, "path": 3},
    ],
)
def test_arguments_that_disagree_are_refused(arguments):
    with pytest.raises(ValueError, match="bad-argument"):
        royals.load(**arguments)
