"""A card's art and colour, which never change play."""

import io
import os
from pathlib import Path

import pytest
from helpers import classic, codes, run, write
from PIL import Image

import royals_rules as royals
from royals_rules.language.variant import program_of, rules_of
from royals_rules.support import limits

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink">{}</svg>'


def picture(format="PNG", size=(40, 30), mode="RGB"):
    content = io.BytesIO()
    Image.effect_noise(size, 50).convert(mode).save(content, format)
    return content.getvalue()


def showing(art, content=None):
    """Write `deck/mine.yaml`, whose Queen has this art."""
    Path("deck/art").mkdir(parents=True, exist_ok=True)
    if content is not None:
        write(content, f"deck/{art}")
    return write(f"extends: classic\ncharacters:\n  queen: {{art: '{art}'}}", "deck/mine.yaml")


@pytest.mark.parametrize(
    "content",
    [
        picture(),
        picture("JPEG"),
        SVG.format('<use x:href="#a" fill="url(#b)"/><a href="https://example.org"/>'),
        SVG.format('<image href="data:image/png;base64,AAAA"/>'),
    ],
    ids=["png", "jpeg", "inner links", "embedded"],
)
def test_sound_art_is_valid(content):
    assert codes(showing("art/queen.img", content)) == []


@pytest.mark.parametrize(
    "content",
    [
        picture()[:-200],
        picture("GIF"),
        "",
        "<html/>",
        SVG.format('<image x:href="other.png"/>'),
        SVG.format('<image href="data:image/svg+xml;base64,AAAA"/>'),
        SVG.format('<style>@import "fonts.css";</style>'),
        SVG.format('<rect style="fill: URL( other.svg#a)"/>'),
        '<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>' + SVG.format("<text>&e;</text>"),
    ],
    ids=range(9),
)
def test_art_that_is_damaged_or_loads_more_is_refused_where_it_is_named(content):
    (problem,) = royals.validate(showing("queen.svg", content))
    assert (problem.code, problem.line, problem.column) == ("bad-art", 3, 16)


def test_art_that_is_missing_or_too_large_is_refused(monkeypatch):
    showing("art/queen.png", picture())
    (problem,) = royals.validate(showing("art/quen.png"))
    assert (problem.code, "art/queen.png" in problem.help) == ("missing-file", True)
    for limit, size, code in (
        ("ART_PIXELS", 40 * 30, "limit-art"),
        ("ART_BYTES", Path("deck/art/queen.png").stat().st_size, "limit-file-size"),
    ):
        monkeypatch.setattr(limits, limit, size)
        assert code not in codes(showing("art/queen.png"))
        monkeypatch.setattr(limits, limit, size - 1)
        assert codes(showing("art/queen.png")) == [code]


def test_art_outside_the_folder_is_refused():
    outside = write(picture(), "queen.png").resolve()
    showing("link.png")
    os.symlink(outside, "deck/link.png")
    for art in ("../queen.png", "..\\queen.png", outside, "link.png"):
        assert codes(showing(art)) == ["outside-folder"]


def test_art_is_found_from_the_file_that_names_it():
    showing("art/queen.png", picture())
    write("id,art\nmaid,queen.png\n", "deck/art/cards.csv")
    assert codes(write("extends: deck/mine.yaml\nsheets: deck/art/cards.csv")) == []


def test_a_game_and_its_record_need_no_art():
    path = showing("gone.png")
    run(f"watch {path} --bots random --seed 1 --save game.json")
    run("replay game.json")
    plain = program_of(royals.load("classic"), 2)
    assert program_of(royals.load(path), 2).fingerprint == plain.fingerprint


def test_a_written_variant_keeps_its_art_or_warns():
    path = showing("art/queen.png", picture())
    assert codes(write(run(f"show {path} --yaml").stdout)) == []
    Path("elsewhere").mkdir()
    assert "art-left-behind" in run(f"new elsewhere/copy.yaml --from {path} --set rounds=2").stderr


@pytest.mark.parametrize(
    ("written", "color"),
    [("#AA3355", "#aa3355"), ("#a35", "#aa3355"), ("aa3355", "#aa3355"), ("Dark Red", "#8b0000")],
)
def test_a_colour_is_a_code_or_a_name(written, color):
    rules = rules_of(royals.load(classic(score_cards={"gold": {"color": written}})))
    assert rules.score_cards["gold"].looks.color == color


def test_a_misspelt_colour_is_put_right():
    (problem,) = royals.validate(classic(score_cards={"gold": {"color": "purpel"}}))
    assert "purple" in problem.help
