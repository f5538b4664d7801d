"""Bids that are well formed, but probably not what was meant."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.rules import Rules
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.support.problems import Problem, make_problem


@advice_check
def bids_are_held_once(rules: Rules) -> Iterator[Problem]:
    """Warn of a trigger that only has everyone bid, and does so again for each player."""
    for trigger in rules.triggers.values():
        if (
            not trigger.once
            and trigger.when not in (*CARD_EVENTS, TARGETED)
            and all(rules.fixed(trigger.where, players) for players in rules.players)
            and trigger.steps
            and all(step.definition.polls for step in trigger.steps)
        ):
            yield make_problem(
                trigger.place, "repeated-bid", "checks.repeated_bid", severity="warning"
            )


@advice_check
def bidders_have_own_limits(rules: Rules) -> Iterator[Problem]:
    """Note a bid whose limit is a counter of `me`, where the bidder's is the likely meaning."""
    for step in rules.all_steps():
        if step.definition.polls and step.number_range:
            _, high = step.number_range
            if high.form in ("counter", "points") and high.args[0].form == "me":
                yield make_problem(
                    high.place,
                    "shared-limit",
                    "checks.shared_limit",
                    severity="note",
                    name=high.name,
                )
