"""The pictures and downloads that pages link to. They are made by the studio, and kept in memory."""

from __future__ import annotations

import hashlib
import weakref
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Served:
    """A file that the browser can fetch for as long as something holds it."""

    key: str
    content: bytes = field(repr=False, compare=False)
    media_type: str
    download_name: str = ""  # if it is to be saved, and not shown

    @property
    def link(self) -> str:
        """Its address, from any screen."""
        return f"../files/{self.key}"


class ServedFiles:
    """The files by their keys, which come from their content."""

    def __init__(self) -> None:
        self._files: weakref.WeakValueDictionary[str, Served] = weakref.WeakValueDictionary()

    def add(self, content: bytes, media_type: str, download_name: str = "") -> Served:
        key = hashlib.sha256(download_name.encode() + content).hexdigest()[:24]
        return self._files.setdefault(key, Served(key, content, media_type, download_name))

    def get(self, key: str) -> Served | None:
        return self._files.get(key)
