"""The folder that the studio works in. Every path that it reads or writes is made here."""

from __future__ import annotations

import hashlib
import os
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from royals_rules.language import art
from royals_rules.language.layering.access import FileAccess
from royals_rules.language.layering.glance import Glance
from royals_rules.language.layering.sources import SUFFIXES
from royals_rules.language.rules import Art
from royals_rules.language.schema.keys import PICTURE_SUFFIXES
from royals_rules.support import bundled
from royals_rules.support.files import file_stem, free_name, unwritable, write_file
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import VariantError, refuse
from royals_rules.support.text import clean

OWN_FOLDER = ".royals"  # unsaved text and forms, versions and their verdicts
_OWN_KINDS = ("draft", "history", "forms")
_ART_FOLDER = "art"
_MOST_SEARCHED = 3_000  # files and folders, as the studio may be started in a home folder
_DEVICE_NAME = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows has no files of these names

Stamp = tuple[int, ...] | None


def stamp_of(path: Path) -> Stamp:
    """Return what changes when a file is written, replaced or removed."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def safe_stem(title: str, otherwise: str) -> str:
    """Return a title as a file's name that any system accepts, without its ending."""
    stem = file_stem(title, "_")
    return otherwise if not stem or _DEVICE_NAME.fullmatch(stem) else stem


def is_bundled(name: str) -> bool:
    """Return whether a name is that of a bundled variant. Those of files have an ending."""
    return name in bundled.variants()


def is_among_bundled(path: Path) -> bool:
    """Return whether a path leads into the folder of the bundled variants."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(bundled.folder("variants")))


class Folder:
    """A folder. A file's `name` is its path from there, with `/` between the parts."""

    def __init__(self, path: Path) -> None:
        self.access = FileAccess.within(path)
        assert self.access.folder
        self.path = self.access.folder

    def locate(self, name: str) -> Path:
        """Return the path of a name, or refuse one that leads outside."""
        if "\0" in name:
            raise refuse(repr(name), "outside-folder", "layering.outside_folder")
        return self.access.locate(name, name)

    def for_writing(self, name: str) -> Path:
        """Return the same, but refuse the bundled variants and their folder too."""
        path = self.locate(name)
        if is_among_bundled(path):
            raise refuse(name, "unwritable-file", "studio.errors.bundled")
        return path

    def name_of(self, path: Path) -> str:
        """Return the name of a path that lies inside."""
        return path.relative_to(self.path).as_posix()

    def variant_name(self, given: str) -> str:
        """Return the one name of the variant that a page asks for, however it is spelt."""
        if is_bundled(given):
            return given
        path = self.locate(given)
        if is_among_bundled(path) and is_bundled(path.stem):
            return path.stem
        is_hidden = any(part.startswith(".") for part in path.relative_to(self.path).parts)
        if is_hidden or path.suffix.lower() not in SUFFIXES:
            raise refuse(given, "missing-file", "studio.errors.no_variant")
        return self.name_of(path)

    def _files(self, top: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
        """Yield the files in and below a folder that have these endings, the nearest first."""
        folders, searched = deque([top]), 0
        while folders and searched < _MOST_SEARCHED:
            try:
                entries = sorted(os.scandir(folders.popleft()), key=lambda entry: entry.name)
            except OSError:
                continue
            searched += len(entries)
            for entry in entries:
                path = Path(entry.path)
                is_unreadable = clean(entry.name) != entry.name  # as a name that is not Unicode
                if entry.name.startswith(".") or entry.is_symlink() or is_unreadable:
                    continue
                if entry.is_dir() and not is_among_bundled(path):
                    folders.append(path)
                elif entry.is_file() and path.suffix.lower() in suffixes:
                    yield path

    def variants(self) -> list[str]:
        """Return the names of the variant files."""
        files = self._files(self.path, SUFFIXES)
        return [self.name_of(path) for path in files if not Glance(str(path)).is_something_else()]

    def pictures_for(self, name: str) -> list[str]:
        """Return the pictures that a variant's cards may name, as `art` takes them."""
        home = self.locate(name).parent
        return [path.relative_to(home).as_posix() for path in self._files(home, PICTURE_SUFFIXES)]

    def unused(self, name: str) -> Path:
        """Return the path of a name or, if that is taken, of one like it."""
        wanted = self.for_writing(os.path.dirname(name)) / os.path.basename(name)
        return free_name(wanted) if os.path.lexists(wanted) else wanted

    def _subfolder(self, name: str) -> Path:
        """Return a folder inside, which is made if need be."""
        path = self.for_writing(name)
        try:
            path.mkdir(exist_ok=True)
        except OSError as error:
            raise unwritable(name, error) from None
        return path

    def add_picture(self, name: str, title: str, content: bytes) -> str:
        """Keep a picture for a variant's cards, and return it as `art` takes it."""
        shown = os.path.basename(title)
        picture = art.as_picture(Art(shown, Place(Source(shown))), content)
        home = self.locate(name).parent
        folder = self.name_of(self._subfolder(self.name_of(home / _ART_FOLDER)))
        path = self.unused(f"{folder}/{safe_stem(Path(shown).stem, 'picture')}.{picture.format}")
        write_file(path, content, force=False)
        return f"{_ART_FOLDER}/{path.name}"

    def add_beside(self, name: str, title: str, content: bytes) -> Path:
        """Keep a new file in a variant's folder, under a name like its title."""
        stem, suffix = os.path.splitext(os.path.basename(title))
        path = self.unused(
            self.name_of(self.locate(name).parent / f"{safe_stem(stem, 'cards')}{suffix.lower()}")
        )
        write_file(path, content, force=False)
        return path

    def own_file(self, name: str, kind: str) -> Path:
        """Return where the studio keeps a file of some kind, such as `draft`, for a variant."""
        digest = hashlib.sha256(os.fsencode(name)).hexdigest()[:8]
        stem = safe_stem(Path(name).stem, "variant")
        own_name = f"{OWN_FOLDER}/{stem}-{digest}.{kind}.json"
        # These files are replaced and removed unasked, which must not befall what a link leads to.
        if self.for_writing(own_name) != self.path / own_name:
            raise refuse(own_name, "unwritable-file", "studio.errors.own_link")
        return self.path / own_name

    def keeps_files_of(self, name: str) -> bool:
        """Return whether the studio keeps anything of a variant, whose file may be gone."""
        try:
            return any(os.path.lexists(self.own_file(name, kind)) for kind in _OWN_KINDS)
        except VariantError:
            return False

    def prepare_own_folder(self) -> None:
        """Make the folder for the studio's own files, which git is to pass over."""
        ignore = self._subfolder(OWN_FOLDER) / ".gitignore"
        if not os.path.lexists(ignore):
            write_file(ignore, "*\n", force=False)

    def put_aside(self, path: Path, error: VariantError) -> VariantError:
        """Rename one of the studio's files that cannot be read, and return what to tell of it."""
        spare = free_name(path)
        try:
            path.rename(spare)
        except OSError:
            return error
        cause, file = error.problems[0].message, self.name_of(spare)
        return refuse(file, "damaged-file", "studio.errors.put_aside", cause=cause, file=file)
