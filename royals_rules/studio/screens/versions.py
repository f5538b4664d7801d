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


def _draw_judgement(judgement: Judgement, sound: Checked) -> None:
    has_same_parent = judgement.parent_key == sound.parent_key
    against = parent_title(sound) if has_same_parent else say("versions.parent")
    if judgement.against:
        against = say("versions.title", number=judgement.against)
    verdict_badge(judgement.verdict, judgement.is_shaky)
    tag("small", text=say("versions.scope", against=against, players=series(judgement.players)))
    if not has_same_parent:
        tag("small", "faulty", say("versions.other_parent"))


def _go_back(project: Project, version: Version) -> None:
    project.go_back_to(version.text)
    notify(say("versions.went_back", number=version.number))


def _draw_version(project: Project, version: Version, is_current: bool) -> None:
    versions, title = project.versions, say("versions.title", number=version.number)
    with tag("article", "version current" if is_current else "version", aria_label=title):
        with tag("header"):
            tag("h3", text=title)
            if is_current:
                tag("span", "badge now", say("versions.now"))
        if not version.key:
            tag("p", "muted", say("versions.set_aside"))
        elif changes := version.changes_in(language()):
            bullets(changes)
        elif version is versions.first:
            tag("p", "muted", say("versions.first"))
        if version.judgement:
            _draw_judgement(version.judgement, project.sound or project.checked)
        with tag("div", "actions"):
            if not is_current:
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

    def state() -> tuple[tuple[Version, ...], int, str]:
        is_loaded = project.loaded and not project.is_broken
        key = project.loaded.snapshot.key if project.loaded and is_loaded else ""
        return project.versions.all, project.versions.pinned, key

    def draw(now: tuple[tuple[Version, ...], int, str]) -> None:
        versions, _, key = now
        for version in reversed(versions):
            _draw_version(project, version, is_current=bool(key) and version.key == key)

    tag("h2", text=say("versions.heading"))
    tag("p", "muted", say("versions.about"))
    live(state, draw)
