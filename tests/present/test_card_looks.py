"""Art, colours, signs, fonts, and text that is too long."""

import itertools
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from helpers import classic, house_rule, run, spawn, write
from paper import runs, seen_lines, type_sizes
from PIL import Image
from pypdf import PdfReader

import royals_rules as royals
from royals_rules.present.printing import cards, colours
from royals_rules.present.printing.typesetting import FONTS
from royals_rules.wording.card_text import CardLine

SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}</svg>'


def queen(out, **keys):
    variant = house_rule(f"characters: {{queen: {keys}}}")
    format = "pdf" if out.endswith(".pdf") else "png"
    return royals.print_cards(variant, changed_from="classic", players=2, out=out, format=format)


def test_art_fills_its_window_upright_and_a_cut_out_is_shown_whole():
    photo, turned = Image.new("CMYK", (60, 60), (255, 255, 0, 0)), Image.Exif()
    photo.paste((0, 255, 255, 0), (0, 0, 30, 60))
    turned[0x0112] = 6  # the left half, which is red, belongs on top
    photo.save("photo.jpg", exif=turned)
    queen("photo", art="photo.jpg")
    card = Image.open("photo/character-queen.png")
    assert card.getpixel((50, 200)) == pytest.approx((255, 0, 0), abs=8)
    assert card.getpixel((694, 580)) == pytest.approx((0, 0, 255), abs=8)
    write(SVG.format('viewBox="0 0 10 40"><rect width="10" height="4" fill="lime"/>'), "icon.svg")
    queen("icon", art="icon.svg")
    assert Image.open("icon/character-queen.png").getpixel((372, 225)) == (0, 255, 0)


@pytest.mark.parametrize(
    "svg",
    [
        'width="0" height="0">',
        'width="9" height="9"><image width="9" height="9" href="data:image/png;base64,AAAA"/>',
        'width="9" height="9"><image width="9" height="9" href="beside.png"/>',
        'width="9" height="9"><image width="9" height="9" href="#/../beside.png"/>',
    ],
)
def test_art_that_cannot_be_drawn_by_itself_is_a_located_problem(svg):
    Image.new("RGB", (9, 9)).save("beside.png")
    write(SVG.format(svg), "art.svg")
    house_rule("characters: {queen: {art: art.svg}}")
    said = run("print mine.yaml --out cards.pdf", 1).stderr
    assert "error[bad-art]" in said
    assert "mine.yaml:2:27" in said
    assert not Path("cards.pdf").exists()


def test_type_can_be_read_on_any_colour():
    def brightness(code):
        shares = [int(code[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares]
        return 0.05 + sum(map(float.__mul__, linear, (0.2126, 0.7152, 0.0722)))

    for channels in itertools.product(range(0, 256, 51), repeat=3):
        scheme = colours.scheme("#" + bytes(channels).hex())
        for pair in ((scheme.ink, scheme.main), (scheme.deep, scheme.tint)):
            darker, lighter = sorted(map(brightness, pair))
            assert lighter / darker >= 4.5
    queen("pale", color="yellow")
    name = Image.open("pale/character-queen.png").crop((200, 60, 600, 160))
    assert name.getpixel((399, 0)) == (255, 255, 0)
    assert name.convert("L").getextrema()[0] < 10


def test_a_card_whose_looks_changed_is_printed_again():
    for folder, colour in (("old", "red"), ("new", "blue")):
        Path(folder).mkdir()
        Image.new("RGB", (9, 9), colour).save(f"{folder}/queen.png")
        Image.new("RGB", (9, 9)).save(f"{folder}/maid.png")
    art = "extends: classic\ncharacters: {queen: {art: queen.png}, maid: {art: maid.png}, %s}"
    write(art % "", "old/game.yaml")
    write(art % "thief: {color: teal}, guard: {flavor: Halt!}", "new/game.yaml")
    printed = royals.print_cards("new/game.yaml", changed_from="old/game.yaml", out="new.pdf")
    assert printed.cards == printed.take_out == {"Guard": 4, "Thief": 4, "Queen": 4}
    assert any("Halt!" in line for line in seen_lines("new.pdf"))


def test_lists_hang_from_their_markers_and_lead_ins_are_bold(monkeypatch):
    lines = [
        CardLine("choose:", lead_in="Ambush."),
        CardLine("Outer\nmore", 1, "1."),
        CardLine("Inner", 2, "•"),
    ]
    monkeypatch.setattr(cards, "card_lines", lambda *_: lines)
    queen("cards.pdf", color="teal")
    at = {each.text.strip(): each for each in reversed(runs(PdfReader("cards.pdf").pages[0]))}
    assert ["Bold" in at[text].font for text in ("Ambush.", "choose:")] == [True, False]
    assert at["1."].x < at["Outer"].x == pytest.approx(at["more"].x)
    assert at["1."].x < at["•"].x < at["Inner"].x
    assert at["choose:"].y < at["Outer"].y < at["more"].y < at["Inner"].y


def test_suits_and_arrows_print_without_a_warning():
    signs = "♠♥♦♣←→↑↓★✓"
    assert queen("cards.pdf", text=signs.replace("♥", "♥\ufe0f")).warnings == []
    assert royals.rules("mine.yaml", out="book.pdf").warnings == []
    for path in ("cards.pdf", "book.pdf"):
        assert any(signs in line for line in seen_lines(path))


@pytest.mark.skipif(sys.platform != "linux", reason="installs a font as Linux does")
def test_the_shipped_font_wins_over_an_installed_one_of_its_name(tmp_path):
    Path("fonts").mkdir()
    with TTFont(FONTS[400]) as impostor:
        impostor["name"].removeNames(nameID=6)
        impostor["name"].setName("Impostor", 6, 3, 1, 0x409)
        impostor.save("fonts/impostor.ttf")
    write(f"<fontconfig><dir>{tmp_path}/fonts</dir></fontconfig>", "fonts.conf")
    house_rule("characters: {queen: {name: 女王}}")  # which makes it look among installed fonts
    command = "print mine.yaml --changed-from classic --out cards.pdf"
    spawn(command, FONTCONFIG_FILE=str(tmp_path / "fonts.conf")).communicate()
    fonts = {each.font.partition("+")[2] for each in runs(PdfReader("cards.pdf").pages[0])}
    assert "Vazirmatn-Regular" in fonts
    assert "Impostor" not in fonts


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's count of memory")
def test_a_huge_card_takes_little_memory_and_points_to_the_rulebook():
    steps = [{"gain": number} for number in range(1, 400)]
    house_rule(f"characters: {{queen: {{action: {steps}}}, maid: {{text: {'so on ' * 150_000}}}}}")
    script = """import royals_rules as royals
print(*royals.print_cards("mine.yaml", changed_from="classic", players=2, out="cards.pdf").warnings)
print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])"""
    warnings, kilobytes = subprocess.check_output(
        [sys.executable, "-c", script], text=True
    ).splitlines()
    assert int(kilobytes) < 300_000
    assert warnings.count("does not fit") == 2
    assert "".join(seen_lines("cards.pdf")).count("See the rulebook.") == 4
    assert min(type_sizes("cards.pdf")) == 8


def test_a_long_reference_runs_to_more_cards_and_loses_nothing():
    texts = [f"Rule{number} " + "goes on and on " * 12 for number in range(12)]
    triggers = {
        f"t{n}": {"when": "round_end", "do": ["draw"], "text": text} for n, text in enumerate(texts)
    }
    printed = royals.print_cards(
        classic(triggers=triggers), changed_from="classic", players=2, out="a.pdf"
    )
    assert printed.warnings == []
    assert sum(printed.cards.values()) > 2
    assert min(type_sizes("a.pdf")) >= 8
    assert all(text.split()[0] + " " in " ".join(seen_lines("a.pdf")) for text in texts)
