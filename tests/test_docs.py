"""The manual's commands, YAML and Python run, and its generated parts are current."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from generate import generated
from helpers import ROOT, run, write

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SLOW_PAGES = ["balance.md"]  # it trains players for a dozen variants
BLOCK = re.compile(r"^```(yaml|csv|svg|console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?:#|<!--) (\w+\.(?:yaml|csv|py|svg))(, continued)?(?: -->)?\n")


def run_console(block):
    """Each line shown after a command must be in its output; `…` stands for lines left out."""
    for exchange in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *shown = exchange.splitlines()
        assert command.startswith("royals ")
        output = " ".join(run(shlex.join(shlex.split(command, comments=True)[1:])).stdout.split())
        for line in shown:
            assert " ".join(line.strip("…").split()) in output, command


@pytest.mark.xdist_group("pages")  # one after another, so that they share their trained players
@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=[pytest.mark.slow] * (page.name in SLOW_PAGES))
        for page in PAGES
        if BLOCK.search(page.read_text("utf-8"))
    ],
    ids=lambda page: page.name,
)
def test_what_a_page_shows_works(page, monkeypatch, tmp_path):
    shutil.copytree(ROOT / "variants", "variants")
    monkeypatch.syspath_prepend(tmp_path)
    names = {}
    for language, block in BLOCK.findall(page.read_text("utf-8")):
        named = FILE_NAME.match(block)
        if language == "console":
            run_console(block)
        elif language == "python" and not named:
            exec(block, names)
        else:
            path = (
                write((Path(named[1]).read_text("utf-8") if named[2] else "") + block, named[1])
                if named
                else write(block, "block.yaml")
            )
            if language == "yaml":
                run(f"validate --strict {path}")
                run(f"test {path}")
                run(f"simulate {path} --games 20 --bots greedy")


def test_generated_files_are_current():
    for path, text in generated().items():
        assert path.read_text("utf-8") == text, "run `make generate`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in {
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            }


def test_the_list_of_problem_codes_is_complete():
    source = "\n".join(path.read_text("utf-8") for path in ROOT.glob("royals_rules/**/*.py"))
    used = set(
        re.findall(
            r'(?:Problem\(|(?:refuse|make_problem)\(\s*[^,]+,|\.fault\(\s*[^,]+,)\s*"([a-z][a-z0-9-]+)"',
            source,
        )
    ) | set(re.findall(r'"(limit-[a-z-]+)"', source))
    listed = {
        code
        for row in re.findall(
            r"^\| (`.*?) \|", (ROOT / "docs/problems.md").read_text("utf-8"), re.MULTILINE
        )
        for code in re.findall(r"`(.*?)`", row)
    }
    assert len(used) > 50
    assert used <= listed
    assert all(f'"{code}"' in source for code in listed)
