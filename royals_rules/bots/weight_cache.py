"""Gives line-ups their trained players: from the cache, or by training all that are missing at once."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from functools import partial

from royals_rules.bots.learning import store
from royals_rules.bots.learning.compiled.training import train
from royals_rules.bots.learning.training import Training, name_of
from royals_rules.bots.learning.training_run import TrainingRun
from royals_rules.bots.learning.weights import Weights
from royals_rules.bots.lineup import Lineup
from royals_rules.bots.scale import measure_aside
from royals_rules.bytecode.program import Program
from royals_rules.engine.native import jit
from royals_rules.support.cores import core_count, load_aside, shared_pool
from royals_rules.support.progress import POLL_SECONDS, Stage, Task

Assignment = tuple[TrainingRun, Weights | None]  # a training, and the weights that it goes on from
# Runs the assignments and yields each one's result. It calls back often, with the games played.
Executor = Callable[
    [Sequence[Assignment], Callable[[int], None]], Iterator[tuple[TrainingRun, Weights]]
]

_UNDER_WAY_PER_CORE = 2  # they take steps in turn, so that no core is left idle at the end


def runs_of(lineup: Lineup, program: Program) -> list[TrainingRun]:
    """Return the trainings that a line-up still needs weights from."""
    untrained = (slot for slot in lineup.slots if not slot.weights)
    configs = dict.fromkeys(slot.setup.config for slot in untrained if slot.setup.config)
    return [
        TrainingRun(program, config, number)
        for config in configs
        for number in lineup.training_numbers
    ]


class WeightCache:
    """Trains the players of one call, and keeps them for as long as the call lasts."""

    def __init__(
        self, task: Task, most_cores: int | None = None, executor: Executor | None = None
    ) -> None:
        self.task, self.cores = task, min(most_cores or core_count(), core_count())
        self._executor = executor or self._train_here
        self._learnt: dict[str, Weights] = {}  # by the training's name

    def missing(self, runs: Iterable[TrainingRun]) -> list[TrainingRun]:
        """Return those of the trainings, and of the ones they go on from, that are yet to be learnt."""
        missing: dict[str, TrainingRun] = {}
        for run in runs:
            measure_aside(run.program, self.task)
            name = name_of(run)
            if name in self._learnt:
                continue
            if weights := store.load(name):
                self._learnt[name] = weights
                continue
            for earlier in self.missing([run.start] if run.start else []):
                missing.setdefault(name_of(earlier), earlier)
            missing.setdefault(name, run)
        return list(missing.values())

    def train(self, runs: Iterable[TrainingRun], players: int | None = None) -> None:
        """Learn what is missing. Each training is kept as soon as it ends, even if a stop follows."""
        missing = self.missing(runs)
        total, games_before = sum(run.games for run in missing), 0

        def report(games: int) -> None:
            self.task.report(Stage.TRAINING, games_before + games, total, players)

        from_nothing = [run for run in missing if not run.start]
        going_on = [run for run in missing if run.start]
        for wave in filter(None, (from_nothing, going_on)):
            assignments = [(run, self._start_of(run)) for run in wave]
            report(0)  # before any thread has begun
            for run, weights in self._executor(assignments, report):
                self._learnt[name_of(run)] = weights
                store.save(name_of(run), weights)
            games_before += sum(run.games for run in wave)

    def _start_of(self, run: TrainingRun) -> Weights | None:
        return self._learnt[name_of(run.start)] if run.start else None

    def trained(self, lineup: Lineup, program: Program) -> Lineup:
        """Return the line-up with the weights of its trained bots, learning any that are missing."""
        self.train(runs_of(lineup, program))
        slots = []
        for slot in lineup.slots:
            if (config := slot.setup.config) and not slot.weights:
                runs = (TrainingRun(program, config, number) for number in lineup.training_numbers)
                weights = tuple(self._learnt[name_of(run)] for run in runs)
                slot = replace(slot, weights=weights)
            slots.append(slot)
        return replace(lineup, slots=tuple(slots))

    def _train_here(
        self, assignments: Sequence[Assignment], report: Callable[[int], None]
    ) -> Iterator[tuple[TrainingRun, Weights]]:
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
                        games_done += training.run.games
                        yield training.run, training.weights()
                    else:
                        ready.append(training)
        finally:
            for training in stepping.values():
                training.stop()
