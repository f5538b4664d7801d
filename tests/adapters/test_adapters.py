"""What the adapters let a seat observe, and what is said when an extra is missing."""

import sys
from random import Random

import pytest
from grammar import random_variant
from helpers import random_game, run, scrambled

import royals_rules as royals
from royals_rules.adapters.observing import Encoder, memory
from royals_rules.game.record import moves_of, replayed


@pytest.mark.parametrize(
    "source", ["spy", "draft", "secret_goals", *map(random_variant, range(6))], ids=range(9)
)
def test_permuting_what_a_player_has_not_seen_changes_no_observation(source):
    random, encoder = Random(1), None
    for driver in random_game(royals.load(source), 3, 1):
        if driver.decision and (seat := driver.decision.seat):
            encoder = encoder or Encoder(driver.program)
            twin = scrambled(driver, seat, random)
            assert (encoder.encode(twin.view(seat)) == encoder.encode(driver.view(seat))).all()


def views(program, moves, seat):
    driver = replayed(program, ())
    for _, option in moves:
        driver.answer(option)
        if driver.decision.seat:
            yield driver.view(seat)


@pytest.mark.parametrize("name", ["spy", "dealt", "secret_goals"])
@pytest.mark.parametrize(
    ("tries", "least_alike", "least_unlike"),
    [(24, 6, 2), pytest.param(40, 10, 3, marks=pytest.mark.slow)],
)
def test_another_history_is_the_same_information_state_just_if_it_looked_the_same(
    name, tries, least_alike, least_unlike
):
    """Exchanges two outcomes of the shuffles, or changes a secret pick, and plays the same moves."""
    random, alike, unlike = Random(1), 0, 0
    variant = royals.load(name)
    stops = [
        driver.copy()
        for driver in random_game(variant, 3, 1)
        if driver.decision and driver.decision.question == "pick"
    ]
    for driver in stops[1:6]:
        seat, moves = driver.decision.seat, moves_of(driver)
        shuffled = [
            at for at, answer in enumerate(driver.answers) if answer.decision.question == "shuffle"
        ]
        for _ in range(tries):
            other, (a, b) = list(moves), random.sample(shuffled, 2)
            other[a], other[b] = other[b], other[a]
            if seat > 1:
                other[-1] = (seat - 1, random.choice(driver.answers[-1].decision.options))
            try:
                games = [replayed(driver.program, each) for each in (moves, other)]
            except ValueError:
                continue
            looks_alike = list(views(driver.program, moves, seat)) == list(
                views(driver.program, other, seat)
            )
            assert (memory(games[0], seat) == memory(games[1], seat)) == looks_alike
            alike, unlike = (
                alike + (looks_alike and other != list(moves)),
                unlike + (not looks_alike),
            )
    assert alike > least_alike
    assert unlike > least_unlike


@pytest.mark.parametrize(
    ("module", "line", "extra"),
    [
        ("pyspiel", "solve duel", "openspiel"),
        ("typst", "print spy --out cards.pdf", "pdf"),
        ("vl_convert", "report spy --html page.html", "html"),
        ("jinja2", "rules spy --out book.html", "html"),
    ],
)
def test_a_missing_extra_is_one_line(module, line, extra, monkeypatch):
    royals.Game("spy")
    monkeypatch.setitem(sys.modules, module, None)
    [said] = [each for each in run(line, 1).stderr.splitlines() if "Compiling" not in each]
    assert f'pip install ".[{extra}]"' in said
