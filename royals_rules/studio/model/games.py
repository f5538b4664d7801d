"""The game at a variant's table: one that people play, or one that they watch."""

from __future__ import annotations

import contextlib
import os
from functools import partial
from pathlib import Path

from royals_rules.bots.lineup import line_up
from royals_rules.bots.weight_cache import WeightCache
from royals_rules.game.autosave import Autosave
from royals_rules.game.record import Record
from royals_rules.game.rewinding import rewound
from royals_rules.game.secrets import REFEREE, disclose
from royals_rules.game.view import View
from royals_rules.language.variant import Variant, rules_of
from royals_rules.play.session import Session
from royals_rules.studio.background.jobs import Job
from royals_rules.studio.model.engine import Engine
from royals_rules.studio.storage.folder import Folder, safe_stem
from royals_rules.support.problems import Problem, VariantError
from royals_rules.support.progress import CancelToken, OnProgress, Task
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.wording.narration import Passage, narrate
from royals_rules.wording.words import Words

_BOTS = "trained"  # whatever a record names, so that none can have a Python bot imported


class Screening:
    """A finished game of bots, shown line by line with nothing hidden."""

    def __init__(self, record: Record) -> None:
        self._driver, self._rules = record.replay(), rules_of(record.variant)
        self._stories: dict[str, list[Passage]] = {}
        self.shown = 1  # how many lines

    def story(self, language: str) -> list[Passage]:
        """Return all the lines. Each language has the same ones."""
        if language not in self._stories:
            self._stories[language] = list(narrate(Words(self._rules, language), self._driver))
        return self._stories[language]

    def go_to(self, line: int, language: str) -> None:
        self.shown = min(max(line, 1), len(self.story(language)))

    def view(self, language: str) -> View:
        """Return the table as it stood after the lines that are shown."""
        events = self.story(language)[self.shown - 1].until
        return disclose(rewound(self._driver, events), REFEREE)


class Table:
    """Holds one game. Each move is kept in the folder, so that a later launch goes on with it."""

    def __init__(self, folder: Folder, name: str, engine: Engine) -> None:
        self._folder, self._name, self._engine = folder, name, engine
        self._wanted: Record | Path | None = None  # the game that waits for the engine
        self._autosave: Autosave | None = None
        self.job: Job | None = None
        self.session: Session | None = None
        self.screening: Screening | None = None
        self.problems: tuple[Problem, ...] = ()
        with contextlib.suppress(VariantError):
            if os.path.lexists(path := folder.own_file(name, "game")):
                self._wanted = path

    @property
    def is_preparing(self) -> bool:
        return bool(self._wanted or self.job)

    def begin(self, variant: Variant, players: int, humans: int) -> None:
        """Prepare a new game. With no `humans`, it is one to watch."""
        self.clear()
        self._wanted = Record.new(variant, players, humans, _BOTS, seed_or_drawn(None))
        self._engine.start()

    def stop(self) -> None:
        """Stop preparing a game."""
        if self.job:
            self.job.stop()
        self._wanted, self.job = None, None

    def clear(self) -> None:
        """Leave the game, and forget it."""
        self.stop()
        self.session, self.screening, self._autosave, self.problems = None, None, None, ()
        with contextlib.suppress(OSError, VariantError):
            self._folder.own_file(self._name, "game").unlink()

    def _seated(self, wanted: Record | Path, cancel: CancelToken, listener: OnProgress) -> Session:
        """Return a session that has been played up to the first question for a person."""
        try:
            record = Record.open(wanted) if isinstance(wanted, Path) else wanted
        except VariantError as error:
            assert isinstance(wanted, Path)
            raise self._folder.put_aside(wanted, error) from None
        lineup = line_up(_BOTS, record.program, may_import=False, trainings=1)
        task = Task(cancel, listener)
        # Even with no bot at the table, so that a hint never has to wait.
        session = Session(record, WeightCache(task).trained(lineup, record.program), task=task)
        session.start()
        return session

    def tick(self) -> None:
        if self._wanted and self._engine.is_ready:
            self.job, self._wanted = Job.on_a_thread(partial(self._seated, self._wanted)), None
        if self.job and not self.job.is_running:
            self.session, self.problems, self.job = self.job.result, self.job.problems, None
            if self.session and not self.session.people:
                self.screening = Screening(self.session.record)
            self.keep()

    def keep(self) -> None:
        """Write the moves so far. Call it after each."""
        if not self.session:
            return
        try:
            if not self._autosave:
                self._folder.prepare_own_folder()
                self._autosave = Autosave(self._folder.own_file(self._name, "game"))
            self._autosave.save(self.session.record)
        except VariantError as error:
            self.problems = tuple(error.problems)

    def save(self) -> str:
        """Write the game to a new file that `royals replay` reads, and return its name."""
        assert self.session
        path = self._folder.unused(f"{safe_stem(Path(self._name).stem, 'variant')}-game.json")
        self.session.record.save(path, force=False)
        return self._folder.name_of(path)
