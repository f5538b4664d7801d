"""The `.part` folders in which output is made, before it takes its name."""

import contextlib
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

if sys.platform != "win32":
    import fcntl

_NAME = re.compile(r"\.royals-[0-9a-f]{8}\.part")
_LOCK = "lock"  # the file in a scratch folder that its run holds; empty until it does
_SECONDS_TO_LOCK = 60


def lock(file: IO[bytes]) -> None:
    """Mark a file as in use until it is closed, or raise. On Windows, being open does that."""
    if sys.platform != "win32":
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def _clear_abandoned(folder: Path) -> None:
    """Remove what killed runs have left in a folder. A live run holds its own locked."""
    for path in folder.glob(".royals-*.part"):
        if not _NAME.fullmatch(path.name) or path.is_symlink():
            continue
        held = path / _LOCK if path.is_dir() else path
        with contextlib.suppress(OSError):
            if held.is_file() and held.stat().st_size:
                with held.open("rb") as file:
                    lock(file)
                held.unlink()
            elif time.time() - path.stat().st_mtime < _SECONDS_TO_LOCK:
                continue
            _remove(path)


@contextlib.contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Yield a free path in a new scratch folder, which is removed afterwards."""
    _clear_abandoned(folder)
    scratch = folder / f".royals-{secrets.token_hex(4)}.part"
    scratch.mkdir()
    try:
        with (scratch / _LOCK).open("xb", buffering=0) as held:
            with contextlib.suppress(OSError):  # some network disks have no locks
                lock(held)
            held.write(b"locked")
            yield scratch / "new"
    finally:
        _remove(scratch)


def flush(path: Path) -> None:
    """Wait until a file's content, or the names in a folder, are on the disk."""
    if not path.is_dir():
        with path.open("ab") as file:
            os.fsync(file.fileno())
        return
    with contextlib.suppress(OSError):  # Windows and some disks cannot, and need not
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
