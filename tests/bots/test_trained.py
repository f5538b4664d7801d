"""The `trained` bot: small games whose best play is known, and what it promises."""

import json
import os
from pathlib import Path
from random import Random

import numpy as np
import pytest
from grammar import random_variant
from helpers import classic, random_game, run, run_json, scrambled, spawn, write

import royals_rules as royals
from royals_rules.bots.learning import store
from royals_rules.bots.learning.training_run import game_work, usual_games
from royals_rules.bots.learning.weights import Weights
from royals_rules.bots.lineup import line_up
from royals_rules.bots.seating import Seating
from royals_rules.language.variant import program_of
from royals_rules.simulation.watch import bot_game


def small_game(turn, rounds=1, **more):
    """Two players, whose one character leaves them nothing to pick."""
    characters = {"pawn": {"priority": 1, "copies": rounds}}
    return {"players": 2, "rounds": rounds, "characters": characters, "turn": turn, **more}


def played(source, bots="trained:20000", **options):
    options = {"games": 2000, "trainings": 1, "seed": 1} | options
    return royals.simulate(source, bots=bots, **options)


def wins(results, bot):
    return results.bots[bot]["win_rate"]


def test_it_waits_ten_rounds_for_a_larger_payoff():
    choice = {"now": [{"gain": 2}], "later": [{"gain": {"amount": 1, "counter": "seeds"}}]}
    idle = {"one_of": {"hum": [], "sing": []}}
    source = small_game(
        [{"if": "round == 1", "then": [{"one_of": choice}], "else": [idle]}],
        rounds=10,
        counters={"seeds": {}},
        triggers={"harvest": {"when": "game_end", "do": [{"gain": "5 * me.seeds"}]}},
    )
    assert wins(played(source, "trained:4000,greedy"), "trained:4000").low > 0.97


def test_it_works_out_the_number_that_makes_a_sum_just_12():
    turn = [
        {"choose_number": {"as": "roll", "min": 1, "max": 6, "pick": "random"}},
        {"choose_number": {"as": "added", "max": 10}},
        {"gain": "roll + added + me.seat == 12"},
    ]
    assert min(seat["score"].value for seat in played(small_game(turn), "trained").seats) > 0.97


def test_it_finds_an_uneven_mix():
    # Seat 2 wins by matching heads, and one time in three by matching tails. So both seats
    # should show heads one time in four.
    source = {
        "players": 2,
        "rounds": 1,
        "characters": {"heads": {"priority": 1}, "tails": {"priority": 1}},
        "turn": [
            {"choose_number": {"as": "roll", "max": 2, "pick": "random"}},
            {
                "if": "me.seat == 2 and me.character == left.character",
                "then": [{"gain": "2 * (me.character == heads or roll == 0)"}],
            },
        ],
        "scoring": {"bonuses": {"escape": "me.seat == 1"}},
    }
    results = played(source, "trained", games=10_000)
    assert results.characters["heads"]["pick_rate"].value == pytest.approx(0.25, abs=0.05)
    assert results.seats[1]["win_rate"].value == pytest.approx(0.25, abs=0.02)


def test_it_cannot_win_a_blind_guess_but_wins_it_after_a_look():
    guess = [
        {"choose_number": {"as": "guess", "min": 1, "max": 2}},
        {"gain": "guess == total(me.slip)"},
    ]

    def right_guesses(seen_by):
        source = small_game(
            [{"draw": {"to": "me.slip"}}, *guess],
            market={"size": 0},
            zones={"slip": {"seen_by": seen_by}},
            score_cards={"one": {"value": 1, "copies": 9}, "two": {"value": 2, "copies": 9}},
        )
        return played(source, "trained", games=4000).seats[0]["score"].value

    assert right_guesses("nobody") == pytest.approx(0.5, abs=0.03)
    assert right_guesses("owner") > 0.97


def test_it_hears_what_another_player_has_answered():
    turn = [
        {"choose_number": {"as": "said", "max": 3, "by": "left"}},
        {"choose_number": {"as": "echo", "max": 3}},
        {"gain": "said == echo"},
    ]
    assert all(seat["score"].value > 0.95 for seat in played(small_game(turn)).seats)


def test_it_beats_greedy_and_a_challenger_exploits_only_a_short_training():
    table = ",trained" * 3
    assert wins(played("classic", "greedy" + table), "greedy").high < 0.16
    assert wins(played("classic", "challenger" + table, games=4000), "challenger").high < 0.34
    brief = played("classic", "challenger:1000" + table.replace("ed", "ed:1000"), games=4000)
    assert wins(brief, "challenger:1000").low > 0.3


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "spy"])
def test_trainings_agree_on_who_wins(name):
    seats = royals.simulate(name, games=64_000, seed=1).seats
    assert max(seat["win_rate"].high - seat["win_rate"].low for seat in seats) < 2 * 0.025


def test_nothing_that_a_player_cannot_know_moves_its_chances():
    random, compared = Random(1), 0
    newer = ["bodyguard", "auction", "bluff", "double_court", "houses", "packet_draft"]
    for seed, source in enumerate(
        ["spy", "secret_goals", "draft", *map(random_variant, range(12)), *newer]
    ):
        variant = royals.load(source)
        program = program_of(variant, 3)
        seating = Seating(line_up("trained:100", program, trainings=1), program, 1)
        for driver in random_game(variant, 3, seed, listens=False):
            if driver.decision and driver.decision.seat and len(driver.decision.options) > 1:
                twin = scrambled(driver, driver.decision.seat, random)
                assert seating.chances(twin) == seating.chances(driver)
                compared += 1
    assert compared > 100


@pytest.mark.parametrize("source", ["spy", "merchant", random_variant(1)])
def test_a_told_game_is_the_game_that_simulate_plays(source):
    variant = royals.load(source)
    program = program_of(variant, 3)
    for seed in range(5):
        results = played(variant, "trained:300", players=3, games=1, seed=seed)
        told = bot_game(program, line_up("trained:300", program, trainings=1), seed)
        assert tuple(seat["score"].value for seat in results.seats) == told.scores


def times(factor):
    rules = royals.load("classic").to_dict()
    for kind in rules["score_cards"].values():
        kind["value"] *= factor
    for kind in rules["characters"].values():
        kind["hand_value"] *= factor
    rules["characters"]["queen"]["action"] = [{"gain": 2 * factor}]
    return rules


@pytest.mark.parametrize("bot", ["trained:2000", "greedy", "mcts:30", "line:queen"])
def test_no_bots_play_depends_on_the_scale_of_the_points(bot):
    usual, huge = (played(times(factor), f"{bot},random", games=200) for factor in (1, 1000))
    assert huge.characters == usual.characters
    assert huge.bots[bot]["win_rate"] == usual.bots[bot]["win_rate"]


@pytest.mark.parametrize("behind", [2, 2000, 2_000_000])
@pytest.mark.parametrize("bot", ["greedy", "mcts:30", "trained:5000"])
def test_no_bot_gives_up_a_won_game_however_far_behind(bot, behind):
    give_up = {"one_of": {"give_up": [{"eliminate": {"who": "me"}}], "go_on": [{"gain": 1}]}}
    source = small_game(
        [{"if": "me.seat == 1 and round == 1", "then": [give_up]}],
        rounds=2,
        triggers={
            "start": {"when": "setup", "where": "me.seat == 2", "do": [{"gain": behind}]},
            "end": {"when": "game_end", "where": "me.seat == 1", "do": [{"gain": 2 * behind}]},
        },
    )
    assert played(source, bot, games=100).seats[0]["win_rate"].value > 0.98


def test_a_game_of_thousands_of_decisions_gets_a_bounded_training():
    many = {"repeat": {"times": 100, "do": [{"may": [{"gain": 1}]}]}}
    long, usual = (
        program_of(royals.load(source), None) for source in (small_game([many], 30), "classic")
    )
    assert usual_games(long) * game_work(long) < 2.5 * usual_games(usual) * game_work(usual)
    assert played(small_game([many], 30), "trained:3", games=2).games == 2


def test_intervals_include_how_much_trainings_differ():
    def widths(trainings):
        results = played("classic", "trained:1500", games=12_000, trainings=trainings)
        rates = [character["pick_rate"] for character in results.characters.values()]
        return sum(rate.high - rate.low for rate in rates)

    assert widths(6) > 3 * widths(1)


@pytest.fixture
def cache(monkeypatch, tmp_path):
    """An empty folder for weights. Compiled code stays where it is."""
    monkeypatch.setattr(store, "cache_homes", lambda: iter([tmp_path / "home"]))
    return tmp_path / "home" / "trained"


def games_trained(source, **options):
    """Returns the results, and how many games of training they took."""
    seen = []
    options = {"bots": "trained:500", "games": 100, "trainings": 2} | options
    results = played(source, on_progress=seen.append, **options)
    assert [each.overall for each in seen] == sorted(each.overall for each in seen)
    return results.to_dict(), max(
        (each.total for each in seen if each.stage == "training"), default=0
    )


def test_it_learns_once_whatever_the_seed_names_and_cores(cache):
    cold, games = games_trained(classic(), jobs=1)
    assert games == 1000
    assert games_trained(classic()) == (cold, 0)
    renamed = classic(name="Other", characters={"queen": {"name": "Dame", "text": "Hello"}})
    assert games_trained(renamed, seed=2)[1] == 0
    assert games_trained(classic(), trainings=3)[1] == 500
    assert games_trained(classic(characters={"queen": {"hand_value": 4}}))[1] == 1000
    assert games_trained(classic(), players=3)[1] == 1000
    for file in cache.iterdir():
        file.unlink()
    assert games_trained(classic(), jobs=2) == (cold, 1000)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-4], lambda data: data[:99] + b"\xff" * 8 + data[107:]],
)
def test_a_damaged_cache_only_costs_time(cache, damage):
    whole, _ = games_trained("spy")
    victim = next(cache.iterdir())
    victim.write_bytes(damage(victim.read_bytes()))
    assert games_trained("spy") == (whole, 500)
    assert games_trained("spy") == (whole, 0)


def test_a_cache_that_cannot_be_written_only_costs_time(cache):
    write("", cache.parent)  # nothing can be made inside a file, even by root
    first = games_trained("spy")
    assert games_trained("spy") == first
    assert first[1] == 1000


def test_the_cache_drops_what_was_used_longest_ago(cache, monkeypatch):
    monkeypatch.setattr(store, "MOST_BYTES", 3000)
    weights = Weights(np.arange(10), np.ones((10, 32)))
    for age, name in enumerate("ab"):
        store.save(name, weights)
        os.utime(cache / name, (age, age))
    assert store.load("a").rows.tolist() == weights.rows.tolist()
    store.save("c", weights)
    assert sorted(file.name for file in cache.iterdir()) == ["a", "c"]


def test_a_long_training_stops_at_the_token_and_keeps_nothing_half_learnt(cache):
    token = royals.CancelToken()

    def listen(progress):
        if progress.stage == "training" and progress.done:
            token.cancel()

    with pytest.raises(royals.Cancelled) as stop:
        played("classic", "trained:100000000", cancel=token, on_progress=listen)
    assert stop.value.partial is None
    assert list(cache.iterdir()) == []


def test_without_the_compiler_it_learns_the_same_bits(tmp_path):
    line = "simulate duel --bots trained:150 --trainings 1 --games 30 --seed 1 --json"
    process = spawn(line, NUMBA_DISABLE_JIT="1", ROYALS_CACHE_DIR=str(tmp_path / "cache"))
    assert json.loads(process.communicate()[0]) == json.loads(run(line).stdout)
    [file] = (tmp_path / "cache" / "trained").iterdir()
    assert file.read_bytes().endswith(store.load(file.name).rows.tobytes())


@pytest.mark.parametrize(
    "flags", ["--bots trained:0", "--bots trained:1e5", "--trainings 0", "--trainings 65"]
)
def test_a_bad_amount_of_training_is_refused(flags):
    assert "from 1 to" in str(run_json(f"simulate classic {flags}", 1)["problems"][0].values())


def test_a_users_module_may_still_be_called_trained(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    write("class Mine:\n    def choose(self, view, options): return options[0]", "trained.py")
    assert list(run_json("simulate duel --bots trained:Mine --games 2")["bots"]) == ["trained:Mine"]


def test_every_command_uses_it_and_a_saved_game_keeps_its_own_bots():
    assert "trained bots" in run("watch classic").stdout
    assert list(run_json("simulate classic --games 10")["bots"]) == ["trained"]
    new = run("play classic --save new.json", input="hint\nquit\n").stdout
    assert "trained bots" in new
    run("play classic --bots greedy --save old.json", input="quit\n")
    assert "greedy bots" in run("play --resume old.json", input="quit\n").stdout
    assert json.loads(Path("new.json").read_text("utf-8"))["bots"] == "trained"
