"""A saved game: its rules, every answer and every chance outcome. Replaying it draws no luck."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from royals_rules.bytecode.program import Program
from royals_rules.game.driver import Driver
from royals_rules.game.table_notes import TABLE_NOTES, TableNotes
from royals_rules.language.layering.layers import Changes
from royals_rules.language.variant import Variant, changes_of, open_variant, program_of
from royals_rules.support.file_formats import Document, StoredFormat, array, checksum, record
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError
from royals_rules.support.seeds import MAX_SEED

Move = tuple[int, str]  # the seat that answered, or 0 for chance, and the answer

_TEXT, _WHOLE = {"type": "string"}, {"type": "integer"}
# A stored game stands alone, so its rules must not lead to any other file.
RULES = {"type": "object", "not": {"anyOf": [{"required": ["extends"]}, {"required": ["sheets"]}]}}
_SCHEMA = record(
    players=_WHOLE,
    humans=_WHOLE | {"minimum": 0},
    bots=_TEXT,
    seed=_WHOLE | {"minimum": 0, "maximum": MAX_SEED},
    flags=record(on=array(_TEXT), off=array(_TEXT), settings=array(_TEXT)),
    uncorrected={"type": "boolean"},
    scores={"type": ["array", "null"], "items": _WHOLE},
    moves=array({"type": "array", "prefixItems": [_WHOLE, _TEXT], "minItems": 2, "maxItems": 2}),
    rules_checksum=_TEXT,
    rules=RULES,
)
_SCHEMA["properties"]["table"] = TABLE_NOTES
RECORD = StoredFormat("record", 2, _SCHEMA, migrations={1: lambda old: old | {"uncorrected": True}})


def moves_of(driver: Driver) -> tuple[Move, ...]:
    """Return every answer so far, chance's too."""
    return tuple((decision.seat or 0, option) for decision, option in driver.answers)


class Played(Sequence[Move]):
    """A game's moves up to now, uncopied: a driver only ever adds to its answers."""

    def __init__(self, driver: Driver) -> None:
        self._answers, self._count = driver.answers, len(driver.answers)
        self.scores = driver.scores if driver.is_over else None

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self[at] for at in range(self._count)[index])
        decision, option = self._answers[range(self._count)[index]]
        return decision.seat or 0, option

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self[:] == tuple(other)

    def follows(self, earlier: Sequence[Move]) -> bool:
        """Return whether these are some earlier moves of the same game, and perhaps more."""
        is_same_game = isinstance(earlier, Played) and earlier._answers is self._answers
        return is_same_game and len(earlier) <= len(self)


def replayed(
    program: Program, moves: Iterable[Move], before_each: Callable[[Driver], None] | None = None
) -> Driver:
    """Return the game after these moves. Raises ValueError at one that was not on offer."""
    driver = Driver(program)
    driver.resume()
    for number, (seat, option) in enumerate(moves, start=1):
        asked = driver.decision
        if not asked or (asked.seat or 0) != seat or option not in asked.options:
            raise ValueError(Message("stored.record.impossible_move", number=number))
        if before_each:
            before_each(driver)
        driver.answer(option)
    return driver


@dataclass(frozen=True)
class Record:
    """All that is needed to replay a game, or to go on with it."""

    variant: Variant
    players: int
    humans: int  # they have the first seats
    bots: str
    seed: int  # for the luck that is still to come
    flags: Changes  # that made the rules from their file; the rules already hold them
    moves: Sequence[Move] = ()
    uncorrected: bool = False  # it was begun under format 1, and is played out as it was then
    table: TableNotes | None = None  # if it was played at a hosted table

    @classmethod
    def new(cls, variant: Variant, players: int, humans: int, bots: str, seed: int) -> Record:
        """Return the record of a game that has not begun."""
        return cls(variant, players, humans, bots, seed, changes_of(variant))

    @property
    def program(self) -> Program:
        return program_of(self.variant, self.players, self.uncorrected)

    def of(self, driver: Driver) -> Record:
        """Return this record with a game's moves in place of its own."""
        return replace(self, moves=Played(driver))

    def replay(self) -> Driver:
        """Return the game after the recorded moves."""
        return replayed(self.program, self.moves)

    def _scores(self) -> tuple[int, ...] | None:
        """Return the final scores, or None if the game is not over."""
        return (self.moves if isinstance(self.moves, Played) else Played(self.replay())).scores

    def to_document(self) -> Document:
        """Return what its file holds."""
        rules = self.variant.to_dict()
        return {
            **{key: getattr(self, key) for key in ("players", "humans", "bots", "seed")},
            "uncorrected": self.uncorrected,
            "flags": vars(self.flags),
            "rules_checksum": checksum(rules),
            "rules": rules,
            **({"table": asdict(self.table)} if self.table else {}),
            "moves": self.moves[:],  # what changes during a game comes last, for `end_of_file`
            "scores": self._scores(),
        }

    def save(self, path: Path, force: bool) -> None:
        """Write the record, over an existing file only with `force`."""
        RECORD.write(path, self.to_document(), force)

    def end_of_file(self, start: int) -> bytes:
        """Return what `save` writes after the first `start` moves."""
        moves = json.dumps(self.moves[start:], ensure_ascii=False).removeprefix("[")
        comma = ", " if 0 < start < len(self.moves) else ""
        return f'{comma}{moves},\n "scores": {json.dumps(self._scores())}\n}}\n'.encode()

    @classmethod
    def open(cls, path: Path) -> Record:
        """Read a record, and refuse it unless its moves replay to its scores."""
        return cls.of_document(RECORD.read(path), path)

    @classmethod
    def of_document(cls, stored: Document, path: Path) -> Record:
        """Do the same with what a file holds."""
        players, humans, seed = (int(stored[key]) for key in ("players", "humans", "seed"))
        flags = Changes(*(tuple(stored["flags"][key]) for key in ("on", "off", "settings")))
        moves = tuple((int(seat), option) for seat, option in stored["moves"])
        try:
            opened = cls(
                variant=open_variant(stored["rules"]),
                players=players,
                humans=humans,
                bots=stored["bots"],
                seed=seed,
                flags=flags,
                moves=moves,
                uncorrected=stored["uncorrected"],
                table=TableNotes.of(stored["table"], players) if "table" in stored else None,
            )
            driver = opened.replay()
        except VariantError as error:
            raise RECORD.damaged(
                path, Message("stored.record.bad_rules", cause=error.problems[0].message)
            ) from None
        except ValueError as error:
            raise RECORD.damaged(path, error.args[0]) from None
        if stored["rules_checksum"] != checksum(stored["rules"]):
            raise RECORD.damaged(path, Message("stored.record.edited"))
        if humans > players:
            raise RECORD.damaged(path, Message("stored.record.too_many_people"))
        if stored["scores"] != (list(driver.scores) if driver.is_over else None):
            raise RECORD.damaged(path, Message("stored.record.wrong_scores"))
        return opened
