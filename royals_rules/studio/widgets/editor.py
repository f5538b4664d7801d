"""The editor of a variant's text."""

from __future__ import annotations

import json
from itertools import accumulate
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from royals_rules.studio.model.checks import Checked
from royals_rules.studio.model.project import Project
from royals_rules.studio.widgets.live import watch
from royals_rules.studio.widgets.tags import guarded, problem_text
from royals_rules.studio.widgets.words import say
from royals_rules.support.problems import Problem

_MOST_UNDERLINED = 100


def _browser_length(text: str) -> int:
    """Return a text's length as JavaScript counts it."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _underlines(text: str, problems: list[Problem]) -> list[dict[str, Any]]:
    """Return a mark for each problem. Only our own class names go into them."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    marks: list[dict[str, Any]] = []
    for problem in problems:
        line, start = lines[problem.line - 1], starts[problem.line - 1]
        first = max(min(problem.column, len(line)) - 1, 0)
        last = min(first + max(problem.width, 1), len(line))
        marks.append({"kind": "line", "line": problem.line, "class": f"line-{problem.severity}"})
        if last > first:
            place = {"from": start + first, "to": start + last}
            marks.append({"kind": "mark", **place, "class": f"underline-{problem.severity}"})
    return marks


class Editor(ui.codemirror):
    """Shows a project's text with its problems, and passes on what is typed."""

    def __init__(self, project: Project) -> None:
        super().__init__(
            project.document.text,
            language="YAML",
            theme="githubLight",
            indent="  ",
            line_wrapping=True,
        )
        self._project, self._is_following = project, False
        self.props["dir"] = "ltr"
        self.set_enabled(not project.document.is_bundled)
        self.on_value_change(lambda: guarded(self._pass_on)())
        watch(lambda: project.document.text, self._follow)
        watch(lambda: project.checked, self._underline)
        self.client.on_connect(self._greet)

    def _greet(self) -> None:
        with self.client:
            self._call("prepareEditor", say("workshop.text_label"))
            self._underline(self._project.checked)

    def _call(self, function: str, *arguments: object) -> None:
        """Call a function of studio.js on this editor."""
        listed = ", ".join(map(json.dumps, (self.id, *arguments)))
        self.client.run_javascript(f"studio.{function}({listed})")

    def _event_args_to_value(self, e: GenericEventArguments) -> str:
        """Refuse a change of another text than ours, as follows a paste too large to be sent."""
        if sum(e.args["sections"][::2]) != _browser_length(self.value):
            self.update()
            return str(self.value)
        return super()._event_args_to_value(e)

    def _pass_on(self) -> None:
        if not self._is_following:
            self._project.type(self.value)

    def _follow(self, text: str) -> None:
        self._is_following = True
        self.value = text
        self._is_following = False

    def _underline(self, checked: Checked) -> None:
        if checked.text != self.value:
            return
        last_line = checked.text.count("\n") + 1
        own = [
            problem
            for problem in checked.problems[:_MOST_UNDERLINED]
            if problem.file == self._project.name and problem.line <= last_line
        ]
        tips: dict[int, list[str]] = {}
        for problem in own:
            tips.setdefault(problem.line, []).append(problem_text(problem))
        # Setting `decorations` would send the text too, and so undo any key that is on its way.
        self._call(
            "underline",
            _browser_length(checked.text),
            _underlines(checked.text, own),
            {line: "\n".join(texts) for line, texts in tips.items()},
        )

    def go_to(self, line: int, column: int = 1) -> None:
        """Put the cursor at a place, and show it."""
        self._call("goTo", line, column)
