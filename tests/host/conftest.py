import random
import secrets
from types import SimpleNamespace

import pytest
from studio.driving import chromium

from royals_rules.host import table


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def no_waiting(monkeypatch):
    """An answer to a chance to react is made at the next tick."""
    monkeypatch.setattr(table, "SECONDS_TO_REACT", 1e-6)
    monkeypatch.setattr(table, "feigned_thought", lambda: 0)


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Tables in this process get the same deals in every run."""
    drawing = SimpleNamespace(randbelow=random.Random(1).randrange, token_hex=secrets.token_hex)
    monkeypatch.setattr(table, "secrets", drawing)
