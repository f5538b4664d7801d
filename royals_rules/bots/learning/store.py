"""Keeps what has been learnt in the user's cache. Whatever goes wrong here only costs time.

A file is a checksum, then each row's key, then the rows, all as plain little-endian numbers.
"""

import contextlib
import hashlib
import os
import tempfile
from pathlib import Path

import numpy as np

from royals_rules.bots.learning.compiled.network import MOST_ROWS
from royals_rules.bots.learning.weights import Weights
from royals_rules.engine.native.cache import cache_homes
from royals_rules.engine.native.structs import LANES

MOST_BYTES = 100_000_000  # of all the files together; the longest unused go first
_CHECKSUM_BYTES = 32
_KEY, _WEIGHT = np.dtype("<i8"), np.dtype("<f4")
_ROW_BYTES = _KEY.itemsize + LANES * _WEIGHT.itemsize


def _folder() -> Path | None:
    """Return the first folder for weights that can be written to, if any can."""
    for home in cache_homes():
        with contextlib.suppress(OSError):
            (home / "trained").mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=home / "trained").close()
            return home / "trained"
    return None


def _checksum(name: str, content: bytes) -> bytes:
    """It covers the name too, so that one training's file cannot stand in for another's."""
    return hashlib.sha256(name.encode() + content).digest()


def load(name: str) -> Weights | None:
    """Return the weights that were saved under a name, or None if they are missing or damaged."""
    folder = _folder()
    if folder is None or not os.path.isfile(folder / name):
        return None
    try:
        with (folder / name).open("rb") as file:
            checksum, content = file.read(_CHECKSUM_BYTES), file.read(MOST_ROWS * _ROW_BYTES)
        os.utime(folder / name)
    except OSError:
        return None
    if checksum != _checksum(name, content):
        return None
    rows = len(content) // _ROW_BYTES
    weights = np.frombuffer(content, _WEIGHT, offset=rows * _KEY.itemsize)
    return Weights(np.frombuffer(content, _KEY, rows), weights.reshape(rows, LANES))


def save(name: str, weights: Weights) -> None:
    """Keep weights under a name, whole or not at all, and keep the folder within its size."""
    folder = _folder()
    if folder is None:
        return
    content = weights.keys.astype(_KEY).tobytes() + weights.rows.astype(_WEIGHT).tobytes()
    with contextlib.suppress(OSError):
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as scratch:
            scratch.write(_checksum(name, content) + content)
        os.replace(scratch.name, folder / name)
    with contextlib.suppress(OSError):
        _trim(folder)


def _trim(folder: Path) -> None:
    """Delete the files that were used longest ago, until the rest fit."""
    files = sorted(os.scandir(folder), key=lambda file: file.stat().st_mtime_ns, reverse=True)
    kept = 0
    for file in files:
        kept += file.stat().st_size
        if kept > MOST_BYTES:
            os.unlink(file)
