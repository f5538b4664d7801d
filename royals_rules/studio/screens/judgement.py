"""The state of a variant's analysis, as several screens show it."""

from __future__ import annotations

from royals_rules.language.variant import rules_of
from royals_rules.studio.model.checks import Checked
from royals_rules.studio.model.judging import USUAL_STEPS, Analysis, Step
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.widgets.live import live, watch
from royals_rules.studio.widgets.notices import engine_progress, problem_list, progress
from royals_rules.studio.widgets.tags import button, icon, tag
from royals_rules.studio.widgets.words import language, say
from royals_rules.support.text import isolated
from royals_rules.wording.words import Words

_SYMBOLS = {
    "better": "trending_up",
    "worse": "trending_down",
    "mixed": "swap_vert",
    "no-change": "drag_handle",
    "unclear": "help_outline",
}


def parent_title(sound: Checked) -> str:
    """Return the name of a text's parent."""
    if not sound.parent:
        return say("versions.parent")
    return isolated(Words(rules_of(sound.parent.variant), language()).title)


def baseline_title(sound: Checked) -> str:
    """Return the name of what a text is compared with."""
    number = sound.baseline_number
    return say("versions.title", number=number) if number else parent_title(sound)


def verdict_badge(verdict: str, is_shaky: bool) -> None:
    """Add a verdict in a word or two. One from players who are in doubt never stands alone."""
    label = say(f"verdict.labels.{verdict}")
    with tag("span", f"badge {verdict}"):
        icon(_SYMBOLS[verdict])
        tag("span", text=say("verdict.shaky", verdict=label) if is_shaky else label)


def keep_judging(project: Project) -> None:
    """Have the analysis go on while this page is open, even one that no edit has started."""

    def begin(analysis: Analysis | None) -> None:
        if analysis and (analysis.is_wanted or not analysis.was_stopped):
            project.judge_now()

    begin(watch(lambda: project.analysis, begin))


def analysis_progress(studio: Studio, project: Project, is_about_faults: bool = True) -> None:
    """Add the bar of the analysis while it runs, and else the way to go on with it.

    Unless it `is_about_faults`, there is nothing to go on with once there is a verdict.
    """
    judge, engine = studio.judge, studio.engine

    def state() -> tuple[object, ...]:
        analysis = project.analysis
        if not analysis or not analysis.to_do:
            return ()
        is_running = analysis is judge.current
        return (
            analysis,
            analysis.to_do[0],
            is_running,
            analysis.problems,
            engine.is_ready,
            engine.is_loading,
        )

    def draw(_: object) -> None:
        analysis = project.analysis
        if not analysis or not analysis.to_do:
            return
        step, is_running = analysis.to_do[0], analysis is judge.current
        if is_running and not engine.is_ready:
            engine_progress(engine)
        elif is_running:
            title = say(f"verdict.steps.{step}")
            if analysis.request.baseline and step in USUAL_STEPS:
                number = USUAL_STEPS.index(step) + 1
                title = say("verdict.step", number=number, steps=len(USUAL_STEPS), title=title)
            progress(title, lambda: judge.job, judge.stop)
        elif is_about_faults or step is not Step.FAULTS:
            problem_list(analysis.problems)
            with tag("div", "progress"):
                tag("span", "words", say(f"verdict.stopped.{step}"))
                button(say("go_on"), project.judge_now, "play_arrow")
                if analysis.can_drop:
                    button(say("drop"), analysis.drop, "close")

    live(state, draw, "stack analysis-progress")
