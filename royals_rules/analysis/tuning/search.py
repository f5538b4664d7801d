"""Which numbers to try next, and which to settle on."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product

from royals_rules.analysis.tuning.parameters import Knob
from royals_rules.analysis.tuning.study import Attempt, Study
from royals_rules.support.extras import need

_RANDOM_TRIALS = 8
_ASKS = 3


def distance(knobs: Sequence[Knob], values: Sequence[int]) -> tuple[int, int]:
    """The size of a change: in all, and then in how many places."""
    steps = [knob.distance(value) for knob, value in zip(knobs, values, strict=True)]
    return sum(steps), sum(map(bool, steps))


def _scored(attempts: Sequence[Attempt]) -> list[Attempt]:
    """The best first."""
    return sorted((a for a in attempts if a.score is not None), key=lambda a: -(a.score or 0))


def settle(knobs: Sequence[Knob], attempts: Sequence[Attempt]) -> Attempt | None:
    """The smallest change among those that score within noise of the best."""
    if not (ranked := _scored(attempts)):
        return None
    enough = (ranked[0].score or 0) - ranked[0].noise
    return min(
        (a for a in ranked if (a.score or 0) >= enough), key=lambda a: distance(knobs, a.values)
    )


def _neighbours(knobs: Sequence[Knob], values: tuple[int, ...]) -> list[tuple[int, ...]]:
    near = [
        (*values[:at], values[at] + step, *values[at + 1 :])
        for at, knob in enumerate(knobs)
        for step in (-1, 1)
        if knob.low <= values[at] + step <= knob.high
    ]
    return sorted(near, key=lambda each: distance(knobs, each))


def _suggestions(knobs: Sequence[Knob], study: Study) -> Iterator[tuple[int, ...]]:
    """The sampler starts afresh each time, so that a resumed search is the same as a whole one."""
    optuna = need("optuna", "tune")
    verbosity = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    space = {knob.path: optuna.distributions.IntDistribution(knob.low, knob.high) for knob in knobs}
    seed = (study.seed + len(study.attempts)) % (1 << 32)
    sampler = optuna.samplers.TPESampler(seed=seed, n_startup_trials=_RANDOM_TRIALS)
    search = optuna.create_study(direction="maximize", sampler=sampler)
    optuna.logging.set_verbosity(verbosity)
    worst = min((attempt.score or 0 for attempt in _scored(study.attempts)), default=0) - 1
    for attempt in study.attempts:
        params = dict(zip(space, attempt.values, strict=True))
        score = worst if attempt.score is None else attempt.score
        search.add_trial(optuna.trial.create_trial(params=params, distributions=space, value=score))
    for _ in range(_ASKS):
        params = search.ask(space).params
        yield tuple(params[path] for path in space)


def _candidates(knobs: Sequence[Knob], study: Study, budget: int) -> Iterator[tuple[int, ...]]:
    yield tuple(min(max(k.low if k.now is None else k.now, k.low), k.high) for k in knobs)
    if math.prod(knob.high - knob.low + 1 for knob in knobs) <= budget:
        everything = product(*(range(knob.low, knob.high + 1) for knob in knobs))
        yield from sorted(everything, key=lambda values: distance(knobs, values))
        return
    # Every third trial steps away from the present answer, first of all towards no change.
    if len(study.attempts) > _RANDOM_TRIALS and len(study.attempts) % 3 == 0:
        if best := settle(knobs, study.attempts):
            yield from _neighbours(knobs, best.values)
    yield from _suggestions(knobs, study)
    for attempt in [*_scored(study.attempts), *study.attempts]:
        yield from _neighbours(knobs, attempt.values)


def next_values(knobs: Sequence[Knob], study: Study, budget: int) -> tuple[int, ...] | None:
    """None when the budget is spent, or everything has been tried."""
    if len(study.attempts) >= budget:
        return None
    tried = {attempt.values for attempt in study.attempts}
    return next(
        (values for values in _candidates(knobs, study, budget) if values not in tried), None
    )
