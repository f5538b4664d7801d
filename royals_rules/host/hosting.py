"""Joins a lobby to its visits: it carries out their requests, and sends each its page."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable

from royals_rules.host import limits
from royals_rules.host.felt import Json
from royals_rules.host.lobby import Lobby
from royals_rules.host.pages import Pages, labels
from royals_rules.host.refusal import Refusal
from royals_rules.host.requests import Asker, Rank, carry_out
from royals_rules.host.visit import Visit
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError

_FINAL = ("not_invited", "removed", "replaced")  # refusals after which a page must not try again


class Host:
    """It knows no socket. Use it from one thread, and `tick` often."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self._pages = lobby, Pages(lobby)
        self.visits: list[Visit] = []
        self._shown: object = None  # the state of the lobby that the pages have

    def arrive(self, send: Callable[[Json | None], object]) -> Visit:
        """Take a new connection. Strangers make room for each other, so they cannot keep guests out."""
        strangers = [each for each in self.visits if not each.guest]
        if len(strangers) >= limits.STRANGERS:
            self.turn_away(min(strangers, key=lambda each: each.is_known), Refusal("full"))
        self.visits.append(visit := Visit(send))
        return visit

    def depart(self, visit: Visit) -> None:
        if visit in self.visits:
            self.visits.remove(visit)
            if visit.guest:
                self.lobby.present -= Counter([visit.guest.id])
                self.lobby.changes += 1

    def turn_away(self, visit: Visit, refusal: Refusal) -> None:
        """Say why, and hang up."""
        text = refusal.message.in_language(visit.language)
        visit.send(
            {
                "labels": labels(visit.language),
                "closed": {"text": text, "is_final": refusal.key in _FINAL},
            }
        )
        visit.send(None)
        self.depart(visit)

    def hear(self, visit: Visit, text: str) -> None:
        """Carry out one message. Everything is written before any page is told of it."""
        if visit not in self.visits:
            return
        asker, was_a_guest = Asker(self.lobby, self._pages, visit), bool(visit.guest)
        try:
            try:
                message = json.loads(text, parse_constant=str)
            except (ValueError, RecursionError):
                raise Refusal("malformed") from None
            carry_out(asker, message)
        except Refusal as refusal:
            if asker.rank is Rank.STRANGER:
                self.turn_away(visit, Refusal("not_invited"))
            else:
                visit.refuse(refusal.key, refusal.message)
        except VariantError as error:
            problem = error.problems[0]
            told = Message("host.trouble", file=problem.file, cause=problem.message)
            is_host = asker.rank is Rank.HOST  # a guest learns nothing of the host's files
            visit.refuse("not_kept", told if is_host else Refusal("not_kept").message)
        if visit.guest and not was_a_guest:
            self._make_room_for(visit)
        self._publish(visit)

    def _make_room_for(self, visit: Visit) -> None:
        own = [each for each in self.visits if each.guest is visit.guest]
        if len(own) > limits.CONNECTIONS_OF_A_GUEST:
            self.turn_away(own[0], Refusal("replaced"))
        elif len(self.visits) > limits.CONNECTIONS and visit.guest and not visit.guest.is_host:
            self.turn_away(visit, Refusal("full"))

    def tick(self) -> None:
        self.lobby.tick()
        self._publish(None)

    def _publish(self, asker: Visit | None) -> None:
        lobby = self.lobby
        changed = lobby.settle()
        state, last = (lobby.changes, lobby.store.trouble), self._shown
        self._shown = state
        for visit in list(self.visits) if state != last else ():
            if visit.guest and lobby.guests.all.get(visit.guest.id) is not visit.guest:
                self.turn_away(visit, Refusal("removed"))
            elif visit.invitation and not lobby.guests.is_invited(visit.invitation):
                self.turn_away(visit, Refusal("not_invited"))
        if not (asker or changed or state != last):
            return
        stale = [
            visit
            for visit in self.visits
            if visit is asker
            or (visit.guest and visit.guest.table in changed)
            or (state != last and visit.is_known and self._shows_the_lobby(visit))
        ]
        self._pages.refresh(stale, changed)

    def _shows_the_lobby(self, visit: Visit) -> bool:
        """Return whether a visit's page may have changed, though no game at its table has."""
        return not visit.guest or visit.guest.is_host or self._pages.is_outdated(visit)
