"""What is settled before the server starts. It needs none of the extra's libraries."""

from __future__ import annotations

import os
from pathlib import Path

from royals_rules.language.layering.access import FileAccess
from royals_rules.language.layering.sources import Files
from royals_rules.studio.storage.folder import Folder, is_among_bundled, is_bundled
from royals_rules.support.extras import need
from royals_rules.support.problems import refuse

_LIBRARIES = ("nicegui", "typst", "fontTools", "jinja2", "vl_convert", "segno")


def check_extra() -> None:
    """Refuse to start if a library is missing, which would otherwise show only on some screen."""
    for module in _LIBRARIES:
        need(module, "studio")


def folder_and_file(target: str) -> tuple[Folder, str]:
    """Return the folder to work in, and the variant to open first, if any.

    Nothing can be written among the bundled variants, so for those it is the current folder.
    """
    path, first = Path(os.path.realpath(target)), ""
    if path.is_file():
        path, first = path.parent, path.name
    elif is_bundled(target) and not path.is_dir():
        path, first = Path.cwd(), target
    elif not path.is_dir():
        Files(FileAccess()).find(target)  # which says what was probably meant
        raise refuse(target, "missing-file", "input.missing")
    if is_among_bundled(path):
        path, first = Path.cwd(), Path(first).stem
    if is_among_bundled(path):
        raise refuse(target, "unwritable-file", "studio.errors.bundled_folder")
    folder = Folder(path)
    return folder, first and folder.variant_name(first)
