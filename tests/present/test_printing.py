"""Rulebooks and cards."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from helpers import BUNDLED, classic, run, write
from paper import type_sizes
from pypdf import PdfReader

import royals_rules as royals
from royals_rules.language.variant import rules_of
from royals_rules.present.printing.cards import faces
from royals_rules.present.printing.pictures import Pictures
from royals_rules.present.printing.sizes import POKER
from royals_rules.wording.words import Words

HOSTILE = ['#panic("x")', "[red]", "<b>bold", "a\x1b[2Jb", "*a*|`b`"]


def text_of(path):
    return "\n".join(page.extract_text() for page in PdfReader(path).pages)


def texts(face):
    return [f"{line.lead_in} {line.text}".strip() for line in face.lines]


def printed(source, players, language="en"):
    return faces(Words(rules_of(royals.load(source)), language), players, POKER, Pictures())


SAME_CARDS_AS_CLASSIC = ("tavern",)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_variant_reads_as_words_in_both_languages(name):
    counts = royals.load(name).players
    fewest, most = counts[0], counts[-1]
    for language in ("en", "fa"):
        shown = [
            run(f"{command} {name} --players {fewest} --lang {language}").stdout
            for command in ("rules", "watch --seed 2 --bots random")
        ]
        cards = printed(name, most, language)
        text = " ".join(
            [
                *shown,
                *(
                    " ".join([face.name, face.footer, face.back.name, *texts(face)])
                    for face in cards
                ),
            ]
        )
        assert not re.search(
            r"[_{}=<>*]|\w\.\w" if language == "en" else "[A-Za-z0-9_{}=<>*]", text
        )
        # The cards that are as in `classic` are laid out once, with `classic` itself.
        own = "" if name == "classic" else "--changed-from classic"
        line = f"print {name} {own} --players {fewest} --lang {language} --out cards.pdf"
        Path("cards.pdf").unlink(missing_ok=True)
        notes = run(line).stderr
        if name in SAME_CARDS_AS_CLASSIC:
            assert not Path("cards.pdf").exists()
            continue
        assert len(notes.splitlines()) == 1
        assert min(type_sizes("cards.pdf")) >= 8


@pytest.mark.snapshots
@pytest.mark.parametrize("flags", ["spy", "spy --lang fa", "tavern --players 3"])
def test_rulebook(flags, snapshot):
    assert run(f"rules {flags}").stdout == snapshot


def test_the_rulebook_follows_the_steps_unless_there_is_a_text():
    assert "Gain 7 points." in run("rules classic --set characters.queen.action.1.gain=7").stdout
    told = run("rules classic --set 'characters.queen.text=Long may she reign.'").stdout
    assert "Long may she reign." in told
    assert "Gain 2 points." not in told


def hostile():
    ids = ["prince", "guard", "maid", "thief", "queen"]
    characters = {id: {"name": name, "text": name} for id, name in zip(ids, HOSTILE, strict=True)}
    return write(json.dumps(classic(name=HOSTILE[0], characters=characters)), "hostile.json")


@pytest.mark.parametrize("command", ["rules", "watch --bots random --players 6", "play"])
def test_names_stay_text_in_the_terminal(command):
    output = run(f"{command} {hostile()}").stdout
    assert all(name.replace("\x1b", " ") in output for name in HOSTILE)


def test_names_stay_text_in_every_format():
    from markdown_it import MarkdownIt

    for out in ("book.txt", "book.md", "book.html", "book.pdf"):
        run(f"rules {hostile()} --out {out}")
    run("print hostile.json --out cards.pdf")
    names = [name.replace("\x1b", " ") for name in HOSTILE]
    for text in (Path("book.txt").read_text("utf-8"), text_of("book.pdf"), text_of("cards.pdf")):
        assert all(name in text for name in names)
    for html in (
        Path("book.html").read_text("utf-8"),
        MarkdownIt().enable("table").render(Path("book.md").read_text("utf-8")),
    ):
        assert all(
            f"<td>{name.replace('<', '&lt;').replace('>', '&gt;')}</td>" in html
            for name in names[1:]
        )


def test_a_persian_rulebook_carries_its_direction_and_font():
    for out in ("book.html", "book.pdf"):
        run(f"rules spy --lang fa --out {out}")
    assert all(
        part in Path("book.html").read_text("utf-8")
        for part in ('lang="fa" dir="rtl"', "data:font/ttf")
    )
    fonts = {
        str(font["/BaseFont"])
        for page in PdfReader("book.pdf").pages
        for font in page["/Resources"]["/Font"].values()
    }
    assert all("Vazirmatn" in font for font in fonts)


@pytest.mark.parametrize(
    ("name", "players", "sets"), [("classic", 2, 2), ("classic", 5, 5), ("dealt", 3, 4)]
)
def test_the_right_number_of_each_card(name, players, sets):
    run(f"print {name} --players {players} --out cards.pdf")
    words = Counter(re.findall(r"[A-Z][a-z]+", text_of("cards.pdf")))
    assert [words[card] for card in ("Prince", "Queen", "Copper", "Crown")] == [sets, sets, 8, 2]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_cards_are_poker_size_and_backs_are_mirrored(paper, size):
    run(f"print spy --changed-from classic --players 2 --backs --paper {paper} --out cards.pdf")
    front, back = PdfReader("cards.pdf").pages

    def millimetres(page, word):
        found = []
        page.extract_text(
            visitor_text=lambda text, cm, tm, *_: (
                found.append((cm[4] + tm[4]) * 25.4 / 72) if word in text else None
            )
        )
        return found

    assert tuple(round(float(side) * 25.4 / 72) for side in front.mediabox[2:]) == size
    first, second = millimetres(front, "Spy")
    assert second - first == pytest.approx(63, abs=0.01)
    assert min(millimetres(back, "Character")) > size[0] / 2 - 31.5
    run(f"print classic --paper {paper} --out all.pdf")
    heights = []
    PdfReader("all.pdf").pages[0].extract_text(
        visitor_text=lambda text, cm, tm, *_: (
            heights.append(cm[5] + tm[5]) if "Prince" in text else None
        )
    )
    assert abs(heights[3] - heights[0]) * 25.4 / 72 == pytest.approx(88, abs=0.01)


def test_only_what_changed_is_printed():
    told = run(
        "print classic --set score_cards.gold.copies=7 --set characters.queen.hand_value=1 --changed-from classic --out cards.pdf"
    ).stdout
    assert "Queen (×4)" in told
    words = Counter(re.findall(r"[A-Z][a-z]+", text_of("cards.pdf")))
    assert [words[card] for card in ("Queen", "Gold", "Prince", "Score")] == [4, 1, 0, 0]
    assert "no new cards" in run("print classic --changed-from classic --out none.pdf").stdout
    assert not Path("none.pdf").exists()


@pytest.mark.parametrize(
    ("queen", "warning"),
    [
        ({"text": "She gains points. " * 40}, None),
        ({"text": "She gains points. " * 200}, "does not fit"),
        ({"name": "Q" * 90}, "does not fit"),
        ({"name": "女王"}, "U+5973"),
    ],
)
def test_long_text_shrinks_or_warns_and_so_does_a_missing_glyph(queen, warning):
    write(json.dumps(classic(characters={"queen": queen})), "mine.json")
    notes = run("print mine.json --out cards.pdf").stderr
    assert warning in notes if warning else "Warning" not in notes


def test_bad_outputs():
    write("precious", "old.pdf")
    for command in ("rules", "print"):
        assert "--force" in run(f"{command} spy --out old.pdf", 1).stderr
        assert "`.pdf`" in run(f"{command} spy --out new.docx", 1).stderr
    assert [path.name for path in Path().iterdir()] == ["old.pdf"]


def test_a_card_carries_its_own_rules():
    lines = {
        face.name: tuple(texts(face)) for face in printed("relics", 2) + printed("bodyguard", 2)
    }
    assert lines["Orchard"] == (
        "Harvest. While this card is in your pile, at the end of each round, gain 1 point.",
    )
    assert lines["Pearl"][0].startswith("At the end, score 1 point for each Pearl")
    assert lines["Guard"][1].startswith("Block. While you hold this card")


def with_text(section, id, **keys):
    return classic(**{section: {id: {"text": "As agreed.", **keys}}})


@pytest.mark.parametrize(
    ("section", "id", "keys"),
    [
        ("characters", "queen", {"must_play": "round == 2"}),
        ("characters", "queen", {"triggers": {"a": {"when": "reveal", "do": ["draw"]}}}),
        ("score_cards", "gold", {"bonus": 1}),
        ("score_cards", "gold", {"triggers": {"a": {"when": "reveal", "do": ["draw"]}}}),
    ],
)
def test_a_card_with_a_new_rule_is_printed_again_even_under_the_same_text(section, id, keys):
    new, old = printed(with_text(section, id, **keys), 2), printed(with_text(section, id), 2)
    assert [face.name for face in new - old if face.kind != "reference"] == [id.capitalize()]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"picks": {"count": 2}}, "picks 2 characters"),
        ({"scoring": {"cannot_win": "me.points < 0"}}, "cannot win if"),
        ({"triggers": {"truce": {"when": "targeted", "do": ["prevent"]}}}, "prevent it"),
    ],
)
def test_a_new_rule_of_the_table_is_on_a_reference_card(changes, said):
    new = printed(classic(**changes), 2) - printed("classic", 2)
    assert {face.kind for face in new} == {"reference"}
    assert said in " ".join(text for face in new for text in texts(face))
