"""Runs one lesson, a step at a time."""

from __future__ import annotations

import functools
import hashlib
from pathlib import Path
from typing import Any

import numpy as np

from royals_rules.bots.learning.compiled import network as nets
from royals_rules.bots.learning.compiled.training import (
    KEPT_DECISIONS,
    KEPT_FEATURES,
    Trainer,
    train,
)
from royals_rules.bots.learning.course import USUAL_TRAININGS
from royals_rules.bots.learning.lesson import Lesson
from royals_rules.bots.learning.weights import Weights, new_player, new_sight, new_thought, slots_of
from royals_rules.bots.scale import scale_of
from royals_rules.engine import loader
from royals_rules.engine.native.sources import digest_of
from royals_rules.engine.native.structs import LANES, new_rows

STEPS = 50  # the settings change this many times
_FIRST_WEIGHTS, _FIRST_VALUE_WEIGHTS = 0.13, 0.08  # drawn evenly between minus this and this
# Runs have seeds from 0 up, so no run is dealt the games that its players practised on.
_SEED_BELOW = -1


@functools.cache
def _method() -> bytes:
    """Return a hash of all the code that a training's result depends on."""
    return digest_of(Path(__file__).resolve())


def name_of(lesson: Lesson) -> str:
    """Return a name that two lessons share only if they learn the very same."""
    course = lesson.course
    details = (lesson.self_play_games, int(course.opponents), course.line, lesson.number)
    identity = _method() + lesson.program.fingerprint + repr(details).encode()
    return hashlib.sha256(identity).hexdigest()[:32]


@functools.lru_cache(maxsize=USUAL_TRAININGS)
def _first_weights(number: int) -> Any:
    """Return small random weights. Numpy promises that the raw stream will never change."""
    bits = np.random.PCG64(number).random_raw((nets.MOST_ROWS, LANES))
    evenly = (bits >> np.uint64(40)) / (1 << 23) - 1.0
    rows = new_rows(nets.MOST_ROWS)
    rows[:] = evenly * _FIRST_WEIGHTS
    rows[nets.NO_ROW] = 0.0
    rows[nets.VALUE_ROW] = evenly[nets.VALUE_ROW] * _FIRST_VALUE_WEIGHTS
    return rows


class Training:
    """A lesson under way. `start` is what the lesson that it goes on from has learnt."""

    def __init__(self, lesson: Lesson, start: Weights | None) -> None:
        self.lesson, self.steps_done = lesson, 0
        self.tables = loader.rule_tables(lesson.program)
        self.trainer = trainer = Trainer()
        trainer.opening = loader.opening_for_bots(lesson.program)
        trainer.game = trainer.opening.clone()
        trainer.opponents, trainer.batch = lesson.course.opponents, lesson.batch
        trainer.seed = _SEED_BELOW - (lesson.number << 8 | lesson.course.opponents)
        trainer.fair_share = 1 / lesson.program.sides
        self._seat_players(start)
        trainer.hidden, trainer.slope = new_rows(KEPT_DECISIONS), new_rows(KEPT_DECISIONS)
        trainer.rows, trainer.sizes = np.zeros(KEPT_FEATURES, "i"), np.zeros(KEPT_FEATURES, "d")
        trainer.gradient, trainer.touched = new_rows(nets.MOST_ROWS), np.zeros(nets.MOST_ROWS, "B")
        trainer.usual_square = np.zeros(nets.MOST_ROWS, "d")
        trainer.usual_weight = np.zeros(nets.MOST_ROWS, "d")

    def _seat_players(self, start: Weights | None) -> None:
        """Give the trainer its learner, and the rival that the learner may meet."""
        program = self.lesson.program
        self._rows, keys = new_rows(nets.MOST_ROWS), np.zeros(nets.FIRST_FREE_ROW, "q")
        self._rows[:] = _first_weights(self.lesson.number)
        if start:
            self._rows[: len(start.rows)], keys = start.rows, start.keys
        self._slots = slots_of(keys, nets.MOST_ROWS)
        network = nets.Network()
        network.slots, network.weights = self._slots, self._rows
        network.rows_used, network.grows = len(keys), True
        sight, thought = new_sight(program, scale_of(program)), new_thought()
        self.trainer.learner = new_player(network, sight, thought)
        rival = start.network() if start else network
        self.trainer.rival = new_player(rival, sight, thought, self.lesson.course.line)

    @property
    def is_done(self) -> bool:
        """Whether every step has been taken."""
        return self.steps_done == STEPS

    def step(self) -> None:
        """Play and learn from the next few games."""
        lesson, trainer = self.lesson, self.trainer
        along = (self.steps_done + 0.5) / STEPS
        trainer.temperature, trainer.rate = lesson.temperature.at(along), lesson.rate.at(along)
        trainer.margin_weight = lesson.margin_weight.at(2 * along)
        train(trainer, self.tables, lesson.games * (self.steps_done + 1) // STEPS)
        self.steps_done += 1

    def finish(self) -> Weights:
        """Take all the steps that are left, unless stopped, and return what has been learnt."""
        while not self.is_done and not self.tables.stop:
            self.step()
        return self.weights()

    def stop(self) -> None:
        """End the step under way at once. What was learnt is then of no use."""
        self.tables.stop = 1

    def weights(self) -> Weights:
        """Return what has been learnt."""
        keys = np.zeros(self.trainer.learner.network.rows_used, "q")
        used = self._slots[self._slots != 0]
        keys[used & (1 << nets.ROW_BITS) - 1] = used >> nets.ROW_BITS
        return Weights(keys, self._rows[: len(keys)])
