"""A fault that is planted in a sound game opens its report."""

import pytest
from planted import PLANTS
from small_game import faults

import royals_rules as royals


@pytest.mark.slow
@pytest.mark.parametrize("name", PLANTS)
def test_a_planted_fault_comes_first(name):
    source, code, subject, players, games = PLANTS[name]
    report = royals.report(source, players=players, games=games, bots="trained:2500", seed=1)
    assert faults(report)[0] == (code, subject)
