"""One small change to the rules, and several together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any, TypeVar

from royals_rules.analysis.patch import Patch
from royals_rules.language.paths import Keys, overlap
from royals_rules.support import limits
from royals_rules.support.messages import Message

Item = TypeVar("Item")


@dataclass(frozen=True)
class Number:
    """A number in an edit's value, which can be set nearer to the rules or further from them."""

    was: int
    now: int
    least: int | None = None
    write: Callable[[int], Any] = int  # gives the edit's whole value
    describe: Callable[[int], Message] | None = None


@dataclass(frozen=True, order=True)
class Edit:
    """A new value at one path. Two are equal if they make the same change."""

    setting: str  # as `--set` takes it
    keys: Keys = field(compare=False, repr=False)
    value: Any = field(compare=False, repr=False)
    weight: float = field(compare=False, repr=False)  # how much a table has to relearn; 1 is usual
    number: Number | None = field(default=None, compare=False, repr=False)
    description: Message | None = field(default=None, compare=False, repr=False)  # follows "Try"

    @classmethod
    def of(
        cls, keys: Keys, value: Any, weight: float = 1, description: Message | None = None
    ) -> Edit:
        """Return the edit that puts a value at a path. None removes what is there."""
        [setting] = Patch({".".join(keys): value}).settings
        return cls(setting, keys, value, weight, None, description)

    @classmethod
    def of_number(cls, keys: Keys, number: Number, weight: float = 1) -> Edit:
        """Return the edit that changes a number."""
        description = number.describe(number.now) if number.describe else None
        return replace(cls.of(keys, number.write(number.now), weight, description), number=number)

    @property
    def size(self) -> float:
        """Its weight, and a little more for a number that moves far."""
        if not self.number:
            return self.weight
        distance = abs(self.number.now - self.number.was)
        return self.weight + distance / (distance + max(abs(self.number.was), 4)) / 2

    def at(self, values: Iterable[int]) -> list[Edit]:
        """Return the same edit with each of some other numbers, where the rules could have them."""
        if not (number := self.number):
            return []
        least = -limits.NUMBER if number.least is None else number.least
        return [
            Edit.of_number(self.keys, replace(number, now=value), self.weight)
            for value in dict.fromkeys(values)
            if value != number.was and least <= value <= limits.NUMBER
        ]

    def milder(self) -> list[Edit]:
        """Return the edit with its number a third of the way back, if there is room for that."""
        if not (number := self.number):
            return []
        return self.at([number.was + int(2 * (number.now - number.was) / 3)])

    def bolder(self) -> list[Edit]:
        """Return the edit with its number further on."""
        if not (number := self.number):
            return []
        way = 1 if number.now > number.was else -1
        far = min(abs(number.now - number.was), max(abs(number.now), 2))
        return self.at([number.now + way, number.now + way * far])


Edits = tuple[Edit, ...]  # in order, and no path of one lies under another's


def plus(edits: Edits, edit: Edit) -> Edits:
    """Return some edits with one more, in place of any whose path overlaps its own."""
    return tuple(sorted([*(each for each in edits if not overlap(each.keys, edit.keys)), edit]))


def minus(edits: Edits, edit: Edit) -> Edits:
    """Return some edits without one of them."""
    return tuple(each for each in edits if each != edit)


def patch_of(edits: Iterable[Edit]) -> Patch:
    """Return the patch that makes some edits."""
    return Patch({".".join(edit.keys): edit.value for edit in edits})


def in_turns(groups: Iterable[Sequence[Item]]) -> Iterator[Item]:
    """Yield the first of each group, then the second of each, and so on."""
    return (item for row in zip_longest(*groups) for item in row if item is not None)
