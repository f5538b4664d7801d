import csv
import json
import signal
import sys
import time
from pathlib import Path

import pytest
from helpers import queen_does, run, run_json, spawn, write

import royals_rules as royals


def rows(flags):
    run(f"simulate --bots greedy {flags} --csv games.csv --force")
    with open("games.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    "bots", ["random --games 20000", "greedy,random --games 2000", "mcts:20 --games 150"]
)
def test_the_seed_alone_decides_the_json(bots):
    one, two, other = (
        run(f"simulate spy --json --bots {bots} {flags}").stdout
        for flags in ("--seed 1 --jobs 1", "--seed 1 --jobs 2", "--seed 2")
    )
    assert one == two
    assert json.loads(one)["seats"] != json.loads(other)["seats"]


def test_a_drawn_seed_is_printed_and_repeats():
    first = run_json("simulate classic --games 50")
    assert run_json(f"simulate classic --games 50 --seed {first['seed']}") == first


def test_a_longer_run_begins_with_a_shorter_one():
    assert rows("classic --seed 3 --games 900 --bots greedy,random")[:2000] == rows(
        "classic --seed 3 --games 500 --bots greedy,random"
    )


def test_mixing_in_spy_is_spy_and_switching_it_off_is_classic():
    assert rows("classic --with spy --seed 1 --games 200") == rows("spy --seed 1 --games 200")
    assert (
        rows("spy --without spy --seed 1 --games 200")
        == rows("classic --seed 1 --games 200")
        != rows("spy --seed 1 --games 200")
    )


def test_bots_do_not_disturb_the_deal():
    # The scores are the cards dealt, whatever the bots do and however much luck they use.
    path = write(
        "extends: dealt\nturn: [{choose_number: {as: a, max: 5}}, {choose_number: {as: b, max: a, pick: random}}]\n"
        "triggers: {t: {when: setup, do: [{draw: 3}]}}\nscoring: {bonuses: {x: 100 * total(me.hand), y: 101 * total(me.used)}}\n"
    )
    scores = [
        [row["score"] for row in rows(f"{path} --seed 1 --games 40 --bots {bots}")]
        for bots in ("random", "greedy", "mcts:20,random")
    ]
    assert scores[0] == scores[1] == scores[2]
    assert len(set(scores[0])) > 20


def test_the_csv_adds_up_to_the_json():
    flags = "partners --seed 1 --games 300 --bots greedy,random,random"
    table, summary = rows(flags), run_json(f"simulate --bots greedy {flags}")
    assert list(table[0]) == ["game", "seat", "bot", "score", "win"]
    assert [row["bot"] for row in table if row["seat"] == "1"][:4] == [
        "greedy",
        "random",
        "random",
        "greedy",
    ]
    for key, groups in (
        ("seat", {str(seat["seat"]): seat for seat in summary["seats"]}),
        ("bot", summary["bots"]),
    ):
        for name, figures in groups.items():
            own = [row for row in table if row[key] == name]
            for column, figure in (("win", "win_rate"), ("score", "score")):
                assert sum(float(row[column]) for row in own) / len(own) == pytest.approx(
                    figures[figure]["value"], abs=1e-6
                )
    assert {row["bot"] for row in rows(f"{flags} --fixed-seats") if row["seat"] == "1"} == {
        "greedy"
    }


def test_a_file_is_not_overwritten_unasked():
    write("precious", "games.csv")
    assert "--force" in run("simulate classic --games 5 --csv games.csv", 1).stderr
    assert "folder does not exist" in run("simulate classic --games 5 --csv no/games.csv", 1).stderr
    run("simulate classic --games 5 --csv games.csv --force --bots nobody", 1)
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [
        ("games.csv", "precious")
    ]


def test_a_player_count_that_is_not_allowed():
    [problem] = run_json("simulate partners --players 5", 1)["problems"]
    assert (problem["code"], problem["help"]) == (
        "player-count",
        "play with 4 or 6, or change `players`",
    )
    assert problem["line"] > 1
    assert run_json("simulate goofspiel --games 1 --bots random")["players"] == 2


SLOW_STEP = {
    "repeat": {
        "times": 100,
        "do": [
            {
                "move": {
                    "from": "deck",
                    "to": "deck",
                    "count": 200,
                    "where": "count(deck, count(deck, round))",
                }
            }
        ],
    }
}
SLOW_RULES = queen_does(SLOW_STEP, score_cards={"copper": {"copies": 230}})


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.parametrize(
    ("flags", "finishes_some"),
    [
        ("classic --games 100000000", True),
        ("classic --bots mcts:100000000", False),
        ("slow.json --bots line:queen", False),
        ("classic --bots stuck:Bot", False),
    ],
)
def test_ctrl_c_stops_a_run_and_keeps_what_was_finished(flags, finishes_some):
    royals.simulate("classic", games=1)
    write(json.dumps(SLOW_RULES), "slow.json")
    write("class Bot:\n    def choose(self, view, options):\n        while True: pass", "stuck.py")
    process = spawn(f"simulate {flags} --seed 1 --json --csv games.csv")
    while not any(
        path.stat().st_size or not finishes_some for path in Path().glob(".royals-*/new")
    ):
        assert process.poll() is None
        time.sleep(0.05)
    time.sleep(0 if finishes_some else 2)  # to be inside the long search
    process.send_signal(signal.SIGINT)
    output, notes = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in notes) == (130, False)
    assert not list(Path().glob(".royals-*"))
    if finishes_some:
        games = json.loads(output)["games"]
        assert len(Path("games.csv").read_text().splitlines()) == 1 + 4 * games
        assert json.loads(output) == run_json(f"simulate classic --seed 1 --games {games}")


def test_without_the_compiler_the_same_source_plays_the_same_games():
    line = "simulate tavern --with brawl --with tips --with spy --with merchant --games 3 --players 3 --seed 5 --bots random,greedy,mcts:3 --json"
    output, notes = spawn(line, NUMBA_DISABLE_JIT="1").communicate()
    assert output == run(line).stdout, notes


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_bounds_checks_are_on_and_can_fail():
    game = royals.Game("classic", seed=1)
    game._driver.state.pc = 1_000_000
    with pytest.raises(RuntimeError):
        game.apply(game.options[0])
