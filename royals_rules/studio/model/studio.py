"""All that one launch holds."""

from __future__ import annotations

import contextlib
from collections import defaultdict

from royals_rules.host.players import Trainer
from royals_rules.language.variant import load, player_count
from royals_rules.studio.background.newest import Newest
from royals_rules.studio.background.worker import Worker
from royals_rules.studio.model.cards import DrawnCard, Painter
from royals_rules.studio.model.engine import Engine
from royals_rules.studio.model.judging import Judge
from royals_rules.studio.model.library import BASE_GAME, start_from
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.served import ServedFiles
from royals_rules.studio.model.tables import Tables
from royals_rules.studio.storage.folder import Folder
from royals_rules.support import bundled
from royals_rules.support.problems import VariantError


class Studio:
    """The open variants, and what they share. Use it from one thread, and `tick` often."""

    def __init__(self, folder: Folder) -> None:
        self.folder, self.worker, self.files = folder, Worker(), ServedFiles()
        self.engine = Engine(self.worker)
        self.judge = Judge(self.worker, self.engine)
        self.painter = Painter(self.files)
        self.trainer = Trainer()
        self.tables: dict[str, Tables] = {}  # by the name of their variant
        self._projects: dict[str, Project] = {}
        self._samples: dict[str, Newest[list[DrawnCard]]] = defaultdict(Newest)

    def open(self, given: str) -> Project:
        """Return the variant of a name, or raise the problem with that name."""
        name = self.folder.variant_name(given)
        if name not in self._projects:
            self._projects[name] = Project(self.folder, name, self.engine, self.judge, self.painter)
        return self._projects[name]

    def tables_of(self, project: Project) -> Tables:
        """Return a variant's tables. It must have rules, and the engine must be ready."""
        assert project.loaded and self.engine.is_ready
        if project.name not in self.tables:
            self.tables[project.name] = Tables(
                self.folder, project.name, project.loaded.variant, self.trainer
            )
        return self.tables[project.name]

    def has_unsaved(self, name: str) -> bool:
        """Return whether a variant has changes that its file lacks."""
        if name in self._projects:
            return not self._projects[name].is_saved
        with contextlib.suppress(VariantError):
            return self.folder.own_file(name, "draft").exists()
        return False

    def start_variant(self, parent: str, title: str, language: str) -> str:
        """Write a new variant, and return its name. A parent's unsaved changes are not in it."""
        return start_from(self.folder, parent, title, language, open_names=self._projects)

    def sample_cards(self, language: str) -> list[DrawnCard] | None:
        """Return the base game's characters, once they are drawn."""

        def draw() -> list[DrawnCard]:
            variant = load(bundled.variants()[BASE_GAME])
            players = player_count(variant, None)
            return [self.painter.card(variant, id, players, language) for id in variant.characters]

        return self._samples[language].ask(language, draw)

    def tick(self) -> None:
        """Move the shared work on. Each project is moved on by the pages that show it."""
        self.worker.tick()
        self.judge.tick()
        for name, tables in self.tables.items():
            if loaded := self._projects[name].loaded:
                tables.play_by(loaded.variant)
            tables.host.tick()
