"""The HTML pages, in a real browser."""

import csv
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import classic, run, write

HOSTILE = "</script><b>=1+1"
CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"
# Added to a copy of the page that has no security policy, so that a fetch would be tried and seen.
PROBE = """<script>addEventListener("load", () => { document.body.textContent = JSON.stringify({
  charts: [...document.querySelectorAll("svg")].map(svg => svg.getBoundingClientRect().height > 40 && svg.querySelectorAll("path, line").length),
  fetched: performance.getEntriesByType("resource").map(entry => entry.name),
  links: [...document.querySelectorAll("[src], [href]")].map(each => each.getAttribute("src") || each.getAttribute("href")),
  scripts: document.scripts.length,
  bold: [...document.querySelectorAll("b")].map(each => each.textContent),
  cells: [...document.querySelectorAll("td")].map(each => each.textContent),
  labels: [...document.querySelectorAll("svg text")].map(each => each.textContent),
  overflow: document.documentElement.scrollWidth - innerWidth,
})})</script>"""


def hostile():
    names = {"queen": {"name": HOSTILE}, "maid": {"name": "کنیز"}}
    return write(json.dumps(classic(name=HOSTILE, characters=names)), "hostile.json")


def opened(page):
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("needs Chromium")
    probed = write(
        re.sub("<meta http-equiv.*>", "", Path(page).read_text("utf-8")) + PROBE, "probed.html"
    )
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    flags = [
        *QUIET.split(),
        *as_root,
        f"--user-data-dir={Path('browser').resolve()}",
        "--window-size=500,800",
        "--dump-dom",
    ]
    dom = subprocess.run(
        [CHROMIUM, *flags, probed.resolve().as_uri()],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    ).stdout
    found = re.search("<body>(.*)</body>", dom, re.DOTALL)[1]
    return json.loads(found.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"))


@pytest.mark.parametrize(("command", "charts"), [("report", 6), ("compare classic", 18)])
def test_a_page_has_charts_fetches_nothing_and_keeps_names_as_text(command, charts):
    flags = "--players 2 --games 100 --seed 1 --bots trained:100 --trainings 2"
    assert HOSTILE in run(f"{command} {hostile()} {flags} --html page.html").stdout
    page = opened("page.html")
    assert len(page["charts"]) == charts
    assert all(marks > 5 for marks in page["charts"])
    assert (page["fetched"], page["links"], page["scripts"]) == ([], ["data:,"], 1)
    assert page["overflow"] <= 0
    assert not any("=1+1" in text for text in page["bold"])
    assert HOSTILE in page["cells"]
    assert {f"\u2068{HOSTILE}\u2069", "\u2068کنیز\u2069"} <= set(page["labels"])
    assert "--seed 1</pre>" in Path("page.html").read_text("utf-8")


def test_no_cell_of_the_csv_is_a_formula():
    run(f"simulate {hostile()} --games 5 --bots line:queen,greedy --csv games.csv")
    with open("games.csv", encoding="utf-8", newline="") as file:
        assert all(
            re.fullmatch(r"-?[\d.]+|\w[\w:/]*", cell) for row in csv.reader(file) for cell in row
        )
