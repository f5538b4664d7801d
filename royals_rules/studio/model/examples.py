"""Adds a game that was played at the table to the variant's examples."""

import contextlib
from itertools import count
from pathlib import Path

from royals_rules.game.record import Record
from royals_rules.game.scripting import as_example
from royals_rules.language.editing.edits import set_value
from royals_rules.language.stamp import stamp_of_rules
from royals_rules.language.variant import layers_of
from royals_rules.studio.model.project import Project
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError, refuse

_MOST_LISTED = 10


def finished_games(folder: Path, names: list[str]) -> dict[str, Record]:
    """Return the last few of some files' games that could be examples, by name, the newest first."""
    games = {}
    for name in reversed(names[-_MOST_LISTED:]):
        with contextlib.suppress(VariantError):  # as for a game on paper
            games[name] = Record.open(folder / name)
    return {name: game for name, game in games.items() if game.replay().is_over}


def add_example(project: Project, record: Record, language: str) -> str:
    """Write a finished game into the text, and return the title that it got."""
    loaded = project.checker.load(project.document.text)
    if stamp_of_rules(loaded.variant) != stamp_of_rules(record.variant):
        raise refuse(project.name, "cannot-edit", "studio.errors.other_rules")
    taken = {node.key_text for node in layers_of(loaded.variant).examples.values()}
    titles = (Message("studio.playtests.example_title", number=number) for number in count(1))
    title = next(each for each in (t.in_language(language) for t in titles) if each not in taken)
    text = set_value(project.document.text, ("examples", title), as_example(record))
    project.checker.load(text)  # a very long game may take the file past a limit
    project.replace_text(text)
    return title
