"""The modules that a user's bots are made of: loading them afresh, and telling copies apart."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib.util
import os
import sys
from collections.abc import Collection
from importlib.machinery import ModuleSpec
from pathlib import Path

from royals_rules.support.bundled import PACKAGE

# What runs the bots is never loaded again, even if it is a checkout and not an installed copy.
_RUNNING = {PACKAGE.name, "__main__", "__mp_main__", "dask", "distributed", "numba", "numpy"}


@functools.cache
def _holds_libraries(folder: Path) -> bool:
    """Return whether a folder of Python's path is Python's own, or one that packages are installed in."""
    is_pythons = folder.is_relative_to(Path(os.__file__).parent)
    return is_pythons or folder.name.endswith("-packages") or any(folder.glob("*.dist-info"))


@functools.cache
def _is_library(name: str, file: str) -> bool:
    path = Path(file)
    depth = name.count(".") + (path.stem == "__init__")
    return depth >= len(path.parents) or _holds_libraries(path.parents[depth])


def users_modules(packages: Collection[str]) -> dict[str, ModuleSpec]:
    """Return the loaded Python modules that are no library's, or belong to one of `packages`."""
    found = {}
    for name, module in sys.modules.copy().items():
        spec, package = getattr(module, "__spec__", None), name.partition(".")[0]
        if not isinstance(spec, ModuleSpec) or package in _RUNNING or spec.name != name:
            continue
        if spec.origin is None:  # a folder with no `__init__.py` only holds other modules
            continue
        if spec.origin.endswith(".py") and (
            package in packages or not _is_library(name, spec.origin)
        ):
            found[name] = spec
    return found


def forget(packages: Collection[str]) -> None:
    """Make the next import of each of the user's modules read its file again."""
    for name, spec in users_modules(packages).items():
        sys.modules.pop(name, None)
        parent, _, child = name.rpartition(".")
        # `from folder import module` would still find it there.
        if parent in sys.modules:
            vars(sys.modules[parent]).pop(child, None)
        # Python trusts its bytecode if the file has the same size, and changed in the same second.
        with contextlib.suppress(OSError):
            os.unlink(spec.cached or "")
    importlib.invalidate_caches()


def find(name: str) -> ModuleSpec | None:
    """Return where a module is on this machine, if it is here."""
    try:
        return importlib.util.find_spec(name)
    except (ImportError, ValueError):
        return None


def digest(spec: ModuleSpec) -> str:
    """Return a hash of a module's text as it is now, whatever its line endings."""
    try:
        text = spec.loader.get_data(spec.origin)  # type: ignore[union-attr]
    except (OSError, AttributeError):
        return ""
    return hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()
