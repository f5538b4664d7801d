"""One game of a run, played again slowly so that it can be told."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from royals_rules.bots.lineup import Lineup
from royals_rules.bots.seating import Seating
from royals_rules.bytecode.program import Program
from royals_rules.game.causes import ids_of
from royals_rules.game.driver import Driver
from royals_rules.language.rules import Rules
from royals_rules.language.spelling import fold, suggest
from royals_rules.simulation.arena import Arm, Batch
from royals_rules.simulation.job import Job, Sums
from royals_rules.simulation.runner import Runner
from royals_rules.support.problems import refuse
from royals_rules.support.progress import Stage, Task

_FIRST_SEARCH = 2  # games; most rules do something at once
_SEARCH_GROWTH = 8


def bot_game(
    program: Program, lineup: Lineup, seed: int, number: int = 0, task: Task | None = None
) -> Driver:
    """Play the game that `simulate` plays as its `number`, from 0. `task` can stop it."""
    seating = Seating(lineup, program, seed, task=task)
    driver = Driver(program, seed, number)
    seating.begin(number)
    seating.play_out(driver)
    return driver


@dataclass(frozen=True)
class _FirstGame:
    """The number of the first game that was wanted, if any. Adding two keeps the earlier."""

    number: int | None

    def __add__(self, later: _FirstGame) -> _FirstGame:
        return later if self.number is None else self


def _first_effect(handlers: list[int], batch: Batch) -> Sums:
    """Return the first game of a batch in which one of the handlers did something."""
    had_effect = (batch["entered"][handlers] > batch["idle"][handlers]).any(axis=0)
    number = batch.first + int(had_effect.argmax()) if had_effect.any() else None
    return {"first": _FirstGame(number)}


def check_rule(id: str, rules: Rules) -> None:
    """Refuse an id that is not that of a card with an action or triggers, a trigger or an action."""
    id, flag = fold(id), f"--until {id}"
    acting = [character.id for character in rules.characters.values() if character.action]
    carriers = [kind.id for kind in rules.kinds.values() if kind.triggers]
    known = [*acting, *carriers, *rules.all_triggers, *rules.actions]
    if id not in known:
        key = (
            "commands.watch.no_action" if id in rules.characters else "commands.watch.unknown_rule"
        )
        raise refuse(flag, "unknown-name", key, help=suggest(id, known), id=id)


def first_game_with(id: str, arm: Arm, seed: int, runner: Runner, most: int) -> int:
    """Return the number of the first game, among `most`, in which the rule `id` does something."""
    id, flag = fold(id), f"--until {id}"
    handlers = [
        index for index, handler in enumerate(arm.program.handlers) if id in ids_of(handler)
    ]
    games = 0
    while games < most:
        games = min(_SEARCH_GROWTH * games + _FIRST_SEARCH, most)
        job = Job((arm,), seed, games, partial(_first_effect, handlers))
        with runner.task.portion(games / most):
            first = runner.run(job, Stage.LOOKING).sums["first"]
        if first.number is not None:
            return int(first.number)
    raise refuse(flag, "not-found", "commands.watch.never_happened", id=id, games=int(most))
