"""One open variant: its text, what is known of it and its versions."""

from __future__ import annotations

import json
import time
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.report import Report
from royals_rules.language.editing.edits import value_at
from royals_rules.language.variant import nearest_count, player_count, rules_of
from royals_rules.scripted_games import Outcome, run_examples
from royals_rules.studio.background.newest import Newest
from royals_rules.studio.model.cards import DrawnCard, Painter
from royals_rules.studio.model.charts import Galleries, drawn_charts
from royals_rules.studio.model.checks import Checked, Checker, Loaded, changes_between
from royals_rules.studio.model.engine import Engine
from royals_rules.studio.model.judging import Analysis, Judge, Request, Step
from royals_rules.studio.storage.document import Document, Stored
from royals_rules.studio.storage.folder import Folder, Stamp
from royals_rules.studio.storage.unfinished import UnfinishedForms
from royals_rules.studio.storage.versions import Judgement, SetAside, Versions

_SECONDS_AFTER_A_KEY = 0.1  # before the text is checked
_SECONDS_TO_BE_A_VERSION = 2.0  # that typed rules must stand; "1" on the way to "12" is none
_SECONDS_AFTER_A_FIELD = 0.35  # before what is typed in a form goes into the text
_SECONDS_BETWEEN_LOOKS = 0.5  # at the files
_MOST_UNDONE = 50


class Project:
    """All tabs that show a variant share one of these. Use it from one thread, and `tick` often."""

    def __init__(
        self, folder: Folder, name: str, engine: Engine, judge: Judge, painter: Painter
    ) -> None:
        self.name, self._engine, self._judge, self.painter = name, engine, judge, painter
        self.versions = Versions(folder, name)
        self.document = Document(folder, name, keep_foreign=self.versions.set_aside)
        self.checker = Checker(folder, name)
        self.checked = Checked(self.document.text, [])  # the latest text that was checked
        self.sound: Checked | None = None  # the latest whose rules could be loaded
        self.analysis: Analysis | None = None  # of that
        self.chosen_players = 0  # for cards and verdicts; 0 until someone chooses
        self.judges_every_count = False
        self.forms = UnfinishedForms(folder, name)
        self.shown_forms: dict[str, Callable[[], bool]] = {}  # whether a page still has each
        self.typed_text = self.document.text  # as it was before any form changed it
        self.meant_to_mend: list[list[str]] = []  # the faults that the next version is a remedy for
        self._texts: dict[str, str] = {}  # each since `typed_text`, by all that it says
        self.earlier_texts: deque[str] = deque(maxlen=_MOST_UNDONE)
        self._checks = Newest[Checked]()
        self._examples = Newest[list[Outcome]]()
        self._cards: dict[str, Newest[list[DrawnCard]]] = defaultdict(Newest)
        self._charts: dict[str, Newest[tuple[Comparison | Report, Galleries]]] = defaultdict(Newest)
        self._stamps: dict[Path, Stamp] = {}
        self._last_version: Loaded | None = None
        self._waiting_edit: Callable[[], object] | None = None
        self._typed_at = self._looked_at = self._edit_asked_at = 0.0
        self._reloads = 0
        self._search_has_no_new_luck: bool | None = None  # None unless a search is about to begin
        self._is_noted = False  # whether `sound` is among the versions

    @property
    def loaded(self) -> Loaded | None:
        """The latest rules that could be loaded, which an error since then leaves in place."""
        return self.sound.loaded if self.sound else None

    @property
    def is_checked(self) -> bool:
        """Whether the check has caught up with the text."""
        return self.checked is self._checks.value and self.checked.text == self.document.text

    @property
    def is_broken(self) -> bool:
        """Whether the text has an error that keeps its rules from being loaded."""
        return bool(self.checked.problems) and not self.checked.loaded

    @property
    def players(self) -> int:
        """The number of players that cards and verdicts are for."""
        assert self.loaded
        variant = self.loaded.variant
        return nearest_count(variant, self.chosen_players or player_count(variant, None))

    @property
    def sources(self) -> object:
        """What changes whenever anything does that could show in print."""
        stamps = {
            path: stamp for path, stamp in self._stamps.items() if path != self.document.folder.path
        }
        return self.sound and self.sound.text, stamps

    def type(self, text: str) -> None:
        """Take the text from an editor, which has an undo of its own."""
        self.document.change(text)
        self._forget_edits()
        self._typed_at = time.monotonic()

    def _forget_edits(self) -> None:
        self.earlier_texts.clear()
        self._texts.clear()
        self.typed_text = self.document.text

    def edit_soon(self, edit: Callable[[], object]) -> None:
        """Have a form's edit made once its keys pause, in place of any that it asked for before."""
        if self._waiting_edit != edit:
            self.finish_edit()
        self._waiting_edit, self._edit_asked_at = edit, time.monotonic()

    def finish_edit(self) -> None:
        """Make that edit now."""
        edit, self._waiting_edit = self._waiting_edit, None
        if edit:
            edit()

    @property
    def is_saved(self) -> bool:
        return self.document.is_saved and not self._waiting_edit

    def save(self) -> bool:
        """Write the file, unless it has been changed elsewhere. Return whether it holds the text."""
        self.finish_edit()
        return self.document.save()

    def replace_text(self, text: str) -> None:
        """Change the text in one step, which `undo` takes back."""
        if text != self.document.text:
            before = self.document.text
            self._note_version()
            self.document.change(text)
            self.earlier_texts.append(before)
            self.meant_to_mend = []
            self._typed_at = 0.0

    def edit_text(self, text: str) -> None:
        """Take a form's text. One that says what an earlier one said gives way to that."""
        for each in (self.document.text, text):
            text = self._texts.setdefault(json.dumps(value_at(each, ()), sort_keys=True), each)
        self.replace_text(text)

    def undo(self) -> None:
        """Go back to the text before the last `replace_text`."""
        self.finish_edit()
        self._look_at_files()
        if self.earlier_texts:
            self.document.change(self.earlier_texts.pop())

    def go_back_to(self, text: str) -> None:
        """Return to an earlier text. The present one stays among the versions."""
        self.finish_edit()
        self._note_version()
        # A text that was set aside may have these very rules, and would then replace their text.
        keyed_texts = {version.text for version in self.versions.all if version.key}
        if not {text, self.document.text} <= keyed_texts:
            self.versions.set_aside(self.document.text, SetAside.WENT_BACK)
        self.replace_text(text)
        self.typed_text = text
        self._texts.clear()

    def take_theirs(self) -> None:
        """End a conflict in favour of the file. This text stays among the versions."""
        self.versions.set_aside(self.document.text, SetAside.MINE)
        self.document.take_theirs()
        self._forget_edits()

    def keep_mine(self, theirs: Stored) -> bool:
        """End a conflict by saving this text. What the file held stays among the versions."""
        if theirs.content is not None:
            self.versions.set_aside(theirs.text, SetAside.THEIRS)
        return self.document.save(over=theirs)

    def cards(self, language: str) -> list[DrawnCard] | None:
        """Return the cards as last drawn, and have them drawn anew if the rules have changed."""
        if not self.loaded:
            return None
        draw = partial(self.painter.whole_set, self.loaded.variant, self.players, language)
        return self._cards[language].ask((self.loaded, self.players), draw)

    def examples(self) -> list[Outcome] | None:
        """Return how the examples last went, and have them played if the rules have changed."""
        if not (loaded := self.loaded) or not self._engine.is_ready:
            return None
        return self._examples.ask(loaded, lambda: list(run_examples(loaded.variant)))

    def charts(self, result: Comparison | Report, language: str) -> Galleries | None:
        """Return the charts of a result, or None while they are being drawn."""

        def draw() -> tuple[Comparison | Report, Galleries]:
            return result, drawn_charts(result, language, self.painter.files)

        last = self._charts[language].ask(result, draw)
        return last[1] if last and last[0] is result else None

    def judge_now(self) -> None:
        """Go on with the analysis, though it was stopped or there is no change to judge."""
        if self.analysis and self.analysis.to_do:
            self._engine.start()
            self._judge.work_on(self.analysis)

    def find_proposals(self, no_new_luck: bool) -> None:
        """Search for changes that meet the aims and mend the faults."""
        self.finish_edit()
        self._search_has_no_new_luck = no_new_luck

    def _begin_search(self) -> None:
        """Begin the search that was asked for, once the analysis is of the last edit."""
        if self._search_has_no_new_luck is not None and self.analysis and self.is_checked:
            self._judge.put_off()
            self.analysis.plan_improvement(self._search_has_no_new_luck)
            self._search_has_no_new_luck = None
            self.judge_now()

    def tick(self) -> None:
        now = time.monotonic()
        if now - self._looked_at >= _SECONDS_BETWEEN_LOOKS:
            self._look_at_files()
        if now - self._edit_asked_at >= _SECONDS_AFTER_A_FIELD:
            self.finish_edit()
        if now - self._typed_at >= _SECONDS_AFTER_A_KEY:
            self._check()
        if now - self._typed_at >= _SECONDS_TO_BE_A_VERSION:
            self._note_version()
        self._follow_with_analysis()
        self._begin_search()

    def _look_at_files(self) -> None:
        self._looked_at, self._stamps = time.monotonic(), self.checker.stamps()
        self.document.look_at_file()
        if self.document.reloads != self._reloads:
            self._reloads = self.document.reloads
            self._forget_edits()  # going back to one would undo what was done elsewhere

    def _check(self) -> None:
        text, versions = self.document.text, self.versions
        pinned, first = versions.numbered(versions.pinned), versions.first
        key = text, self._stamps, versions.pinned, first and first.number
        checked = self._checks.ask(key, partial(self.checker.check, text, pinned, first))
        if checked and checked is not self.checked:
            self.checked = checked
            if checked.loaded:
                self.sound, self._is_noted = checked, False

    def _note_version(self) -> None:
        if self._is_noted or not (self.sound and self.loaded):
            return
        key, before = self.loaded.key, self._last_version or self.sound.parent
        is_new = not self.versions.with_rules(key)
        changes = changes_between(before.variant, self.loaded.variant) if before and is_new else ()
        origin = self._last_version and self.versions.with_rules(self._last_version.key)
        self.versions.note(
            key,
            self.sound.text,
            changes,
            came_from=origin.number if origin else 0,
            meant_to_mend=self.meant_to_mend,
        )
        self.meant_to_mend = []
        self._last_version, self._is_noted = self.loaded, True

    def _stored_result(self, request: Request, step: Step) -> Comparison | Report | None:
        assert self.sound and self.loaded
        baseline = self.sound.baseline if step is Step.VERDICT else None
        before = rules_of(baseline.variant) if baseline else None
        return self.versions.results.find(
            request.result_key(step), before, rules_of(self.loaded.variant)
        )

    def _follow_with_analysis(self) -> None:
        """Have each change judged, and note its verdict."""
        if not (self.sound and self.loaded):
            return
        baseline = self.sound.baseline
        request = Request(
            baseline=baseline.snapshot if baseline and self.sound.changes else None,
            edited=self.loaded.snapshot,
            players=None if self.judges_every_count else self.players,
        )
        if not self.analysis or self.analysis.request != request:
            if self.analysis and self.analysis is self._judge.current:
                self._judge.stop()
            self.analysis = self._judge.analysis_of(request, partial(self._stored_result, request))
            if request.baseline and self.analysis.to_do and not self.document.is_bundled:
                self._judge.work_on(self.analysis)
        elif self.analysis.is_wanted and self.analysis.to_do and not self._judge.current:
            self._judge.work_on(self.analysis)  # another variant's had taken its place
        if comparison := self.analysis.comparison:
            judgement = Judgement(
                verdict=comparison.verdict,
                is_shaky=self.analysis.is_shaky,
                players=list(comparison.by_players),
                against=self.sound.baseline_number,
                parent_key=self.sound.parent_key,
            )
            self.versions.judge(self.loaded.key, judgement)
        while self.analysis.unkept and self.versions.with_rules(self.loaded.key):
            step, result = self.analysis.unkept.popitem()
            self.versions.keep_result(self.loaded.key, request.result_key(step), result)
