"""A variant's tables: the host behind the Table screen, and the server that lets friends in."""

from __future__ import annotations

import asyncio
import os
import socket

from royals_rules.game.playtest_folder import USUAL_FOLDER, PlaytestFolder
from royals_rules.game.record import Record
from royals_rules.host import addresses
from royals_rules.host.guests import HOST
from royals_rules.host.hosting import Host
from royals_rules.host.lobby import Lobby
from royals_rules.host.players import Trainer
from royals_rules.host.server import GuestServer
from royals_rules.host.store import Store
from royals_rules.language.variant import Variant
from royals_rules.studio.storage.folder import Folder
from royals_rules.support.problems import VariantError


class Tables:
    """Make one only when the engine is ready, as it replays the games that were under way."""

    def __init__(self, folder: Folder, name: str, variant: Variant, trainer: Trainer) -> None:
        folder.prepare_own_folder()
        store = Store(folder.own_file(name, "tables").with_suffix(""))
        self.lobby = Lobby(
            variant, 0, store, PlaytestFolder(folder.for_writing(USUAL_FOLDER)), trainer
        )
        self.host = Host(self.lobby)
        self._server: GuestServer | None = None
        self._serving: asyncio.Future[None] | None = None  # held, as asyncio holds a task weakly
        self._take_over_game(folder, name)

    def _take_over_game(self, folder: Folder, name: str) -> None:
        """Give a table to a game that an earlier release kept as a record."""
        if not os.path.lexists(path := folder.own_file(name, "game")):
            return
        with self.lobby.store.noting_trouble():
            try:
                self.lobby.adopt(Record.open(path), self.lobby.guests.all[HOST])
            except VariantError as error:
                raise folder.put_aside(path, error) from None
            self.host.tick()
            if not self.lobby.store.trouble:
                path.unlink()

    def play_by(self, variant: Variant) -> None:
        """Have new tables use these rules."""
        if variant is not self.lobby.variant:
            self.lobby.variant = variant
            self.lobby.changes += 1

    @property
    def is_open(self) -> bool:
        """Whether guests are let in."""
        return self._server is not None

    def let_guests_in(self, on_the_network: bool, public_url: str) -> None:
        """Serve the tables, and nothing else of the studio, on a port of their own."""
        if self._server:
            return
        public_url = "" if on_the_network else addresses.checked_url(public_url)
        interface = addresses.EVERY_INTERFACE if on_the_network else addresses.LOOPBACK
        listener: socket.socket = addresses.listen_again(self.lobby.guests.port, interface)
        self.lobby.serve_at(listener, public_url)
        self._server = GuestServer(self.host)
        self._serving = asyncio.ensure_future(self._server.serve([listener]))

    def close_to_guests(self) -> None:
        """Close that port. The guests keep their seats."""
        if self._server:
            self._server.should_exit, self._server = True, None
            self.lobby.serve_at(None)
