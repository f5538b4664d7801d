"""Writes several files into a folder: all or none, and never over an old one unasked."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path

from royals_rules.support.files import check_writable
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.scratch import flush, scratch_in
from royals_rules.support.system_errors import cause_of


def _unwritable(folder: Path, cause: str) -> VariantError:
    return refuse(str(folder), "unwritable-file", "printing.unwritable_folder", cause=cause)


def check_folder(folder: Path) -> None:
    """Refuse a folder that cannot be written in or made, so that this is known before any work."""
    if not os.path.lexists(folder):
        check_writable(folder, force=False)
    elif not os.path.isdir(folder):
        raise _unwritable(folder, Message("printing.not_a_folder"))
    elif not os.access(folder, os.W_OK):
        raise _unwritable(folder, Message("printing.read_only"))


def _move_in(new: Path, old: Path, folder: Path, names: list[str]) -> None:
    """Move files from `new` into a folder. What they replace waits in `old`, in case one fails."""
    with contextlib.ExitStack() as undo:
        for number, name in enumerate(names):
            target = folder / name
            if not target.parent.is_dir():
                target.parent.mkdir()
                undo.callback(target.parent.rmdir)
            if os.path.lexists(target):
                os.replace(target, old / str(number))
                undo.callback(os.replace, old / str(number), target)
            os.replace(new / name, target)
            undo.callback(target.unlink)
        undo.pop_all()


def write_folder(folder: Path, files: Mapping[str, bytes], force: bool) -> list[Path]:
    """Write files, by their paths in a folder, and return where they are. Others stay as they are."""
    check_folder(folder)
    exists, paths = folder.is_dir(), [folder / name for name in files]
    for path in paths:
        if os.path.lexists(path.parent):
            check_folder(path.parent)
            check_writable(path, force)
    home = folder if exists else folder.parent
    try:
        with scratch_in(home) as new:
            for name, content in files.items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).write_bytes(content)
                flush(new / name)
            if exists:
                _move_in(new, new.parent, folder, list(files))
            else:
                os.rename(new, folder)
        for each in {home, *(path.parent for path in paths)}:
            flush(each)
    except OSError as error:
        raise _unwritable(folder, cause_of(error)) from None
    return paths
