"""The HTML pages, in a real browser."""

import csv
import json
import re
from pathlib import Path

import pytest
from browser import opened
from helpers import classic, run, write

HOSTILE = "</script><b>=1+1"
PROBE = """{
  charts: [...document.querySelectorAll("svg")].map(svg => svg.getBoundingClientRect().height > 40 && svg.querySelectorAll("path, line").length),
  fetched: performance.getEntriesByType("resource").map(entry => entry.name),
  links: [...document.querySelectorAll("[src], [href]")].map(each => each.getAttribute("src") || each.getAttribute("href")),
  scripts: document.scripts.length,
  bold: [...document.querySelectorAll("b")].map(each => each.textContent),
  cells: [...document.querySelectorAll("td")].map(each => each.textContent),
  labels: [...document.querySelectorAll("svg text")].map(each => each.textContent),
  overflow: document.documentElement.scrollWidth - innerWidth,
}"""


def hostile():
    names = {"queen": {"name": HOSTILE}, "maid": {"name": "کنیز"}}
    return write(json.dumps(classic(name=HOSTILE, characters=names)), "hostile.json")


@pytest.mark.parametrize(("command", "charts"), [("report", 6), ("compare classic", 18)])
@pytest.mark.usefixtures("shallow_search")
def test_a_page_has_charts_fetches_nothing_and_keeps_names_as_text(command, charts):
    flags = "--players 2 --games 100 --seed 1 --bots trained:100 --trainings 2"
    assert HOSTILE in run(f"{command} {hostile()} {flags} --details --html page.html").stdout
    page = opened("page.html", PROBE)
    assert len(page["charts"]) == charts
    assert all(marks > 5 for marks in page["charts"])
    assert (page["fetched"], page["links"], page["scripts"]) == ([], ["data:,"], 1)
    assert page["overflow"] <= 0
    assert not any("=1+1" in text for text in page["bold"])
    assert HOSTILE in page["cells"]
    assert {HOSTILE, "\u2068کنیز\u2069"} <= set(page["labels"])
    assert "--seed 1</pre>" in Path("page.html").read_text("utf-8")


def test_no_cell_of_the_csv_is_a_formula():
    run(f"simulate {hostile()} --games 5 --bots line:queen,greedy --csv games.csv")
    with open("games.csv", encoding="utf-8", newline="") as file:
        assert all(
            re.fullmatch(r"-?[\d.]+|\w[\w:/]*", cell) for row in csv.reader(file) for cell in row
        )
