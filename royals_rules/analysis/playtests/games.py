"""The games in a folder, by the version of their rules and by who played them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from royals_rules.game.playtest_folder import PAPER_GAME, PaperGame, PlaytestFolder
from royals_rules.game.record import Record
from royals_rules.game.table_notes import TableNotes, timestamp
from royals_rules.language.stamp import stamp_of_rules
from royals_rules.language.variant import Variant
from royals_rules.support.problems import Problem, VariantError
from royals_rules.support.progress import Task


@dataclass(frozen=True)
class Playtest:
    """One game that people played, at a screen or on paper."""

    file: Path
    game: Record | PaperGame
    notes: TableNotes

    @property
    def variant(self) -> Variant:
        return self.game.variant

    @property
    def people(self) -> list[int]:
        """The seats in which people made every move."""
        seats = enumerate(self.notes.names, start=1)
        return [
            seat for seat, name in seats if name is not None and seat not in self.notes.stood_in
        ]

    @property
    def names(self) -> frozenset[str]:
        return frozenset(name.casefold() for name in self.notes.names if name)


def _opened(path: Path, is_on_paper: bool) -> Playtest:
    game = PaperGame.open(path) if is_on_paper else Record.open(path)
    if game.table:
        return Playtest(path, game, game.table)
    assert isinstance(game, Record)
    names = ["" if seat < game.humans else None for seat in range(game.players)]
    written = datetime.fromtimestamp(path.stat().st_mtime)
    return Playtest(path, game, TableNotes(names, timestamp(written)))


def read_playtests(folder: Path, task: Task) -> tuple[list[Playtest], list[Problem]]:
    """Return the games that had people in them, oldest first, and why any file was left out."""
    playtests, problems = [], []
    for path, format in PlaytestFolder(folder).files():
        task.check()
        try:
            playtests.append(_opened(path, format is PAPER_GAME))
        except VariantError as error:
            problems.append(error.problems[0])
    with_people = (each for each in playtests if any(name is not None for name in each.notes.names))
    return sorted(with_people, key=lambda each: each.notes.began), problems


def by_version(playtests: Sequence[Playtest]) -> dict[int, list[Playtest]]:
    """Return the games by the stamp of their rules. The version that was played last comes first."""
    versions: dict[int, list[Playtest]] = {}
    for playtest in reversed(playtests):
        versions.setdefault(stamp_of_rules(playtest.variant), []).insert(0, playtest)
    return versions


def _is_same_group(one: frozenset[str], other: frozenset[str]) -> bool:
    return one == other or 2 * len(one & other) >= min(len(one), len(other)) > 0


def groups_of(playtests: Sequence[Playtest]) -> dict[Path, int]:
    """Return a number for each game's group, by its file.

    Two games are one group's if half of the people in the smaller played both. So are all without names.
    """
    groups: list[set[frozenset[str]]] = []
    for names in dict.fromkeys(each.names for each in playtests):
        joined = [group for group in groups if any(_is_same_group(names, other) for other in group)]
        groups = [*(group for group in groups if group not in joined), {names}.union(*joined)]
    numbers = {names: number for number, group in enumerate(groups) for names in group}
    return {each.file: numbers[each.names] for each in playtests}
