"""What the long commands show while they work and afterwards, in each language."""

import io
import json
import re

import pytest
from helpers import run, run_json

from royals_rules.cli import long_work, progress
from royals_rules.present.pages.analysis import Page
from royals_rules.present.terminal.screen import Screen
from royals_rules.simulation.figures import interval
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.messages import Message, worded
from royals_rules.support.problems import refuse
from royals_rules.support.progress import Progress, Stage

QUICK = "--players 2 --games 50 --seed 1 --bots greedy"


def lines_of(reports, language="en"):
    """Return what a pipe gets for reports of a time, a stage and the share that is done."""
    pipe, now = io.StringIO(), 0
    update = progress.occasional_lines(Screen(file=pipe, language=language), lambda: now)
    for seconds, stage, overall in reports:
        now = seconds
        update(Progress(stage, 0, 0, overall))
    return pipe.getvalue().splitlines()


def test_a_pipe_gets_a_line_every_ten_seconds_and_none_in_a_short_run():
    reports = [(second, Stage.PLAYING, second / 32) for second in range(33)]
    assert lines_of(reports) == [
        "31%  Playing; about 22 s left",
        "62%  Playing; about 12 s left",
        "93%  Playing; about 2 s left",
    ]
    assert lines_of(reports[:10]) == []
    assert lines_of(reports, "fa")[0] == "۳۱٪  در حال بازی؛ حدود ۲۲ ثانیه مانده"


def test_compiling_does_not_count_towards_the_time_left():
    reports = [(60, Stage.COMPILING, 0), (70, Stage.PLAYING, 0.05)]
    assert lines_of(reports) == ["0%  Compiling the engine", "5%  Playing; about 3 min left"]


def test_the_result_is_out_before_a_file_fails(monkeypatch):
    def fail(path, *_):
        raise refuse(str(path), "file-exists", "output.exists")

    monkeypatch.setattr(long_work, "write_file", fail)
    monkeypatch.setattr(
        "royals_rules.present.pages.analysis.analysis_page", lambda *_: Page("", has_charts=True)
    )
    result = run(f"compare classic {QUICK} --json --html page.html", status=1)
    assert json.loads(result.stdout)["changes"] == []
    assert "already exists" in result.stderr


@pytest.mark.parametrize("command", ["simulate spy", "report spy", "compare classic spy"])
@pytest.mark.usefixtures("shallow_search")
def test_text_and_notes_are_in_persian_but_json_is_not(command):
    result = run(f"{command} {QUICK} --lang fa" + " --details" * ("simulate" not in command))
    outside_isolates = re.sub("[\u2066\u2068].*?\u2069", "", result.stdout + result.stderr)
    assert re.findall(".*[A-Za-z0-9].*", outside_isolates) == []
    assert "ثانیه" in result.stderr
    assert run_json(f"{command} {QUICK} --lang fa") == run_json(f"{command} {QUICK}")


@pytest.mark.parametrize("command", ["simulate", "report", "compare", "diff"])
def test_an_unknown_language_is_refused(command):
    assert "no catalogue for `xx`" in run(f"{command} classic --lang xx", status=1).stderr


def test_signs_stay_with_their_numbers_in_persian():
    change = interval(Estimate(-1.5, -2, 1234), is_share=False, signed=True)
    assert worded(change, "fa") == "\u2066−۱٫۵۰\u2069 (\u2066−۲٫۰۰\u2069 تا \u2066+۱٬۲۳۴٫۰۰\u2069)"
    assert worded(Message("figure.percent", number=5), "fa") == "\u2066۵٪\u2069"
