"""Commands in a process whose streams fail, whose memory is limited, or that is told to end."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers import COMMAND, run, spawn, write

import royals_rules as royals

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and `ulimit -v`")


def in_shell(line):
    script = f"{shlex.join(COMMAND)} {line}"
    return subprocess.run(["sh", "-c", script], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("line", ["--version", "show duel"])
def test_a_full_standard_output_ends_in_one_line(line):
    done = in_shell(f"{line} > /dev/full")
    assert done.returncode == 1
    assert done.stderr == "error: standard output cannot be written: No space left on device\n"


def test_a_closed_standard_input_ends_the_game_and_keeps_it():
    done = in_shell("play duel --bots random <&-")
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert not royals.replay("royals-game-1.json").is_over


def endless_run(name):
    """A run that has begun to write its file."""
    before = set(Path().glob(".royals-*/new"))
    process = spawn(f"simulate duel --games 1000000000 --bots random --jobs 1 --csv {name}")
    while not any(path.stat().st_size > 99 for path in set(Path().glob(".royals-*/new")) - before):
        assert process.poll() is None
        time.sleep(0.02)
    return process


def test_being_terminated_leaves_no_file():
    process = endless_run("games.csv")
    process.terminate()
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert (process.returncode, os.listdir()) == (-signal.SIGTERM, [])


def test_the_next_output_clears_what_a_killed_run_left_and_spares_a_live_one():
    process = endless_run("games.csv")
    process.send_signal(signal.SIGSTOP)
    [scratch] = os.listdir()
    write("mine", ".royals-notes.part")
    run("show duel --sheet first.csv")
    assert scratch in os.listdir()
    process.kill()
    process.wait()
    run("show duel --sheet second.csv")
    assert sorted(os.listdir()) == [".royals-notes.part", "first.csv", "second.csv"]


def test_a_page_is_written_under_a_limit_on_memory(monkeypatch):
    pytest.importorskip("vl_convert")
    limited = write(f'#!/bin/sh\nulimit -v 8000000\nexec {shlex.quote(sys.executable)} "$@"', "py")
    limited.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(limited.absolute()))
    done = run("report duel --players 2 --games 20 --bots random --seed 1 --html page.html")
    assert sorted(os.listdir()) == ["page.html", "py"]
    page = Path("page.html").read_text("utf-8")
    assert "<table" in page
    assert "<svg" in page or all("has no charts" in text for text in (page, done.stderr))
