"""A verb lives in one place: its record, and its sentences."""

import re

import pytest
import yaml
from grammar import random_variant
from helpers import ROOT, finished_game, narration, queen_does, run, write

import royals_rules as royals
from royals_rules.language.schema import json_schema
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.variant import rules_of
from royals_rules.language.verbs import players
from royals_rules.support.catalogue import catalogue, languages

PACKAGE = ROOT / "royals_rules"


@pytest.fixture
def crown(monkeypatch):
    """Add the verb that CONTRIBUTING.md works through, from the blocks that it shows."""
    page = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    (record,) = re.findall(r"```py\n *# language/verbs/players.py\n(.*?)```", page, re.DOTALL)
    sentences = dict(re.findall(r"# catalogues/(\w+)/game.yaml.*\n(.*)", page))
    for language in languages():
        sentence = yaml.safe_load(sentences.get(language, sentences["en"]))["crown"]
        monkeypatch.setitem(catalogue(language), "steps.crown", sentence)
    monkeypatch.setitem(VERBS, "crown", None)  # so that it is taken out again
    exec(record, dict(vars(players)))
    json_schema._validator.cache_clear()
    yield
    json_schema._validator.cache_clear()


def test_a_verb_needs_only_its_record_and_its_sentences(crown):
    source = queen_does({"crown": {"who": "left"}})
    assert royals.validate(source) == []
    (problem,) = royals.validate(queen_does("crwon"))
    assert "`crown`" in problem.help

    variant = royals.load(source)
    games = (finished_game(variant, 4, seed) for seed in range(5))
    assert any("becomes the lead" in line for game in games for line in narration(variant, game))

    path = write(yaml.safe_dump(source))
    assert "Makes the left-hand neighbour the lead" in " ".join(run(f"rules {path}").stdout.split())
    assert "سردست می‌کند" in " ".join(run(f"rules {path} --lang fa").stdout.split())
    assert "neighbour the lead" in " ".join(run(f"diff classic {path}").stdout.split())


def test_random_variants_use_a_new_verb_by_its_example(crown):
    variants = (rules_of(royals.load(random_variant(seed))) for seed in range(20))
    assert any(step.verb == "crown" for rules in variants for step in rules.all_steps())


def test_the_files_that_contributing_names_exist():
    page = (ROOT / "CONTRIBUTING.md").read_text("utf-8")
    paths = re.findall(r"`([\w.]+/[\w./]*)`", page)
    assert len(paths) > 20
    assert [
        path for path in paths if not (PACKAGE / path).exists() and not (ROOT / path).exists()
    ] == []
