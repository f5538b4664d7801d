import gc
import os

# Before Numba is imported: every test, and every command that a test starts, checks array bounds.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["COLUMNS"] = "100"

import pytest
from helpers import english_in
from hypothesis import settings

from royals_rules.support.catalogue import catalogue, languages
from royals_rules.support.messages import worded
from royals_rules.support.problems import Problem

FOLDERS_OF_WRONG_INPUTS = ("api", "cli", "game", "language", "support")

# Numba and its like leave so many objects alive that frequent collections slow every test.
gc.set_threshold(100_000, 20, 100)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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


def pytest_collection_modifyitems(items):
    """Begin with tests that need no engine, so that one worker compiles it for all."""
    items.sort(key=lambda item: item.path.parent.name != "language")


@pytest.fixture(scope="session", autouse=True)
def catalogues_as_shipped():
    """Load each language now, or it could copy an English sentence that a test has planted."""
    for language in languages():
        catalogue(language)
