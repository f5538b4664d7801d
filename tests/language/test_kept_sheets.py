"""Card lists as designers keep them: no ids, their own headings, merged cells and hidden tabs."""

import io
import re
import zipfile
from random import Random

import openpyxl
import pytest
from helpers import run, write
from test_sheets import as_csv, as_workbook

import royals_rules as royals
from royals_rules.language.layering import causes

LIST = [
    ["Title", "Type", "Quantity", "Points", "Description", "Flavour", "Drawn by"],
    ["Salt Caravan", "Goods", "3", "4", "Worth the wait.", "Slow, and sure.", "nobody yet"],
    ["Miller's Due", "Toll - Goods", "2", "-3", "", "", ""],
    ["Acorn", "Goods", "", "1", "", "", ""],
    ["Acorn", "Goods", "", "1", "", "", "later"],
]
CARDS = {
    "salt_caravan": {
        "name": "Salt Caravan",
        "copies": 3,
        "value": 4,
        "description": "Worth the wait.",
        "flavor": "Slow, and sure.",
        "tags": ["goods"],
    },
    "millers_due": {"name": "Miller's Due", "copies": 2, "value": -3, "tags": ["toll", "goods"]},
    "acorn": {"name": "Acorn", "copies": 2, "value": 1, "tags": ["goods"]},
}
CLASSIC = royals.load("classic").to_dict()


def using(content, name="cards.csv", keys=""):
    write(content, name)
    return write(f"extends: classic\nsheets: [{{file: {name}, {keys}}}]\n")


def changes(path, section="score_cards"):
    cards = royals.load(path).to_dict()[section]
    return {id: card for id, card in cards.items() if card != CLASSIC[section].get(id)}


def said(path):
    return [(each.severity, each.code) for each in royals.validate(path)]


def saved(workbook):
    workbook.save(content := io.BytesIO())
    return content.getvalue()


def opened(*tabs):
    return openpyxl.load_workbook(io.BytesIO(as_workbook(*tabs)))


@pytest.mark.parametrize("seed", range(24))
def test_a_list_with_no_ids_reads_the_same_however_it_is_laid_out(seed):
    random = Random(seed)
    order, margin = random.sample(range(7), 7), [""] * random.randrange(3)
    header = [random.choice([str.upper, str.lower, " {} ".format])(each) for each in LIST[0]]
    rows = random.choice([[], [["Name", "My game"], []], [["Cards; second draft"]]])
    for row in [header, *LIST[1:]]:
        rows += [margin + [row[at] for at in order], *[[""] * 7] * random.randrange(2)]
    way = random.choice([",", ";", "\t", "xlsx"])
    path = using(as_workbook(rows), "cards.xlsx") if way == "xlsx" else using(as_csv(rows, way))
    assert changes(path) == CARDS
    assert said(path) == [("note", "sheet-columns")]


def test_persian_headings_and_names():
    rows = [
        ["نام کارت", "نوع", "تعداد", "امتياز"],
        ["مروارید سیاه", "گنج", "۳", "۴"],
        ["طلا", "", "۹", ""],
    ]
    assert changes(using(as_csv(rows))) == {
        "gold": CLASSIC["score_cards"]["gold"] | {"copies": 9},
        "مروارید_سیاه": {"name": "مروارید سیاه", "copies": 3, "value": 4, "tags": ["گنج"]},
    }


def test_names_that_cannot_be_ids_and_types_that_cannot_be_tags():
    rows = "name,type,vp\n7 Seas,Curse,1\nCurse,Curse,-1\nMarket,Move,2\n#1 Fan,,3\nCat,,1\nCat,,2"
    cards = changes(using(rows))
    assert list(cards) == ["card_7_seas", "curse", "market_2", "card_1_fan", "cat", "cat_2"]
    assert (cards["curse"]["tags"], cards["market_2"]["tags"]) == (["curse_type"], ["move_type"])
    assert ("warning", "same-name") in said("mine.yaml")


def test_a_characters_points_are_its_value_in_hand():
    path = using("Name,Priority,Points\nFool,6,2\nQueen,,9\nGem,,3")
    characters = changes(path, "characters")
    assert [characters[id]["hand_value"] for id in ("fool", "queen")] == [2, 9]
    assert changes(path) == {"gem": {"name": "Gem", "value": 3}}


def test_the_form_that_a_note_shows_can_be_pasted():
    [note] = royals.validate(using(as_csv(LIST)))
    assert all(f"`{heading}`" in note.message for heading in LIST[0])
    write("extends: classic\n" + re.search("`(sheets: .*)`", note.help)[1])
    assert changes("mine.yaml") == CARDS
    assert "Drawn by" not in royals.validate("mine.yaml")[0].message


def test_the_long_form_names_the_tab_and_the_columns():
    deck = [["Thing", "Duplication", "Snark", "Suit"], ["Pearl", 2, "Oh, that.", "Deep Sea"]]
    content = as_workbook(LIST, deck)
    columns = "columns: {thing: name, Duplication: copies, Snark: flavor, Suit: tags}"
    path = using(content, "cards.xlsx", f"tab: sheet1, {columns}")
    pearl = {"name": "Pearl", "copies": 2, "flavor": "Oh, that.", "tags": ["deep_sea"]}
    assert (changes(path), said(path)) == ({"pearl": pearl}, [])
    for keys, code in [
        ("tab: Deck", "unknown-name"),
        ("tab: Sheet, columns: {Snark: flavor}", "unknown-name"),
        ("tab: Sheet, columns: {Points: worth}", "unknown-key"),
        (columns, "missing-key"),
    ]:
        assert said(using(content, "cards.xlsx", keys)) == [("error", code)]


@pytest.mark.parametrize("header", ["name,qty,count", "name,copies,qty", "id,qty,count"])
def test_two_columns_for_one_key_are_not_guessed(header):
    rows = f"{header}\npearl,2,3"
    assert said(using(rows)) == [("error", "duplicate-key")]
    path = using(rows, keys=f"columns: {{{header.split(',')[2]}: copies}}")
    assert changes(path)["pearl"]["copies"] == 3


def test_beside_ids_only_missing_counts_and_points_are_guessed():
    path = using("id,Title,Description,Flavour,Image,Qty,Points,value\npearl,P,D,F,a.png,8,1,4")
    assert changes(path) == {"pearl": {"copies": 8, "value": 4}}
    assert said(path) == [("warning", "unread-cells")]
    assert changes(using("id,value,Count\npearl,4,plenty")) == {"pearl": {"value": 4}}


@pytest.mark.parametrize(
    "row",
    ["c{0},?,,", "c {0},1,,", "c{0},{0}-9,,", "c{0},1,,c{0}.png", ",1,2,", "c{0},1,n{0},"],
)
def test_one_cause_gives_one_problem(row):
    rows = "\n".join(["id,value,copies,art", *map(row.format, range(40))])
    [problem] = royals.validate(using(rows))
    assert (problem.line, "39 more rows: 3, 4" in problem.help) == (2, True)


@pytest.mark.parametrize("cell", ["?", "-", "N/A", "tbd", "3x", "50%", "$5", "2 VP", "[", "—"])
def test_what_is_no_number_is_called_that(cell):
    [problem] = royals.validate(using(f"id,value\npearl,{cell}"))
    assert problem.message == f"this is not a number: `{cell}`"


@pytest.mark.parametrize("cell", ["1-3", "1 – 3", "۱-۳", "2/4", "1 to 3", "1..3"])
def test_a_range_is_not_worked_out(cell):
    assert [each.code for each in royals.validate(using(f"id,value\npearl,{cell}"))] == ["bad-cell"]


@pytest.mark.parametrize("delimiter", ",\t")
def test_speech_keeps_its_quote_marks(delimiter):
    rows = 'id|flavor|value\na|"Ho!" he said.|1\nb|"Oh" or "Ah"|"2" \nc|5" tall|3\nd|"a| b" |4'
    cards = changes(using(rows.replace("|", delimiter)))
    flavors = ['"Ho!" he said.', '"Oh" or "Ah"', '5" tall', f"a{delimiter} b"]
    assert [(card["flavor"], card["value"]) for card in cards.values()] == [
        *zip(flavors, range(1, 5), strict=True)
    ]


@pytest.mark.parametrize("rows", ['a,"Open\nb,Two\nc,"Three"', 'a,"Open', 'a,"Oh, no!" he said'])
def test_a_quote_that_could_swallow_cells_is_refused(rows):
    [problem] = royals.validate(using(f"id,flavor\n{rows}"))
    assert (problem.code, problem.line) == ("bad-sheet", 2)


def test_remarks_sums_and_a_second_header():
    rows = "color,name,vp\n#f00,Ruby,4\n# old,Opal,9\n,# Jade,9\nvp,name,qty\n2,Onyx,5\n6,,6"
    assert changes(using(rows)) == {
        "ruby": {"color": "#f00", "name": "Ruby", "value": 4},
        "onyx": {"name": "Onyx", "value": 2, "copies": 5},
    }


def test_merged_cells_are_read_as_they_are_seen():
    rows = [["Name", "VP", "Qty"], ["Gems"], ["Pearl", 4, 3], ["Opal"], ["Jade", "", 1], []]
    workbook = opened(rows)
    for cells in ("A2:C2", "B3:B6", "C3:C4", "A5:A6"):
        workbook.active.merge_cells(cells)
    cards = changes(using(saved(workbook), "cards.xlsx"))
    assert {id: (card["value"], card["copies"]) for id, card in cards.items()} == {
        "pearl": (4, 3),
        "opal": (4, 3),
        "jade": (4, 1),
    }


def test_hidden_tabs_are_passed_over_and_hidden_rows_count():
    workbook = opened(LIST, [["id", "value"], ["gold", 30]])
    workbook.worksheets[1].sheet_state = "hidden"
    workbook.worksheets[0].row_dimensions[3].hidden = True
    path = using(saved(workbook), "cards.xlsx")
    assert changes(path) == CARDS
    assert sorted(said(path)) == [
        ("note", code) for code in ("hidden-rows", "sheet-columns", "unread-tabs")
    ]
    assert changes(using(saved(workbook), "cards.xlsx", "tab: Sheet1"))["gold"]["value"] == 30


@pytest.mark.parametrize(
    ("cell", "value", "style", "name"),
    [("A2", 0.5, "0%", "50%"), ("A2", 7, "0", "7"), ("A2", 7, "000", None), ("B2", 1, "0%", None)],
)
def test_a_formatted_number_is_read_as_shown_or_refused(cell, value, style, name):
    workbook = opened([["name", "value"], ["Pearl", 1]])
    workbook.active[cell], workbook.active[cell].number_format = value, style
    path = using(saved(workbook), "cards.xlsx")
    if name:
        assert [card["name"] for card in changes(path).values()] == [name]
    else:
        assert said(path) == [("error", "bad-cell")]


@pytest.mark.parametrize("is_calculated", [False, True])
def test_a_result_of_0_counts_only_if_it_was_worked_out(is_calculated):
    before, after = (
        zipfile.ZipFile(io.BytesIO(as_workbook([["id", "value"], ["pearl", "=1-1"]]))),
        io.BytesIO(),
    )
    with zipfile.ZipFile(after, "w") as archive:
        for name in before.namelist():
            part = re.sub(rb"<v ?/>|<v></v>", b"<v>0</v>", before.read(name))
            archive.writestr(
                name, part.replace(b'fullCalcOnLoad="1"', b"") if is_calculated else part
            )
    expected = [] if is_calculated else [("error", "bad-cell")]
    assert said(using(after.getvalue(), "cards.xlsx")) == expected


@pytest.mark.parametrize(("rows", "copies"), [(101, 5), (251, 1), (4999, 1)])
def test_too_many_cards_are_refused_without_a_search_for_the_cause(monkeypatch, rows, copies):
    monkeypatch.setattr(causes._Search, "problems_without", None)
    using("id,value,copies\n" + "".join(f"c{at},1,{copies}\n" for at in range(rows)))
    assert "error[limit-" in run("validate mine.yaml", status=1).output
