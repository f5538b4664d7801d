"""The folder in which people's games are kept: records, and games that were played on paper."""

from __future__ import annotations

import os
import re
import secrets
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from royals_rules.game.record import RECORD, RULES, Record
from royals_rules.game.table_notes import TABLE_NOTES, TableNotes
from royals_rules.language.variant import Variant, open_variant, program_of
from royals_rules.support.file_formats import MOST_BYTES, StoredFormat, array, record
from royals_rules.support.files import file_stem, unwritable
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError
from royals_rules.support.text_files import read_text

USUAL_FOLDER = "playtests"
PAPER_GAME = StoredFormat(
    "paper_game",
    1,
    record(table=TABLE_NOTES, scores=array({"type": "integer"}), rules=RULES),
)
_KIND = re.compile(r'"royals"\s*:\s*"(record|paper_game)"')


@dataclass(frozen=True)
class PaperGame:
    """A game of which only the final scores are known."""

    variant: Variant
    scores: list[int]
    table: TableNotes

    @property
    def players(self) -> int:
        return len(self.scores)

    def save(self, path: Path, force: bool) -> None:
        """Write it, over an existing file only with `force`."""
        document = {
            "table": asdict(self.table),
            "scores": self.scores,
            "rules": self.variant.to_dict(),
        }
        PAPER_GAME.write(path, document, force)

    @classmethod
    def open(cls, path: Path) -> PaperGame:
        """Read one."""
        stored = PAPER_GAME.read(path)
        try:
            variant, scores = open_variant(stored["rules"]), list(map(int, stored["scores"]))
            program_of(variant, len(scores))
            return cls(variant, scores, TableNotes.of(stored["table"], len(scores)))
        except VariantError as error:
            cause = Message("stored.record.bad_rules", cause=error.problems[0].message)
            raise PAPER_GAME.damaged(path, cause) from None
        except ValueError as error:
            raise PAPER_GAME.damaged(path, error.args[0]) from None


class PlaytestFolder:
    """It is made when the first game is kept. Files of other kinds in it are left alone."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def files(self) -> Iterator[tuple[Path, StoredFormat]]:
        """Yield each game's file, with its format, in the order of their names."""
        for path in sorted(self.path.glob("*.json")):
            try:
                kind = _KIND.search(read_text(path, path.name, MOST_BYTES))
            except VariantError:
                yield path, RECORD  # whoever reads it is told why that cannot be done
                continue
            if kind:
                yield path, RECORD if kind[1] == "record" else PAPER_GAME

    def add(self, game: Record | PaperGame, table_id: str = "") -> str:
        """Keep a game, and return its file's name. A table's game takes the place of an earlier copy."""
        assert game.table
        parts = (
            game.table.began[:10],
            file_stem(game.variant.name, "_"),
            table_id or secrets.token_hex(6),
        )
        stem = "-".join(filter(None, parts))
        try:
            self.path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(self.path, error) from None
        game.save(self.path / f"{stem}.json", force=bool(table_id))
        return f"{stem}.json"

    def amend(
        self, name: str, change: Callable[[TableNotes], object], format: StoredFormat = RECORD
    ) -> bool:
        """Change the notes in a game's file. Return whether that made a difference."""
        path = self.path / os.path.basename(name)
        stored = format.read(path)
        if not (before := stored.get("table")):
            return False
        try:
            notes = TableNotes.of(before, len(before["names"]))
        except ValueError as error:
            raise format.damaged(path, error.args[0]) from None
        change(notes)
        if (after := asdict(notes)) == before:
            return False
        format.write(path, stored | {"table": after}, force=True)
        return True

    def forget(self, name: str) -> int:
        """Remove a person's name and notes from every game, and return how many had them.

        A file that cannot be read or written holds up no other, but its error is raised at the end.
        """
        count, errors = 0, []
        for path, format in list(self.files()):
            try:
                count += self.amend(path.name, lambda notes: notes.forget(name), format)
            except VariantError as error:
                errors += error.problems
        if errors:
            raise VariantError(errors)
        return count
