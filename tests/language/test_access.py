"""`within` confines the reading of files to one folder."""

import shutil
from pathlib import Path

import pytest
from helpers import write

import royals_rules as royals
from royals_rules.support import bundled

TWO_ROUNDS = "extends: classic\nrounds: 2\n"
WAYS_OUT = [
    "../home2/secret.yaml",
    "deep/../../home2/secret.yaml",
    "{here}/home2/secret.yaml",
    "{here}/home/../home2/secret.yaml",
    "secret_link.yaml",
    "door/secret.yaml",
    "door/../home/parent.yaml",
    "../home2/../home/parent.yaml",
    "past_loop.yaml",
]


@pytest.fixture(autouse=True)
def folders():
    """`home` may be read. `home2`, whose name begins alike, may not."""
    Path("home/deep").mkdir(parents=True)
    Path("home2").mkdir()
    write(TWO_ROUNDS, "home/parent.yaml")
    write("extends: ../parent.yaml", "home/deep/child.yaml")
    write(TWO_ROUNDS, "home2/secret.yaml")
    Path("home/inner_link.yaml").symlink_to("parent.yaml")
    Path("home/secret_link.yaml").symlink_to("../home2/secret.yaml")
    Path("home/door").symlink_to("../home2")
    Path("home/loop").symlink_to("loop")
    Path("home/past_loop.yaml").symlink_to("loop/../secret_link.yaml")


def each_way_of_naming(path):
    return [
        {"source": path},
        {"source": {"extends": path}},
        {"text": f"extends: {path}"},
        {"source": "classic", "with_rules": [path]},
    ]


@pytest.mark.parametrize(
    "path", ["parent.yaml", "deep/../parent.yaml", "inner_link.yaml", "{here}/home/parent.yaml"]
)
def test_files_inside_are_read(path):
    for arguments in each_way_of_naming(path.format(here=Path.cwd())):
        assert royals.load(**arguments, within="home").to_dict()["rounds"] == 2


@pytest.mark.parametrize("path", WAYS_OUT)
def test_a_path_out_is_refused_alike_whether_or_not_the_file_exists(path):
    path = path.format(here=Path.cwd())
    ways = [*each_way_of_naming(path), {"text": TWO_ROUNDS, "path": path}]
    with_file = [royals.validate(**arguments, within="home") for arguments in ways]
    assert [problem.code for [problem] in with_file] == ["outside-folder"] * len(ways)
    shutil.rmtree("home2")
    assert [royals.validate(**arguments, within="home") for arguments in ways] == with_file


def test_without_a_folder_any_file_is_read():
    assert royals.load("home/secret_link.yaml").to_dict()["rounds"] == 2


def test_a_parent_may_lie_above_its_child_and_the_folder_may_be_a_link():
    Path("shortcut").symlink_to("home")
    for path in ("deep/child.yaml", Path("shortcut/deep/child.yaml").absolute()):
        assert royals.load(path, within="shortcut").to_dict()["rounds"] == 2


def test_bundled_variants_stay_readable():
    for name in bundled.variants():
        assert royals.load(name, within="home").players


def test_a_changed_variant_stays_confined(monkeypatch):
    variant = royals.load("classic", within="home").changed(overrides={"piles": "hidden"})
    monkeypatch.chdir("home2")
    assert variant.changed(with_rules=["parent.yaml"]).to_dict()["rounds"] == 2
    with pytest.raises(royals.VariantError, match="outside-folder"):
        variant.changed(with_rules=["../home2/secret.yaml"])


def test_nothing_outside_is_suggested_or_compared():
    write(TWO_ROUNDS, "nearby.yaml")
    for slip in ("secret_link", "secret_lnk.yaml", "nearby", "nearbi.yaml"):
        for arguments in each_way_of_naming(slip):
            [problem] = royals.validate(**arguments, within="home")
            assert "secret" not in problem.help
            assert "nearby" not in problem.help
    assert royals.validate("parnt.yaml", within="home")[0].help == "did you mean `parent.yaml`?"
    Path("home/classic.yaml").symlink_to("../home2/secret.yaml")
    assert royals.validate("parent.yaml", within="home") == []


@pytest.mark.parametrize("path", ["a\0b.yaml", "loop", "x" * 300, "a/" * 3000, ""])
def test_an_impossible_path_is_a_problem(path):
    [problem] = royals.validate(path, within="home")
    assert problem.code in ("missing-file", "unreadable-file", "outside-folder")


@pytest.mark.parametrize("within", ["nowhere", "home/parent.yaml", "", 3])
def test_the_folder_must_be_one(within):
    with pytest.raises(ValueError, match="is not a folder"):
        royals.load("classic", within=within)


def test_a_loaded_variant_cannot_be_confined_afterwards():
    with pytest.raises(ValueError, match="loaded already"):
        royals.load(royals.load("classic"), within="home")
