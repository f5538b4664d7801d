"""What a host keeps so that it can be killed at any moment: its guests, and each table."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from royals_rules.game.record import Record
from royals_rules.host.guests import GUESTS, Guests
from royals_rules.host.table import TABLE, Seat, Table
from royals_rules.support.files import free_name, unwritable, write_file
from royals_rules.support.problems import BriefError, Problem, VariantError, make_problem
from royals_rules.support.scratch import lock

_GUESTS_FILE, _TABLE_ENDING = "guests.json", ".table.json"


def _read_table(path: Path) -> Table:
    stored = TABLE.read(path)
    game, seats = (
        Record.of_document(stored["record"], path),
        [Seat(**each) for each in stored["seats"]],
    )
    table = Table(path.name.removesuffix(_TABLE_ENDING), stored["number"], game, seats)
    table.has_begun, table.file = stored["has_begun"], stored["file"]
    table.events_dealt_with = stored["events_dealt_with"]
    return table


class Store:
    """A folder that only its owner can read, as it holds keys and every secret of each game."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Problem | None = None  # the last thing that went wrong

    def prepare(self) -> None:
        """Make the folder, which git is to pass over."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(self.path, error) from None
        if not os.path.lexists(self.path / ".gitignore"):
            write_file(self.path / ".gitignore", "*\n", force=False)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Make the folder, and refuse to share it with another host."""
        self.prepare()
        try:
            file = (self.path / "lock").open("ab")
        except OSError as error:
            raise unwritable(self.path, error) from None
        with file:
            try:
                lock(file)
            except BlockingIOError:
                raise BriefError(
                    [make_problem("--out", "port-in-use", "host.errors.already_running")]
                ) from None
            except OSError:
                pass  # some network disks have no locks
            yield

    @contextlib.contextmanager
    def _putting_aside(self, path: Path) -> Iterator[None]:
        """Rename a file that cannot be read, so that nothing is written over it."""
        try:
            yield
        except VariantError as error:
            self.trouble = error.problems[0]
            with contextlib.suppress(OSError):
                path.rename(free_name(path))

    @contextlib.contextmanager
    def noting_trouble(self) -> Iterator[None]:
        """Let the games go on if a file cannot be written."""
        try:
            yield
        except VariantError as error:
            self.trouble = error.problems[0]

    def guests(self) -> Guests:
        """Return those of the last run, or none."""
        if (path := self.path / _GUESTS_FILE).exists():
            with self._putting_aside(path):
                return Guests(GUESTS.read(path))
        return Guests()

    def tables(self) -> list[Table]:
        """Return those of the last run. It replays their games."""
        tables = []
        for path in self.path.glob(f"*{_TABLE_ENDING}"):
            with self._putting_aside(path):
                tables.append(_read_table(path))
        return sorted(tables, key=lambda table: table.number)

    def keep_guests(self, guests: Guests) -> None:
        with self.noting_trouble():
            self.prepare()
            GUESTS.write(self.path / _GUESTS_FILE, guests.to_document(), force=True)

    def keep(self, table: Table) -> None:
        with self.noting_trouble():
            self.prepare()
            TABLE.write(self.path / f"{table.id}{_TABLE_ENDING}", table.to_document(), force=True)

    def remove(self, table: Table) -> None:
        with contextlib.suppress(OSError):
            (self.path / f"{table.id}{_TABLE_ENDING}").unlink()
