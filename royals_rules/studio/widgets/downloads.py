"""A button that has a file made, and then hands it to the browser."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from nicegui import ui

from royals_rules.studio.background.jobs import BackgroundTask, Job
from royals_rules.studio.model.served import Served
from royals_rules.studio.model.studio import Studio
from royals_rules.studio.widgets.live import each_tick, live, watch
from royals_rules.studio.widgets.notices import problem_list, progress
from royals_rules.studio.widgets.tags import button, icon, link, tag, with_code
from royals_rules.studio.widgets.words import say
from royals_rules.support.problems import Problem, VariantError

_MEDIA_TYPES = {".pdf": "application/pdf", ".html": "text/html", ".zip": "application/zip"}


@dataclass(frozen=True)
class Order:
    """A file's name, and the task that makes it."""

    name: str
    task: BackgroundTask


class Download:
    """`order` returns None while it waits for something else. A file goes when `sources` changes."""

    def __init__(
        self, studio: Studio, order: Callable[[], Order | None], sources: Callable[[], object]
    ) -> None:
        self._studio, self._order = studio, order
        self._job: Job | None = None
        self.drop()
        watch(sources, lambda _: self.start() if self._is_under_way else self.drop())
        each_tick(self._tick)
        ui.context.client.on_delete(self.drop)

    @property
    def _is_under_way(self) -> bool:
        return self.is_waiting or self._job is not None

    def drop(self) -> None:
        """Stop any work, and forget any file."""
        if self._job:
            self._job.stop()
        self.is_waiting, self._job, self._name = False, None, ""
        self._file: Served | None = None
        self._notes: list[str] = []
        self._problems: tuple[Problem, ...] = ()

    def start(self) -> None:
        self.drop()
        self.is_waiting = True

    def _tick(self) -> None:
        try:
            if self.is_waiting and (order := self._order()):
                self.is_waiting, self._name = False, order.name
                self._job = self._studio.worker.start(order.task)
        except VariantError as error:
            self.is_waiting, self._problems = False, tuple(error.problems)
        if self._job and not self._job.is_running:
            printout, self._problems, self._job = self._job.result, self._job.problems, None
            self._notes = printout.notes if printout else []
            if printout and printout.content:
                media_type = _MEDIA_TYPES[PurePosixPath(self._name).suffix]
                self._file = self._studio.files.add(printout.content, media_type, self._name)
                ui.download.from_url(self._file.link, self._name)

    def _draw_state(self, _: object) -> None:
        if self._job:
            progress(say("print.making"), lambda: self._job, self.drop)
        elif self.is_waiting:
            with tag("div", "progress"):
                tag("span", "words", say("print.waiting"))
                button(say("drop"), self.drop, "close")
        elif self._file:
            with tag("p", "done"):
                icon("check_circle")
                link(self._name, self._file.link, download=self._name, dir="ltr")
        for note in self._notes:
            with_code(note, "p", "muted")
        problem_list(self._problems)

    def draw(self, label: str, on_click: Callable[[], object] | None = None) -> None:
        """Add the button, and how its work stands."""

        def state() -> object:
            return self.is_waiting, self._job, self._file, self._notes, self._problems

        button(label, on_click or self.start, "download", "main")
        live(state, self._draw_state, role="status")
