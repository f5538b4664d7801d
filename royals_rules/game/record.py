"""A saved game: its rules, every answer and every chance outcome. Replaying it draws no luck."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from royals_rules.bytecode.program import Program
from royals_rules.game.driver import Driver
from royals_rules.language.layering.layers import Changes
from royals_rules.language.variant import Variant, changes_of, open_variant, program_of
from royals_rules.support.file_formats import StoredFormat, array, checksum, record
from royals_rules.support.problems import VariantError
from royals_rules.support.seeds import MAX_SEED

Move = tuple[int, str]  # the seat that answered, or 0 for chance, and the answer

_TEXT, _WHOLE = {"type": "string"}, {"type": "integer"}
_FORMAT = StoredFormat(
    "record",
    1,
    record(
        players=_WHOLE,
        humans=_WHOLE | {"minimum": 0},
        bots=_TEXT,
        seed=_WHOLE | {"minimum": 0, "maximum": MAX_SEED},
        flags=record(on=array(_TEXT), off=array(_TEXT), settings=array(_TEXT)),
        scores={"type": ["array", "null"], "items": _WHOLE},
        moves=array(
            {"type": "array", "prefixItems": [_WHOLE, _TEXT], "minItems": 2, "maxItems": 2}
        ),
        rules_checksum=_TEXT,
        # A record stands alone, so it must not lead to any other file.
        rules={"type": "object", "not": {"required": ["extends"]}},
    ),
)


def moves_of(driver: Driver) -> tuple[Move, ...]:
    return tuple((decision.seat or 0, option) for decision, option in driver.answers)


def replayed(program: Program, moves: Iterable[Move]) -> Driver:
    """Raises ValueError at a move that was not on offer."""
    driver = Driver(program)
    driver.resume()
    for number, (seat, option) in enumerate(moves, start=1):
        asked = driver.decision
        if not asked or (asked.seat or 0) != seat or option not in asked.options:
            raise ValueError(f"move {number} is not possible under its rules")
        driver.answer(option)
    return driver


@dataclass(frozen=True)
class Record:
    variant: Variant
    players: int
    humans: int  # they have the first seats
    bots: str
    seed: int  # for the luck that is still to come
    flags: Changes  # that made the rules from their file; the rules already hold them
    moves: Sequence[Move] = ()

    @classmethod
    def new(cls, variant: Variant, players: int, humans: int, bots: str, seed: int) -> Record:
        return cls(variant, players, humans, bots, seed, changes_of(variant))

    @property
    def program(self) -> Program:
        return program_of(self.variant, self.players)

    def of(self, driver: Driver) -> Record:
        return replace(self, moves=moves_of(driver))

    def replay(self) -> Driver:
        return replayed(self.program, self.moves)

    def save(self, path: Path, force: bool) -> None:
        driver, rules = self.replay(), self.variant.to_dict()
        document = {
            **{key: getattr(self, key) for key in ("players", "humans", "bots", "seed")},
            "flags": vars(self.flags),
            "scores": driver.scores if driver.is_over else None,
            "moves": self.moves,
            "rules_checksum": checksum(rules),
            "rules": rules,
        }
        _FORMAT.write(path, document, force)

    @classmethod
    def open(cls, path: Path) -> Record:
        stored = _FORMAT.read(path)
        players, humans, seed = (int(stored[key]) for key in ("players", "humans", "seed"))
        flags = Changes(*(tuple(stored["flags"][key]) for key in ("on", "off", "settings")))
        moves = tuple((int(seat), option) for seat, option in stored["moves"])
        try:
            found = cls(
                open_variant(stored["rules"]), players, humans, stored["bots"], seed, flags, moves
            )
            driver = found.replay()
        except VariantError as error:
            raise _FORMAT.damaged(path, f"in its rules, {error.problems[0].message}") from None
        except ValueError as error:
            raise _FORMAT.damaged(path, str(error)) from None
        if stored["rules_checksum"] != checksum(stored["rules"]):
            raise _FORMAT.damaged(
                path, "its rules have been edited, or their keys put in another order"
            )
        if humans > players:
            raise _FORMAT.damaged(path, "it has more people than seats")
        if stored["scores"] != (list(driver.scores) if driver.is_over else None):
            raise _FORMAT.damaged(path, "its moves do not lead to its scores")
        return found
