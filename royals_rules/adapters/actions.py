"""Action ids that are the same throughout a variant, and what a finished game pays."""

from __future__ import annotations

from royals_rules.game.driver import Driver
from royals_rules.game.view import Decision
from royals_rules.language.expressions.constants import constant
from royals_rules.language.rules import Rules
from royals_rules.support import limits
from royals_rules.support.problems import bad_argument


def _most_numbers(rules: Rules) -> int:
    """Return the most numbers that any one step can offer."""
    most = 0
    for ends in filter(None, (step.number_range for step in rules.all_steps())):
        for players in rules.players:
            low, high = (constant(end, rules.known(players)) for end in ends)
            offered = limits.NUMBER_OPTIONS if low is None or high is None else high - low + 1
            most = max(most, min(offered, limits.NUMBER_OPTIONS))
    return most


class Actions:
    """Every answer that a variant's questions can have, each with a number as its id.

    A number can be anything, so its id is its place among those on offer: `number+0` is the
    lowest.
    """

    def __init__(self, rules: Rules) -> None:
        labels = [label for step in rules.all_steps() for label in step.labels]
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
        """Return each option by its id, in the order of the options."""
        if decision is None:
            return {}
        return {
            self._ids[f"number+{offset}" if decision.question == "number" else option]: option
            for offset, option in enumerate(decision.options)
        }

    def option(self, decision: Decision | None, action: int, call: str) -> str:
        """Return the option that an id stands for. `call` is named in the error if there is none."""
        offered = self.offered(decision)
        if action not in offered:
            raise bad_argument(
                call, "verbs.not_on_offer", action=str(action), offered=sorted(offered)
            )
        return offered[action]


def payoffs(driver: Driver) -> list[float]:
    """Return each seat's pay: 1 for winning alone and 0 for a fair share, so -1 for a lost duel."""
    sides = driver.program.sides
    return [(share * sides - 1) / (sides - 1) if driver.is_over else 0.0 for share in driver.shares]
