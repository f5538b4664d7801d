"""Writes users' files: whole or not at all, and never over an old one unasked."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from royals_rules.support.problems import VariantError, refusal


def _unwritable(path: Path, cause: object) -> VariantError:
    return refusal(
        str(path), "unwritable-file", f"the file cannot be written: {cause}", "choose another path"
    )


def check_writable(path: Path, force: bool) -> None:
    """Refuse now, rather than after long work."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise _unwritable(path, "it is a folder or a device")
    if os.path.lexists(path) and not force:
        raise refusal(
            str(path),
            "file-exists",
            "this file already exists",
            "choose another name, or add `--force`",
        )
    if not os.path.isdir(path.parent):
        raise _unwritable(path, "its folder does not exist")
    if not os.access(path.parent, os.W_OK):
        raise _unwritable(path, "its folder is read-only")


@contextlib.contextmanager
def new_file(path: Path, force: bool) -> Iterator[Path]:
    """Yields a scratch file beside `path`, which takes its place if all goes well."""
    check_writable(path, force)
    real = Path(os.path.realpath(path))
    scratch = real.with_name(f".royals-{secrets.token_hex(4)}.part")
    try:
        yield scratch
        check_writable(path, force)
        if real.exists():
            shutil.copymode(real, scratch)
        os.replace(scratch, real)
    except OSError as error:
        raise _unwritable(path, error.strerror or error) from None
    finally:
        with contextlib.suppress(OSError):
            scratch.unlink()


def write_file(path: Path, content: str | bytes, force: bool) -> None:
    with new_file(path, force) as scratch:
        scratch.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )
