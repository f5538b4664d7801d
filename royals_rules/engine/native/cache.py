"""Where compiled code is kept between runs, and the check that it is whole."""

import contextlib
import hashlib
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numba
import platformdirs
from llvmlite import binding
from numba.core import event

from royals_rules.engine.native.sources import digest_of
from royals_rules.support.compiling import announce_compile

_SEAL = "checksum"


def _fingerprint(source: Path) -> str:
    """Return a name that differs whenever the machine code made from a file might.

    Numba notices a change only in an entry's own file, so the folder's name covers the rest.
    """
    processor = (
        numba.config.CPU_NAME or binding.get_host_cpu_name(),
        numba.config.CPU_FEATURES,
        bool(numba.config.ENABLE_AVX),
        binding.get_host_cpu_features().flatten(),
    )
    setting = (sys.version, numba.__version__, numba.config.BOUNDSCHECK, processor, str(source))
    return hashlib.sha256(repr(setting).encode() + digest_of(source)).hexdigest()[:16]


def cache_homes() -> Iterator[Path]:
    """Yield the folders that may hold the cache, the best first."""
    if chosen := os.environ.get("ROYALS_CACHE_DIR"):
        yield Path(chosen)
    yield platformdirs.user_cache_path("royals")
    if hasattr(os, "getuid"):
        # The cache holds code, so a folder in a shared place must be ours alone.
        spare = Path(tempfile.gettempdir(), f"royals-{os.getuid()}")
        with contextlib.suppress(OSError):
            spare.mkdir(mode=0o700, exist_ok=True)
            status = spare.lstat()
            if status.st_uid == os.getuid() and not status.st_mode & 0o077:
                yield spare


@contextlib.contextmanager
def _writable_folder(name: str, source: Path) -> Iterator[Path]:
    """Yield an entry's folder in the first home that can be written to, or else a scratch one."""
    for home in cache_homes():
        folder = home / _fingerprint(source) / name
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        yield folder
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch)


def _checksum(folder: Path) -> bytes:
    """Return a hash of the machine code in a folder."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*.nb[ic]")):
        digest.update(path.read_bytes())
    return digest.digest()


def _is_whole(folder: Path) -> bool:
    """Return whether a folder holds just what it held when it was sealed."""
    try:
        return (folder / _SEAL).read_bytes() == _checksum(folder)
    except OSError:
        return False


class _Announcer(event.Listener):
    """Announces a compile when Numba begins one on this thread, whatever its reason."""

    def __init__(self) -> None:
        self._thread, self._has_announced = threading.get_ident(), False

    def on_start(self, _: object) -> None:
        if not self._has_announced and threading.get_ident() == self._thread:
            self._has_announced = True
            announce_compile()

    def on_end(self, _: object) -> None:
        pass


def _build_in(folder: Path, build: Callable[[], Any]) -> Any:
    """Run a Numba build with its cache in a folder."""
    before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        with event.install_listener("numba:run_pass", _Announcer()):
            return build()
    finally:
        numba.config.CACHE_DIR = before


def cached(name: str, source: Path, build: Callable[[], Any]) -> Any:
    """Run a Numba `build` against its own cache folder. Damaged machine code is never loaded.

    Numba works on a private copy, which is moved in whole, so that two runs cannot mix their files.
    """
    with (
        _writable_folder(name, source) as folder,
        tempfile.TemporaryDirectory(dir=folder.parent) as scratch,
    ):
        private = Path(scratch, name)
        with contextlib.suppress(OSError):
            shutil.copytree(folder, private)
        if not _is_whole(private):
            shutil.rmtree(private, ignore_errors=True)
        native = _build_in(private, build)
        if not native.cache_hits:
            _seal(private)
            shutil.rmtree(folder, ignore_errors=True)
            with contextlib.suppress(OSError):
                private.rename(folder)
        return native


def _seal(folder: Path) -> None:
    """Note what a folder holds, so that damage will be seen."""
    with contextlib.suppress(OSError):
        (folder / _SEAL).write_bytes(_checksum(folder))
