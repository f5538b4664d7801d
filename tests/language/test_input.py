"""Files as people write them."""

import json
import os
import unicodedata

import pytest
from helpers import codes, house_rule, run, write

import royals_rules as royals
from royals_rules.language.variant import rules_of

CLEAN = "extends: classic\nname: جیب‌بر\nrounds: 2\ncharacters:\n  queen:\n    action: [{gain: 3}]\n"
AS_DATA = {
    "extends": "classic",
    "name": "جیب‌بر",
    "rounds": 2,
    "characters": {"queen": {"action": [{"gain": 3}]}},
}
SAME_AS_CLEAN = {
    "bom.yaml": b"\xef\xbb\xbf" + CLEAN.encode(),
    "crlf.yaml": CLEAN.replace("\n", "\r\n"),
    "cr.yaml": CLEAN.replace("\n", "\r"),
    "utf16.yaml": CLEAN.encode("utf-16"),
    "utf16be.yaml": b"\xfe\xff" + CLEAN.encode("utf-16-be"),
    "no_last_newline.yaml": CLEAN.rstrip(),
    "markers.yaml": f"---\n{CLEAN}...\n",
    "trailing_marker.yaml": f"{CLEAN}---\n",
    "blank_lines.yaml": CLEAN.replace("\n", "\n\n \t\u00a0\n"),
    "direction_marks.yaml": CLEAN.replace("\n", "\n\u200f"),
    "short.yml": CLEAN,
    "compact.json": json.dumps(AS_DATA, separators=(",", ":")),
    "tabs.json": json.dumps(AS_DATA, indent="\t", ensure_ascii=False),
    "one_item.yaml": CLEAN.replace("[{gain: 3}]", "{gain: 3}"),
}


@pytest.mark.parametrize("name", SAME_AS_CLEAN)
def test_reads_the_same_as_clean(name):
    path = write(SAME_AS_CLEAN[name], name)
    assert royals.validate(path) == []
    assert royals.load(path).to_dict() == royals.load(write(CLEAN)).to_dict()


def test_json_may_escape_an_emoji():
    assert royals.load(write(json.dumps(AS_DATA | {"name": "👑"}), "a.json")).name == "👑"


@pytest.mark.parametrize(("text", "encoding"), [("دزد", "cp1256"), ("Misère", "latin-1")])
def test_another_encoding_is_refused_at_its_line(text, encoding):
    [problem] = royals.validate(write(f"extends: classic\n\nname: {text}\n".encode(encoding)))
    assert (problem.code, problem.line) == ("not-utf8", 3)
    assert "UTF-8" in problem.help


def test_yes_and_no_are_words_unless_a_flag_is_wanted():
    path = house_rule(
        "zones: {on: {scores: yes}, off: {scores: no}}\nscore_cards: {no: {value: 1}}\n"
        "turn: [{one_of: {yes: [{take: {to: me.on}}], off: [{take: {to: me.off}}]}}]\n"
        "examples: {a: {deck: [no], rounds: [{play: [queen, queen], answers: [yes, no, off, copper]}], expect: {scores: [1, 0]}}}"
    )
    assert "1 passed" in run(f"test {path}").stdout


NUMBERS = {"010": 10, "08": 8, "+2": 2, '"3"': 3, "2.0": 2, "۳": 3, "٣": 3, "−2": -2}


@pytest.mark.parametrize(("written", "number"), NUMBERS.items())
def test_numbers_alone_and_in_expressions(written, number):
    inside = written.strip('"')
    rules = rules_of(
        royals.load(
            house_rule(f"params:\n  a: {written}\nscore_cards:\n  gold:\n    value: 100 * {inside}")
        )
    )
    assert rules.params["a"] == number
    assert rules.fixed(rules.score_cards["gold"].value, 2) == 100 * number


@pytest.mark.parametrize(
    "written", ["2.5", "1:30", "1,5", "2026-01-01", "۲٫۵", "1e3", "0x10", "1_000"]
)
@pytest.mark.parametrize("where", ["params:\n  a: {}", "rounds: {}", "market: {{size: {}}}"])
def test_other_numbers_are_refused(written, where):
    [problem] = royals.validate(house_rule(where.format(written)))
    assert problem.code == "not-whole"
    assert "whole number" in problem.message


@pytest.mark.parametrize("text", ["1984", "No", "2026-01-01", "010", "1.50"])
def test_a_name_is_its_text(text):
    assert royals.load(house_rule(f"name: {text}")).name == text


@pytest.mark.parametrize(
    ("declared", "used"),
    [
        ("جیب‌بر", "جیببر"),
        ("کنیز", "كنيز"),
        ("دزد", "\u200fدزد\u200e"),
        ("café", unicodedata.normalize("NFD", "café")),
        ("کارت۱", "کارت1"),
    ],
)
def test_ids_that_look_alike_are_one_id(declared, used):
    write(f"extends: classic\ncharacters:\n  {declared}: {{priority: 1}}\n", "parent.yaml")
    path = write(
        f"extends: parent.yaml\ncharacters:\n  {used}:\n    action:\n      - gain: me.character == {used}\n"
    )
    assert len(royals.load(path).characters) == 6
    assert codes(house_rule(f"params:\n  {declared}: 1\n  {used}: 2")) == ["duplicate-key"]


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("Rounds: 4", "unknown-key", "`rounds`"),
        ("characters: {queen: {hand-value: 1}}", "unknown-key", "`hand_value`"),
        ("characters: {queen: {hand value: 1}}", "unknown-key", "`hand_value`"),
        ("turn: [Take]", "unknown-verb", "`take`"),
        ("turn: [{take: {where: card == glod}}]", "unknown-name", "`gold`"),
        ("rounds: 2\n\nrounds: 3", "duplicate-key", "lines 2 and 4"),
        ("characters:\n  maid:", "missing-value", "`null`"),
        ("characters:\n\tmaid: null", "bad-indentation", "tab"),
        ("characters:\n  queen:\n  \tpriority: 1", "bad-indentation", "tab"),
        ("characters:\n\u00a0\u00a0maid: null", "bad-indentation", "no-break space"),
        ("rounds: “3”", "curly-quote", "U+201C"),
        ("rounds: “players + 1”", "curly-quote", "U+201C"),
        ("params: {a: ‘3’}", "curly-quote", "U+2018"),
        ("characters: {“maid”: null}", "curly-quote", "U+201C"),
        ("turn: [“take”]", "curly-quote", "U+201C"),
        ("characters: {queen: {priority:1}}", "missing-space", "`priority: 1`"),
        ("turn:\n  - gain:2", "missing-space", "`gain: 2`"),
        ("rounds:2\nname: x", "missing-space", "`rounds: 2`"),
        ("turn: [{gain: {amount: max(1, 2)}}]", "unquoted-expression", "quote"),
        ("turn: [{gain: {amount: max(1, min(2, 3), 4), who: me}}]", "unquoted-expression", "quote"),
        ("turn: [gain: max(1, 2), take]", "unquoted-expression", "after `max(1`"),
        ("order: {by: [max(1, me.score)]}", "unquoted-expression", "quote"),
        ("characters:\n  queen:\n    text: Take card #1", "text-cut-by-comment", "comment"),
        ("```", "broken-yaml", "backticks"),
        ("---\nrounds: 2", "second-document", "second document"),
        ("rounds: !!int 2", "yaml-tag", "!!int"),
        ("rounds: !!python/object/apply:os.getcwd []", "yaml-tag", "tag"),
        ("turn: [{gain: round = 1}]", "wrong-operator", "`==`"),
        ("turn: [{gain: round / 2}]", "wrong-operator", "`//`"),
        ("turn: [{gain: round && 2}]", "wrong-operator", "`and`"),
    ],
)
def test_a_slip_gives_one_problem_that_names_it(text, code, said):
    [problem] = royals.validate(house_rule(text))
    assert problem.code == code
    assert said in problem.message + problem.help


@pytest.mark.parametrize("null", ["null", "~"])
def test_a_written_null_removes(null):
    assert "maid" not in royals.load(house_rule(f"characters: {{maid: {null}}}")).characters


def test_one_item_is_a_list_of_one():
    document = royals.load(house_rule("characters: {queen: {action: take, tags: coin}}")).to_dict()
    assert (document["characters"]["queen"]["action"], document["characters"]["queen"]["tags"]) == (
        ["take"],
        ["coin"],
    )


def test_anchors_aliases_and_merges():
    path = house_rule(
        "characters:\n  a: &base {priority: 7, hand_value: 1}\n  b: *base\n  c: {<<: *base, priority: 8}"
    )
    characters = royals.load(path).to_dict()["characters"]
    assert [characters[id] for id in "bc"] == [
        {"priority": 7, "hand_value": 1},
        {"priority": 8, "hand_value": 1},
    ]


def test_what_is_not_a_variant_file_says_which():
    os.mkdir("folder")
    assert codes("folder") == ["not-a-file"]
    assert codes("absent.yaml") == ["missing-file"]
    assert codes(write("# nothing\n")) == codes(write("")) == ["empty-file"]
    assert codes(write(b"\x89PNG\r\n\x1a\n\0\0")) == ["not-utf8"]
    assert codes(write("name: \x1b[31m")) == ["control-character"]


def test_columns_count_characters():
    [problem] = royals.validate(house_rule("params: {جایزه: 1}\nrounds: جایزه + ۲ + oops"))
    assert (problem.line, problem.column, problem.place.width) == (3, 21, 4)
