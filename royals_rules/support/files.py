"""Writes users' files: whole or not at all, and never over an old one unasked."""

import contextlib
import os
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse


def _unwritable(path: Path, cause: str) -> VariantError:
    return refuse(str(path), "unwritable-file", "output.unwritable", cause=cause)


def check_writable(path: Path, force: bool) -> None:
    """Refuse a path that cannot be written, so that this is known before any long work."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise _unwritable(path, Message("output.not_a_file"))
    if os.path.lexists(path) and not force:
        raise refuse(str(path), "file-exists", "output.exists")
    if not os.path.isdir(path.parent):
        raise _unwritable(path, Message("output.no_folder"))
    if not os.access(path.parent, os.W_OK):
        raise _unwritable(path, Message("output.read_only"))


@contextlib.contextmanager
def new_file(path: Path, force: bool) -> Iterator[Path]:
    """Yield a scratch file beside `path`, which takes its place if all goes well."""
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
        raise _unwritable(path, error.strerror or str(error)) from None
    finally:
        with contextlib.suppress(OSError):
            scratch.unlink()


def write_file(path: Path, content: str | bytes, force: bool) -> None:
    """Write text, as UTF-8, or bytes to a file, whole or not at all."""
    with new_file(path, force) as scratch:
        scratch.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )
