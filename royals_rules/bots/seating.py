"""Lets bots answer in a game that Python drives."""

from __future__ import annotations

from functools import partial
from random import Random

from royals_rules.bots.compiled.answering import bot_answer, shifted_answer
from royals_rules.bots.custom import Bot, describe
from royals_rules.bots.lineup import Lineup, Slot, new_memory
from royals_rules.bytecode.program import Program
from royals_rules.engine import loader
from royals_rules.engine.native import jit
from royals_rules.game.driver import Driver
from royals_rules.support.cores import load_aside, run_aside
from royals_rules.support.messages import joined
from royals_rules.support.problems import refuse
from royals_rules.support.progress import STOPS, Task

_SLOW_EFFORT = 50_000  # from here on, one answer takes long enough to want stopping
_SHOWN_ANSWER = 60  # characters


class Seating:
    """A line-up at a table. The first bot sits at the index `first_seat`."""

    def __init__(
        self,
        lineup: Lineup,
        program: Program,
        seed: int,
        *,
        first_seat: int = 0,
        task: Task | None = None,
    ) -> None:
        self.lineup, self.seed, self.task = lineup, seed, task or Task()
        self._program, self._opening = program, loader.opening(program)
        self._renew_memory()
        if task:
            load_aside(partial(jit.load, shifted_answer), task)
        self.begin(-first_seat % len(lineup.slots))

    def _renew_memory(self) -> None:
        self.tables = loader.rule_tables(self._program)
        self.memory = new_memory(self.lineup, self._opening)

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
        think = partial(bot_answer, driver.state, self.tables, self.memory, index)
        if slot.setup.effort < _SLOW_EFFORT:
            return think()
        try:
            return run_aside(think, self.task.check)
        except STOPS:
            # The search ends by itself now, and keeps its memory until it has.
            self.tables.stop = 1
            self._renew_memory()
            raise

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
        return options.index(answer)
