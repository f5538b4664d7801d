"""The one way to the files that a variant names, which a caller can confine to a folder."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from royals_rules.support import bundled
from royals_rules.support.places import Place
from royals_rules.support.problems import bad_argument, refuse
from royals_rules.support.text_files import read_text

PathLike = str | os.PathLike[str]
_LONGEST_PATH = 4096  # in characters; no system opens a longer one


@dataclass(frozen=True)
class FileAccess:
    """Which files may be read: those in `folder` and the bundled variants, or any if it is None.

    Everything here goes through `locate`, and so must any other reader of a file that a variant
    names. What lies outside is treated alike whether it exists or not.
    """

    folder: Path | None = None  # with links resolved
    folder_as_given: Path | None = None  # absolute paths may begin with either

    @classmethod
    def within(cls, folder: PathLike | None) -> FileAccess:
        """Return the access that a caller's `within` asks for."""
        if folder is None:
            return cls()
        if not isinstance(folder, str | os.PathLike) or not os.path.isdir(folder):
            raise bad_argument("within", "loading.not_a_folder", value=repr(folder))
        return cls(Path(os.path.realpath(folder)), Path(os.path.abspath(folder)))

    def locate(self, path: PathLike, where: Place | str) -> Path:
        """Return the path to open, or refuse one that leads outside. `where` is who named it."""
        located = self._follow(Path(path))
        if located is None:
            raise refuse(where, "outside-folder", "layering.outside_folder")
        return located

    def _follow(self, path: Path) -> Path | None:
        """Return where a path leads, or None if any step of it leaves the folder.

        A path that goes out and comes back is refused too: whether it arrived would tell what is
        outside.
        """
        if self.folder is None or path in bundled.variants().values():
            return path
        for start in (self.folder, self.folder_as_given):
            if start and path.is_relative_to(start):
                path = path.relative_to(start)
        if path.anchor or len(str(path)) > _LONGEST_PATH:
            return None
        reached = str(self.folder)
        inside = os.path.join(self.folder, "")
        for part in path.parts:
            reached = os.path.normpath(os.path.join(reached, part))
            if os.path.islink(reached):
                reached = os.path.realpath(reached)
                # At a loop of links, `realpath` gives up and leaves later links unresolved.
                if os.path.realpath(reached) != reached:
                    return None
            if not os.path.join(reached, "").startswith(inside):
                return None
        return Path(reached)

    def read_text(self, path: PathLike, name: str) -> str:
        """Return a file's text. `name` is what problems call the file."""
        return read_text(self.locate(path, name), name)

    def identity(self, path: PathLike, where: Place | str) -> str:
        """Return a string that is the same for every path to one file."""
        located = self.locate(path, where)
        try:
            return os.path.realpath(located)
        except ValueError:  # no file can have this name
            return str(located)

    def is_file(self, path: PathLike) -> bool:
        """Return whether there is a file at the path that may be read."""
        located = self._follow(Path(path))
        return located is not None and os.path.isfile(located)

    def names_in(self, folder: Path, suffixes: tuple[str, ...]) -> list[str]:
        """Return the sorted names in a folder that have one of the suffixes and may be read."""
        located = self._follow(folder)
        try:
            paths = list(located.iterdir()) if located else []
        except (OSError, ValueError):
            return []
        return sorted(path.name for path in paths if path.suffix in suffixes and self._follow(path))
