"""Plays one batch of games of one program, and returns their facts as arrays."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from royals_rules.bots.equipping import Equipment
from royals_rules.bots.lineup import Lineup
from royals_rules.bots.seating import Seating
from royals_rules.bytecode.program import Program
from royals_rules.bytecode.signals import Status
from royals_rules.engine import loader
from royals_rules.engine.state import BETWEEN_ROUNDS, LOG_SIZE, RuleTables
from royals_rules.game.driver import Driver
from royals_rules.simulation.compiled.batch import Match, play_batch
from royals_rules.simulation.compiled.facts import CHOICE_TO_PLAY, FACTS, NO_CHOICE, Facts
from royals_rules.simulation.statistics import Numbers, Trainings


@dataclass(frozen=True)
class Arm:
    """One program with its players. A comparison has several, which play the same deals."""

    program: Program
    lineup: Lineup
    watched: bool = False  # gather the facts that need the log
    other_luck: bool = False  # the same deals, but other luck for chance and the bots

    @property
    def shapes(self) -> dict[str, tuple[int, ...]]:
        """The shape of each fact that this arm gathers, but for the axis of games."""
        program = self.program
        lengths = {
            "seat": program.players,
            "round": program.rounds,
            "stage": program.stages,
            "kind": len(program.kinds),
            "character": len(program.characters),
            "score_card": program.first_character,
            "answer": sum(len(choice.labels) for choice in program.choices),
            "handler": len(program.handlers),
            "measure": len(program.measures),
        }
        return {
            name: tuple(lengths[axis] for axis in fact.axes)
            for name, fact in FACTS.items()
            if self.watched or not fact.needs_log
        }


@dataclass
class Batch:
    """The facts of consecutive games, by the names in `Facts`; the last axis is the game."""

    arm: Arm
    first: int
    games: int
    facts: dict[str, Numbers]

    def __getitem__(self, name: str) -> Numbers:
        return self.facts[name][..., : self.games]

    @property
    def slots(self) -> Any:
        """Which slot of the line-up sat in each seat."""
        seats: Any = np.arange(self.arm.program.players)[:, None]
        numbers: Any = np.arange(self.first, self.first + self.games)
        return self.arm.lineup.slot_of(seats, numbers)

    @cached_property
    def trainings(self) -> Trainings | None:
        """Which set of trained players played each game. None if there is one set, or none."""
        lineup = self.arm.lineup
        if lineup.trainings < 2:
            return None
        numbers: Any = np.arange(self.first, self.first + self.games)
        played: Any = lineup.training_of(numbers) == np.arange(lineup.trainings)[:, None]
        return Trainings(lineup.first_training, np.asarray(played, "d"))


class Arena:
    """One thread's memory for one arm."""

    def __init__(self, arm: Arm, tables: RuleTables, seed: int) -> None:
        self.arm, self.tables = arm, tables
        opening, lineup = loader.opening_for_bots(arm.program), arm.lineup
        opening.recalls = lineup.trainings > 0
        self.equipment = Equipment(lineup, arm.program, tables)
        opening.pause = BETWEEN_ROUNDS if arm.watched else 0
        game = opening.clone()
        game.listening, game.log = arm.watched, np.zeros(LOG_SIZE, "i")
        self.match = match = Match()
        match.opening, match.game, match.bots = opening, game, self.equipment.memory
        match.slots, match.rotates = len(lineup.slots), lineup.rotates
        match.seed, match.other_luck = seed, arm.other_luck
        self.seating = Seating(lineup, arm.program, seed) if lineup.has_custom else None
        self.driver = Driver(arm.program)
        self.first_answer = np.full(len(arm.program.code), NO_CHOICE, "i")
        self.first_answer[arm.program.play_choices] = CHOICE_TO_PLAY
        for choice in arm.program.choices:
            self.first_answer[list(choice.addresses)] = choice.first_answer

    def play(self, first: int, games: int) -> Batch:
        """Play consecutive games. The batch is shorter than asked for if the run was stopped."""
        arrays = {name: np.zeros((*shape, games)) for name, shape in self.arm.shapes.items()}
        facts = Facts()
        facts.games, facts.first_answer = games, self.first_answer
        for name, values in arrays.items():
            setattr(facts, name, values)
        while play_batch(self.match, self.tables, facts, first) == Status.ASKING:
            if self.tables.stop:  # a Python bot may take long over the rest of its game
                break
            self.match.game.answer = self._ask_python(first + facts.finished)
        return Batch(self.arm, first, facts.finished, arrays)

    def _ask_python(self, number: int) -> int:
        """Return the answer of the Python bot that the game has stopped for."""
        assert self.seating
        if self.seating.number != number:
            self.seating.begin(number)
        self.driver.adopt(self.match.game)
        return self.seating.choose(self.driver)
