"""Adds a game that was played at the table to the variant's examples."""

from itertools import count

from royals_rules.game.record import Record
from royals_rules.game.scripting import as_example
from royals_rules.language.editing.edits import set_value
from royals_rules.language.variant import layers_of
from royals_rules.studio.model.project import Project
from royals_rules.studio.storage.snapshot import rules_key
from royals_rules.support.messages import Message
from royals_rules.support.problems import refuse


def add_example(project: Project, record: Record, language: str) -> str:
    """Write a finished game into the text, and return the title that it got."""
    loaded = project.checker.load(project.document.text)
    if loaded.key != rules_key(record.variant):
        raise refuse(project.name, "cannot-edit", "studio.errors.other_rules")
    taken = {node.key_text for node in layers_of(loaded.variant).examples.values()}
    titles = (Message("studio.table.example_title", number=number) for number in count(1))
    title = next(each for each in (t.in_language(language) for t in titles) if each not in taken)
    text = set_value(project.document.text, ("examples", title), as_example(record))
    project.checker.load(text)  # a very long game may take the file past a limit
    project.replace_text(text)
    return title
