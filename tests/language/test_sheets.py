"""Cards that are kept in a spreadsheet."""

import csv
import datetime
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from grammar import random_variant
from helpers import BUNDLED, run, write

import royals_rules as royals
from royals_rules.language.variant import rules_of
from royals_rules.support import limits

TABLE = [
    [
        "id",
        "name",
        "name_fa",
        "priority",
        "hand_value",
        "action",
        "value",
        "copies",
        "tags",
        "text",
    ],
    ["jester", "Jester", "دلقک", "6", "-1", "[draw, {gain: 2}]", "", "", "", "Ha: ha, #1\nHo"],
    ["gem", "Gem", "", "", "", "", "4", "players + 1", "red, rare", ""],
]
SAME_IN_YAML = {
    "extends": "classic",
    "name": "mine",
    "characters": {
        "jester": {
            "name": {"en": "Jester", "fa": "دلقک"},
            "priority": 6,
            "hand_value": -1,
            "action": ["draw", {"gain": 2}],
            "text": "Ha: ha, #1\nHo",
        }
    },
    "score_cards": {
        "gem": {"name": "Gem", "value": 4, "copies": "players + 1", "tags": ["red", "rare"]}
    },
}


def as_csv(rows, delimiter=",", encoding="utf-8", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(*tabs):
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    workbook.remove(workbook.active)
    for rows in tabs:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    workbook.save(content)
    return content.getvalue()


def using(content, name="cards.csv", more=""):
    write(content, name)
    return write(f"extends: classic\nsheets: [{name}]\n{more}")


def changed(**cells):
    """The table, with cells such as `D2` changed."""
    rows = [list(row) for row in TABLE]
    for name, value in cells.items():
        rows[int(name[1:]) - 1][ord(name[0]) - ord("A")] = value
    return rows


def found(path):
    return [(each.code, each.file, each.line, each.column) for each in royals.validate(path)]


PADDED = [["My cards, 2nd draft"], [], *(["", *row, ""] for row in TABLE), ["", "", ""]]
WAYS_OF_SAVING = {
    "plain": ("cards.csv", as_csv(TABLE)),
    "semicolons": ("cards.csv", as_csv(TABLE, ";", "utf-8-sig")),
    "excel's hint": ("cards.csv", b"sep=;\r\n" + as_csv(TABLE, ";")),
    "tabs in UTF-16": ("cards.tsv", as_csv(TABLE, "\t", "utf-16")),
    "all quoted": ("CARDS.CSV", as_csv(TABLE, quoting=csv.QUOTE_ALL, lineterminator="\n")),
    "a title and gaps": ("cards.csv", as_csv(PADDED)),
    "headings as typed": ("cards.csv", as_csv(changed(A1="ID", C1="Name (FA)", E1=" Hand Value"))),
    "other digits": ("cards.csv", as_csv(changed(D2="۶", E2="−1", G3="4.0"))),
    "steps on lines": ("cards.csv", as_csv(changed(F2="- draw\r\n- gain: 2"))),
    "a header twice": ("cards.csv", as_csv([*TABLE[:2], ["# Score cards"], TABLE[0], TABLE[2]])),
    "a workbook": ("cards.xlsx", as_workbook(changed(D2=6, G3=4.0))),
    "tabs": ("cards.xlsx", as_workbook([["Ideas"]], PADDED[:4], [TABLE[0], TABLE[2]])),
}


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_a_sheet_reads_the_same_however_it_was_saved(way):
    name, content = WAYS_OF_SAVING[way]
    assert found(using(content, name)) == []
    assert royals.load("mine.yaml").to_dict() == royals.load(SAME_IN_YAML).to_dict()


def test_a_sheet_lies_between_the_parent_and_the_file():
    rows = [
        ["id", "name_fa", "copies"],
        ["queen", "بانو", "2"],
        ["gold", "", "1"],
        ["ruin", "", "9"],
    ]
    cards = royals.load(using(as_csv(rows), more="score_cards: {ruin: {copies: 3}}")).to_dict()
    assert cards["characters"]["queen"]["name"] == {"en": "Queen", "fa": "بانو"}
    assert [cards["score_cards"][id]["copies"] for id in ("gold", "ruin")] == [1, 3]
    assert "gem" in rules_of(royals.load("spy", with_rules=[using(as_csv(TABLE))])).score_cards


@pytest.mark.parametrize(
    ("rows", "row", "column"),
    [
        ([[*row, note] for row, note in zip(TABLE, ["Notes", "fun", ""], strict=True)], 1, 11),
        ([[*row, note] for row, note in zip(TABLE, ["", "fun", "dull"], strict=True)], 2, 11),
        ([*TABLE, ["Total", "", "", "", "", "", "4", "5"]], 4, 1),
        ([*TABLE, ["Villains"]], 4, 1),
    ],
)
def test_what_is_not_read_gets_a_warning(rows, row, column):
    assert found(using(as_csv(rows))) == [("unread-cells", "cards.csv", row, column)]
    assert royals.load("mine.yaml").to_dict() == royals.load(SAME_IN_YAML).to_dict()


@pytest.mark.parametrize(
    ("content", "code", "row", "column"),
    [
        (as_csv(changed(G3="2024-01-02")), "not-whole", 3, 7),
        (as_csv(changed(G3="1,5")), "not-whole", 3, 7),
        (as_csv(changed(G3="(4)")), "bad-cell", 3, 7),
        (as_csv(changed(G3="#NAME?")), "bad-cell", 3, 7),
        (as_csv(changed(F2="- draw\n- gian: 2")), "unknown-verb", 2, 6),
        (as_csv(changed(H3="playrs + 1")), "unknown-name", 3, 8),
        (as_csv(changed(G2="3")), "unknown-key", 2, 7),
        (as_csv(changed(A3="jester")), "duplicate-key", 3, 1),
        (as_csv(changed(A3="")), "missing-key", 3, 2),
        (as_csv(changed(A3="red gem")), "bad-id", 3, 1),
        (as_csv(changed(J1="Value")), "duplicate-key", 1, 10),
        (as_csv(TABLE, encoding="cp1256"), "not-utf8", 2, 3),
        (b"id,value,copies\ngem,1,5,3\n", "bad-sheet", 2, 4),
        (b'id,name,value\ngem,"Gem,1\nore,Ore,2\n', "bad-sheet", 2, 1),
        (b"id,type\ngem,treasure\nqueen,character\n", "unknown-value", 2, 2),
        (b"thing,value\ngem,1\n", "bad-sheet", 1, 1),
        (
            b"id,value" + b"\n" * limits.SHEET_ROWS + b"gem,1",
            "limit-sheet",
            limits.SHEET_ROWS + 1,
            2,
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_shown_at_its_cell(content, code, row, column):
    assert found(using(content)) == [(code, "cards.csv", row, column)]


@pytest.mark.parametrize("value", [datetime.date(2024, 1, 2), "=1+3"])
def test_a_date_or_an_unworked_formula_in_a_workbook_is_refused(value):
    path = using(as_workbook(changed(G3=value)), "cards.xlsx")
    assert found(path) == [("bad-cell", "cards.xlsx", 3, 7)]
    assert "cards.xlsx, row 3, column G" in run("validate mine.yaml", status=1).output


def test_a_workbook_that_is_damaged_or_unpacks_to_too_much_is_refused():
    content = as_workbook(TABLE)
    assert found(using(content[:-99], "cards.xlsx"))[0][0] == "bad-sheet"
    swollen = io.BytesIO(content)
    with zipfile.ZipFile(swollen, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", " " * limits.WORKBOOK_TEXT_BYTES)
    assert found(using(swollen.getvalue(), "cards.xlsx"))[0][0] == "limit-file-size"


def test_a_sheet_outside_a_confined_folder_is_not_read():
    Path("inner").mkdir()
    write(as_csv(TABLE), "cards.csv")
    write("extends: classic\nsheets: ../cards.csv", "inner/mine.yaml")
    assert [each.code for each in royals.validate("mine.yaml", within="inner")] == [
        "outside-folder"
    ]


def read_back(source, name):
    """The variant, with its cards taken from the sheet that `show` writes."""
    write(json.dumps(royals.load(source).to_dict(), ensure_ascii=False), "whole.json")
    run(f"show whole.json --sheet {name} --force")
    rest = royals.load(source).to_dict() | {"characters": {}, "score_cards": {}, "sheets": name}
    return royals.load(rest)


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx"])
def test_a_written_sheet_reads_back_to_the_same_cards(name):
    for source in [*BUNDLED[::12], "relics", *map(random_variant, range(2))]:
        before, after = rules_of(royals.load(source)), rules_of(read_back(source, name))
        assert list(after.kinds.items()) == list(before.kinds.items())


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_written_sheet_holds_no_formula(name):
    texts = ["=1+1", "+2", "-3 points", "@me", "'=x", "null", "{en: no}", "#N/A", "it's"]
    texts += ["(2)", "1-3", "?", "007", "50%", '"Mine!" she said', "Total", "id"]
    cards = {
        f"c{at}": {"name": text, "flavor": {"fa": text}, "description": text}
        for at, text in enumerate(texts)
    }
    cards |= {"id": {"value": 1}, "totals": {"value": "(2)"}, "sum": {"value": "5-2"}}
    source = {
        "extends": "classic",
        "score_cards": cards,
        "characters": {"queen": {"priority": "-me.seat", "name": {"ckb": "=x"}}},
    }
    assert read_back(source, name).to_dict() == royals.load(source).to_dict()
    if name.endswith("csv"):
        assert Path(name).read_bytes().startswith(b"\xef\xbb\xbf")
        rows = csv.reader(Path(name).read_text("utf-8-sig").splitlines())
        risky = [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
        assert set(risky) == {"-1", "-2"}
    else:
        rows = openpyxl.load_workbook(name).active.rows
        assert {cell.data_type for row in rows for cell in row} == {"s", "n"}


def test_what_is_made_from_a_variant_with_a_sheet_stands_alone():
    using(as_csv(TABLE))
    flat = run("show mine.yaml --yaml").stdout
    run("watch mine.yaml --bots random --seed 1 --save game.json")
    run(
        "tune mine.yaml --players 2 --games 50 --trials 2 --bots random "
        "--vary score_cards.gem.value=1..2 --out tuned.yaml"
    )
    write(run("show tuned.yaml --yaml").stdout, "alone.yaml")
    Path("cards.csv").unlink()
    run("replay game.json")
    assert "jester" in royals.load("alone.yaml").characters
    assert rules_of(royals.load(write(flat, "flat.yaml"))) == rules_of(royals.load(SAME_IN_YAML))
