"""What the forms have in common whose changes go into the text as they are made."""

from __future__ import annotations

from collections.abc import Callable

from royals_rules.studio.model.editing import Editing
from royals_rules.studio.model.project import Project
from royals_rules.studio.storage.unfinished import RULES
from royals_rules.studio.widgets.live import each_tick, live
from royals_rules.studio.widgets.notices import problem_list
from royals_rules.studio.widgets.tags import button, tag
from royals_rules.studio.widgets.words import say
from royals_rules.support.problems import Problem, VariantError


class DirectForm:
    """Keeps `editing` in step with the text. What cannot be written yet stays with the project."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.drawings = 0  # it grows when the rules are changed by anything but this form's fields
        self._problems: tuple[Problem, ...] = ()
        project.finish_edit()
        self._take_up()
        each_tick(self._follow)
        live(lambda: self._problems, self._draw_refusal, "stack refusal", role="alert")

    def changed(self) -> None:
        """Have the text follow `editing.wanted`."""
        self.project.edit_soon(self._apply)

    def draw(self, draw: Callable[[], object], state: Callable[[], object] = lambda: None) -> None:
        """Add the fields, which are also drawn anew when `state` changes."""
        live(lambda: (self.drawings, state()), lambda _: draw())

    def _take_up(self) -> None:
        self._kept = self.project.forms.all.get(RULES)
        self.editing = Editing(self.project, self._kept)
        self.drawings, self._problems = self.drawings + 1, ()
        if self._kept:
            self.changed()  # which shows why it is unfinished

    def _apply(self) -> None:
        try:
            self.editing.apply_what_works()
            self._problems = ()
        except VariantError as error:
            self._problems = tuple(error.problems)
        self._kept = self.editing.unfinished() if self.editing.unapplied else None
        self.project.forms.keep(RULES, self._kept)

    def _follow(self) -> None:
        project = self.project
        if project.forms.all.get(RULES) != self._kept:
            self._take_up()
        if (
            project.is_checked
            and not project.is_broken
            and project.checked.text != self.editing.text
        ):
            self.editing.follow()
            self.drawings += 1
            if self.editing.unapplied or self._kept:
                self.changed()

    def _take_back(self) -> None:
        self.project.finish_edit()
        self.project.forms.keep(RULES, None)
        self._take_up()

    def _draw_refusal(self, problems: tuple[Problem, ...]) -> None:
        if problems:
            tag("strong", text=say("rules.not_applied"))
            problem_list(problems)
            button(say("rules.take_back"), self._take_back, "undo", "turns")
