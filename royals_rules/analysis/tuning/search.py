"""Which numbers to try next, and which to settle on."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

import numpy as np

from royals_rules.analysis.tuning.parameters import Parameter
from royals_rules.analysis.tuning.study import Study, Trial, Values
from royals_rules.support.extras import need

_RANDOM_TRIALS = 8  # before the sampler starts to learn from the scores
_NEIGHBOUR_EVERY = 3  # trials
_SUGGESTIONS_ASKED = 3  # as the sampler may suggest what has been tried


def combinations(parameters: Sequence[Parameter]) -> int:
    """Return how many different trials there could be."""
    return math.prod(len(parameter.values) for parameter in parameters)


def _size_of_change(parameters: Sequence[Parameter], values: Values) -> tuple[int, int]:
    """Return how far the values are from the rules in all, and then in how many places."""
    pairs = zip(parameters, values, strict=True)
    distances = [parameter.distance(value) for parameter, value in pairs]
    return sum(distances), sum(map(bool, distances))


def _best_first(trials: Sequence[Trial]) -> list[Trial]:
    """Return the trials that had valid rules, the best first."""
    scored = [trial for trial in trials if trial.score is not None]
    return sorted(scored, key=lambda trial: -(trial.score or 0))


def settle(parameters: Sequence[Parameter], trials: Sequence[Trial]) -> Trial | None:
    """Return the smallest change among those that score within noise of the best."""
    ranked = _best_first(trials)
    if not ranked:
        return None
    enough = (ranked[0].score or 0) - ranked[0].noise
    good_enough = [trial for trial in ranked if (trial.score or 0) >= enough]
    return min(good_enough, key=lambda trial: _size_of_change(parameters, trial.values))


def _neighbours(parameters: Sequence[Parameter], values: Values) -> list[Values]:
    """Return the values that are one step away, the nearest to the rules first."""
    neighbours = [
        (*values[:index], values[index] + step, *values[index + 1 :])
        for index, parameter in enumerate(parameters)
        for step in (-1, 1)
        if values[index] + step in parameter.values
    ]
    return sorted(neighbours, key=partial(_size_of_change, parameters))


def _suggestions(parameters: Sequence[Parameter], study: Study) -> Iterator[Values]:
    """Yield what Optuna's sampler would try next.

    The sampler starts afresh each time, so that a resumed search is the same as a whole one.
    """
    optuna = need("optuna", "tune")
    verbosity = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    space = {
        parameter.path: optuna.distributions.IntDistribution(parameter.low, parameter.high)
        for parameter in parameters
    }
    # Hashed together: with a sum, one seed's second trial would be the next seed's first.
    entropy = np.random.SeedSequence(study.seed, spawn_key=(len(study.trials),))
    seed = int(entropy.generate_state(1)[0])
    sampler = optuna.samplers.TPESampler(seed=seed, n_startup_trials=_RANDOM_TRIALS)
    search = optuna.create_study(direction="maximize", sampler=sampler)
    optuna.logging.set_verbosity(verbosity)
    score_if_invalid = min((trial.score or 0 for trial in _best_first(study.trials)), default=0) - 1
    for trial in study.trials:
        params = dict(zip(space, trial.values, strict=True))
        score = score_if_invalid if trial.score is None else trial.score
        search.add_trial(optuna.trial.create_trial(params=params, distributions=space, value=score))
    for _ in range(_SUGGESTIONS_ASKED):
        params = search.ask(space).params
        yield tuple(params[path] for path in space)


def _candidates(parameters: Sequence[Parameter], study: Study, budget: int) -> Iterator[Values]:
    """Yield values in the order in which they are worth trying, tried or not."""
    yield tuple(parameter.start for parameter in parameters)
    if combinations(parameters) <= budget:
        everything = product(*(parameter.values for parameter in parameters))
        yield from sorted(everything, key=partial(_size_of_change, parameters))
        return
    # Now and then, step away from the present answer, first of all towards no change.
    if len(study.trials) > _RANDOM_TRIALS and len(study.trials) % _NEIGHBOUR_EVERY == 0:
        if best := settle(parameters, study.trials):
            yield from _neighbours(parameters, best.values)
    yield from _suggestions(parameters, study)
    for trial in [*_best_first(study.trials), *study.trials]:
        yield from _neighbours(parameters, trial.values)


def next_values(parameters: Sequence[Parameter], study: Study, budget: int) -> Values | None:
    """Return the values to try next, or None if the budget is spent or all have been tried."""
    if len(study.trials) >= budget:
        return None
    tried = {trial.values for trial in study.trials}
    untried = (values for values in _candidates(parameters, study, budget) if values not in tried)
    return next(untried, None)
