"""Players with less training, for the trials of a search and for early figures."""

from __future__ import annotations

import math
from dataclasses import replace

from royals_rules.bots.learning.lesson import usual_games
from royals_rules.bots.lineup import Slot
from royals_rules.bots.scale import measure_aside
from royals_rules.simulation.arena import Arm
from royals_rules.support.progress import Task

_SHARE = 1 / 8  # of the usual games of training
# A search ignores `--trainings`, so that a study can be checked again with more of them.
_TRAININGS = 2


def quickly_trained(arm: Arm, task: Task, trainings: int = _TRAININGS) -> Arm:
    """Return the arm with its trained players, if any, given a short training."""
    if not arm.lineup.trainings:
        return arm
    measure_aside(arm.program, task)  # `usual_games` would measure too, but cannot be stopped
    most = math.ceil(_SHARE * usual_games(arm.program))

    def shortened(slot: Slot) -> Slot:
        if not (course := slot.setup.course):
            return slot
        shorter = replace(course, games=min(course.games or most, most))
        return replace(slot, setup=replace(slot.setup, course=shorter))

    slots = tuple(map(shortened, arm.lineup.slots))
    return replace(arm, lineup=replace(arm.lineup, slots=slots, trainings=trainings))
