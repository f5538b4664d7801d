"""Sizes, bleed, images and Tabletop Simulator's sheets."""

import os
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from helpers import classic, run, write
from paper import MM, runs, strokes
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

import royals_rules as royals
from royals_rules.present.printing import folders
from royals_rules.present.printing.typesetting import FONTS


def added(out, **keys):
    """Prints two copies of one new card."""
    variant = classic(characters={"herald": {"priority": 6, "color": "#aa3355"}})
    return royals.print_cards(variant, changed_from="classic", players=2, out=out, **keys)


@pytest.mark.parametrize(
    ("size", "bleed", "width", "height"),
    [
        ("bridge", 0, 57, 89),
        ("mini", 2, 44, 63),
        ("tarot", 3, 70, 120),
        ("۵۰ × 60.5mm", 10, 50, 60.5),
    ],
)
def test_crop_marks_frame_the_card_and_its_back_lies_behind_it(size, bleed, width, height):
    added("cards.pdf", size=size, bleed=bleed, backs=True)
    front, back = PdfReader("cards.pdf").pages
    across = sorted({round(a[0], 2) for a, b in strokes(front) if abs(a[0] - b[0]) < 0.001})
    down = sorted({round(a[1], 2) for a, b in strokes(front) if abs(a[1] - b[1]) < 0.001})
    assert (across[1] - across[0], down[1] - down[0]) == pytest.approx((width, height), abs=0.02)
    assert across[2] - across[1] == pytest.approx(2 * bleed or width, abs=0.02)
    names = [each for each in runs(front) if each.text == "Herald"]
    assert across[0] < names[0].x < across[1]
    assert down[0] < names[0].y < down[1]
    assert names[1].x - names[0].x == pytest.approx(width + 2 * bleed, abs=0.02)
    titles = [each for each in runs(back) if each.text == "Royals"]
    turned = 210 - titles[0].x
    middle = (across[0] + across[1]) / 2
    with TTFont(FONTS[700]) as font:
        ems = sum(font["hmtx"][letter][0] for letter in "Royals") / font["head"].unitsPerEm
    assert turned - ems * titles[0].points * MM / 2 == pytest.approx(middle, abs=0.2)
    assert titles[0].x - titles[1].x == pytest.approx(width + 2 * bleed, abs=0.02)
    assert down[0] < titles[0].y < down[0] + height / 2


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--size pocker --out a.pdf", "`poker`"),
        ("--size 2.5x3.5 --out a.pdf", "from 40 to 150"),
        ("--size 63x151 --out a.pdf", "from 40 to 150"),
        ("--bleed -1 --out a.pdf", "from 0 to 10"),
        ("--bleed nan --out a.pdf", "from 0 to 10"),
        ("--out folder", "--format png"),
        ("--format png --out a.png", "name a folder"),
        ("--format tts --out taken", "a file has its name"),
        ("--format tts --out no/such", "does not exist"),
    ],
)
def test_bad_flags_are_refused(flags, said):
    write("mine", "taken")
    assert said in run(f"print classic {flags}", 1).stderr
    assert os.listdir() == ["taken"]


def test_an_image_has_300_dpi_and_its_colour_fills_the_bleed():
    printed = added("out", format="png", bleed=3, backs=True)
    names = ["back-character.png", "character-herald.png", "copies.txt"]
    assert sorted(os.listdir("out")) == sorted(path.name for path in printed.files) == names
    assert Path("out/copies.txt").read_text() == "character-herald.png\t2\tback-character.png\n"
    image = Image.open("out/character-herald.png")
    assert image.size == Image.open("out/back-character.png").size == (815, 1110)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    for strip in ((0, 0, 36, 1110), (779, 0, 815, 1110), (0, 0, 815, 36), (0, 1074, 815, 1110)):
        assert [colour for _, colour in image.crop(strip).getcolors()] == [(0xAA, 0x33, 0x55)]


def test_file_names_are_safe_and_distinct_whatever_the_ids():
    ids = ["a_b", "a" * 60 + "x", "a" * 60 + "y", "con", "شاه"]
    variant = classic(characters={id: {"priority": 6} for id in ids})
    printed = royals.print_cards(
        variant, changed_from="classic", format="png", size="mini", out="out"
    )
    names = [path.name for path in Path("out").glob("character-*.png")]
    assert len({name.casefold() for name in names}) == len(ids) == len(printed.files) - 1
    assert max(map(len, names)) < 60


def test_a_folder_keeps_what_it_held(monkeypatch):
    Path("out").mkdir()
    write("notes", "out/notes.txt")
    write("old", "out/copies.txt")

    def held():
        return {path.name: path.read_bytes() for path in Path("out").iterdir()}

    before, replace = held(), os.replace
    with pytest.raises(royals.VariantError, match="--force"):
        added("out", format="png")
    assert held() == before

    def fail_at_the_last(source, target):
        if Path(source).name == "last":
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", fail_at_the_last)
    files = {"copies.txt": b"new", "pieces/a": b"", "last": b""}
    with pytest.raises(royals.VariantError, match="No space"):
        folders.write_folder(Path("out"), files, force=True)
    assert held() == before
    added("out", format="png", force=True)
    assert held().keys() == {"notes.txt", "copies.txt", "character-herald.png"}
    assert held()["notes.txt"] == b"notes"
    assert held()["copies.txt"] != b"old"


def test_tabletop_sheets_hold_every_copy_and_end_in_the_hidden_card():
    variant = classic(
        characters={"herald": {"priority": 6, "color": "red"}},
        score_cards={"pebble": {"value": 0, "copies": 70, "color": "lime"}},
    )
    printed = royals.print_cards(
        variant, changed_from="classic", players=2, format="tts", bleed=3, out="out"
    )
    assert [sheet.number for sheet in printed.sheets] == [2, 35, 35]
    assert "no bleed" in printed.warnings[0]
    for sheet, colour in zip(printed.sheets[:2], [(255, 0, 0), (0, 255, 0)], strict=True):
        image, back = Image.open(f"out/{sheet.face}"), Image.open(f"out/{sheet.back}")
        assert (image.mode, back.size) == ("RGB", (744, 1039))
        assert max(image.size) <= 4096
        assert sheet.width in range(2, 11)
        assert sheet.height in range(2, 8)
        width, height = image.width // sheet.width, image.height // sheet.height
        assert width / height == pytest.approx(63 / 88, abs=0.003)
        corners = [(x * width, y * height) for y in range(sheet.height) for x in range(sheet.width)]
        is_card = [image.getpixel((x + 3, y + 3)) == colour for x, y in corners]
        assert is_card == [slot < sheet.number for slot in range(len(corners))]
        hidden = image.crop((*corners[-1], *image.size))
        assert max(ImageStat.Stat(ImageChops.difference(hidden, back.resize(hidden.size))).mean) < 2
        line = f"Width {sheet.width}, Height {sheet.height}, Number {sheet.number}"
        assert line in str(printed)
        assert line in Path("out/import.txt").read_text()


def test_a_new_counter_brings_its_markers_and_no_others():
    variant = classic(counters={"favour": {}, "pot": {"per": "table"}})
    printed = royals.print_cards(variant, changed_from="classic", players=3, out="new.pdf")
    assert printed.markers == {"favour": 3, "pot": 1}
    assert "favour (×3)" in str(printed)
    texts = [each.text for each in runs(PdfReader("new.pdf").pages[-1])]
    assert [texts.count(word) for word in ("favour", "pot", "points", "Score board")] == [
        3,
        1,
        0,
        0,
    ]
    royals.print_cards(variant, changed_from="classic", players=3, format="png", out="out")
    assert len(os.listdir("out/pieces")) == 4
