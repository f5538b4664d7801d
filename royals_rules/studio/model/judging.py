"""Judges the latest change by itself, in steps. Only one analysis runs at a time."""

from __future__ import annotations

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.early import EarlyFigures
from royals_rules.analysis.improving.improve import Improvement
from royals_rules.analysis.records import SHAKY, Finding
from royals_rules.analysis.report import Report
from royals_rules.studio.background import tasks
from royals_rules.studio.background.jobs import BackgroundTask, Job
from royals_rules.studio.background.worker import Worker
from royals_rules.studio.model.engine import Engine
from royals_rules.studio.storage.snapshot import Snapshot
from royals_rules.support.problems import Problem

_SECONDS_TO_SETTLE = 0.3  # a text that is replaced sooner is not played at all
_MOST_KEPT = 8


class Step(StrEnum):
    """The parts of an analysis, in their order."""

    EARLY = "early"
    VERDICT = "verdict"
    FAULTS = "faults"
    IMPROVE = "improve"  # only if it is asked for


USUAL_STEPS = (Step.EARLY, Step.VERDICT, Step.FAULTS)


@dataclass(frozen=True)
class Request:
    """What is to be judged. With no `baseline`, there is only the search for faults."""

    baseline: Snapshot | None
    edited: Snapshot
    players: int | None  # None for the smallest, a middle and the largest number

    def result_key(self, step: Step) -> str:
        """Return what tells the result of a step from any other."""
        baseline = self.baseline.key if self.baseline and step is Step.VERDICT else ""
        return f"{baseline}:{self.edited.key}:{self.players}"


class Analysis:
    """The answers to one request so far, and the steps that are still to do."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.to_do = list(USUAL_STEPS) if request.baseline else [Step.FAULTS]
        self.early: EarlyFigures | None = None
        self.comparison: Comparison | None = None
        self.report: Report | None = None
        self.improvement: Improvement | None = None
        self.no_new_luck = False  # in that search
        self.unkept: dict[Step, Comparison | Report] = {}  # results that are yet to be stored
        self.problems: tuple[Problem, ...] = ()
        self.is_wanted = False  # it goes on by itself whenever no other is being worked on
        self.was_stopped = False
        self._options: dict[str, Any] = {"players": request.players}  # of both long steps
        self._size: dict[str, int] = {}  # of the comparison
        self._as_played = self._options, self._size  # those two, without any that are only planned

    @property
    def main_step(self) -> Step:
        return Step.VERDICT if self.request.baseline else Step.FAULTS

    @property
    def main(self) -> Comparison | Report | None:
        """The result of that step."""
        return self.comparison if self.request.baseline else self.report

    @property
    def doubt(self) -> Finding | None:
        """The warning that the players of that result have not mastered the game, if any."""
        findings = self.main.findings if self.main else []
        return next((finding for finding in findings if finding.code == SHAKY), None)

    @property
    def is_shaky(self) -> bool:
        return self.doubt is not None

    def next_task(self) -> BackgroundTask:
        baseline, edited = self.request.baseline, self.request.edited
        if baseline and self.to_do[0] is Step.EARLY:
            return partial(tasks.measure_early, baseline, edited, self.request.players)
        if baseline and self.to_do[0] is Step.VERDICT:
            return partial(tasks.compare_fully, baseline, edited, self._options | self._size)
        if self.to_do[0] is Step.IMPROVE:
            options = self._options | {"no_new_luck": self.no_new_luck}
            return partial(tasks.find_proposals, edited, options)
        # What the change has brought matters more to its maker than what was always so.
        found = self.comparison.findings if self.comparison else []
        return partial(tasks.find_faults, edited, found, self._options)

    def take(self, result: Any) -> None:
        """Keep the result of a task, or one that was stored, and strike off its step."""
        if isinstance(result, EarlyFigures):
            self.early, done = result, [Step.EARLY]
        elif isinstance(result, Comparison):
            self.comparison, done = result, [Step.VERDICT, Step.EARLY]
        elif isinstance(result, Report):
            self.report, done = result, [Step.FAULTS]
        else:
            self.improvement, done = result, [Step.IMPROVE]
        if isinstance(result, Comparison | Report):
            self.unkept[done[0]], self._as_played = result, (self._options, self._size)
        self.to_do = [step for step in self.to_do if step not in done]

    def plan_improvement(self, no_new_luck: bool) -> None:
        """Plan the search for proposals, before all else."""
        self.improvement, self.no_new_luck = None, no_new_luck
        self.to_do = [Step.IMPROVE, *(step for step in self.to_do if step is not Step.IMPROVE)]

    @property
    def can_drop(self) -> bool:
        """Whether the next step was asked for, and is not one that every change gets."""
        is_again = self.to_do[:1] == [self.main_step] and self.main is not None
        return is_again or self.to_do[:1] == [Step.IMPROVE]

    def drop(self) -> None:
        """Forget that step."""
        if self.can_drop:
            del self.to_do[0]
            (self._options, self._size), self.problems = self._as_played, ()

    def enlarge(self) -> None:
        """Plan the larger run that should settle an unclear verdict."""
        unsettled = self.comparison.unsettled if self.comparison else None
        if unsettled and Step.VERDICT not in self.to_do:
            self._size = {"games": unsettled["games"], "trainings": unsettled["trainings"]}
            self.to_do.insert(0, Step.VERDICT)

    def practise_longer(self) -> None:
        """Plan the main step again, with the longer training that its doubt calls for."""
        if self.doubt and self.main_step not in self.to_do:
            self._options = self._options | {"bots": self.doubt.parameters["bots"]}
            self.to_do.insert(0, self.main_step)


class Judge:
    """Works on the analysis that was asked for last, and keeps a few earlier ones."""

    def __init__(self, worker: Worker, engine: Engine) -> None:
        self._worker, self._engine = worker, engine
        self._kept: OrderedDict[Request, Analysis] = OrderedDict()
        self.current: Analysis | None = None  # None once it is done or stopped
        self.job: Job | None = None
        self._asked_at = 0.0

    def analysis_of(self, request: Request, stored: Callable[[Step], Any]) -> Analysis:
        """Return what is known of a request, without working on it. `stored` finds a step's result."""
        analysis = self._kept.pop(request, None)
        if not analysis:
            analysis = Analysis(request)
            # A report needs no baseline.
            alike = (
                each
                for asked, each in self._kept.items()
                if replace(asked, baseline=request.baseline) == request
            )
            report = next((each.report for each in alike if each.report), None) or stored(
                Step.FAULTS
            )
            for result in filter(None, (request.baseline and stored(Step.VERDICT), report)):
                analysis.take(result)
        analysis.request = request  # the same rules, but perhaps with newer names and files
        self._kept[request] = analysis
        while len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)
        return analysis

    def work_on(self, analysis: Analysis) -> None:
        """Put any other analysis off, and go on with this one."""
        if analysis is not self.current:
            self.put_off()
            self.current, self._asked_at = analysis, time.monotonic()
            analysis.problems, analysis.is_wanted = (), True

    def stop(self) -> None:
        """Stop the current analysis, until someone asks for it again."""
        if self.current:
            self.current.is_wanted, self.current.was_stopped = False, True
        self.put_off()

    def put_off(self) -> None:
        """End the job under way. Its analysis goes on once no other is being worked on."""
        self._collect()
        self.current = None
        if self.job:
            self.job.stop()

    def _collect(self) -> None:
        """Hand the result of a job that has ended to its analysis."""
        if not self.job or self.job.is_running:
            return
        job, self.job = self.job, None
        if self.current and job.problems:
            self.current.problems, self.current.is_wanted = job.problems, False
            self.current = None
        elif self.current and job.result:
            self.current.take(job.result)

    def tick(self) -> None:
        """Start the next step, once the last job has really ended."""
        self._collect()
        if self.current and not self.current.to_do:
            self.current = None
        has_settled = time.monotonic() - self._asked_at >= _SECONDS_TO_SETTLE
        if self.current and not self.job and has_settled and self._engine.is_ready:
            self.job = self._worker.start(self.current.next_task())
