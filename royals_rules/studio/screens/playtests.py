"""Playtests: what people's games say of each version of the rules."""

from __future__ import annotations

from functools import partial

from nicegui import ui

from royals_rules.analysis.playtests.playtests import Playtests
from royals_rules.analysis.playtests.record import Version
from royals_rules.analysis.playtests.summary import version_blocks
from royals_rules.game.playtest_folder import USUAL_FOLDER
from royals_rules.game.record import Record
from royals_rules.language.stamp import stamp_of_rules
from royals_rules.simulation.figures import INTERVALS
from royals_rules.studio.background import tasks
from royals_rules.studio.background.jobs import Job
from royals_rules.studio.model.examples import add_example, finished_games
from royals_rules.studio.model.project import Project
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.screens.addresses import TABLE, address
from royals_rules.studio.storage.folder import stamp_of
from royals_rules.studio.widgets.inputs import folded
from royals_rules.studio.widgets.live import live, watch
from royals_rules.studio.widgets.notices import engine_progress, notice, problem_list, progress
from royals_rules.studio.widgets.results import blocks
from royals_rules.studio.widgets.tags import bullets, button, link, notify, tag
from royals_rules.studio.widgets.words import language, said, say
from royals_rules.support.messages import Message
from royals_rules.support.problems import VariantError


class _Playtests:
    def __init__(self, studio: Studio, project: Project) -> None:
        self.studio, self.project = studio, project
        self.folder = studio.folder.for_writing(USUAL_FOLDER)
        self.job: Job | None = None

    def stop(self) -> None:
        if self.job:
            self.job.stop()

    def read(self, _: object = None) -> None:
        self.stop()
        if self.studio.engine.is_ready and self.folder.is_dir():
            self.job = self.studio.worker.start(partial(tasks.sum_up_playtests, self.folder))

    def draw_games(self, version: Version) -> None:
        def add(game: Record) -> None:
            notify(
                say("playtests.example_added", title=add_example(self.project, game, language()))
            )

        tag("small", text=say("playtests.about_example"))
        for name, game in finished_games(self.folder, version.files).items():
            with tag("div", "fault"):
                tag("p", text=game.table.began if game.table else name)
                button(say("playtests.add_example"), partial(add, game), data_key=name)

    def draw_result(self, result: Playtests | None) -> None:
        if not result or not result.versions:
            with tag("section", "panel"):
                tag("p", text=say("playtests.none"))
                link(say("playtests.to_table"), address(TABLE, self.project.name))
        if not result:
            return
        if result.left_out:
            with notice("warning"):
                tag("span", text=said(Message("playtests.left_out")))
                bullets(result.left_out)
        loaded = self.project.loaded
        own_stamp = stamp_of_rules(loaded.variant) if loaded else 0
        for version in sorted(result.versions, key=lambda each: each.stamp != own_stamp):
            with tag("section", "panel", data_key=version.stamp):
                is_own = version.stamp == own_stamp
                tag(
                    "span",
                    "badge now" if is_own else "badge",
                    say("playtests.own_rules" if is_own else "playtests.other_rules"),
                )
                blocks(version_blocks(version))
                if is_own and not self.project.document.is_bundled:
                    folded(say("playtests.examples"), partial(self.draw_games, version))
        if result.versions:
            tag("p", "muted", said(Message("playtests.about", intervals=INTERVALS)))

    def state(self) -> object:
        engine, job = self.studio.engine, self.job
        return engine.is_ready, engine.is_loading, job, job and job.is_wanted, self.project.loaded

    def draw(self, _: object) -> None:
        job = self.job
        if not self.studio.engine.is_ready:
            engine_progress(self.studio.engine)
        elif job and job.is_wanted:
            progress(say("playtests.reading"), lambda: job, job.stop)
        elif job and not job.result:
            problem_list(job.problems)
            button(say("go_on"), self.read, "play_arrow")
        else:
            self.draw_result(job.result if job else None)


def playtests_screen(studio: Studio, project: Project) -> None:
    with tag("div", "heading"):
        tag("h1", text=say("playtests.heading"))
    try:
        screen = _Playtests(studio, project)
    except VariantError as error:
        problem_list(error.problems)
        return
    screen.read(watch(lambda: (studio.engine.is_ready, stamp_of(screen.folder)), screen.read))
    ui.context.client.on_delete(screen.stop)
    live(screen.state, screen.draw)
