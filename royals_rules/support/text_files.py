"""Reads a user's file, as bytes or as Unicode text."""

import json
import re
from pathlib import Path

from royals_rules.support import limits
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.system_errors import cause_of

LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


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


def decoded(data: bytes, name: str, errors: str = "strict") -> str:
    """Return a file's content as text, or refuse it at the first byte that is not Unicode."""
    try:
        return data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        lines_before = LINE_BREAK.split(error.object[: error.start].decode(error.encoding))
        lines = LINE_BREAK.split(error.object.decode(error.encoding, "replace"))
        place = Place(Source(name, tuple(lines)), len(lines_before), len(lines_before[-1]) + 1)
        raise refuse(place, "not-utf8", "input.not_utf8") from None


def read_text(path: Path, name: str, most_bytes: int = limits.FILE_BYTES) -> str:
    """Return a file's text. `name` is what problems call the file."""
    return decoded(read_bytes(path, name, most_bytes), name)
