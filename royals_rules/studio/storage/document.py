"""A variant's text while it is edited, beside the file that it came from."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from royals_rules.studio.storage.folder import Folder, Stamp, is_bundled, stamp_of
from royals_rules.support import bundled, limits
from royals_rules.support.file_formats import StoredFormat, record
from royals_rules.support.files import unwritable, write_file
from royals_rules.support.problems import Problem, VariantError, refuse
from royals_rules.support.text_files import decoded, read_bytes, too_large

# `based_on` is the digest of the file that the text was made from.
DRAFT = StoredFormat("draft", 1, record(based_on={"type": "string"}, text={"type": "string"}))
_SECONDS_TO_RETURN = 2.0  # some editors save a file by deleting it and writing it again
_LINE_END = re.compile("\r\n?")


@dataclass(frozen=True)
class Stored:
    """What a file held at some moment. `content` is None if there was no file."""

    content: bytes | None
    as_written: str = ""  # its text, with its own line ends

    @property
    def digest(self) -> str:
        return "" if self.content is None else hashlib.sha256(self.content).hexdigest()

    @cached_property
    def text(self) -> str:
        """The text as an editor holds it, with a line feed at the end of each line."""
        return _LINE_END.sub("\n", self.as_written)

    def like_this(self, text: str) -> bytes:
        """Return a text with this file's encoding and line ends."""
        line_end = "\r\n" if "\r\n" in self.as_written else "\n"
        encoding = json.detect_encoding(self.content or b"")
        return text.replace("\n", line_end).encode(encoding, "replace")


class Document:
    """The text of one variant. Each change is kept as a draft until it is saved.

    `conflict` is what the file holds if someone else changed it while this text was unsaved.
    `keep_foreign` is given any draft of another launch, before this one writes over it.
    """

    def __init__(self, folder: Folder, name: str, keep_foreign: Callable[[str], None]) -> None:
        self._keep_foreign = keep_foreign
        self._draft_stamp: Stamp = None
        self.folder, self.name, self.is_bundled = folder, name, is_bundled(name)
        self._stamp: Stamp = None
        self._last_seen = time.monotonic()
        self.stored = self._read()
        self.text, self._based_on = self.stored.text, self.stored.digest
        self.conflict: Stored | None = None
        self.trouble: Problem | None = None  # with the draft, or with reading the file again
        self.reloads = 0  # how often the text has followed a change made elsewhere
        if not self.is_bundled:
            self._restore_draft()
        if self.stored.content is None and not self.conflict:
            raise refuse(name, "missing-file", "input.missing")

    @property
    def is_saved(self) -> bool:
        """Whether the file holds this text."""
        return self.text == self.stored.text and not self.conflict

    def _read(self) -> Stored:
        path = bundled.variants()[self.name] if self.is_bundled else self.folder.locate(self.name)
        self._stamp = stamp_of(path)
        if not os.path.lexists(path):
            return Stored(None)
        content = read_bytes(path, self.name)
        return Stored(content, decoded(content, self.name))

    def _restore_draft(self) -> None:
        try:
            path = self.folder.own_file(self.name, "draft")
        except VariantError as error:
            self.trouble = error.problems[0]
            return
        if not os.path.lexists(path):
            return
        try:
            draft = DRAFT.read(path)
        except VariantError as error:
            self.trouble = self.folder.put_aside(path, error).problems[0]
            return
        self._draft_stamp = stamp_of(path)
        if draft["text"] != self.text:
            self.text, self._based_on = draft["text"], draft["based_on"]
            if self._based_on != self.stored.digest:
                self.conflict = self.stored

    def _keep_draft(self) -> None:
        """Write the text beside the file, or remove that copy once the file holds it."""
        try:
            path = self.folder.own_file(self.name, "draft")
            if stamp_of(path) not in (None, self._draft_stamp):
                with contextlib.suppress(VariantError):
                    self._keep_foreign(DRAFT.read(path)["text"])
            if self.is_saved:
                path.unlink(missing_ok=True)
            else:
                self.folder.prepare_own_folder()
                DRAFT.write(path, {"based_on": self._based_on, "text": self.text}, force=True)
            self.trouble, self._draft_stamp = None, stamp_of(path)
        except (OSError, VariantError) as error:
            failure = error if isinstance(error, VariantError) else unwritable(self.name, error)
            self.trouble = None if self.is_saved else failure.problems[0]

    def change(self, text: str) -> None:
        """Replace the text. The file stays as it is."""
        if self.is_bundled:
            raise refuse(self.name, "unwritable-file", "studio.errors.bundled")
        # Half of a surrogate pair, which a browser may send, could not be written.
        self.text = text.encode(errors="replace").decode()
        self._keep_draft()

    def look_at_file(self) -> None:
        """Notice a change made elsewhere: follow it or, if this text is unsaved, note a conflict."""
        try:
            if self.is_bundled:
                return
            if (stamp := stamp_of(self.folder.locate(self.name))) is not None:
                self._last_seen = time.monotonic()
            is_awaited = stamp is None and time.monotonic() - self._last_seen < _SECONDS_TO_RETURN
            if stamp != self._stamp and not is_awaited:
                self._meet(self._read())
        except VariantError as error:
            self.trouble = error.problems[0]

    def _meet(self, now: Stored) -> None:
        is_there = now.content is not None
        if now.digest == self._based_on:
            self.stored, self.conflict = now, None
        elif is_there and now.text == self.text:
            self._adopt(now)
        elif is_there and self.text == self.stored.text and self._based_on == self.stored.digest:
            self.reloads += 1
            self._adopt(now)
        else:
            self.conflict = now
        self._keep_draft()

    def _adopt(self, now: Stored) -> None:
        self.stored, self.text, self._based_on, self.conflict = now, now.text, now.digest, None

    def take_theirs(self) -> None:
        """End a conflict by showing what the file holds."""
        if self.conflict and self.conflict.content is not None:
            self._adopt(self.conflict)
            self._keep_draft()

    def save(self, over: Stored | None = None) -> bool:
        """Write the file, unless it has changed into anything but `over`. Return whether it did."""
        if self.is_bundled:
            raise refuse(self.name, "unwritable-file", "studio.errors.bundled")
        path, now = self.folder.for_writing(self.name), self._read()
        if now.digest != self._based_on and now != over:
            self._meet(now)
            return self.is_saved
        content = now.like_this(self.text)
        if len(content) > limits.FILE_BYTES:
            raise too_large(self.name)  # it could not be opened again
        write_file(path, content, force=now.content is not None)
        self._adopt(Stored(content, decoded(content, self.name)))
        self._keep_draft()
        return True
