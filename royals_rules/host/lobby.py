"""A host's guests and tables. It knows no connection: use it from one thread, and `tick` often."""

from __future__ import annotations

import socket
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from datetime import datetime
from itertools import count

from royals_rules.game.playtest_folder import PaperGame, PlaytestFolder
from royals_rules.game.record import Record
from royals_rules.game.table_notes import Feedback, TableNotes, timestamp
from royals_rules.host import limits
from royals_rules.host.addresses import guests_address
from royals_rules.host.art import card_art
from royals_rules.host.guests import Guest, new_key, tidy_name
from royals_rules.host.players import Trainer
from royals_rules.host.refusal import Refusal
from royals_rules.host.store import Store
from royals_rules.host.table import Table
from royals_rules.language.variant import Variant, player_count, rules_of
from royals_rules.play.simultaneous import SimultaneousSession
from royals_rules.support.problems import VariantError

_SECONDS_KEPT_OPEN = 3_600  # a finished table, for its players to say what they think


class Lobby:
    """New tables play `variant`, with `players` seats or, if that is 0, as many as a guest chooses.

    After each call, `settle` writes what has changed and says which tables that was.
    """

    def __init__(
        self,
        variant: Variant,
        players: int,
        store: Store,
        playtests: PlaytestFolder,
        trainer: Trainer,
    ) -> None:
        self.variant, self.players = variant, players
        self.store, self.playtests, self._trainer = store, playtests, trainer
        self.guests = store.guests()
        self.tables = {table.id: table for table in store.tables()}
        self.present: Counter[str] = Counter()  # connections, by guest
        self.address = ""  # at which guests find the host, if they can
        self.is_reachable = False  # by other devices than this computer
        self.changes = 0  # to anything but a game's moves
        self._settled = {id: table.changes for id, table in self.tables.items()}
        self._settled_changes = -1
        self._stored_guests: object = None
        self._preparing: dict[str, Future[SimultaneousSession]] = {}

    @property
    def counts(self) -> list[int]:
        """The numbers of seats that a new table may have, the usual one first."""
        usual = self.players or player_count(self.variant, None)
        return [
            usual,
            *(each for each in self.variant.players if each != usual and not self.players),
        ]

    def serve_at(self, listener: socket.socket | None, public_url: str = "") -> None:
        """Note where guests are let in, or with None that they are not."""
        self.address, self.is_reachable = (
            guests_address(listener, public_url) if listener else ("", False)
        )
        if listener:
            self.guests.port = listener.getsockname()[1]
        self.changes += 1

    def table_of(self, guest: Guest) -> Table:
        if not (table := self.tables.get(guest.table)):
            raise Refusal("stale")
        return table

    def _names(self, but: Guest | None = None) -> list[str]:
        return [each.name for each in self.guests.all.values() if each is not but]

    def admit(self, name: str) -> tuple[Guest, str]:
        """Let in someone who has the invitation, and return them with their credential."""
        seated = {id for table in self.tables.values() for id in table.guests}
        idle = [
            each
            for each in self.guests.all.values()
            if not (each.is_host or each.id in seated or self.present[each.id])
        ]
        name = tidy_name(name, (each.name for each in self.guests.all.values() if each not in idle))
        if len(self.guests.all) >= limits.GUESTS:
            if not idle:
                raise Refusal("full")
            del self.guests.all[idle[0].id]
        self.changes += 1
        return self.guests.add(name)

    def withdraw_invitation(self) -> None:
        """Make a new invitation. Those who are in stay in."""
        self.guests.invitation = new_key()
        self.changes += 1

    def renew_key(self, table: str, seat: int) -> str:
        """Return a new credential for a seat's guest, who must be away. Their old one stops working."""
        seats = self.tables[table].seats if table in self.tables else []
        guest = self.guests.all.get(seats[seat - 1].guest) if 1 <= seat <= len(seats) else None
        if not guest or self.present[guest.id]:
            raise Refusal("stale")
        self.changes += 1
        return guest.renew_key()

    def forget(self, name: str) -> int:
        """Put a person out, and remove their name and notes. Return from how many kept games."""
        name = tidy_name(name)
        for guest in [
            each for each in self.guests.all.values() if each.name.casefold() == name.casefold()
        ]:
            guest.name = ""
            if not guest.is_host:
                self.leave(guest)
                del self.guests.all[guest.id]
        for table in self.tables.values():
            table.notes.forget(name)
            table.changes += 1
        self.changes += 1
        return self.playtests.forget(name)

    def _add_table(self, variant: Variant, players: int) -> Table:
        finished = [table for table in self.tables.values() if table.is_over]
        if len(self.tables) >= limits.TABLES and finished:
            self.close(min(finished, key=lambda table: table.moved_at))
        if len(self.tables) >= limits.TABLES:
            raise Refusal("too_many_tables", most=limits.TABLES)
        numbers = {table.number for table in self.tables.values()}
        table = Table.new(
            next(number for number in count(1) if number not in numbers), variant, players
        )
        self.tables[table.id] = table
        return table

    def _name_of(self, guest: Guest, typed: str) -> str:
        if not guest.name:
            guest.name = tidy_name(typed, self._names(but=guest))
        return guest.name

    def open_table(self, guest: Guest, players: int, name: str, is_for_bots: bool) -> None:
        """Open a table, and seat the guest at it. One `is_for_bots` is theirs to watch."""
        if players not in self.counts or guest.table in self.tables:
            raise Refusal("stale")
        name = "" if is_for_bots else self._name_of(guest, name)
        table = self._add_table(self.variant, players)
        guest.table = table.id
        if is_for_bots:
            table.begin()
        else:
            table.sit(1, guest.id, name)
        self.changes += 1

    def visit(self, guest: Guest, id: str) -> None:
        """Go to a table, to watch or to take a seat."""
        if id not in self.tables or guest.table in self.tables:
            raise Refusal("stale")
        guest.table = id
        self.changes += 1

    def sit(self, guest: Guest, seat: int, name: str) -> None:
        """Take a seat. A further one is for someone else at the same screen, who has that `name`."""
        table = self.table_of(guest)
        is_further = guest.id in table.guests
        table.sit(
            seat,
            guest.id,
            tidy_name(name if is_further else self._name_of(guest, name), table.notes.names),
        )
        self.changes += 1

    def begin(self, guest: Guest) -> None:
        table = self.table_of(guest)
        if guest.id not in table.guests:
            raise Refusal("stale")
        table.begin()
        self.changes += 1

    def leave(self, guest: Guest) -> None:
        """Go back to the list of tables, and give up any seat. A table that nobody is at closes."""
        table, guest.table = self.tables.get(guest.table), ""
        self.changes += 1
        if not table:
            return
        had_a_seat = guest.id in table.guests
        table.leave(guest.id)
        is_watched = any(each.table == table.id for each in self.guests.all.values())
        if not table.guests and ((had_a_seat and not table.is_over) or not is_watched):
            self.close(table)

    def play_again(self, guest: Guest) -> None:
        """Move on to the table that follows a finished one. Everyone sits one seat further on."""
        old = self.table_of(guest)
        if not old.is_over or not (seats := old.seats_of(guest.id)):
            raise Refusal("stale")
        players = len(old.seats) if len(old.seats) in self.counts else self.counts[0]
        table = self.tables.get(old.next_table)
        if not table or table.has_begun:
            table = self._add_table(self.variant, players)
        old.next_table, is_alone = table.id, old.record.humans == len(seats)
        for seat in seats:
            free = [at for at, each in enumerate(table.seats, start=1) if not each.guest]
            if free:
                table.sit(
                    next((at for at in free if at > seat), free[0]),
                    guest.id,
                    old.notes.names[seat - 1] or "",
                )
        self.leave(guest)
        guest.table = table.id
        if is_alone and table.guests == {guest.id}:
            table.begin()

    def awaited_at(self, table: Table) -> list[str]:
        """Return who played the last game with a new table's people, and has not moved on yet."""
        if table.has_begun:
            return []
        earlier = (each for each in self.tables.values() if each.next_table == table.id)
        return [
            name
            for each in earlier
            for seat, name in zip(each.seats, each.notes.names, strict=True)
            if seat.guest and name
        ]

    def rate(self, guest: Guest, feedback: Feedback) -> None:
        """Keep what a player thinks of a finished game."""
        table = self.table_of(guest)
        cards = ("", *rules_of(table.record.variant).kinds)
        if (
            not table.is_over
            or feedback.seat not in table.seats_of(guest.id)
            or feedback.card not in cards
        ):
            raise Refusal("stale")
        if table.file:
            self.playtests.amend(table.file, lambda notes: notes.take(feedback))
        table.notes.take(feedback)
        table.changes += 1

    def add_paper_game(
        self, names: list[str], scores: list[int], minutes: float | None, note: str
    ) -> None:
        """Keep a game that was played with real cards."""
        if len(names) != len(scores) or len(scores) not in self.variant.players:
            raise Refusal("stale")
        people: list[str | None] = [tidy_name(name) if name.strip() else "" for name in names]
        notes = TableNotes(people, timestamp(datetime.now()), minutes)
        if note:
            notes.take(Feedback(0, None, "", note))
        self.playtests.add(PaperGame(self.variant, scores, notes))

    def adopt(self, game: Record, guest: Guest) -> None:
        """Seat a guest's screen at a game that was begun elsewhere, with people in its first seats."""
        table = self._add_table(game.variant, game.players)
        table = self.tables[table.id] = Table(
            table.id, table.number, replace(game, table=table.notes), table.seats
        )
        for seat in range(1, game.humans + 1):
            table.sit(seat, guest.id, "")
        table.begin()
        guest.table = table.id
        self.changes += 1

    def _keep_record(self, table: Table) -> None:
        """Write a game in which people have moved among the playtests, once."""
        if not table.file and table.has_moves:
            with self.store.noting_trouble():
                table.file = self.playtests.add(table.record, table.id)

    def close(self, table: Table) -> None:
        """End a table. Its game is kept as far as it has got."""
        self._keep_record(table)
        if table.file or not table.has_moves:
            self.store.remove(table)  # or else the next run tries again to keep it
        del self.tables[table.id]
        self._settled.pop(table.id, None)
        self._preparing.pop(table.id, None)
        self.changes += 1

    def _session_for(self, table: Table) -> Callable[[], SimultaneousSession]:
        game, held = table.record, {at: seat.held for at, seat in enumerate(table.seats, start=1)}
        variant = self.variant  # a record has no pictures

        def prepare() -> SimultaneousSession:
            table.art = card_art(variant)
            bots = self._trainer.bots_for(game.program)
            session = SimultaneousSession(game, bots, held, table.events_dealt_with)
            session.start()
            return session

        return prepare

    def _prepare(self, table: Table) -> None:
        if table.id not in self._preparing:
            self._preparing[table.id] = self._trainer.begin(self._session_for(table))
        if self._preparing[table.id].done():
            try:
                table.open(self._preparing.pop(table.id).result())
            except VariantError as error:
                self.store.trouble = error.problems[0]
                self.close(table)
            self.changes += 1

    def tick(self) -> None:
        """Move on what waits for time."""
        for table in list(self.tables.values()):
            if table.has_begun and not table.session:
                self._prepare(table)
            table.tick()
            if table.is_over and time.monotonic() - table.moved_at > _SECONDS_KEPT_OPEN:
                self.close(table)

    def _note_watchers(self) -> None:
        visitors = Counter(guest.table for guest in self.guests.all.values())
        for table in self.tables.values():
            table.is_watched = visitors[table.id] > len(table.guests)

    def settle(self) -> set[str]:
        """Write all that has changed, and return the ids of the tables among it."""
        changed = [
            table for id, table in self.tables.items() if self._settled.get(id) != table.changes
        ]
        for table in changed:
            if table.is_over and not table.file:
                self._keep_record(table)
                self.changes += 1
            self.store.keep(table)
            self._settled[table.id] = table.changes
        if self._settled_changes != self.changes:
            self._settled_changes = self.changes
            self._note_watchers()
            if (document := self.guests.to_document()) != self._stored_guests:
                self._stored_guests = document
                self.store.keep_guests(self.guests)
        return {table.id for table in changed}
