"""Judges the latest change by itself, in steps. Only one analysis runs at a time."""

from __future__ import annotations

import time
from collections import OrderedDict
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any

from royals_rules.analysis.compare import Comparison
from royals_rules.analysis.early import EarlyFigures
from royals_rules.analysis.records import SHAKY, Finding
from royals_rules.analysis.report import Report
from royals_rules.studio.background import errands
from royals_rules.studio.background.jobs import Errand, Job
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


@dataclass(frozen=True)
class Question:
    """What is to be judged. With no `baseline`, there is only the search for faults."""

    baseline: Snapshot | None
    edited: Snapshot
    players: int | None  # None for the smallest, a middle and the largest number


class Analysis:
    """The answers to one question so far, and the steps that are still to do."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.to_do = list(Step) if question.baseline else [Step.FAULTS]
        self.early: EarlyFigures | None = None
        self.comparison: Comparison | None = None
        self.report: Report | None = None
        self.problems: tuple[Problem, ...] = ()
        self.is_wanted = False  # it goes on by itself whenever no other is being worked on
        self.was_stopped = False
        self._options: dict[str, Any] = {"players": question.players}  # of both long steps
        self._size: dict[str, int] = {}  # of the comparison

    @property
    def main_step(self) -> Step:
        return Step.VERDICT if self.question.baseline else Step.FAULTS

    @property
    def main(self) -> Comparison | Report | None:
        """The result of that step."""
        return self.comparison if self.question.baseline else self.report

    @property
    def doubt(self) -> Finding | None:
        """The warning that the players of that result have not mastered the game, if any."""
        findings = self.main.findings if self.main else []
        return next((finding for finding in findings if finding.code == SHAKY), None)

    @property
    def is_shaky(self) -> bool:
        return self.doubt is not None

    def next_errand(self) -> Errand:
        baseline, edited = self.question.baseline, self.question.edited
        if baseline and self.to_do[0] is Step.EARLY:
            return partial(errands.measure_early, baseline, edited, self.question.players)
        if baseline and self.to_do[0] is Step.VERDICT:
            return partial(errands.compare_fully, baseline, edited, self._options | self._size)
        # What the change has brought matters more to its maker than what was always so.
        found = self.comparison.findings if self.comparison else []
        return partial(errands.find_faults, edited, found, self._options)

    def take(self, result: Any) -> None:
        """Keep the result of an errand, and strike off its step."""
        if isinstance(result, EarlyFigures):
            self.early, step = result, Step.EARLY
        elif isinstance(result, Comparison):
            self.comparison, step = result, Step.VERDICT
        else:
            self.report, step = result, Step.FAULTS
        self.to_do.remove(step)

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
        self._kept: OrderedDict[Question, Analysis] = OrderedDict()
        self.current: Analysis | None = None  # None once it is done or stopped
        self.job: Job | None = None
        self._asked_at = 0.0

    def _new_analysis(self, question: Question) -> Analysis:
        """Return a new analysis, with any report on the same rules: that needs no baseline."""
        analysis = Analysis(question)
        for asked, earlier in self._kept.items():
            if earlier.report and replace(asked, baseline=question.baseline) == question:
                analysis.take(earlier.report)
                break
        return analysis

    def analysis_of(self, question: Question) -> Analysis:
        """Return what is known of a question, without working on it."""
        analysis = self._kept.pop(question, None) or self._new_analysis(question)
        analysis.question = question  # the same rules, but perhaps with newer names and files
        self._kept[question] = analysis
        while len(self._kept) > _MOST_KEPT:
            self._kept.popitem(last=False)
        return analysis

    def work_on(self, analysis: Analysis) -> None:
        """Put any other analysis off, and go on with this one."""
        if analysis is not self.current:
            self._put_off()
            self.current, self._asked_at = analysis, time.monotonic()
            analysis.problems, analysis.is_wanted = (), True

    def stop(self) -> None:
        """Stop the current analysis, until someone asks for it again."""
        if self.current:
            self.current.is_wanted, self.current.was_stopped = False, True
        self._put_off()

    def _put_off(self) -> None:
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
            self.job = self._worker.start(self.current.next_errand())
