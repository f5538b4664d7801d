import json
import shutil
import sys
from pathlib import Path

import pytest
from helpers import ROOT, classic, run, run_json, write

import royals_rules as royals
from royals_rules.support.progress import Interrupted

# Seat 1 starts `lift` ahead in a game that is otherwise even. `spare` makes no difference.
TILTED = classic(
    params={"lift": 3, "spare": 5},
    order={"ties": "random"},
    scoring={"bonuses": {"lift": "lift * (me.seat == 1) + 0 * spare"}},
)
QUICK = {"players": 2, "games": 400, "seed": 1, "goals": ["max:seat_balance"]}
WIDE = {"params.lift": (-5, 9), "params.spare": (0, 9)}


def test_it_finds_the_fault_and_changes_nothing_else():
    result = royals.tune(TILTED, WIDE, **QUICK)
    assert result.best == {"params.lift": 0, "params.spare": 5}
    assert (result.flags, result.trials, result.held) == ("--set params.lift=0", 40, True)
    assert result.before.high < result.after.low


def test_the_default_goal_frees_a_character_and_the_file_plays_as_the_flags():
    line = "tune classic --vary characters.thief.hand_value=-2..2 --players 3 --games 1500 --set order.ties=random --seed 1"
    document = run_json(f"{line} --out tuned.yaml")
    assert document["best"]["characters.thief.hand_value"] > 0
    assert document["trials"] == 5
    assert (
        run(f"diff tuned.yaml classic --set order.ties=random {document['flags']}").stdout
        == "The two have the same rules.\n"
    )
    assert "--force" in run(f"{line} --out tuned.yaml", 1).stderr


def test_a_metric_can_be_lowered_and_rules_with_errors_are_passed_over():
    result = royals.tune(
        "classic", ["rounds=-1..4"], **QUICK | {"goals": ["min:decisions_per_game"]}
    )
    assert result.best == {"rounds": 1}
    assert 0 < result.after.value < result.before.value


def test_it_says_when_the_ranges_hold_nothing_as_good():
    result = royals.tune(
        TILTED | {"params": {"lift": 0, "spare": 5}}, {"params.lift": (4, 5)}, **QUICK
    )
    assert "The rules as they are" in result._repr_html_()


def test_it_says_when_a_gain_was_luck():
    # Each value shuffles the same fair game another way.
    source = classic(order={"ties": "random"})
    results = [
        royals.tune(
            source, {"score_cards.ruin.copies": (0, 9)}, **QUICK | {"games": 60, "seed": seed}
        )
        for seed in range(4)
    ]
    lucky = [result for result in results if result.flags]
    assert lucky
    assert all("did not hold" in result._repr_html_() for result in lucky)


def test_an_interrupted_study_goes_on_to_the_same_end():
    def interrupt(title, done, total):
        if done == 11:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stop:
        royals.tune(TILTED, WIDE, trials=16, study="study.json", progress=interrupt, **QUICK)
    assert (stop.value.partial.trials, stop.value.partial.after) == (11, None)
    seen = []
    resumed = royals.tune(
        TILTED,
        WIDE,
        trials=16,
        study="study.json",
        progress=lambda *now: seen.append(now),
        **QUICK | {"seed": None},
    )
    assert seen[0] == ("Trials", 11, 16)
    assert resumed == royals.tune(TILTED, WIDE, trials=16, study="whole.json", **QUICK)
    assert Path("study.json").read_text() == Path("whole.json").read_text()


STUDY = "tune classic --vary characters.thief.hand_value=-2..2 --players 2 --games 50 --study study.json"


def test_a_study_of_format_1_opens_whole():
    stored = json.loads(
        Path(shutil.copy(ROOT / "tests/stored/study-1.json", "study.json")).read_text()
    )
    assert run_json(STUDY)["trials"] == 5
    assert json.loads(Path("study.json").read_text())["trials"][:3] == stored["trials"]


@pytest.mark.parametrize(
    "change",
    ["--set rounds=2", "--vary rounds=2..3", "--goal max:margin", "--seed 9", "--bots random"],
)
def test_a_study_of_something_else_is_refused_and_kept(change):
    before = Path(shutil.copy(ROOT / "tests/stored/study-1.json", "study.json")).read_bytes()
    assert run_json(f"{STUDY} {change} --force", 1)["problems"][0]["code"] == "other-study"
    assert Path("study.json").read_bytes() == before


def test_another_file_is_not_taken_for_a_study():
    write("my notes", "study.json")
    assert run_json(STUDY, 1)["problems"][0]["code"] == "damaged-file"
    assert Path("study.json").read_text() == "my notes"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--vary rounds", "path=LOW..HIGH"),
        ("--vary rounds=4..2", "lower end first"),
        ("--vary characters.quen.hand_value=1..2", "did you mean `queen`?"),
        ("--vary score_cards.gold.valu=1..2", "did you mean `value`?"),
        ("--vary rounds=1..2 --vary rounds=3..4", "twice"),
        ("--vary piles=1..2", "`open` or `hidden`"),
        ("--vary rounds=200..201", "100"),
        ("--vary rounds=1..2 --goal skill", "max:METRIC"),
        ("--vary rounds=1..2 --goal max:skil", "did you mean `skill`?"),
    ],
)
def test_bad_flags(flags, said):
    assert said in run(f"tune classic {flags}", 1).stderr


@pytest.mark.parametrize(
    "path",
    [
        "characters.queen.action.1.gain",
        "characters.queen.action.1.gain.amount",
        "turn.1.take.count",
        "characters.queen.copies",
        "market.size",
    ],
)
def test_any_integer_can_be_varied(path):
    assert royals.tune("classic", {path: (1, 2)}, **QUICK | {"games": 10}).trials == 2


def test_a_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "optuna", None)
    [line] = run("tune classic --vary rounds=1..2", 1).stderr.splitlines()
    assert 'pip install ".[tune]"' in line
