"""What holds for every game of every variant."""

from random import Random

import pytest
from helpers import (
    BUNDLED,
    ROOT,
    check_invariants,
    classic,
    finished_game,
    generated_variant,
    queen_does,
    run,
    write,
)

import royals_rules as royals
from royals_rules.language.expressions.tree import FORMS
from royals_rules.language.reading.writer import to_yaml
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.variant import rules_of
from royals_rules.support import bundled

GENERATED = range(60)


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_variants_keep_the_invariants(name):
    variant = royals.load(name)
    for players in variant.players:
        check_invariants(variant, players, seed=players)
        results = royals.simulate(
            variant, players=players, games=30, bots="random,greedy,mcts:8", seed=1
        )
        assert results.truncated == 0
        assert sum(
            seat["win_rate"].value for seat in results.seats[: results.sides]
        ) == pytest.approx(1, abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_variants_keep_the_invariants_with_more_seeds(name):
    variant = royals.load(name)
    for players in variant.players:
        for seed in range(10, 13):
            check_invariants(variant, players, seed)
        options = {"games": 60, "bots": "random,greedy,mcts:8", "seed": 2}
        assert royals.simulate(variant, players=players, **options).truncated == 0


def test_bundled_variants_are_clean_and_their_examples_pass():
    run(f"validate --strict {ROOT / 'variants'}")
    tested = run(f"test {ROOT / 'variants'}")
    assert "no examples" not in tested.stderr


def test_the_language_cases_pass():
    assert " 0 failed" in run(f"test {ROOT / 'tests' / 'cases'}").stdout


def test_the_taverns_rules_all_combine():
    variant = royals.load(
        "tavern", with_rules=["tips", "dice", "happy_hour", "brawl", "last_orders"]
    )
    check_invariants(variant, 6, 1)


@pytest.mark.parametrize("seed", GENERATED)
def test_generated_variants_play_and_survive_being_written_out(seed):
    variant = generated_variant(seed)
    again = royals.load(write(to_yaml(variant.to_dict())))
    assert again.to_dict() == variant.to_dict()
    assert rules_of(again) == rules_of(variant)
    for players in (variant.players[0], variant.players[-1]):
        played = check_invariants(variant, players, seed)
        assert finished_game(again, players, seed).answers == played.answers
        compiled = royals.simulate(variant, players=players, games=1, bots="random", seed=seed)
        assert tuple(seat["score"].value for seat in compiled.seats) == played.scores
        assert (
            royals.simulate(
                variant, players=players, games=4, bots="greedy,mcts:10", seed=seed
            ).games
            == 4
        )


def test_the_grammar_covers_the_language():
    all_rules = [rules_of(generated_variant(seed)) for seed in GENERATED]
    assert {step.verb for rules in all_rules for step in rules.all_steps()} == set(VERBS)
    forms = {
        part.form
        for rules in all_rules
        for reading in rules.readings
        for part in reading.expr.walk()
    }
    assert forms | {"owner"} == set(FORMS)


def mutated(text, random):
    lines = text.splitlines()
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(lines))
        words = lines[at].split(" ")
        junk = [
            *text.split(),
            "null",
            "[]",
            "{}",
            "-1",
            "0",
            "1e9",
            "999999999999",
            "*a",
            "&a",
            "\t",
            "'",
            "۳",
            "-",
            "? ",
        ]
        words[random.randrange(len(words))] = random.choice(junk)
        lines[at : at + 1] = random.choice(
            [[], [lines[at]] * 2, [lines[at][2:]], ["  " + lines[at]], *[[" ".join(words)]] * 4]
        )
    return "\n".join(lines)


@pytest.mark.parametrize("name", BUNDLED)
@pytest.mark.parametrize("tries", [10, pytest.param(25, marks=pytest.mark.slow)])
def test_a_mutated_file_gives_problems_or_a_playable_game(name, tries):
    from royals_rules.scripted_games import run_examples

    text, random = bundled.variants()[name].read_text("utf-8"), Random(name)
    for _ in range(tries):
        path = write(mutated(text, random))
        problems = royals.validate(path)
        assert all(problem.message and problem.help and problem.line >= 1 for problem in problems)
        if not any(problem.severity == "error" for problem in problems):
            check_invariants(royals.load(path), None, 0)
            list(run_examples(royals.load(path)))


def test_a_game_goes_on_when_the_deck_and_the_hands_run_out():
    driver = check_invariants(
        royals.load(classic(rounds=100, turn=["take", {"draw": 9}, "act"])), 6, 0
    )
    view = driver.view(None)
    assert (view.round, view.zones["deck"], view.zones["p1.hand"]) == (100, (), ())


@pytest.mark.parametrize(("gains", "cut_short"), [(99_996, False), (99_997, True)])
def test_a_game_is_cut_short_after_the_limit_of_steps(gains, cut_short):
    def repeated(times, steps):
        return {"repeat": {"times": times, "do": steps}}

    # Each `repeat` is a step too: 1 + 99 * (1 + 1000) + 1 + 29 * 31 = 100,000.
    steps = [repeated(99, [repeated(100, [{"gain": 1}] * 10)]), repeated(29, [{"gain": 1}] * 31)]
    steps += [{"gain": 1}] * (gains - 99_996)
    variant = classic(turn=[], triggers={"long": {"when": "setup", "once": True, "do": steps}})
    results = royals.simulate(variant, games=2, bots="random", seed=1)
    assert results.truncated == 2 * cut_short


def test_bounds_known_only_in_play_are_clamped():
    steps = [
        {"repeat": {"times": "round * 500", "do": [{"gain": 1}]}},
        {"choose_number": {"as": "n", "max": "round * 500"}},
    ]
    game = royals.Game(queen_does(*steps, turn=["act"]), players=2, seed=1)
    game.apply("queen")
    game.apply("prince")
    assert game.scores == (100, 0)
    assert game.options == tuple(map(str, range(256)))
