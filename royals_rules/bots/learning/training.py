"""Carries out one training, a step at a time."""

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
from royals_rules.bots.learning.training_run import TrainingRun
from royals_rules.bots.learning.weights import (
    Weights,
    keys_in,
    new_activations,
    new_features,
    new_network,
    new_player,
    slots_of,
)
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


def name_of(run: TrainingRun) -> str:
    """Return a name that two trainings share only if they learn the very same."""
    config = run.config
    details = [run.self_play_games, int(config.opponents), config.line, run.number, run.settings]
    identity = _method() + run.program.fingerprint + repr(details).encode()
    return hashlib.sha256(identity).hexdigest()[:32]


def _first_weights(number: int) -> Any:
    """Return small random weights. Numpy promises that the raw stream will never change."""
    bits = np.random.PCG64(number).random_raw((nets.MOST_ROWS, LANES))
    evenly = (bits >> np.uint64(40)).astype(np.float32) / (1 << 23) - 1
    rows = new_rows(nets.MOST_ROWS)
    rows[:] = evenly * _FIRST_WEIGHTS
    rows[nets.NO_ROW] = 0.0
    rows[nets.VALUE_ROW] = evenly[nets.VALUE_ROW] * _FIRST_VALUE_WEIGHTS
    return rows


class Training:
    """A training under way. `start` is what the one that it goes on from has learnt."""

    def __init__(self, run: TrainingRun, start: Weights | None) -> None:
        self.run, self.settings, self.steps_done = run, run.settings, 0
        self.tables = loader.rule_tables(run.program)
        self.trainer = trainer = Trainer()
        trainer.opening = loader.opening_for_bots(run.program)
        trainer.game = trainer.opening.clone()
        trainer.opponents, trainer.batch = run.config.opponents, run.batch
        trainer.seed = _SEED_BELOW - (run.number << 8 | run.config.opponents)
        trainer.fair_share = 1 / run.program.sides
        self._seat_players(start)
        trainer.hidden, trainer.slope = new_rows(KEPT_DECISIONS), new_rows(KEPT_DECISIONS)
        trainer.gradient = new_rows(nets.MOST_ROWS)
        trainer.second_moment = np.zeros(nets.MOST_ROWS, "d")
        trainer.moment_weight = np.zeros(nets.MOST_ROWS, "d")
        # By row: the sum of the weights after each step that is averaged, and how many that is.
        self._sums, self._counts = np.zeros(self._rows.shape), np.zeros((len(self._rows), 1))

    def _seat_players(self, start: Weights | None) -> None:
        """Give the trainer its learner, and the rival that the learner may meet."""
        program = self.run.program
        self._rows, keys = _first_weights(self.run.number), np.zeros(nets.FIRST_FREE_ROW, "q")
        if start:
            self._rows[: len(start.rows)], keys = start.rows, start.keys
        self._slots = slots_of(keys, nets.MOST_ROWS)
        network = new_network(self._slots, self._rows, len(keys))
        network.grows = True
        features = new_features(program, scale_of(program), KEPT_FEATURES)
        activations = new_activations()
        self.trainer.learner = new_player(network, features, activations)
        rival = start.network() if start else network
        self.trainer.rival = new_player(rival, features, activations, self.run.config.line)

    @property
    def is_done(self) -> bool:
        """Whether every step has been taken."""
        return self.steps_done == STEPS

    def step(self) -> None:
        """Play and learn from the next few games."""
        settings, trainer = self.settings, self.trainer
        along = (self.steps_done + 0.5) / STEPS
        trainer.temperature, trainer.rate = settings.temperature.at(along), settings.rate.at(along)
        trainer.margin_weight = settings.margin_weight.at(along)
        train(trainer, self.tables, self.run.games * (self.steps_done + 1) // STEPS)
        self.steps_done += 1
        if self.steps_done >= settings.averaged_from * STEPS:
            used = trainer.learner.network.rows_used
            self._sums[:used] += self._rows[:used]
            self._counts[:used] += 1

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
        used = self.trainer.learner.network.rows_used
        mean = self._sums[:used] / np.maximum(self._counts[:used], 1)
        return Weights(keys_in(self._slots, used), mean)
