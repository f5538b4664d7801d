"""Lets bots answer in a game that Python drives."""

from __future__ import annotations

from functools import partial
from random import Random

from royals_rules.bots.compiled.answering import bot_answer
from royals_rules.bots.custom import Bot, describe
from royals_rules.bots.equipping import Equipment, load_bots
from royals_rules.bots.learning.compiled.playing import consider
from royals_rules.bots.lineup import Lineup, Slot
from royals_rules.bots.weight_cache import WeightCache
from royals_rules.bytecode.program import Program
from royals_rules.engine import loader
from royals_rules.game.driver import Driver
from royals_rules.support.cores import run_aside
from royals_rules.support.messages import joined
from royals_rules.support.problems import refuse
from royals_rules.support.progress import STOPS, Task

_SLOW_EFFORT = 50_000  # from here on, one answer takes long enough to want stopping
_SHOWN_ANSWER = 60  # characters


class Seating:
    """A line-up at a table. The first bot sits at the index `first_seat`.

    Trained bots that have no weights yet are trained first.
    """

    def __init__(
        self,
        lineup: Lineup,
        program: Program,
        seed: int,
        *,
        first_seat: int = 0,
        task: Task | None = None,
    ) -> None:
        self.seed, self.task, self._program = seed, task or Task(), program
        self.lineup = WeightCache(self.task).trained(lineup, program)
        if task:
            load_bots(lineup, task)
        self._equip()
        self.begin(-first_seat % len(lineup.slots))

    def _equip(self) -> None:
        self.tables = loader.rule_tables(self._program)
        self.equipment = Equipment(self.lineup, self._program, self.tables)

    def begin(self, number: int) -> None:
        """Seat the bots as they sit in game `number` of a run."""
        self.number = number
        self._python_bots: dict[int, Bot] = {}

    def play_out(self, driver: Driver) -> None:
        """Play a new game to its end, with bots in every seat."""
        driver.resume()
        driver.settle()
        while driver.decision:
            driver.answer_at(self.choose(driver))
            driver.settle()

    def choose(self, driver: Driver) -> int:
        """Return the index of the option that the asked seat's bot takes."""
        self.task.check()
        index = self.lineup.slot_of(driver.state.asker, self.number)
        slot = self.lineup.slots[index]
        if slot.custom:
            return self._ask_python_bot(slot, driver)
        memory = self.equipment.memory
        memory.training = self.lineup.training_of(self.number)
        think = partial(bot_answer, driver.state, self.tables, memory, index)
        if slot.setup.effort < _SLOW_EFFORT:
            return think()
        try:
            return run_aside(think, self.task.check)
        except STOPS:
            # The search ends by itself now, and keeps its memory until it has.
            self.tables.stop = 1
            self._equip()
            raise

    def chances(self, driver: Driver) -> list[float]:
        """Return how likely the asked seat's bot, which is a trained one, is to take each option."""
        slot = self.lineup.slot_of(driver.state.asker, self.number)
        player = self.equipment.trained[self.lineup.training_of(self.number), slot]
        options = consider(driver.state, self.tables, player)
        return [player.activations.chances[option] for option in range(options)]

    def _ask_python_bot(self, slot: Slot, driver: Driver) -> int:
        assert slot.custom and driver.decision and driver.decision.seat
        seat, options = driver.decision.seat, driver.decision.options
        culprit = {"game": self.number + 1, "seed": self.seed, "name": slot.name}
        try:
            if seat not in self._python_bots:
                self._python_bots[seat] = slot.custom()
                self._python_bots[seat].random = Random(f"{self.seed}/{self.number}/{seat}")
            answer = str(self._python_bots[seat].choose(driver.view(seat), options))
        except (Exception, SystemExit) as error:
            raise refuse(
                "--bots", "bot-failed", "bot.raised", error=describe(error), **culprit
            ) from error
        if answer not in options:
            shown = {"answer": answer[:_SHOWN_ANSWER], "options": joined(options)}
            raise refuse("--bots", "bot-failed", "bot.illegal", **shown, **culprit)
        return driver.option_names.index(answer)
