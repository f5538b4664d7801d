"""Bold, italic, icons, backs, the stamp of the rules, and cards that can be told apart."""

import io
import re
from pathlib import Path

import pytest
from helpers import classic, codes, run, write
from paper import runs, seen_lines
from PIL import Image, ImageCms
from pypdf import PdfReader

import royals_rules as royals
from royals_rules.language.markup import marked, spans
from royals_rules.language.stamp import stamp_of_rules
from royals_rules.language.variant import rules_of
from royals_rules.present.printing import cards
from royals_rules.present.printing.pictures import Pictures
from royals_rules.present.printing.sizes import POKER
from royals_rules.wording.words import Words

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
LIME = (0, 255, 0)


def colours_in(path):
    return {colour: count for count, colour in Image.open(path).convert("RGB").getcolors(1 << 24)}


def gem(**keys):
    return classic(score_cards={"gem": {"value": 9, **keys}})


def drawn(source, **options):
    royals.print_cards(
        source, changed_from="classic", out="out", format="png", force=True, **options
    )
    return colours_in("out/score-gem.png")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**Gain** a *gem*.", "<b>Gain</b> a <i>gem</i>."),
        ("***all*** and **a *b* c**", "<bi>all</bi> and <b>a </b><bi>b</bi><b> c</b>"),
        ("«*یک* کارت» **۲**", "«<i>یک</i> کارت» <b>۲</b>"),
        (r"\*not\* *a \* b*", "*not* <i>a * b</i>"),
        *(
            (text, text)
            for text in (
                "2*3*4",
                "a * b * c",
                "x**2 + y**2",
                "un*real*ly",
                "5* or 4*",
                "(1)*(2)*(3)",
                "*open",
                "****",
                "*a\nb*",
            )
        ),
    ],
)
def test_marks_are_read_only_where_they_are_meant(text, shown):
    def tagged(span):
        tag = "b" * span.bold + "i" * span.italic
        return f"<{tag}>{span.text}</{tag}>" if tag else span.text

    assert "".join(map(tagged, spans(marked(text, lambda id: None)))) == shown


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize("key", ["text", "flavor", "description"])
def test_a_card_shows_its_icons_and_bold(key, language):
    Image.new("RGB", (9, 9), LIME).save("coin.png")
    source = gem(**{key: "Pay **twice** {icon:coin}"}) | {"icons": {"coin": "coin.png"}}
    assert drawn(source, language=language).get(LIME, 0) > 500
    royals.print_cards(source, changed_from="classic", out="cards.pdf", language=language)
    fonts = {each.text.strip(): each.font for each in runs(PdfReader("cards.pdf").pages[0])}
    assert "Bold" in fonts["twice"] and "Bold" not in fonts["Pay"]


def test_each_kind_of_rulebook_shows_marks_in_its_own_way_and_all_else_as_text():
    write(SVG.format('<circle r="9"/>'), "coin.svg")
    text = "**<u>Pay</u>** {icon:coin} \U00100000#x"
    source = gem(name="*Gem*", text=text) | {"icons": {"coin": "coin.svg"}}
    for ending in ("txt", "md", "html", "pdf"):
        royals.rules(source, out=f"book.{ending}")
    txt, md, html = (Path(f"book.{ending}").read_text("utf-8") for ending in ("txt", "md", "html"))
    assert "<u>Pay</u> coin #x" in txt and "*Gem*" in txt
    assert r"<b>\<u\>Pay\</u\></b> coin \#x" in md
    assert re.search('<b>&lt;u&gt;Pay&lt;/u&gt;</b> <img [^>]*alt="coin"> #x', html)
    assert any("*Gem*" in line and "<u>Pay</u>" in line for line in seen_lines("book.pdf"))


def test_an_icon_or_a_back_that_is_missing_is_a_problem():
    assert codes(gem(text="{icon:coin}", flavor="{icon:coin}")) == ["unknown-icon"]
    assert (
        codes(classic(icons={"coin": "a.png"}, backs={"characters": "b.png"}))
        == ["missing-file"] * 2
    )


def test_a_description_stands_beside_the_rules():
    source = gem(description="Much sought after.", bonus=2)
    face = cards.faces_by_id(Words(rules_of(royals.load(source))), 4, POKER, Pictures())["gem"]
    assert [line.text for line in face.lines][1:] == ["Much sought after."]
    assert "2 points" in face.lines[0].text and "Much sought" in royals.rules(source).text


def test_each_deck_has_its_own_back_and_a_new_back_makes_new_cards():
    Image.new("RGB", (9, 9), LIME).save("back.png")
    source = classic(backs={"score_cards": "back.png"})
    printed = royals.print_cards(
        source, changed_from="classic", out="out", format="png", backs=True, bleed=2
    )
    assert colours_in("out/back-score.png")[LIME] > 850_000
    assert "Gold" in printed.cards and "Queen" not in printed.cards
    assert royals.print_cards(source, changed_from="classic", out="none.pdf").file is None


def test_pictures_of_icons_and_backs_follow_a_variant_that_is_saved_elsewhere():
    Path("inner").mkdir()
    Image.new("RGB", (9, 9)).save("inner/a.png")
    write("extends: classic\nicons: {coin: a.png}\nbacks: {characters: a.png}", "inner/mine.yaml")
    write(run("show inner/mine.yaml --yaml").stdout, "flat.yaml")
    assert codes("flat.yaml") == []


def test_pale_art_gets_a_dark_ground():
    write(SVG.format('<path fill="#fff" d="M5 1 9 9H1Z"/>'), "peak.svg")
    drawn(gem(art="peak.svg", color="yellow"))
    card = Image.open("out/score-gem.png").convert("L")
    assert card.getpixel((372, 620)) - card.getpixel((100, 400)) > 100


def test_art_in_another_colour_space_is_converted():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"gXYZ", b"rXYZ").replace(b"____", b"gXYZ")
    assert ImageCms.ImageCmsProfile(io.BytesIO(swapped))  # its red is the green of sRGB
    Image.new("RGB", (9, 9), (255, 0, 0)).save("art.png", icc_profile=swapped)
    assert drawn(gem(art="art.png"))[LIME] > 100_000


def test_text_that_only_a_browser_draws_is_a_problem_unless_something_stands_in():
    html = '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Label</p></foreignObject>'
    for content, expected in (
        (html, ["bad-art"]),
        (f"<switch>{html}<text>Label</text></switch>", []),
    ):
        write(SVG.format(content), "art.svg")
        assert codes(gem(art="art.svg")) == expected


def test_kinds_with_one_number_differ_in_colour_and_older_ones_keep_theirs():
    def colours(source):
        faces = cards.faces_by_id(Words(rules_of(royals.load(source))), 2, POKER, Pictures())
        return {id: face.colour for id, face in faces.items()}

    new = colours(
        classic(
            characters={f"c{n}": {"priority": 1} for n in range(12)},
            score_cards={"gem": {"value": 3}},
        )
    )
    assert colours("classic").items() <= new.items() and new["gem"] != new["gold"]
    assert len({new[f"c{n}"] for n in range(12)} | {new["prince"]}) == 13


def test_the_reference_cards_give_the_whole_set_up():
    gift = {"when": "setup", "do": [{"draw": 2}]}
    source = classic(counters={"coins": {"start": 7}}, piles="hidden", triggers={"gift": gift})
    words = Words(rules_of(royals.load(source)))
    faces = cards.faces(words, 4, POKER, Pictures())
    printed = [line.text for face in faces if face.kind == "reference" for line in face.lines]
    [set_up] = [
        each for each in royals.rules(source, players=4)._blocks if each.title == "Setting up"
    ]
    assert len(set_up.items) == 7 and set(set_up.items) <= set(printed)


def test_the_stamp_follows_the_rules_alone():
    def stamp(**changes):
        return stamp_of_rules(royals.load(classic(**changes)))

    looks = {"queen": {"name": "Empress", "color": "red", "flavor": {"fa": "بانو"}, "copies": 1}}
    assert stamp() == stamp(name="Mine", characters=looks, words={"a": "b"}, piles="open")
    changes = [
        {},
        {"rounds": 4},
        {"turn": ["act", "take"]},
        {"score_cards": {"gold": {"value": 4}}},
    ]
    assert len({stamp(**each) for each in changes}) == len(changes)


def test_the_stamp_is_on_every_page_of_cards_and_of_the_rulebook():
    royals.print_cards("duel", out="cards.pdf", backs=True)
    royals.rules("duel", out="book.pdf")
    pages = [*PdfReader("cards.pdf").pages, *PdfReader("book.pdf").pages]
    code = str(stamp_of_rules(royals.load("duel")))
    assert all(code in "".join(each.text for each in runs(page)) for page in pages)


def test_no_rulebook_ends_on_a_page_with_one_line():
    lengths = []
    for lines in range(0, 48, 1):
        royals.rules(classic(description="x\n" * lines), out="book.pdf", force=True)
        lengths.append(len({round(each.y) for each in runs(PdfReader("book.pdf").pages[-1])}) - 1)
    assert 4 <= min(lengths) < 9  # the footer is not counted; some do end just over a page
