import gc
import os

# Before Numba is imported: every test, and every command that a test starts, checks array bounds.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["COLUMNS"] = "100"

import pytest
from hypothesis import settings

from royals_rules.support.catalogue import catalogue, languages

# Numba and its like leave so many objects alive that frequent collections slow every test.
gc.set_threshold(100_000, 20, 100)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pytest_collection_modifyitems(items):
    """Begin with tests that need no engine, so that one worker compiles it for all."""
    items.sort(key=lambda item: item.path.parent.name != "language")


@pytest.fixture(scope="session", autouse=True)
def catalogues_as_shipped():
    """Load each language now, or it could copy an English sentence that a test has planted."""
    for language in languages():
        catalogue(language)
