"""An author's line breaks, and Persian and English side by side."""

import json
from html import escape
from pathlib import Path

import pytest
from browser import opened
from helpers import classic, run, write
from markdown_it import MarkdownIt
from paper import seen_lines

import royals_rules as royals

MIXED = classic(
    characters={
        "fox": {"priority": 6, "name": "Sly Fox!", "text": "Take 2, then stop.\nSay درود +3 now!"},
        "shah": {"priority": 7, "name": "شاه!", "text": "VIP شو و +۴ ببر.\nیا -5 بده!"},
    }
)
# As they must be seen from left to right, where Persian is spelt backwards.
SEEN = [
    "Sly Fox!",
    "Take 2, then stop.",
    f"Say {'درود'[::-1]} +3 now!",
    "شاه!"[::-1],
    f"{'ببر.'[::-1]} +۴ {'شو و'[::-1]} VIP",
    f"{'بده!'[::-1]} -5 {'یا'[::-1]}",
]
# Gives each line of the tables of each frame as it is seen.
PROBE = """Array.from(frames, ({document}) => [...document.querySelectorAll("td")].flatMap(cell => {
  const lines = {}, walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), range = document.createRange();
  while (walker.nextNode()) for (let at = 0; at < walker.currentNode.length; at++) {
    range.setStart(walker.currentNode, at); range.setEnd(walker.currentNode, at + 1);
    const box = range.getBoundingClientRect();
    if (box.width) (lines[Math.round(box.top)] ??= []).push([box.left, walker.currentNode.data[at]]);
  }
  return Object.values(lines).map(line => line.sort((a, b) => a[0] - b[0]).map(each => each[1]).join(""));
}))"""


def unseen(lines):
    return [text for text in SEEN if not any(text in line for line in lines)]


@pytest.mark.parametrize("language", ["en", "fa"])
def test_each_line_runs_its_own_way_in_a_pdf(language):
    royals.print_cards(MIXED, changed_from="classic", players=2, language=language, out="cards.pdf")
    royals.rules(MIXED, players=2, language=language, out="book.pdf")
    assert unseen(seen_lines("cards.pdf")) == unseen(seen_lines("book.pdf")) == []


def test_each_line_runs_its_own_way_in_a_browser():
    books = [
        royals.rules(MIXED, players=2, language=each, out=f"{each}.html") for each in ("en", "fa")
    ]
    pages = [book.file.read_text("utf-8") for book in books]
    frames = (f'<iframe width="1100" srcdoc="{escape(html)}"></iframe>' for html in pages)
    page = write('<meta charset="utf-8">' + "".join(frames), "both.html")
    assert [unseen(lines) for lines in opened(page, PROBE)] == [[], []]


def test_a_foreign_name_keeps_its_mark_inside_a_sentence():
    variant = classic(score_cards={"fox": {"name": "Sly Fox!", "value": 1, "start": "discard"}})
    royals.rules(variant, players=2, language="fa", out="book.pdf")
    lines = [line for line in seen_lines("book.pdf") if "Sly" in line]
    assert len(lines) > 1
    assert all("Sly Fox!" in line for line in lines)


def test_line_breaks_are_kept_in_text_and_markdown():
    trigger = {"when": "round_end", "do": ["draw"], "text": "Third\n# Fourth"}
    variant = classic(
        description="Fifth\nSixth",
        characters={"queen": {"text": "First:\n- Second"}},
        triggers={"late": trigger},
    )
    write(json.dumps(variant), "mine.json")
    book = royals.rules("mine.json", players=2, out="book.txt")
    assert (
        Path("book.txt").read_text("utf-8")
        == book.text
        == run("rules mine.json --players 2").stdout
    )
    lines = [line.strip() for line in book.text.splitlines()]
    assert {"- Second", "# Fourth", "Sixth"} <= set(lines)
    royals.rules("mine.json", players=2, out="book.md")
    html = MarkdownIt().enable("table").render(Path("book.md").read_text("utf-8"))
    assert all(
        part in html for part in ("First:<br>- Second", "Third<br># Fourth", "Fifth<br>Sixth")
    )
