"""Keeps a game's file up to date, at a cost for each move that does not grow with the game."""

from __future__ import annotations

import os
from pathlib import Path

from royals_rules.game.record import Played, Record
from royals_rules.support.files import unwritable


def _stamp(path: Path) -> tuple[int, ...] | None:
    """Return what changes when a file is written, replaced or removed."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _replace_end(path: Path, old: bytes, new: bytes) -> None:
    """Put `new` in place of the last bytes of a file, or leave it as it was."""
    with path.open("r+b", buffering=0) as file:
        start = file.seek(-len(old), os.SEEK_END)
        try:
            while new:
                new = new[file.write(new) :]
            file.truncate()
        except BaseException:
            # This needs no more room than the file had.
            file.seek(start)
            file.write(old)
            file.truncate()
            raise


class Autosave:
    """Writes one game's records to a file in turn. New moves are added to its end, in one write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._last: Record | None = None  # that the file holds
        self._stamp: tuple[int, ...] | None = None

    def save(self, record: Record) -> None:
        """Make the file hold this record. The first, and one after an undo, are written whole."""
        last, self._last = self._last, None
        if last and self._can_add(last, record):
            kept = len(last.moves)
            try:
                _replace_end(self.path, last.end_of_file(kept), record.end_of_file(kept))
            except OSError as error:
                raise unwritable(self.path, error) from None
        else:
            record.save(self.path, force=True)
        self._last, self._stamp = record, _stamp(self.path)

    def _can_add(self, last: Record, record: Record) -> bool:
        goes_on = isinstance(record.moves, Played) and record.moves.follows(last.moves)
        return goes_on and _stamp(self.path) == self._stamp and os.access(self.path, os.W_OK)
