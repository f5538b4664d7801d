import json
import shutil
from pathlib import Path

import pytest
import yaml
from helpers import ROOT, classic, run, run_json, write

import royals_rules as royals
from royals_rules.analysis.tuning.goal import Goal
from royals_rules.analysis.tuning.objective import read_objective
from royals_rules.bots.learning.training_run import usual_games
from royals_rules.bots.weight_cache import WeightCache
from royals_rules.language.variant import rules_of
from royals_rules.simulation.statistics import Estimate
from royals_rules.support.progress import Interrupted

pytestmark = pytest.mark.usefixtures("shallow_search")
# Seat 1 starts `lift` ahead in a game that is otherwise even. `spare` makes no difference.
TILTED = classic(
    params={"lift": 3, "spare": 5},
    order={"ties": "random"},
    scoring={"bonuses": {"lift": "lift * (me.seat == 1) + 0 * spare"}},
)
QUICK = {"players": 2, "games": 400, "seed": 1, "bots": "greedy", "goals": ["max:seat_balance"]}
RULES = rules_of(royals.load("classic"))
WIDE = {"params.lift": (-5, 9), "params.spare": (0, 9)}


def test_it_finds_the_fault_and_changes_nothing_else():
    result = royals.tune(TILTED, WIDE, **QUICK)
    assert result.best == {"params.lift": 0, "params.spare": 5}
    assert (result.flags, result.trials, result.held) == ("--set params.lift=0", 40, True)
    assert result.before.high < result.after.low


def test_the_default_goal_frees_a_character_and_the_file_plays_as_the_flags():
    line = "tune classic --vary characters.thief.hand_value=-2..2 --players 3 --games 600 --bots greedy --set order.ties=random --seed 1"
    document = run_json(f"{line} --out tuned.yaml")
    assert document["best"]["characters.thief.hand_value"] > 0
    assert document["trials"] == 5
    assert (
        run(f"diff tuned.yaml classic --set order.ties=random {document['flags']}").stdout
        == "The two have the same rules.\n"
    )
    assert yaml.safe_load(Path("tuned.yaml").read_text("utf-8"))["extends"] == "classic"
    assert "--force" in run(f"{line} --out tuned.yaml", 1).stderr


def test_a_metric_can_be_lowered_and_rules_with_errors_are_passed_over():
    result = royals.tune(
        "classic", ["rounds=-1..4"], **QUICK | {"goals": ["min:decisions_per_game"]}
    )
    assert result.best == {"rounds": 1}
    assert 0 < result.after.value < result.before.value


def test_trained_players_search_quickly_and_check_in_full(monkeypatch):
    runs, train = set(), WeightCache.train

    def noting(cache, asked, *more):
        asked = list(asked)
        runs.update((round(one.games / usual_games(one.program), 2), one.number) for one in asked)
        train(cache, asked, *more)

    monkeypatch.setattr(WeightCache, "train", noting)
    monkeypatch.setattr("royals_rules.bots.learning.training_run._USUAL_GAMES", 2000)
    options = {key: value for key, value in QUICK.items() if key != "bots"} | {"games": 4000}
    result = royals.tune(TILTED, {"params.lift": (0, 3)}, trainings=3, **options)
    assert (result.bots, result.trainings, result.flags) == ("trained", 3, "--set params.lift=0")
    assert result.held
    assert (
        result.verdict in ("better", "mixed", "unclear")
        and "main gain: seat balance" in result.summary
    )
    assert runs == {(0.25, 64), (1, 0), (1, 1), (1, 2)}


def test_a_metric_is_brought_to_a_target():
    def tuned(goal):
        return royals.tune("classic", ["rounds=1..4"], **QUICK | {"games": 50, "goals": [goal]})

    target = tuned("min:decisions_per_game").before.value * 2 / 3
    result = tuned(f"decisions_per_game={target:.1f}")
    assert (result.best, result.held) == ({"rounds": 2}, True)
    distance = result.distances["decisions_per_game"]
    assert result.gain.value == pytest.approx(distance["before"].value - distance["after"].value)


def test_a_play_rate_is_brought_to_a_target_beside_another_goal():
    goals = ["play_rate.thief=50%", "min:shared_wins"]
    vary = {"characters.thief.hand_value": (-2, 2)}
    result = royals.tune("classic", vary, **QUICK | {"games": 200, "goals": goals})
    assert result.goals == ["play_rate.thief=0.5", "min:shared_wins"]
    rate = result.metrics["play_rate.thief"]
    assert abs(rate["after"].value - 0.5) < abs(rate["before"].value - 0.5)
    assert "bring the play rate of Thief to 50.0%" in result._repr_html_()


@pytest.mark.parametrize(
    ("before", "after", "difference", "change"),
    [
        ((8, 7, 9), (7, 6, 8), (-1, -1.5, -0.5), (-1, -1.5, -0.5)),
        ((2, 1, 3), (3, 2, 4), (1, 0.5, 1.5), (-1, -1.5, -0.5)),
        ((3, 2, 4), (7, 6, 8), (4, 3.5, 4.5), (0, -2, 2)),  # overshot by as much: no gain
        ((5, 4, 6), (5, 4, 6), (0, 0, 0), (0, 0, 0)),
    ],
)
def test_the_change_in_a_distance(before, after, difference, change):
    figures = (Estimate(*figure) for figure in (before, after, difference))
    assert read_objective("margin=5", RULES).change(*figures) == Estimate(*change)


def test_a_target_that_may_be_met_at_every_number_of_players_is_not_ruled_out():
    readings = [{"margin": Estimate(5.5, 4.5, 6.5)}, {"margin": Estimate(4.5, 3.5, 5.5)}]
    assert Goal.of("margin=5", RULES).distance(readings, "margin") == Estimate(0.5, 0, 1.5)


def test_it_speaks_persian_and_the_file_keeps_every_name():
    write(yaml.safe_dump(classic(name={"en": "Mine", "fa": "مال من"})), "mine.yaml")
    flags = "--players 2 --games 20 --bots greedy --goal play_rate.queen=۵۰٪ --lang fa"
    assert "فاصله از" in run(f"tune mine.yaml --vary rounds=2..3 {flags} --out out.yaml").stdout
    name = yaml.safe_load(Path("out.yaml").read_text(encoding="utf-8"))["name"]
    assert name == {"en": "Mine, tuned", "fa": "مال من، تنظیم‌شده"}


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
    def interrupt(now):
        if now.done == 11:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stop:
        royals.tune(TILTED, WIDE, trials=16, study="study.json", on_progress=interrupt, **QUICK)
    assert (stop.value.partial.trials, stop.value.partial.after) == (11, None)
    seen = []
    resumed = royals.tune(
        TILTED,
        WIDE,
        trials=16,
        study="study.json",
        on_progress=seen.append,
        **QUICK | {"seed": None},
    )
    assert (seen[0].title, seen[0].done, seen[0].total) == ("Trials", 11, 16)
    assert resumed == royals.tune(TILTED, WIDE, trials=16, study="whole.json", **QUICK)
    assert Path("study.json").read_text() == Path("whole.json").read_text()


STUDY = "tune classic --vary characters.thief.hand_value=-2..2 --players 2 --games 50 --study study.json"


def test_a_study_of_format_1_opens_whole():
    stored = json.loads(
        Path(shutil.copy(ROOT / "tests/stored/study-1.json", "study.json")).read_text()
    )
    document = run_json(STUDY)
    assert (document["trials"], document["bots"]) == (5, "greedy")
    assert json.loads(Path("study.json").read_text())["trials"][:3] == stored["trials"]


@pytest.mark.parametrize(
    "change",
    ["--set rounds=2", "--vary rounds=2..3", "--goal max:margin", "--seed 9", "--bots trained"],
)
def test_a_study_of_something_else_is_refused_and_kept(change):
    before = Path(shutil.copy(ROOT / "tests/stored/study-1.json", "study.json")).read_bytes()
    assert run_json(f"{STUDY} {change} --force", 1)["problems"][0]["code"] == "other-study"
    assert Path("study.json").read_bytes() == before


def stored_study():
    return json.loads((ROOT / "tests/stored/study-1.json").read_text())


def test_a_study_never_causes_an_import():
    write("raise SystemExit('imported')", "named_in_a_study.py")
    study = stored_study()
    study["question"]["bots"] = "named_in_a_study:Bot"
    write(json.dumps(study), "study.json")
    assert "`--bots named_in_a_study:Bot`" in " ".join(run(STUDY, 1).stderr.split())


@pytest.mark.parametrize(
    ("score", "noise"),
    [("1", "-1"), ("1", "1e999"), ("1e999", "0"), ("-" + "9" * 400, "0"), ("null", "0")],
    ids=["negative noise", "endless noise", "endless score", "huge score", "no score"],
)
def test_a_study_with_impossible_figures_is_refused(score, noise):
    trial = f'{{"values": [1], "score": {score}, "noise": {noise}}}'
    write(json.dumps(stored_study() | {"trials": ["?"]}).replace('"?"', trial), "study.json")
    assert run_json(f"{STUDY} --trials 1", 1)["problems"][0]["code"] == "damaged-file"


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
        ("--vary rounds=1..2 --goal comebak=0.5", "did you mean `comeback`?"),
        ("--vary rounds=1..2 --goal play_rate.quen=0.5", "did you mean `queen`?"),
        ("--vary rounds=1..2 --goal play_rate=0.5", "`play_rate.prince`"),
        ("--vary rounds=1..2 --goal play_rate.queen=50", "from 0 to 1"),
        ("--vary rounds=1..2 --goal margin=nan", "not a number"),
        ("--vary rounds=1..2 --goal margin=5%", "not a percentage"),
        ("--vary rounds=1..2 --goal margin=-1", "cannot have"),
        ("--vary rounds=1..2 --goal max:margin=3", "both a direction"),
        ("--vary rounds=1..2 --goal max:margin --goal margin=3", "twice"),
        ("--vary rounds=1..2 --set locked=[rounds]", "locked"),
        ("--vary rounds=1..2 --trainings 0", "--trainings"),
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
