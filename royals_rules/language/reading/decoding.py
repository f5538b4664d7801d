"""From a path to clean text."""

import codecs
import re
from pathlib import Path

from royals_rules.language.spelling import INVISIBLE, name_character
from royals_rules.support import limits
from royals_rules.support.problems import Place, Source, VariantError, refusal

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def too_large(name: str, most: int = limits.FILE_BYTES) -> VariantError:
    message = f"the file is larger than {most // 1_000_000} MB"
    return refusal(name, "limit-file-size", message, "check that it is the right file")


def read_text(path: Path, name: str, most: int = limits.FILE_BYTES) -> str:
    try:
        if path.is_dir():
            raise refusal(name, "not-a-file", "this is a folder", "name a file inside it")
        if path.exists() and not path.is_file():
            raise refusal(name, "not-a-file", "this is a device or a pipe", "name a saved file")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise refusal(name, "missing-file", "there is no such file", "check the path") from None
    except (OSError, ValueError) as error:
        message = f"the file cannot be read: {getattr(error, 'strerror', error)}"
        raise refusal(name, "unreadable-file", message, "check its path and permissions") from None
    if len(data) > most:
        raise too_large(name, most)
    return _decode(data, name)


def _decode(data: bytes, name: str) -> str:
    encoding = next((found for mark, found in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data:
        help = "save it from a text editor as plain text, in UTF-8"
        raise refusal(name, "binary-file", "the file holds binary data, not UTF-8 text", help)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        before = _LINE_BREAK.split(data[: error.start].decode(encoding, "replace"))
        source = Source(name, tuple(_LINE_BREAK.split(data.decode(encoding, "replace"))))
        place = Place(source, len(before), len(before[-1]) + 1)
        help = "save it as UTF-8 (in Notepad: Save As, then Encoding)"
        raise refusal(place, "not-utf8", "the file is not saved as UTF-8", help) from None


def source_of(text: str, name: str) -> Source:
    """Split into lines, less what cannot be seen at a line's start or on a blank one."""
    lines = (line.lstrip(INVISIBLE) for line in _LINE_BREAK.split(text))
    source = Source(name, tuple("" if line.isspace() else line for line in lines))
    for number, line in enumerate(source.lines, start=1):
        if found := _UNPRINTABLE.search(line):
            message = f"this line holds an unprintable {name_character(found[0])}"
            place = Place(source, number, found.start() + 1)
            raise refusal(place, "control-character", message, "delete it, or retype the line")
    return source
