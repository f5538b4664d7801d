import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import BUNDLED, house_rule, run, run_json, write

import royals_rules as royals
from royals_rules.cli import app
from royals_rules.language.variant import rules_of

EXAMPLE = "examples:\n  one:\n    deck: [gold, copper, debt]\n    rounds: [{{play: {}, answers: {}}}]\n    expect: {{{}}}"


@pytest.mark.parametrize("line", ["--help", "validate spy", "show spy", "diff classic spy", "list"])
def test_light_commands_do_not_import_the_engine(line):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "royals_rules", *line.split()],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert "typer" in done.stderr
    assert not re.search(r"\b(numba|numpy|scipy)\b", done.stderr)


@pytest.mark.parametrize("command", [command.name for command in app.registered_commands])
def test_each_help_has_an_example(command):
    assert f"Example: royals {command}" in run(f"{command} --help").stdout


def test_exit_statuses():
    run("simulate", 2)
    run("simulate classic --games 0", 2)
    warned = house_rule("params: {spare: 1}")
    assert run_json(f"validate {warned}")["ok"] is True
    assert run_json(f"validate --strict {warned}", 1)["ok"] is False
    assert run_json("simulate absent.yaml", 1).keys() == {"format", "ok", "problems"}
    assert re.fullmatch(r"royals \d+\.\d+\.\d+\n", run("--version").stdout)


def test_a_folder_is_validated_file_by_file():
    Path("rules/deep").mkdir(parents=True)
    assert run_json("validate rules", 1)["problems"][0]["code"] == "missing-file"
    write("extends: classic", "rules/good.yml")
    write("extends: clasic", "rules/deep/bad.yaml")
    assert [
        Path(problem["file"]).name for problem in run_json("validate rules", 1)["problems"]
    ] == ["bad.yaml"]


@pytest.mark.parametrize(
    ("play", "answers", "expect", "said"),
    [
        (
            "[prince, maid]",
            "[gold, copper, p1, gold]",
            "scores: [0, 5]",
            "scores: expected [0, 5], but got [0, 4]",
        ),
        ("[prince, maid]", "[gold, copper, p1, gold]", "winners: [p2]", "the game is not over"),
        (
            "[prince, maid]",
            "[gold, copper, p1, gold]",
            "piles: [[gold], [copper]]",
            "but got [[], [copper, gold]]",
        ),
        (
            "[prince, maid]",
            "[gold, copper, p1, gold]",
            "counters: {points: 1}",
            "points: expected [1, 1], but got [0, 0]",
        ),
        ("[prince, maid]", "[gold, copper, p1, gold]", "", "checks nothing"),
        (
            "[prince, maid]",
            "[gold]",
            "scores: [0, 4]",
            "an answer is missing for p2's choice from market for `take` in `turn`; on offer: copper, debt",
        ),
        (
            "[prince, maid]",
            "[crown]",
            "scores: [0, 4]",
            "`crown` cannot be p1's choice from market",
        ),
        ("[prince, queen]", "[gold, copper, p1]", "scores: [3, 3]", "`p1` remained"),
        (
            "[prince, null]",
            "[gold]",
            "scores: [3, 0]",
            "on offer: prince, guard, maid, thief, queen",
        ),
    ],
)
def test_a_failing_example_says_why(play, answers, expect, said):
    path = house_rule(EXAMPLE.format(play, answers, expect))
    [example] = run_json(f"test {path}", 1)["examples"]
    assert said in example["message"]
    assert said in run(f"test {path}", 1).stdout


def test_list_names_every_bundled_variant():
    assert [variant["id"] for variant in run_json("list")["variants"]] == BUNDLED


@pytest.mark.parametrize("parent", ["classic", "goofspiel", "parent.yaml"])
def test_a_new_file_validates_with_its_suggestions_on_or_off(parent):
    write("extends: spy", "parent.yaml")
    Path("rules").mkdir()
    run(f"new rules/mine.yaml --from {parent}")
    run("validate --strict rules/mine.yaml")
    text = Path("rules/mine.yaml").read_text("utf-8")
    schema = Path("rules", text.splitlines()[0].partition("$schema=")[2])
    assert json.loads(schema.read_text("utf-8")) == json.loads(run("schema").stdout)
    switched_on = write(
        re.sub(r"^# (?= |\w+:)(?!yaml)", "", text, flags=re.MULTILINE), "rules/on.yaml"
    )
    assert royals.load(switched_on).to_dict()["order"]["lead"] == "rotate"
    run("new rules/mine.yaml", 1)


@pytest.mark.parametrize("name", BUNDLED)
def test_show_gives_a_file_with_the_same_rules(name):
    copy = write(run(f"show {name} --yaml").stdout)
    assert "extends" not in copy.read_text("utf-8")
    assert rules_of(royals.load(copy)) == rules_of(royals.load(name))
    assert run(f"diff {name} {copy}").stdout == "The two have the same rules.\n"
    assert "Character" in run(f"show {name}").stdout


def test_handlers_are_shown_beside_their_source():
    assert re.search(
        r"character queen\n +classic.yaml:\d+ \| - gain: 2\n +\d+ +GAIN",
        run("show classic --handlers").stdout,
    )


@pytest.mark.parametrize(
    ("setting", "sentence"),
    [
        (
            "characters.maid.action.1.steal.pick=highest",
            "The Maid now steals the highest card from an opponent, not a random one.",
        ),
        ("characters.queen.action.1.gain=3", "The Queen now gains 3 points, not 2."),
        (
            "characters.guard.action=[protect,draw]",
            "The Guard now also draws a card.",
        ),
        ("characters.queen.action=[]", "The Queen no longer gains 2 points."),
        ("characters.thief.hand_value=1", "The Thief is now worth +1 in hand, not −2."),
        ("characters.guard=null", "The Guard is gone."),
        ("score_cards.gold.copies=2", "Gold now has 2 copies, not 6."),
        ("rounds=4", "The game now has 4 rounds, not 3."),
    ],
)
def test_diff_speaks_of_the_game(setting, sentence):
    assert run_json(f"diff classic --set {setting}")["changes"] == [sentence]


@pytest.mark.snapshots
@pytest.mark.parametrize("name", [name for name in BUNDLED if name not in ("classic", "goofspiel")])
def test_diff_from_classic(name, snapshot):
    assert run(f"diff classic {name}").stdout == snapshot


@pytest.mark.parametrize("command", ["show", "diff classic", "simulate --games 5 --bots greedy"])
def test_names_stay_text_in_the_terminal(command):
    path = house_rule('name: "\\e[2J[bold]"\ncharacters: {queen: {name: "[red]\\e]0;x\\a\\u202e"}}')
    output = run(f"{command} {path}").stdout
    assert "[red]" in output
    assert not re.search("[\x1b\x07\u202e]", output)


@pytest.mark.parametrize("command", ["show", "rules", "watch --bots random"])
def test_a_command_warns_only_of_its_own_number_of_players(command):
    house_rule("turn: [take, draw, draw, act, {if: players == 5, then: {gain: 1}}]")
    assert "warning" not in run(f"{command} mine.yaml --players 2").stderr
    said = run(f"{command} mine.yaml --players 6").stderr
    assert "with 6 players the deck" in said
    assert said.count("warning") == 1
