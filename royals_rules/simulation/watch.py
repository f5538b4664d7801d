"""One game of a run, played again slowly so that it can be told."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from royals_rules.bots.lineup import Lineup
from royals_rules.bots.seating import Seating
from royals_rules.bytecode.program import Program
from royals_rules.game.driver import Driver
from royals_rules.language.rules import Rules
from royals_rules.language.spelling import fold, suggest
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.job import Job, Sums
from royals_rules.simulation.runner import Runner
from royals_rules.support.problems import refusal
from royals_rules.support.progress import Interrupted, Stage
from royals_rules.support.text import quote


def bot_game(program: Program, lineup: Lineup, seed: int, number: int = 0) -> Driver:
    """The game that `simulate` plays as its `number`, from 0."""
    driver, seating = Driver(program, seed, number), Seating(lineup, program, seed)
    seating.begin(number)
    seating.play_out(driver)
    return driver


@dataclass(frozen=True)
class _First:
    number: int | None

    def __add__(self, later: _First) -> _First:
        return later if self.number is None else self


def _first_effect(handlers: list[int], batch: Batch) -> Sums:
    worked = (batch["entered"][handlers] > batch["idle"][handlers]).any(axis=0)
    return {"first": _First(batch.first + int(worked.argmax()) if worked.any() else None)}


def first_game_with(id: str, rules: Rules, arm: Arm, seed: int, runner: Runner, most: int) -> int:
    """The number of the first game in which a character's action, a trigger or an action does something."""
    id, flag = fold(id), f"--until {id}"
    known = [
        *(each for each, kind in rules.characters.items() if kind.action),
        *rules.triggers,
        *rules.actions,
    ]
    if id not in known:
        message = (
            "has no action to wait for"
            if id in rules.characters
            else "is not a character, a trigger or a named action"
        )
        raise refusal(flag, "unknown-name", f"{quote(id)} {message}", suggest(id, known))
    handlers = [index for index, handler in enumerate(arm.program.handlers) if handler.id == id]
    games = 0
    while games < most:
        games = min(8 * games + 2, most)
        try:
            part = runner.run(
                Job((arm,), seed, games, partial(_first_effect, handlers)), Stage.LOOKING
            )
        except Interrupted:
            raise KeyboardInterrupt from None
        if (number := part.sums["first"].number) is not None:
            return int(number)
    help = "loosen its condition, or try `--bots random` or more `--games`"
    raise refusal(flag, "not-found", f"{quote(id)} did nothing in {most:,} games", help)
