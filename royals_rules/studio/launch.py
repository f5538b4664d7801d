"""What is settled before the server starts. It needs none of the extra's libraries."""

from __future__ import annotations

import errno
import os
import socket
from pathlib import Path

from royals_rules.language.layering.access import FileAccess
from royals_rules.language.layering.sources import Files
from royals_rules.studio.storage.folder import Folder, is_among_bundled, is_bundled
from royals_rules.support.extras import need
from royals_rules.support.problems import BriefError, make_problem, refuse
from royals_rules.support.system_errors import cause_of

_LOOPBACK = "127.0.0.1"
_LIBRARIES = ("nicegui", "typst", "fontTools", "jinja2", "vl_convert")


def check_extra() -> None:
    """Refuse to start if a library is missing, which would otherwise show only on some screen."""
    for module in _LIBRARIES:
        need(module, "studio")


def listen(port: int) -> socket.socket:
    """Return a socket that only this computer can reach. Port 0 is any free one."""
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        key = "port_in_use" if error.errno == errno.EADDRINUSE else "port_refused"
        cause = cause_of(error)
        problem = make_problem(
            "--port", "port-in-use", f"studio.errors.{key}", port=str(port), cause=cause
        )
        raise BriefError([problem]) from None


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
