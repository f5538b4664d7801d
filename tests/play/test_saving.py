"""A game's file while it is played, the way back to it, and what an undo gives away."""

import os
from pathlib import Path

import pytest
from helpers import run, write

import royals_rules as royals
from royals_rules.bots.lineup import line_up
from royals_rules.game import autosave
from royals_rules.game.autosave import Autosave
from royals_rules.game.driver import Driver
from royals_rules.game.record import Record
from royals_rules.play.session import Session

FILE = Path("game.json")
TOLD = "had been seen by"


def saved_session(on_move=None):
    record = Record.new(royals.load("classic"), 3, 1, "random", seed=1)
    session = Session(record, line_up("random", record.program), on_move or Autosave(FILE).save)
    session.start()
    return session


def move(session):
    session.answer(1, session.prompt(1).decision.options[0], session.state_number)


def test_the_file_is_always_what_a_whole_save_would_write():
    saver = Autosave(FILE)

    def save(record):
        saver.save(record)
        record.save(Path("whole.json"), force=True)
        assert FILE.read_bytes() == Path("whole.json").read_bytes()

    session = saved_session(save)
    move(session)
    session.undo(session.state_number)
    for meddle in (FILE.unlink, lambda: write("other", FILE)):
        meddle()
        move(session)
    while not session.is_over:
        move(session)
    assert royals.replay(FILE).is_over


def counted(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **keys: calls.append(1) or real(*args, **keys))
    return calls


def test_saving_neither_replays_a_game_nor_writes_it_again(monkeypatch):
    drivers, wholes = (
        counted(monkeypatch, *each) for each in ((Driver, "_load"), (Record, "save"))
    )
    session = saved_session()
    while not session.is_over:
        move(session)
    assert (len(drivers), len(wholes)) == (1, 1)
    royals.watch("classic", bots="random", save="watched.json")
    assert len(drivers) == 2


def test_a_disk_that_fills_leaves_the_moves_before():
    resource = pytest.importorskip("resource")
    write("0123456789", FILE)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (12, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            autosave._replace_end(FILE, b"789", b"much more")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert FILE.read_text() == "0123456789"


def test_the_hint_resumes_a_game_with_a_python_bot(monkeypatch):
    source = "class First:\n  def choose(self, view, options): return options[0]\n"
    write(source, "resumed_bot.py")
    monkeypatch.syspath_prepend(os.getcwd())
    hint = run("play duel --bots resumed_bot:First", input="").stdout.splitlines()[-1]
    run(hint.strip().removeprefix("royals "), input="1\n" * 50)
    assert royals.replay("royals-game-1.json").is_over


@pytest.mark.parametrize(("entries", "times"), [("1 undo 1", 0), ("1 1 undo undo", 2)])
def test_each_person_is_told_of_an_undo_after_the_picks_were_shown(entries, times):
    typed = "\n".join(entries.split()) + "\n"
    said = run("play classic --humans 2 --players 2 --seed 1 --bots random", input=typed).stdout
    assert said.count(f"{TOLD} seat 1 and seat 2") >= times
    assert (TOLD in said) == bool(times)


def test_an_undo_after_a_look_at_the_deck_names_the_one_who_looked():
    write("extends: classic\nturn: [{may: [{peek: {from: deck}}]}, {may: [{gain: 1}]}, take]\n")
    line = "play mine.yaml --humans 2 --players 2 --seed 1 --bots random"
    assert f"{TOLD} seat 1." in run(line, input="1\n1\nyes\nundo\n").stdout
    assert TOLD not in run(line, input="1\n1\nno\nundo\n").stdout
