"""A new file finds its schema and its parent, wherever it is taken."""

import json
import ntpath
import os
import shutil
from pathlib import Path

from helpers import run, write

import royals_rules as royals


def schema_of(name):
    link = Path(name).read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    return (Path(name).parent / link).read_text("utf-8")


def test_the_schema_moves_with_the_folder():
    Path("here").mkdir()
    run("new here/one.yaml")
    run("new here/two.yaml --set rounds=2")
    shutil.move("here", "there")
    assert schema_of("there/one.yaml") == schema_of("there/two.yaml") == run("schema").stdout
    assert len(os.listdir("there")) == 3
    run("validate there")
    assert "passed over" in run("validate there/one.yaml there/variant.schema.json").stdout


def test_a_users_own_schema_is_kept_even_with_force():
    own = write("{}", "variant.schema.json")
    run("new mine.yaml --force")
    assert own.read_text() == "{}"
    assert schema_of("mine.yaml") == run("schema").stdout


def test_a_refused_file_leaves_no_schema():
    write("rounds: 2")
    run("new mine.yaml", 1)
    assert os.listdir() == ["mine.yaml"]


def test_a_json_file_is_json():
    run("new mine.json --from spy")
    assert Path(json.loads(Path("mine.json").read_text())["$schema"]).is_file()
    assert "spy" in royals.load("mine.json").characters


def test_a_parent_on_another_drive_is_named_in_full(monkeypatch):
    parent = write("extends: spy", "parent.yaml")
    with monkeypatch.context() as windows:
        windows.setattr(os.path, "relpath", lambda *_: ntpath.relpath(r"C:\a", r"D:\b"))
        run("new mine.yaml --from parent.yaml")
    assert f"extends: {parent.resolve().as_posix()}\n" in Path("mine.yaml").read_text()
    assert "spy" in royals.load("mine.yaml").characters


def test_a_parent_is_found_from_a_linked_folder_and_under_a_bundled_name():
    write("extends: spy", "classic")
    Path("far/away").mkdir(parents=True)
    Path("link").symlink_to("far/away")
    for name in ("link/mine.yaml", "mine.yaml"):
        run(f"new {name} --from classic")
        assert "spy" in royals.load(name).characters
