import json
import shutil
from pathlib import Path

import pytest
from grammar import random_variant
from helpers import BUNDLED, ROOT, finished_game, narration, run, write

import royals_rules as royals
from royals_rules.game.record import Record
from royals_rules.game.scripting import as_example
from royals_rules.scripted_games import run_examples

STORED = ROOT / "tests/stored/record-1.json"
SOURCES = [*BUNDLED, *map(random_variant, range(24))]


@pytest.mark.parametrize("source", SOURCES, ids=range(len(SOURCES)))
def test_every_game_replays_the_same_and_passes_as_an_example(source):
    variant = royals.load(source)
    seed = SOURCES.index(source)
    players = variant.players[-1 if seed % 2 else 0]
    played = finished_game(variant, players, seed)
    Record.new(variant, players, 0, "random", seed).of(played).save(Path("game.json"), True)
    record = Record.open(Path("game.json"))
    assert record.replay().scores == played.scores
    for eyes in (0, 1):
        assert narration(variant, record.replay(), eyes) == narration(variant, played, eyes)
    broken_off = Record(**vars(record) | {"moves": record.moves[:-3]})
    examples = {
        "whole": as_example(record),
        "part": as_example(broken_off) or as_example(record),
    }
    scripted = royals.load(variant.to_dict() | {"examples": examples})
    assert [outcome.message for outcome in run_examples(scripted)] == ["", ""]


def test_a_record_outlives_its_variant_file():
    write("extends: spy\nrounds: 2\n")
    watched = run("watch mine.yaml --seed 1 --bots trained:200 --save game.json").stdout
    Path("mine.yaml").unlink()
    assert run("replay game.json").stdout == watched
    assert "--force" in run("watch spy --save game.json", 1).stderr


@pytest.mark.snapshots
def test_a_record_of_format_1_opens_whole(snapshot):
    assert run(f"replay {STORED}").stdout == snapshot


def test_an_example_passes_when_pasted_with_its_flags_shuffles_and_ties():
    entry = run(f"replay {STORED} --as-example").stdout
    assert all(f"{key}:" in entry for key in ("with", "set", "shuffles", "ties"))
    pasted = write((ROOT / "variants/tavern.yaml").read_text("utf-8") + entry)
    assert "3 passed, 0 failed" in run(f"test {pasted}").stdout


def edited(change):
    document = json.loads(STORED.read_text("utf-8"))
    change(document)
    return json.dumps(document)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not a royals record"),
        ("extends: classic", "not a royals record"),
        ("[" * 100_000, "not a royals record"),
        ('{"a": ' * 100_000, "cannot be read"),
        (STORED.read_text("utf-8")[:900], "breaks off at line"),
        (edited(lambda d: d.update(format=3)), "install a newer royals"),
        (edited(lambda d: d.pop("moves")), "missing"),
        (edited(lambda d: d.update(players="3")), "`players` is wrong"),
        (edited(lambda d: d.update(players=7)), "not for 7 players"),
        (edited(lambda d: d.update(humans=4)), "more people than seats"),
        (edited(lambda d: d.update(scores=[0, 0, 0])), "do not lead to its scores"),
        (edited(lambda d: d["moves"].pop()), "do not lead to its scores"),
        (edited(lambda d: d["moves"].insert(4, [0, "platinum"])), "move 5 is not possible"),
        (edited(lambda d: d["moves"].append([1, "gold"])), "is not possible"),
        (edited(lambda d: d["rules"].update(rounds="many")), "in its rules"),
        (edited(lambda d: d["rules"].update(extends="other.yaml")), "`rules` is wrong"),
        (json.dumps(json.loads(STORED.read_text("utf-8")), sort_keys=True), "another order"),
    ],
    ids=range(17),
)
def test_a_damaged_record_is_refused_and_left_alone(text, said):
    path = write(text, "game.json")
    assert said in run("replay game.json", 1).stderr
    assert said in run("play --resume game.json", 1).stderr
    assert path.read_text("utf-8") == text


def test_a_record_never_causes_an_import(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    write("open('imported', 'w')", "planted.py")
    write(edited(lambda d: d.update(bots="planted:Bot")), "game.json")
    run("replay game.json")
    assert "never causes an import" in run("play --resume game.json", 1).stderr
    run("play --resume game.json --bots greedy")
    assert not Path("imported").exists()


def test_a_seat_that_is_not_there():
    shutil.copy(STORED, "game.json")
    assert "from 1 to 3" in run("replay game.json --seat 4", 1).stderr
