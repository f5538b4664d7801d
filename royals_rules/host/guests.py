"""Who has been let in, and the keys that let them in."""

from __future__ import annotations

import hashlib
import re
import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from royals_rules.host import limits
from royals_rules.host.refusal import Refusal
from royals_rules.support.file_formats import StoredFormat, array, record
from royals_rules.support.text import clean

_KEY_BYTES = 16
_TEXT = {"type": "string"}
_GUEST = record(id=_TEXT, digest=_TEXT, name=_TEXT, table=_TEXT) | {"additionalProperties": False}
GUESTS = StoredFormat(
    "guests",
    1,
    record(port={"type": "integer"}, host_key=_TEXT, invitation=_TEXT, guests=array(_GUEST)),
)
HOST = "host"  # the id of the guest who has the host's key
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u2066-\u2069]")


def new_key() -> str:
    """Return a key that cannot be guessed."""
    return secrets.token_urlsafe(_KEY_BYTES)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def tidy_name(typed: str, taken: Iterable[str | None] = ()) -> str:
    """Return a name on one line, or refuse one that is empty or taken."""
    name = " ".join(_DIRECTION_MARKS.sub("", clean(typed)).split())[
        : limits.NAME_CHARACTERS
    ].strip()
    if not name:
        raise Refusal("no_name")
    if any(other and other.casefold() == name.casefold() for other in taken):
        raise Refusal("name_taken")
    return name


@dataclass(eq=False)
class Guest:
    """One browser's person. Only a digest of their credential is kept."""

    id: str
    digest: str
    name: str = ""  # the host has none until they take a seat
    table: str = ""  # the id of the one that they sit at or watch

    @property
    def is_host(self) -> bool:
        return self.id == HOST

    def renew_key(self) -> str:
        """Return a new credential, which replaces any other."""
        self.digest = _digest(key := new_key())
        return key


class Guests:
    """All of one host's, by id, with the host among them."""

    def __init__(self, stored: dict[str, Any] | None = None) -> None:
        stored = stored or {"port": 0, "host_key": new_key(), "invitation": new_key(), "guests": []}
        self.port: int = stored["port"]  # of the last run, at which phones will look again
        self.host_key: str = stored["host_key"]
        self.invitation: str = stored["invitation"]
        self.all = {each["id"]: Guest(**each) for each in stored["guests"]}
        self.all.setdefault(HOST, Guest(HOST, _digest(self.host_key)))

    def to_document(self) -> dict[str, Any]:
        keys = {"port": self.port, "host_key": self.host_key, "invitation": self.invitation}
        return keys | {"guests": [asdict(each) for each in self.all.values()]}

    def with_key(self, key: str) -> Guest | None:
        digest = _digest(key)
        return next((each for each in self.all.values() if each.digest == digest), None)

    def is_invited(self, key: str) -> bool:
        return _digest(key) == _digest(self.invitation)

    def add(self, name: str) -> tuple[Guest, str]:
        """Let someone in, and return them with their credential."""
        guest = Guest(secrets.token_hex(6), "", name)
        self.all[guest.id] = guest
        return guest, guest.renew_key()
