"""Action ids that are the same throughout a variant, and what a finished game pays."""

from __future__ import annotations

from royals_rules.game.driver import Driver
from royals_rules.game.view import Decision
from royals_rules.language.expressions.constants import constant
from royals_rules.language.rules import Rules
from royals_rules.support import limits
from royals_rules.support.problems import misuse


def _most_numbers(rules: Rules) -> int:
    most = 0
    for step in rules.all_steps():
        for players in rules.players if step.verb == "choose_number" else ():
            low, high = (constant(step.args[end], rules.known(players)) for end in ("low", "high"))
            most = max(
                most, limits.NUMBER_OPTIONS if low is None or high is None else high - low + 1
            )
    return most


class Actions:
    """A number can be anything, so its id is its place among those on offer: `number+0` is the lowest."""

    def __init__(self, rules: Rules) -> None:
        labels = [
            label
            for step in rules.all_steps()
            if step.verb == "one_of"
            for label in step.args["options"]
        ]
        seats = [f"p{seat}" for seat in range(1, rules.players[-1] + 1)]
        numbers = [f"number+{offset}" for offset in range(_most_numbers(rules))]
        words = [
            *rules.characters,
            *rules.score_cards,
            "unseen",
            *seats,
            "yes",
            "no",
            *labels,
            *numbers,
        ]
        self.names = tuple(dict.fromkeys(words))
        self._ids = {name: id for id, name in enumerate(self.names)}

    def offered(self, decision: Decision | None) -> dict[int, str]:
        """Each option by its id, in the order of the options."""
        if decision is None:
            return {}
        return {
            self._ids[f"number+{offset}" if decision.question == "number" else option]: option
            for offset, option in enumerate(decision.options)
        }

    def option(self, decision: Decision | None, action: int, call: str) -> str:
        offered = self.offered(decision)
        if action not in offered:
            raise misuse(call, f"action {action} is not on offer", f"use one of {sorted(offered)}")
        return offered[action]


def payoffs(driver: Driver) -> list[float]:
    """By seat: 1 for winning alone and 0 for a fair share, so that a loss in a duel is -1."""
    sides = driver.program.sides
    return [(share * sides - 1) / (sides - 1) if driver.is_over else 0.0 for share in driver.shares]
