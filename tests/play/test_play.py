import json
import re
import signal
from pathlib import Path

import pytest
from children import TIED, at_the_end
from helpers import COMMAND, house_rule, run, write

import royals_rules as royals

ALWAYS_FIRST = "1\n" * 200


def moves(file="game.json"):
    return json.loads(Path(file).read_text("utf-8"))["moves"]


def terminal(*arguments):
    pexpect = pytest.importorskip("pexpect")
    royals.simulate(
        "classic", games=1, bots="trained:1,greedy"
    )  # so that nothing is compiled while it waits
    program, *words = [*TIED, *COMMAND, "play", *arguments]
    game = pexpect.spawn(program, words, encoding="utf-8", timeout=60, dimensions=(50, 100))
    at_the_end(lambda: game.close(force=True))
    return game


def say(game, entry):
    game.sendline(entry)
    game.expect_exact("\n> ")
    return game.before


def test_a_whole_game_of_spy_through_a_terminal():
    game = terminal("spy", "--players", "3", "--seed", "1", "--save", "game.json")
    game.expect_exact("\n> ")
    assert "Seat 2 draws a face-down card" in game.before
    for wrong in ("9", "guard", "", "\x1b[31m?!x"):
        assert "not one of the options" in say(game, wrong)
    assert "nothing to take back" in say(game, "undo")
    assert "Worth 5" in say(game, "help")
    assert "would choose" in say(game, "hint")
    assert "secretly picks the Queen" in say(game, "ملكه")  # with an Arabic kaf
    assert "Which character do you play?" in say(game, "undo")
    assert "secretly picks the Spy" in say(game, "SP")
    say(game, "۱")
    game.sendline("quit")
    game.expect_exact("royals play --resume game.json")
    assert game.wait() == 0

    game = terminal("--resume", "game.json")
    game.expect_exact("\n> ")
    say(game, "1")
    game.sendintr()
    game.expect_exact("royals play --resume game.json")
    game.read()
    assert game.wait() == 130

    game = terminal("--resume", "game.json")
    while game.expect_exact(["\n> ", "Final scores"]) == 0:
        game.sendline("1")
    assert re.search(r"wins|share the win", game.read())
    assert game.wait() == 0
    broken_off = moves()
    run("play spy --players 3 --seed 1 --save game.json --force", input="spy\n" + ALWAYS_FIRST)
    assert moves() == broken_off


def test_the_screen_is_cleared_between_people(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    game = terminal("spy", "--humans", "2", "--players", "2", "--seed", "1")
    for seat in (1, 2):
        game.expect_exact("Press Enter")
        after_clearing = game.before.rpartition("\x1b[3J")[2]
        assert f"Pass the keyboard to seat {seat}" in after_clearing
        assert "draws" not in after_clearing
        shown = say(game, "")
        assert f"Seat {3 - seat} draws a face-down card" in shown
        assert "secretly picks" not in shown
        game.sendline("queen")
    game.close(force=True)


def test_a_closed_terminal_keeps_the_game():
    game = terminal("spy", "--seed", "1")
    game.expect_exact("\n> ")
    assert "not one of the options" in say(game, "q")
    say(game, "que")
    game.kill(signal.SIGHUP)
    game.read()
    assert [1, "queen"] in moves("royals-game-1.json")


def test_a_player_is_told_their_team():
    assert re.search(r"Seat 3: .*on your team", run("play partners --seed 1 --bots random").stdout)


def test_the_end_of_input_keeps_the_game_under_a_free_name():
    write("precious", "royals-game-1.json")
    assert "--resume royals-game-2.json" in run("play classic --seed 1", input="queen\n").stdout
    assert [1, "queen"] in moves("royals-game-2.json")
    assert "The record ends here" in run("replay royals-game-2.json").stdout
    assert "Final scores" in run("play --resume royals-game-2.json", input=ALWAYS_FIRST).stdout
    assert Path("royals-game-1.json").read_text() == "precious"


@pytest.mark.parametrize("language", ["en", "fa"])
def test_every_kind_of_question_can_be_answered_over_a_pipe(language):
    flags = "--with merchant --with assassin --with magician --with last_orders --with spy --players 2 --humans 2"
    entries = "merchant\nassassin\n" + "1\n" * 6 + "magician\n" + ALWAYS_FIRST
    output = run(f"play tavern {flags} --seed 1 --lang {language}", input=entries).stdout
    assert ("Final scores" if language == "en" else "امتیازهای پایانی") in output
    assert language == "en" or not re.search("[A-Za-z]", re.sub("> .*", "", output))
    assert list(Path().iterdir()) == []


def test_a_number_is_typed_as_itself_and_a_label_by_its_word():
    path = house_rule(
        "turn: [take, {choose_number: {as: n, min: -1, max: 3}}, {one_of: {safe: [{gain: n}], bold: [act]}}]\nwords: {bold: {fa: دلیرانه}}"
    )
    run(f"play {path} --seed 1 --bots random --save game.json", input="prince\n1\n4\n−1\nدلیر\n")
    assert [option for seat, option in moves() if seat == 1][2:] == ["-1", "bold"]


def test_bad_flags():
    run("play", 2)
    run("play spy --resume game.json", 2)
    assert "cannot share" in run("play goofspiel --humans 3", 1).stderr
    assert "5 players" in run("play classic --humans 5").stdout
