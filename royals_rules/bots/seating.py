"""Lets bots answer in a game that Python drives."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor, wait
from random import Random

from royals_rules.bots.custom import Bot, describe
from royals_rules.bots.lineup import Lineup, Slot, new_memory
from royals_rules.bytecode.program import Program
from royals_rules.engine import loader
from royals_rules.engine.native import jit
from royals_rules.game.driver import Driver
from royals_rules.simulation.compiled.batch import bot_answer
from royals_rules.support.problems import VariantError, refusal

_SLOW_EFFORT = 50_000
POLL_SECONDS = 0.1  # Windows delivers Ctrl-C only between waits


class Seating:
    def __init__(self, lineup: Lineup, program: Program, seed: int) -> None:
        self.lineup, self.seed = lineup, seed
        self.tables = loader.rule_tables(program)
        self.mind = new_memory(lineup, loader.opening(program))
        self.begin(0)

    def begin(self, number: int) -> None:
        self.number = number
        self._bots: dict[int, Bot] = {}

    def play_out(self, driver: Driver) -> None:
        driver.resume()
        driver.settle()
        while driver.decision:
            driver.answer_at(self.choose(driver))
            driver.settle()

    def choose(self, driver: Driver) -> int:
        """The index of the option that the asked seat's bot takes."""
        index = self.lineup.slot_of(driver.state.asker, self.number)
        slot = self.lineup.slots[index]
        if slot.custom:
            return self._ask_custom(slot, driver)
        arguments = driver.state, self.tables, self.mind, index
        if slot.setup.effort < _SLOW_EFFORT:
            return bot_answer(*arguments) - 2
        jit.warm_up()
        self.tables.stop = 0
        # A long search runs aside, so that this thread can take Ctrl-C and stop it.
        with ThreadPoolExecutor(1) as pool:
            search = pool.submit(bot_answer, *arguments)
            try:
                while not search.done():
                    wait([search], POLL_SECONDS)
            except KeyboardInterrupt:
                self.tables.stop = 1
                raise
        return search.result() - 2

    def _ask_custom(self, slot: Slot, driver: Driver) -> int:
        assert slot.custom and driver.decision and driver.decision.seat
        seat, options = driver.decision.seat, driver.decision.options
        try:
            if seat not in self._bots:
                self._bots[seat] = slot.custom()
                self._bots[seat].random = Random(f"{self.seed}/{self.number}/{seat}")
            answer = str(self._bots[seat].choose(driver.view(seat), options))
        except (Exception, SystemExit) as error:
            raise self._failure(slot, f"raised {describe(error)}", "mend the bot") from error
        if answer not in options:
            raise self._failure(
                slot,
                f"answered `{answer[:60]}`",
                f"return one of the options: {', '.join(options)}",
            )
        return options.index(answer)

    def _failure(self, slot: Slot, what: str, help: str) -> VariantError:
        message = f"in game {self.number + 1} with seed {self.seed}, the bot `{slot.name}` {what}"
        return refusal("--bots", "bot-failed", message, help)
