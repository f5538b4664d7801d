"""A verb lives in one place: its record, and its sentences."""

import ast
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


def strings_in(node):
    return [
        part.value
        for part in ast.walk(node)
        if isinstance(part, ast.Constant) and isinstance(part.value, str)
    ]


def is_a_verbs_name(node):
    """Return whether the code reads `step.verb`, `verb.name`, `definition.name` or the like."""
    return bool(re.search(r"\b(verbs?|(verb|definition)\.name)$", ast.unparse(node)))


def names_a_verb(node):
    """Return whether this piece of code picks out a verb by its name."""
    match node:
        case ast.Compare(left=left, comparators=others):
            return any(map(is_a_verbs_name, [left, *others])) and bool(strings_in(node))
        case ast.Match(subject=subject):
            return is_a_verbs_name(subject)
        case ast.Call(func=ast.Attribute(value=value, attr="startswith" | "endswith")):
            return is_a_verbs_name(value)
        case ast.Subscript(value=ast.Name(id="VERBS"), slice=ast.Constant()):
            return True
        case ast.Call(func=ast.Name(id="Step"), args=[ast.Constant(), *_]):
            return True
        case ast.Constant(value=str(text)):
            # Other names, such as `discard` and `if`, have other meanings too.
            return "_" in text and text in VERBS
    return False


def lines_that_name_a_verb(source):
    return sorted({node.lineno for node in ast.walk(ast.parse(source)) if names_a_verb(node)})


def test_only_the_verbs_folder_knows_a_verb_by_name():
    offences = [
        f"{path.relative_to(ROOT)}:{line}"
        for path in PACKAGE.rglob("*.py")
        if not path.is_relative_to(PACKAGE / "language" / "verbs")
        for line in lines_that_name_a_verb(path.read_text("utf-8"))
    ]
    assert offences == [], "give the verb a trait, in language/schema/verb.py, and test that"


@pytest.mark.parametrize(
    "source",
    [
        'step.verb == "swap"',
        'step.verb not in ("peek", "take")',
        '"peek" in verbs',
        'step.definition.name != "do"',
        'step.verb.startswith("choose_")',
        'VERBS["if"]',
        'Step("do", {}, place)',
        'ROLES = {"choose_player": 1}',
    ],
)
def test_each_way_of_naming_a_verb_is_noticed(source):
    assert lines_that_name_a_verb(source) == [1]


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
    assert "Make your left-hand neighbour the lead" in " ".join(run(f"rules {path}").stdout.split())
    assert "سردست کنید" in " ".join(run(f"rules {path} --lang fa").stdout.split())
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
