"""Names for files."""

from royals_rules.support.files import file_stem


def test_a_stem_has_no_letter_that_the_locale_cannot_write(monkeypatch):
    assert file_stem("Score گوهر!", "-") == "score-گوهر"
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "ascii")
    assert file_stem("Score گوهر!", "-") == "score"
