"""Gives line-ups their trained players: from the cache, or by training all that are missing at once."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from functools import partial

from royals_rules.bots.learning import store
from royals_rules.bots.learning.compiled.training import train
from royals_rules.bots.learning.lesson import Lesson
from royals_rules.bots.learning.training import Training, name_of
from royals_rules.bots.learning.weights import Weights
from royals_rules.bots.lineup import Lineup
from royals_rules.bots.scale import measure_aside
from royals_rules.bytecode.program import Program
from royals_rules.engine.native import jit
from royals_rules.support.cores import core_count, load_aside, shared_pool
from royals_rules.support.progress import POLL_SECONDS, Stage, Task

Assignment = tuple[Lesson, Weights | None]  # a lesson, and what it goes on from
# Runs the assignments and yields each one's result. It calls back often, with the games played.
Classroom = Callable[
    [Sequence[Assignment], Callable[[int], None]], Iterator[tuple[Lesson, Weights]]
]

_UNDER_WAY_PER_CORE = 2  # they take steps in turn, so that no core is left idle at the end


def lessons_of(lineup: Lineup, program: Program) -> list[Lesson]:
    """Return the trainings that a line-up still needs weights from."""
    untaught = (slot for slot in lineup.slots if not slot.weights)
    courses = dict.fromkeys(slot.setup.course for slot in untaught if slot.setup.course)
    return [
        Lesson(program, course, number) for course in courses for number in range(lineup.trainings)
    ]


class Teacher:
    """Trains the players of one call, and keeps them for as long as the call lasts."""

    def __init__(
        self, task: Task, most_cores: int | None = None, classroom: Classroom | None = None
    ) -> None:
        self.task, self.cores = task, min(most_cores or core_count(), core_count())
        self._classroom = classroom or self._learn_here
        self._learnt: dict[str, Weights] = {}  # by the lesson's name

    def missing(self, lessons: Iterable[Lesson]) -> list[Lesson]:
        """Return those of the lessons, and of the ones they go on from, that are yet to be learnt."""
        missing: dict[str, Lesson] = {}
        for lesson in lessons:
            measure_aside(lesson.program, self.task)
            name = name_of(lesson)
            if name in self._learnt:
                continue
            if weights := store.load(name):
                self._learnt[name] = weights
                continue
            for earlier in self.missing([lesson.start] if lesson.start else []):
                missing.setdefault(name_of(earlier), earlier)
            missing.setdefault(name, lesson)
        return list(missing.values())

    def teach(self, lessons: Iterable[Lesson], players: int | None = None) -> None:
        """Learn what is missing. Each training is kept as soon as it ends, even if a stop follows."""
        missing = self.missing(lessons)
        total, games_before = sum(lesson.games for lesson in missing), 0

        def report(games: int) -> None:
            self.task.report(Stage.TRAINING, games_before + games, total, players)

        from_nothing = [lesson for lesson in missing if not lesson.start]
        going_on = [lesson for lesson in missing if lesson.start]
        for wave in filter(None, (from_nothing, going_on)):
            assignments = [(lesson, self._start_of(lesson)) for lesson in wave]
            for lesson, weights in self._classroom(assignments, report):
                self._learnt[name_of(lesson)] = weights
                store.save(name_of(lesson), weights)
            games_before += sum(lesson.games for lesson in wave)

    def _start_of(self, lesson: Lesson) -> Weights | None:
        return self._learnt[name_of(lesson.start)] if lesson.start else None

    def trained(self, lineup: Lineup, program: Program) -> Lineup:
        """Return the line-up with the weights of its trained bots, learning any that are missing."""
        self.teach(lessons_of(lineup, program))
        slots = []
        for slot in lineup.slots:
            if (course := slot.setup.course) and not slot.weights:
                lessons = (Lesson(program, course, number) for number in range(lineup.trainings))
                weights = tuple(self._learnt[name_of(lesson)] for lesson in lessons)
                slot = replace(slot, weights=weights)
            slots.append(slot)
        return replace(lineup, slots=tuple(slots))

    def _learn_here(
        self, assignments: Sequence[Assignment], report: Callable[[int], None]
    ) -> Iterator[tuple[Lesson, Weights]]:
        """Run the trainings on this machine's shared threads, step by step."""
        if not jit.is_loaded(train):
            load_aside(partial(jit.load, train), self.task)
        not_begun, games_done = deque(assignments), 0
        ready: deque[Training] = deque()
        stepping: dict[Future[None], Training] = {}
        try:
            while not_begun or ready or stepping:
                while not_begun and len(ready) + len(stepping) < _UNDER_WAY_PER_CORE * self.cores:
                    ready.append(Training(*not_begun.popleft()))
                # With every core allowed, the pool's own queue keeps its threads busy.
                while ready and (self.cores == core_count() or len(stepping) < self.cores):
                    training = ready.popleft()
                    stepping[shared_pool().submit(training.step)] = training
                under_way = [*ready, *stepping.values()]
                report(games_done + sum(training.trainer.played for training in under_way))
                for future in wait(stepping, POLL_SECONDS, FIRST_COMPLETED).done:
                    future.result()
                    training = stepping.pop(future)
                    if training.is_done:
                        games_done += training.lesson.games
                        yield training.lesson, training.weights()
                    else:
                        ready.append(training)
        finally:
            for training in stepping.values():
                training.stop()
