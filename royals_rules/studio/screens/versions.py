"""The list of the versions that were tried."""

from __future__ import annotations

from functools import partial

from royals_rules.studio.model.checks import Checked
from royals_rules.studio.model.project import Project
from royals_rules.studio.screens.judgement import parent_title, verdict_badge
from royals_rules.studio.storage.versions import Judgement, Version
from royals_rules.studio.widgets.live import live
from royals_rules.studio.widgets.tags import bullets, button, notify, tag
from royals_rules.studio.widgets.words import language, say
from royals_rules.support.messages import series
from royals_rules.support.problems import VariantError

_LINES_SHOWN, _LONGEST_LINE = 4, 80


def _draw_judgement(judgement: Judgement, sound: Checked) -> None:
    has_same_parent = judgement.parent_key == sound.parent_key
    against = parent_title(sound) if has_same_parent else say("versions.parent")
    if judgement.against:
        against = say("versions.title", number=judgement.against)
    verdict_badge(judgement.verdict, judgement.is_shaky)
    tag("small", text=say("versions.scope", against=against, players=series(judgement.players)))
    if not has_same_parent:
        tag("small", "faulty", say("versions.other_parent"))


def _key_now(project: Project, text: str) -> str:
    """Return the key of the rules that a text has today, when its parent may have changed."""
    try:
        return project.checker.load(text).key
    except VariantError:
        return ""


def _go_back(project: Project, version: Version) -> None:
    project.finish_edit()
    before, after = _key_now(project, project.document.text), _key_now(project, version.text)
    project.go_back_to(version.text)
    outcome = "went_back"
    if version.key and after != version.key:
        outcome = "same_rules" if after == before else "other_rules"
    notify(say(f"versions.{outcome}", number=version.number))


def _draw_set_aside(version: Version, present: str) -> None:
    """Add why a text was kept, and the first of its lines that the present text lacks."""
    tag("p", "muted", say(f"versions.set_aside.{version.reason or 'unknown'}"))
    known = set(present.splitlines())
    if own := [line for line in version.text.splitlines() if line.strip() and line not in known]:
        tag("small", text=say("versions.own_lines"))
        tag("pre", text="\n".join(line[:_LONGEST_LINE] for line in own[:_LINES_SHOWN]), dir="ltr")


def _draw_version(project: Project, version: Version, is_current: bool, present: str) -> None:
    versions, title = project.versions, say("versions.title", number=version.number)
    with tag("article", "version current" if is_current else "version", aria_label=title):
        with tag("header"):
            tag("h3", text=title)
            if is_current:
                tag("span", "badge now", say("versions.now"))
            tag("small", text=version.noted_at, dir="ltr")
        if version.came_from:
            tag("small", text=say("versions.came_from", number=version.came_from))
        if not version.key:
            _draw_set_aside(version, present)
        elif changes := version.changes_in(language()):
            bullets(changes)
        elif version is versions.first:
            tag("p", "muted", say("versions.first"))
        for judgement in version.judgements:
            _draw_judgement(judgement, project.sound or project.checked)
        if version.text == present and not is_current:
            tag("small", text=say("versions.same_text" if version.key else "versions.as_now"))
        with tag("div", "actions"):
            if not is_current and version.text != present:
                button(say("versions.go_back"), partial(_go_back, project, version), "history")
            if version.key:
                is_pinned = versions.pinned == version.number
                button(
                    say("versions.unpin" if is_pinned else "versions.pin"),
                    partial(versions.pin, 0 if is_pinned else version.number),
                    "push_pin",
                    "main" if is_pinned else "quiet",
                    data_key=f"pin {version.number}",
                )


def version_list(project: Project) -> None:
    """Add the list, newest first."""

    def state() -> tuple[tuple[Version, ...], int, str, str]:
        key = project.loaded.key if project.loaded and not project.is_broken else ""
        return project.versions.all, project.versions.pinned, key, project.checked.text

    def draw(now: tuple[tuple[Version, ...], int, str, str]) -> None:
        versions, _, key, text = now
        for version in reversed(versions):
            _draw_version(project, version, bool(key) and version.key == key, text)

    tag("h2", text=say("versions.heading"))
    tag("p", "muted", say("versions.about"))
    live(state, draw)
