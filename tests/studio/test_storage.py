"""No text is lost, and no file outside the folder is touched."""

import codecs
import json
import os
import shutil
from dataclasses import asdict

import pytest
from helpers import ROOT

from royals_rules import VariantError
from royals_rules.studio.launch import folder_and_file
from royals_rules.studio.model.editing import Editing
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.storage.document import Document
from royals_rules.studio.storage.folder import Folder, safe_stem
from royals_rules.studio.storage.versions import MOST_VERSIONS, Versions
from royals_rules.support import bundled, limits
from studio.driving import until

BASE = "extends: classic\n"


def document(folder, name="mine.yaml", kept=None):
    return Document(Folder(folder), name, ([] if kept is None else kept).append)


def settle(project):
    until(lambda: project.is_checked, project.tick)


def texts(project):
    return [version.text for version in project.versions.all]


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [
        (b"", "utf-8", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
    ],
)
def test_saving_keeps_the_encoding_and_the_line_ends(tmp_path, mark, encoding, line_end):
    file = tmp_path / "mine.yaml"
    file.write_bytes(mark + f"name: ملکه{line_end}".encode(encoding))
    mine = document(tmp_path)
    mine.change(mine.text + "rounds: 2\n")
    assert mine.save() and mine.is_saved
    assert file.read_bytes() == mark + f"name: ملکه{line_end}rounds: 2{line_end}".encode(encoding)
    assert os.listdir(tmp_path / ".royals") == [".gitignore"]


def test_a_file_that_is_not_unicode_is_neither_opened_nor_saved_over(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(BASE)
    mine = document(tmp_path)
    mine.change("name: Mine\n")
    file.write_bytes(b"name: Caf\xe9\n")
    for attempt in (mine.save, lambda: document(tmp_path)):
        with pytest.raises(VariantError, match="not-utf8"):
            attempt()
    assert file.read_bytes() == b"name: Caf\xe9\n"


def test_a_save_that_fails_leaves_the_file_and_the_draft(tmp_path, monkeypatch):
    (tmp_path / "mine.yaml").write_text(BASE)
    mine = document(tmp_path)
    mine.change("rounds: 2\n")

    def full_disk(path, content):
        with open(path, "wb") as file:
            file.write(content[:3])
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched, pytest.raises(VariantError):
        patched.setattr("pathlib.Path.write_bytes", full_disk)
        mine.save()
    assert sorted(os.listdir(tmp_path)) == [".royals", "mine.yaml"]
    assert (tmp_path / "mine.yaml").read_text() == BASE
    assert document(tmp_path).text == "rounds: 2\n"


def test_a_text_that_could_not_be_opened_again_is_not_saved(tmp_path):
    (tmp_path / "mine.yaml").write_text(BASE)
    mine = document(tmp_path)
    mine.change("#" * (limits.FILE_BYTES + 1))
    with pytest.raises(VariantError, match="limit-file-size"):
        mine.save()


@pytest.mark.parametrize("theirs", ["extends: spy\n", None])
def test_a_draft_meets_a_file_that_changed_while_the_studio_was_closed(tmp_path, theirs):
    file = tmp_path / "mine.yaml"
    file.write_text(BASE)
    document(tmp_path).change("rounds: 2\n")
    file.write_text(theirs) if theirs else file.unlink()
    reopened = document(tmp_path)
    assert reopened.text == "rounds: 2\n" and reopened.conflict and not reopened.save()
    assert file.read_text() == theirs if theirs else not file.exists()
    assert reopened.save(over=reopened.conflict) and file.read_text() == "rounds: 2\n"


def test_consent_to_overwrite_holds_only_for_the_text_that_was_shown(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(BASE)
    mine = document(tmp_path)
    mine.change("rounds: 2\n")
    file.write_text("rounds: 10\n")
    mine.look_at_file()
    file.write_text("rounds: 11\n")
    assert not mine.save(over=mine.conflict)
    assert file.read_text() == mine.conflict.text == "rounds: 11\n"


def test_a_second_launch_keeps_the_draft_of_the_first(tmp_path):
    (tmp_path / "mine.yaml").write_text(BASE)
    kept = []
    first, second = document(tmp_path), document(tmp_path, kept=kept)
    first.change("# first\n")
    second.change("# second\n")
    second.change("# second, again\n")
    assert kept == ["# first\n"]


def test_a_damaged_draft_is_put_aside(tmp_path):
    (tmp_path / "mine.yaml").write_text(BASE)
    document(tmp_path).change("rounds: 2\n")
    draft = Folder(tmp_path).own_file("mine.yaml", "draft")
    draft.write_text(draft.read_text()[:-9])
    reopened = document(tmp_path)
    assert reopened.text == BASE
    assert "rounds" in (tmp_path / reopened.trouble.file).read_text()


def test_the_stored_formats_of_version_one_open(tmp_path):
    shutil.copytree(ROOT / "tests/stored/studio-1", tmp_path / "old")
    (tmp_path / "old/royals").rename(tmp_path / "old/.royals")
    project = Studio(Folder(tmp_path / "old")).open("mine.yaml")
    assert project.document.text == f"{BASE}rounds: 2\n" and not project.document.conflict
    assert project.versions.pinned == 1
    [stored] = (tmp_path / "old/.royals").glob("*.history.json")
    for version, old in zip(
        project.versions.all, json.loads(stored.read_text("utf-8"))["versions"], strict=True
    ):
        judgement = old.pop("judgement")
        assert old.items() <= asdict(version).items()
        assert asdict(version)["judgements"] == [judgement] * bool(judgement)
    assert project.versions.numbered(2).judgements[0].verdict == "worse"


def test_using_their_text_keeps_mine_even_if_the_rules_are_the_same(opened, tmp_path):
    project = opened(BASE)
    project.type(f"{BASE}# a long night's notes\n")
    settle(project)
    (tmp_path / "mine.yaml").write_text(f"{BASE}# theirs\n")
    assert not project.save()
    project.take_theirs()
    until(lambda: f"{BASE}# theirs\n" in texts(project), project.tick)
    assert f"{BASE}# a long night's notes\n" in texts(project)


def test_undo_never_takes_back_what_was_typed_or_done_elsewhere(opened, tmp_path):
    project = opened(BASE)
    project.replace_text(f"{BASE}rounds: 2\n")
    assert project.save()
    (tmp_path / "mine.yaml").write_text(f"{BASE}rounds: 2 # theirs\n")
    project.undo()
    assert "# theirs" in project.document.text
    project.replace_text(BASE)
    project.type(f"{BASE}# typed\n")
    project.undo()
    assert "# typed" in project.document.text


def test_an_open_form_does_not_write_over_a_newer_change(opened):
    project = opened(BASE)
    form = Editing(project)
    project.type(BASE + "characters: {queen: {action: [take, draw]}}\n")
    form.wanted["rounds"] = 2
    form.apply()
    form = Editing(project)
    form.wanted["characters"]["queen"]["action"] = ["steal"]
    with pytest.raises(VariantError, match="changed elsewhere"):
        form.apply()
    assert "[take, draw]" in project.document.text and "rounds: 2" in project.document.text


def test_saving_first_makes_a_forms_last_edit(opened, tmp_path):
    project = opened(BASE)
    project.edit_soon(lambda: project.replace_text(f"{BASE}rounds: 2\n"))
    assert not project.is_saved and project.save()
    assert "rounds: 2" in (tmp_path / "mine.yaml").read_text()


def test_the_first_and_the_pinned_version_are_never_forgotten(tmp_path):
    versions = Versions(Folder(tmp_path), "mine.yaml")
    for number in range(1, MOST_VERSIONS + 10):
        versions.note(f"key {number}", f"rounds: {number}")
        versions.pinned = 3
    kept = [version.number for version in Versions(Folder(tmp_path), "mine.yaml").all]
    assert len(kept) == MOST_VERSIONS and kept[:2] == [1, 3] and kept[-1] == MOST_VERSIONS + 9


def test_a_new_variant_takes_over_nothing_of_a_deleted_one(tmp_path):
    (tmp_path / "mine.yaml").write_text(BASE)
    document(tmp_path).change("rounds: 2\n")
    (tmp_path / "mine.yaml").unlink()
    studio = Studio(Folder(tmp_path))
    assert studio.start_variant("spy", "Mine", "en") == "mine_2.yaml"
    assert studio.start_variant("mine_2.yaml", "../../Mine", "en") == "mine_3.yaml"
    assert studio.start_variant("spy", "NUL", "en") == "variant.yaml"


@pytest.mark.parametrize("link", [".royals", "art"])
def test_nothing_is_written_through_a_link_that_leads_outside(tmp_path, link):
    inside, outside = tmp_path / "inside", tmp_path / "outside"
    inside.mkdir(), outside.mkdir()
    (inside / "mine.yaml").write_text(BASE)
    (inside / link).symlink_to(outside)
    mine = document(inside)
    mine.change("rounds: 2\n")
    assert bool(mine.trouble) == (link == ".royals")
    if link == "art":
        with pytest.raises(VariantError, match="outside-folder"):
            mine.folder.add_picture(
                "mine.yaml", "a.svg", b'<svg xmlns="http://www.w3.org/2000/svg"/>'
            )
    assert os.listdir(outside) == []


def test_a_link_among_the_studios_own_files_is_not_followed(opened, tmp_path):
    project = opened(BASE)
    project.document.folder.prepare_own_folder()
    project.document.folder.own_file("mine.yaml", "draft").symlink_to(tmp_path / "mine.yaml")
    project.type(f"{BASE}rounds: 2\n")
    assert "link" in project.document.trouble.message
    assert (tmp_path / "mine.yaml").read_text() == BASE


def test_bundled_variants_are_read_only_however_they_are_named(tmp_path):
    studio = Studio(Folder(ROOT))
    assert studio.open("variants/spy.yaml") is studio.open("spy")
    assert not any(name.startswith("variants/") for name in studio.folder.variants())
    for attempt in (
        lambda: studio.open("spy").type("rounds: 2"),
        studio.open("spy").save,
        lambda: studio.folder.for_writing("variants/new.yaml"),
    ):
        with pytest.raises(VariantError, match="never written"):
            attempt()
    folder, first = folder_and_file(str(bundled.variants()["spy"]))
    assert (folder.path, first) == (tmp_path, "spy")


def test_the_library_passes_over_what_is_no_variant(tmp_path):
    for name in ("a.yaml", "sub/b.yml", ".git/c.yaml", os.fsdecode(b"caf\xe9.yaml")):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(BASE)
    (tmp_path / "compose.yaml").write_text("services: {}\nvolumes: {}\n")
    assert Folder(tmp_path).variants() == ["a.yaml", "sub/b.yml"]


def test_a_misspelt_file_is_explained(tmp_path):
    (tmp_path / "mine.yaml").write_text(BASE)
    with pytest.raises(VariantError, match=r"did you mean `mine\.yaml`"):
        folder_and_file("mien.yaml")


def test_a_files_name_has_only_letters_that_the_locale_can_write(monkeypatch):
    assert safe_stem("Café دریا", "variant") == "café_دریا"
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "latin-1")
    assert safe_stem("Café دریا", "variant") == "café"
    assert safe_stem("دریا", "variant") == "variant"
