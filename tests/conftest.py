import os

# Before Numba is imported: every test, and every command that a test starts, checks array bounds.
os.environ["NUMBA_BOUNDSCHECK"] = "1"
os.environ["COLUMNS"] = "100"

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
