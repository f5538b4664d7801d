"""Reads a user's file: as bytes, or as text in any Unicode encoding that says what it is."""

import codecs
import re
from pathlib import Path

from royals_rules.support import limits
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.system_errors import cause_of

LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def too_large(name: str, most_bytes: int = limits.FILE_BYTES) -> VariantError:
    """Return the error for a file that is past its limit."""
    return refuse(name, "limit-file-size", "input.too_large", megabytes=most_bytes // 1_000_000)


def read_bytes(path: Path, name: str, most_bytes: int = limits.FILE_BYTES) -> bytes:
    """Return a file's content. `name` is what problems call the file."""
    try:
        if path.is_dir():
            raise refuse(name, "not-a-file", "input.folder")
        if path.exists() and not path.is_file():
            raise refuse(name, "not-a-file", "input.device")
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise refuse(name, "missing-file", "input.missing") from None
    except (OSError, ValueError) as error:
        cause = cause_of(error)
        raise refuse(name, "unreadable-file", "input.unreadable", cause=cause) from None
    if len(data) > most_bytes:
        raise too_large(name, most_bytes)
    return data


def encoding_of(data: bytes) -> str:
    """Return UTF-8, unless a byte order mark says otherwise."""
    return next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")


def read_text(path: Path, name: str, most_bytes: int = limits.FILE_BYTES) -> str:
    """Return a file's text. `name` is what problems call the file."""
    data = read_bytes(path, name, most_bytes)
    encoding = encoding_of(data)
    if encoding == "utf-8" and b"\0" in data:
        raise refuse(name, "binary-file", "input.binary")
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        lines_before = LINE_BREAK.split(data[: error.start].decode(encoding, "replace"))
        source = Source(name, tuple(LINE_BREAK.split(data.decode(encoding, "replace"))))
        place = Place(source, len(lines_before), len(lines_before[-1]) + 1)
        raise refuse(place, "not-utf8", "input.not_utf8") from None
