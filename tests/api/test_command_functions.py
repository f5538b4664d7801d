"""The public functions of `diff`, `test`, `watch`, `replay`, `rules` and `print`."""

import threading
from pathlib import Path

import pytest
from helpers import house_rule, run, run_json, write

import royals_rules as royals
from royals_rules.cli.running import reporting
from royals_rules.support.compiling import announce_compile
from royals_rules.support.messages import Message

FAILING = "examples:\n  wrong:\n    players: 2\n    expect: {scores: [99, 99]}"


def test_a_diff_is_what_the_command_prints():
    result = royals.diff("classic", overrides={"rounds": 4})
    assert len(result.changes) == 1
    assert result.to_dict() == run_json("diff classic --set rounds=4")
    assert f"{result}\n" == run("diff classic --set rounds=4").stdout
    assert f"{royals.diff('spy')}\n" == run("diff spy").stdout


def test_failed_examples_and_faulty_files_are_results():
    house_rule(FAILING)
    write("extends: nowhere", "faulty.yaml")
    write("extends: classic", "plain.yaml")
    results = royals.run_examples([Path(), "spy"])
    assert not results.ok
    assert [(example.file, example.title) for example in results.failed] == [("mine.yaml", "wrong")]
    assert [problem.file for problem in results.problems] == ["faulty.yaml"]
    assert results.without_examples == ["plain.yaml"]
    assert results.to_dict() == run_json("test . spy", status=1)
    assert "failed: wrong" in str(results)
    assert royals.run_examples(royals.load("spy")).ok


def test_a_watched_game_replays_and_becomes_an_example():
    story = royals.watch("spy", players=3, seed=1, until="maid", save="game.json")
    assert f"{story}\n" == run("watch spy --players 3 --seed 1 --until maid").stdout
    assert any("Maid steals" in line.text for line in story.lines if line.is_marked)
    texts = [line.text for line in story.lines]
    assert [line.text for line in royals.replay("game.json").lines] == texts
    seen = royals.replay("game.json", seat=2)
    assert [line.text for line in seen.lines] != texts
    assert f"{seen}\n" == run("replay game.json --seat 2").stdout
    results = royals.run_examples(write(f"extends: spy\nexamples:\n{story.as_example()}"))
    assert results.ok
    assert [example.title for example in results.examples] == ["the game of game"]


def test_the_functions_write_their_files_and_print_nothing(capfd):
    book = royals.rules("spy", players=3, out="spy.txt")
    printed = royals.print_cards("spy", changed_from="classic", out="spy.pdf", paper="Letter")
    nothing = royals.print_cards("spy", changed_from="spy", out="none.pdf")
    royals.watch("spy", seed=1, save="game.json")
    royals.replay("game.json")
    royals.diff("classic", "spy")
    royals.run_examples("spy")
    assert capfd.readouterr() == ("", "")
    assert book.file.read_text("utf-8") == f"{book}\n" == run("rules spy --players 3").stdout
    assert printed.file.read_bytes().startswith(b"%PDF")
    assert printed.cards["Spy"] == 4
    assert (nothing.file, nothing.cards, Path("none.pdf").exists()) == (None, {}, False)


def test_watching_reports_progress_up_to_the_whole():
    reports = []
    royals.watch("spy", seed=1, until="maid", on_progress=reports.append)
    overall = [progress.overall for progress in reports]
    assert overall == sorted(overall)
    assert overall[0] < overall[-1] == pytest.approx(1)
    assert {"looking", "playing"} <= {progress.stage for progress in reports}


@pytest.mark.parametrize("until", [None, "maid"])
def test_watching_stops_while_a_slow_bot_thinks(until):
    token = royals.CancelToken()
    threading.Timer(0.3, token.cancel).start()
    with pytest.raises(royals.Cancelled) as stop:
        royals.watch("spy", bots="mcts:1000000", until=until, seed=1, save="a.json", cancel=token)
    assert stop.value.partial is None
    assert not Path("a.json").exists()


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: royals.diff("classic", 3), "bad-argument"),
        (lambda: royals.run_examples(None), "bad-argument"),
        (lambda: royals.run_examples([3]), "bad-argument"),
        (lambda: royals.watch("spy", until=3), "bad-argument"),
        (lambda: royals.watch("spy", games=0), "out-of-range"),
        (lambda: royals.watch("spy", save=True), "bad-argument"),
        (lambda: royals.watch("spy", save="game.json"), "file-exists"),
        (lambda: royals.watch("spy", language="xx"), "unknown-value"),
        (lambda: royals.replay(None), "bad-argument"),
        (lambda: royals.replay("game.json", seat=0), "out-of-range"),
        (lambda: royals.replay("game.json", seat="2"), "bad-argument"),
        (lambda: royals.rules("spy", out="spy.doc"), "unknown-format"),
        (lambda: royals.rules("spy", players="3"), "bad-argument"),
        (lambda: royals.print_cards("spy", out=None), "bad-argument"),
        (lambda: royals.print_cards("spy", out="a.pdf", paper="a5"), "bad-argument"),
    ],
)
def test_a_bad_argument_is_a_problem(call, code):
    royals.watch("classic", seed=1, save="game.json")
    with pytest.raises(royals.VariantError) as error:
        call()
    assert [problem.code for problem in error.value.problems] == [code]


def test_a_command_says_once_that_it_compiles(capsys):
    with reporting():
        announce_compile()
        announce_compile()
    announce_compile()
    assert capsys.readouterr() == ("", Message("progress.first_run") + "\n")
