"""The sets of numbers that `tune` tries, and the one that it settles on."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from royals_rules.analysis.search.study import FIGURE, Study, study_format
from royals_rules.analysis.tuning.parameters import Parameter
from royals_rules.support.file_formats import array, record
from royals_rules.support.messages import Message

Values = tuple[int, ...]  # one for each parameter

STUDY = study_format(
    "study",
    record(
        values=array({"type": "integer"}),
        score=FIGURE | {"type": ["number", "null"]},
        noise=FIGURE | {"minimum": 0},
    ),
)


class Trial(NamedTuple):
    """How one set of values did."""

    score: float | None  # None if the rules have errors with these values
    noise: float = 0.0  # about the score's standard error


def trials_in(study: Study, parameters: Sequence[Parameter]) -> dict[Values, Trial]:
    """Return a study's trials, having checked that they lie in the ranges."""
    trials = {
        tuple(map(int, each["values"])): Trial(each["score"], each["noise"])
        for each in study.trials
    }
    for values in trials:
        pairs = zip(values, parameters, strict=False)
        if len(values) != len(parameters) or any(value not in each.values for value, each in pairs):
            raise study.damaged(Message("tuning.trial_out_of_range"))
    return trials


def combinations(parameters: Sequence[Parameter]) -> int:
    """Return how many different trials there could be."""
    return math.prod(len(parameter.values) for parameter in parameters)


def _size_of_change(parameters: Sequence[Parameter], values: Values) -> tuple[int, int]:
    """Return how far the values are from the rules in all, and then in how many places."""
    pairs = zip(parameters, values, strict=True)
    distances = [parameter.distance(value) for parameter, value in pairs]
    return sum(distances), sum(map(bool, distances))


def settle(parameters: Sequence[Parameter], trials: Mapping[Values, Trial]) -> Values | None:
    """Return the smallest change among those that score within noise of the best."""
    scores = {values: trial.score for values, trial in trials.items() if trial.score is not None}
    ranked = sorted(scores, key=lambda values: -scores[values])
    if not ranked:
        return None
    enough = scores[ranked[0]] - trials[ranked[0]].noise
    good_enough = (values for values in ranked if scores[values] >= enough)
    return min(good_enough, key=partial(_size_of_change, parameters))


def moves(parameters: Sequence[Parameter], budget: int, values: Values) -> Iterator[Values]:
    """Yield all values if the budget allows that. Or else change one, by steps that halve."""
    if combinations(parameters) <= budget:
        everything = product(*(parameter.values for parameter in parameters))
        yield from sorted(everything, key=partial(_size_of_change, parameters))
        return

    def changed(index: int, value: int) -> Values:
        within = min(max(value, parameters[index].low), parameters[index].high)
        return (*values[:index], within, *values[index + 1 :])

    yield from (changed(index, parameter.start) for index, parameter in enumerate(parameters))
    for halvings in range(1, max(len(each.values) for each in parameters).bit_length() + 1):
        for index, parameter in enumerate(parameters):
            step = max(len(parameter.values) >> halvings, 1)
            yield from (changed(index, values[index] + way * step) for way in (-1, 1))
