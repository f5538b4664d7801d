"""Finds the source files that a compiled function may depend on."""

import functools
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from royals_rules.support.bundled import PACKAGE

# `from a.b import c, d`, the same with brackets over several lines, or `import a.b`.
_IMPORT = re.compile(
    r"^(?:from ([\w.]+) import (?:\(([^)]*)\)|(.*))|import ([\w.]+))", re.MULTILINE
)


def _file_of(module: str, roots: tuple[Path, ...]) -> Path | None:
    """Return the file of a module that lies under one of the roots, or None."""
    for root in roots:
        stem = root.joinpath(*module.split("."))
        for path in (stem.with_suffix(".py"), stem / "__init__.py"):
            if path.is_file():
                return path
    return None


def _imported_modules(source: str) -> Iterator[str]:
    """Yield every name that the source's top-level imports may mean as a module."""
    for package, bracketed, listed, plain in _IMPORT.findall(source):
        yield package or plain
        for name in re.findall(r"\w+", re.sub(r"#.*", "", bracketed or listed)):
            yield f"{package}.{name}"


@functools.cache
def _imported_files(path: Path, home: Path) -> frozenset[Path]:
    """Return the files that one file imports, from this package or from the folder `home`."""
    files = set()
    for module in set(_imported_modules(path.read_text(encoding="utf-8"))):
        is_ours = module.partition(".")[0] == PACKAGE.name
        files.add(_file_of(module, (PACKAGE.parent if is_ours else home,)))
    return frozenset(file for file in files if file)


def sources_of(path: Path) -> list[Path]:
    """Return a file and all that it imports, directly or not, other than installed libraries.

    Compiled code can take functions and constants from these files only.
    """
    reached, waiting = {path}, [path]
    while waiting:
        importer = waiting.pop()
        new = _imported_files(importer, path.parent) - reached
        reached |= new
        waiting += new
    return sorted(reached)


def digest_of(path: Path) -> bytes:
    """Return a hash that changes whenever a file, or anything that it imports, changes."""
    digest = hashlib.sha256()
    for source in sources_of(path):
        digest.update(source.read_bytes())
    return digest.digest()
