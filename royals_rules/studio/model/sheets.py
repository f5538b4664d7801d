"""An uploaded sheet of cards, while its columns are being matched."""

from __future__ import annotations

import contextlib
from functools import partial
from typing import Any

from royals_rules.language.sheets.headings import could_be_names, heading_for, likely_meaning
from royals_rules.language.sheets.tables import first_tables
from royals_rules.studio.background.newest import Newest
from royals_rules.studio.model.editing import Proposal, Rewrite, carry_out, proposed
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.rewriting import Rewriter

SUFFIXES = (".csv", ".tsv", ".xlsx")


def _guess(heading: str) -> str | None:
    """Return our heading for what a column seems to hold."""
    meaning = likely_meaning(heading)
    if not meaning:
        return "name" if could_be_names(heading) else None
    if meaning.key == "stats" and meaning.language:
        return f"stats.{meaning.language}"
    return "_".join(filter(None, (heading_for(meaning.key), meaning.language)))


class UploadedSheet:
    """Its file is put beside the variant at once, as the rules can only be tried with it there."""

    def __init__(self, project: Project, title: str, content: bytes) -> None:
        self._project, folder = project, project.document.folder
        self.tables = {each.grid.tab: each for each in first_tables(content, title, folder.path)}
        self._path = folder.add_beside(project.name, title, content)
        self._preview = Newest[Proposal]()
        self.choose_tab(next(iter(self.tables)))

    def choose_tab(self, tab: str) -> None:
        """Read this tab, and guess what its columns hold."""
        self.tab = tab
        self.columns: dict[str, str | None] = {}  # by heading
        for heading in self.tables[tab].header:
            guess = _guess(heading.text)
            self.columns.setdefault(heading.text, None if guess in self.columns.values() else guess)

    def match(self, heading: str, key: str | None) -> None:
        """Have one column hold a key, and no other."""
        self.columns = {
            other: None if held == key else held for other, held in self.columns.items()
        }
        self.columns[heading] = key

    def _rewrite(self) -> Rewrite:
        tab = {"tab": self.tab} if len(self.tables) > 1 else {}
        link: dict[str, Any] = {"file": self._path.name, **tab, "columns": dict(self.columns)}
        return partial(Rewriter.add_sheet, link=link)

    def preview(self) -> Proposal | None:
        """Return what adding it last led to, and have that brought up to date."""
        rewrite, key = self._rewrite(), (self.tab, dict(self.columns))
        return self._preview.ask(key, lambda: proposed(self._project, rewrite)[0])

    def add(self) -> None:
        """Write it into the text, or raise the errors that it would bring."""
        carry_out(self._project, self._rewrite())

    def discard(self) -> None:
        """Remove its file again."""
        with contextlib.suppress(OSError):
            self._path.unlink()
