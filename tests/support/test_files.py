"""Names for files, and how they reach the disk."""

import os
from pathlib import Path

import pytest

from royals_rules.present.printing.folders import write_folder
from royals_rules.support.files import file_stem, write_file


def test_a_stem_has_no_letter_that_the_locale_cannot_write(monkeypatch):
    assert file_stem("Score گوهر!", "-") == "score-گوهر"
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert file_stem("Score گوهر!", "-") == "score"


@pytest.mark.parametrize(
    ("save", "name"),
    [
        (lambda: write_file(Path("a.txt"), "text", force=False), "a.txt"),
        (lambda: write_folder(Path("out"), {"a.txt": b"text"}, force=False), "out/a.txt"),
    ],
)
def test_a_file_is_on_the_disk_before_it_takes_its_name_and_the_name_after(monkeypatch, save, name):
    flushed = []
    monkeypatch.setattr(
        os, "fsync", lambda fd: flushed.append((os.fstat(fd).st_ino, os.path.exists(name)))
    )
    save()
    assert (os.stat(name).st_ino, False) in flushed
    assert (os.stat(".").st_ino, True) in flushed or os.name == "nt"
