"""The pre-commit hook, run as pre-commit runs it, in a repository of its own."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from helpers import ROOT, run, write

[HOOK] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'
VARIANTS = {
    "base.yaml": "extends: classic\ncounters: {coins: {}}\nsheets: cards.csv",
    "games/child.yml": "extends: ../base.yaml\nturn: [take, act, {gain: me.coins}]",
    "games/named.json": '{"extends": "child.yml", "name": "Only a name"}',
    "variants/plain.yaml": "extends: spy\ncharacters: {spy: {art: spy.svg}}",
}
OTHERS = {
    "cards.csv": "id,value,copies,art\ngem,4,2,gem.svg\n",
    "gem.svg": SVG,
    "variants/spy.svg": SVG,
    "variants/variant.schema.json": '{"title": "x"}',
    "ci.yml": "name: CI\non: push\njobs: {test: {extends: classic}}",
    "template.yaml": "name: {{ x }\nvalues: [",
    "tsconfig.json": '{"extends": "./tsconfig.base.json"}',
    "tsconfig.base.json": '{"compilerOptions": {}}',
    ".yamllint.yaml": "extends: default",
    "data.json": "[1, 2]",
    "scores.yaml": "players: [Ann, Bo]\nrounds: 3",
}


def git(line):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
    command = ["git", *identity, *shlex.split(line)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def hook(status, add=True):
    if add:
        git("add -A")
    staged = git("diff --cached --name-only --diff-filter=ACMRT").splitlines()
    names = [name for name in staged if re.search(HOOK["files"], name)]
    assert names or HOOK["always_run"]
    return run(f"{HOOK['entry'].removeprefix('royals')} {shlex.join(names)}", status).stdout


@pytest.fixture(autouse=True)
def repository(in_a_scratch_folder, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("GIT_", "PRE_COMMIT"))]:
        monkeypatch.delenv(name)
    git("init")
    for name, text in (VARIANTS | OTHERS).items():
        Path(name).parent.mkdir(exist_ok=True)
        write(text, name)
    shutil.copy(ROOT / "tests/stored/record-1.json", "variants")
    shutil.copy(ROOT / "tests/stored/study-1.json", ".")
    git("add -A")


def test_it_checks_the_variants_and_nothing_else():
    assert re.findall(r"^(\S+): valid", hook(0), re.MULTILINE) == list(VARIANTS)
    assert run("validate variants").stdout == "variants/plain.yaml: valid\n"


@pytest.mark.parametrize(
    ("name", "text", "broken"),
    [
        ("base.yaml", "extends: classic", "games/child.yml"),
        ("base.yaml", "", "games/child.yml"),
        ("base.yaml", None, "games/child.yml"),
        ("games/child.yml", None, "games/named.json"),
        ("cards.csv", None, "base.yaml"),
        ("cards.csv", "id,value\ngem,much(\n", "games/named.json"),
        ("gem.svg", None, "base.yaml"),
        ("variants/spy.svg", "not a picture", "variants/plain.yaml"),
        ("new.yaml", "extends: classic\nturn: [take", "new.yaml"),
        ("new.json", '{\n  "extends": "classic",\n  "turn": [', "new.json"),
        ("new.yaml", "extends: clasic", "new.yaml"),
        ("variants/new.yaml", "ronuds: 2", "variants/new.yaml"),
    ],
)
def test_it_fails_a_commit_that_breaks_a_variant(name, text, broken):
    git("commit -m first")
    if text is None:
        os.remove(name)
    else:
        write(text, name)
    assert re.search(rf"^{broken}: \d+ error", hook(1), re.MULTILINE)


def test_it_fails_a_commit_that_leaves_a_needed_file_out():
    git("commit -m first")
    git("rm --cached gem.svg")
    assert "`gem.svg`, which is not in the commit" in hook(1, add=False)


def test_a_broken_variant_does_not_stop_other_commits():
    write("extends: gone.yaml\nrounds: 0", "old.yaml")
    git("add -A")
    git("commit -m first")
    write("More.", "notes.txt")
    assert hook(0) == ""


def test_before_a_push_it_looks_at_the_commits_to_be_pushed(monkeypatch):
    git("commit -m first")
    git("rm cards.csv")
    git("commit -m second")
    monkeypatch.setenv("PRE_COMMIT_FROM_REF", "HEAD~")
    monkeypatch.setenv("PRE_COMMIT_TO_REF", "HEAD")
    assert "cards.csv" in hook(1)


def test_it_needs_a_repository(monkeypatch):
    monkeypatch.setenv("GIT_DIR", "nowhere")
    assert "git repository" in run("validate --commit", 1).stderr
