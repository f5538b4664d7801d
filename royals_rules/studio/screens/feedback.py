"""What the Workshop says of the text: its problems, what it changes, and its examples."""

from __future__ import annotations

from functools import partial

from royals_rules.scripted_games import Outcome
from royals_rules.studio.model.checks import Checked
from royals_rules.studio.model.project import Project
from royals_rules.studio.screens.judgement import baseline_title
from royals_rules.studio.widgets.editor import Editor
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.notices import notice, problem_words
from royals_rules.studio.widgets.tags import bullets, button, icon, tag, with_code
from royals_rules.studio.widgets.words import said, say
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem
from royals_rules.wording.words import capitalised

_MOST_SHOWN = 20


def _place(project: Project, editor: Editor, place: Place) -> None:
    """Add a way to a place in the text, or the name of a place in another file."""
    if place.source.name == project.name:
        go = partial(editor.go_to, place.line, place.column)
        button(say("workshop.line", line=place.line), go, "", "quiet place")
    else:
        tag("code", "place", str(place))


def _draw_problems(project: Project, editor: Editor, problems: list[Problem]) -> None:
    ordered = sorted(problems, key=lambda problem: problem.severity != "error")
    for problem in ordered[:_MOST_SHOWN]:
        with notice(problem.severity):
            problem_words(problem)
            _place(project, editor, problem.place)
    if len(problems) > _MOST_SHOWN:
        tag("p", "muted", say("workshop.more_problems", count=len(problems) - _MOST_SHOWN))


def _draw_changes(state: tuple[str, tuple[str, ...]] | None) -> None:
    if state is None:
        return
    baseline, changes = state
    with tag("section", "panel changes"):
        tag("h2", text=say("workshop.changes", baseline=baseline))
        if changes:
            bullets(changes)
        else:
            tag("p", "muted", say("workshop.no_changes"))


def _changes_of(sound: Checked | None) -> tuple[str, tuple[str, ...]] | None:
    return (baseline_title(sound), sound.changes) if sound and sound.baseline else None


def _draw_examples(project: Project, editor: Editor, outcomes: list[Outcome] | None) -> None:
    if not outcomes:
        return
    failed = sum(bool(outcome.message) for outcome in outcomes)
    with tag("section", "panel examples"):
        tag("h2", text=say("workshop.examples", passed=len(outcomes) - failed, failed=failed))
        for outcome in sorted(outcomes, key=lambda each: not each.message)[:_MOST_SHOWN]:
            state = "failed" if outcome.message else "passed"
            with tag("div", f"example {state}"):
                icon("cancel" if outcome.message else "check_circle")
                with tag("div", "words"):
                    with tag("span"):
                        tag("strong", text=say(f"workshop.{state}"))
                        tag("bdi", text=outcome.title)
                    if outcome.message:
                        with_code(capitalised(said(outcome.message)), "small")
                        _place(project, editor, outcome.place)


def feedback(project: Project, editor: Editor) -> None:
    """Add the three parts."""
    draw_problems = partial(_draw_problems, project, editor)
    live(lambda: project.checked.problems, draw_problems, "stack problems", role="status")
    live(lambda: _changes_of(project.sound), _draw_changes)
    live(project.examples, partial(_draw_examples, project, editor))
