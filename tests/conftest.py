import compileall
import gc
import os
from dataclasses import replace

# Before Numba is imported: every test, and every command that a test starts, checks array bounds.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["COLUMNS"] = "100"

import children
import pytest
from helpers import english_in
from hypothesis import settings

from royals_rules.support.bundled import PACKAGE
from royals_rules.support.catalogue import catalogue, languages
from royals_rules.support.messages import worded
from royals_rules.support.problems import Problem

FOLDERS_OF_WRONG_INPUTS = ("api", "cli", "game", "language", "support")

# Numba and its like leave so many objects alive that frequent collections slow every test.
gc.set_threshold(100_000, 20, 100)

children.let_children_heed_signals()

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHALLOW_SIMULATIONS = 8
# These play no game, and together take longer than the engine takes to compile.
WITHOUT_THE_ENGINE = (
    "engine/test_cache.py",
    "language/test_access.py",
    "language/test_causes.py",
    "language/test_checks.py",
    "language/test_compatibility.py",
    "language/test_guesses.py",
    "language/test_idle_rules.py",
    "language/test_layers.py",
    "language/test_messages.py",
    "language/test_published_schema.py",
    "present/test_card_formats.py",
)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def children_end():
    yield
    children.end_all()


@pytest.fixture(autouse=True)
def problems_read_in_persian(request, monkeypatch):
    """Word in Persian each problem that a test of wrong input causes, and find no English in it."""
    made, make = [], Problem.__init__

    def make_and_keep(problem, *arguments, **keywords):
        make(problem, *arguments, **keywords)
        made.append(problem)

    if request.path.parent.name in FOLDERS_OF_WRONG_INPUTS:
        monkeypatch.setattr(Problem, "__init__", make_and_keep)
    yield
    texts = {worded(text, "fa") for problem in made for text in (problem.message, problem.help)}
    assert [text for text in texts if english_in(text)] == []


@pytest.fixture
def shallow_search(monkeypatch):
    """Let `mcts` and the brief training stop early, in a test that asks nothing of their strength."""
    from royals_rules.bots.specs import SPECS

    search = SPECS["mcts"]

    def set_up(argument, program):
        return replace(search.set_up(argument, program), settings=[SHALLOW_SIMULATIONS])

    monkeypatch.setitem(SPECS, "mcts", replace(search, set_up=set_up))
    monkeypatch.setattr("royals_rules.analysis.arms._BRIEF_SHARE", 1 / 100)


def pytest_configure(config):
    """Save each command that a test starts from compiling the package's Python again."""
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(PACKAGE, quiet=2)


def pytest_collection_modifyitems(items):
    """Begin with tests that need no engine, while the worker that has the manual compiles it."""
    items.sort(key=lambda item: not item.path.as_posix().endswith(WITHOUT_THE_ENGINE))


@pytest.fixture(scope="session", autouse=True)
def catalogues_as_shipped():
    """Load each language now, or it could copy an English sentence that a test has planted."""
    for language in languages():
        catalogue(language)
