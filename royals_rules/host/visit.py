"""One browser's connection: who it is, what it asks for, and what it is sent.

A page is a mapping of parts. It is sent only the parts that have changed, so a secret that changes
nothing on it sends nothing.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from royals_rules.host.felt import Json
from royals_rules.host.guests import Guest
from royals_rules.support.catalogue import ENGLISH
from royals_rules.support.messages import Message


@dataclass(eq=False)
class Visit:
    """`send` takes a frame for the browser, or None to hang up."""

    send: Callable[[Json | None], object]
    language: str = ENGLISH
    invitation: str = ""  # that it has shown, until it has a guest
    guest: Guest | None = None
    at_screen: int = 0  # at a shared screen, the seat whose person has said that they are there
    page: Json = field(default_factory=dict)  # as it was last sent
    story: list[Json] = field(default_factory=list)  # likewise
    story_of: object = None  # the table and the audience that this story is for
    lines_seen: dict[int, int] = field(default_factory=dict)  # at a shared screen, by seat

    @property
    def is_known(self) -> bool:
        return bool(self.guest or self.invitation)

    def refuse(self, key: str, why: Message) -> None:
        """Say that a request was not carried out."""
        self.send({"refused": key, "notice": why.in_language(self.language)})

    def show(self, page: Json, more: Json) -> None:
        """Send what differs from the last page, with `more` that is sent only once."""
        changed = {
            part: page.get(part)
            for part in self.page | page
            if page.get(part) != self.page.get(part)
        }
        self.page = page
        if changed or more:
            self.send(changed | more)
