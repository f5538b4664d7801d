"""Says who must get a shared screen although they have nothing to decide.

If the screen went only to those with a choice, its way round the table would show who has one.
"""

from __future__ import annotations

from collections.abc import Container

from royals_rules.bytecode.program import DRAFT
from royals_rules.game.causes import doers
from royals_rules.game.driver import Driver
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Rules


def empty_turn(driver: Driver, rules: Rules, people: Container[int], since: int) -> int | None:
    """Return the index of the first event from `since` on at which a person only might react."""
    happened = driver.events
    chances = [at for at in range(since, len(happened)) if happened[at].what == "might_react"]
    if chances and _is_reacting(driver, rules, happened[chances[-1]].seat):
        chances.pop()
    return next((at for at in chances if happened[at].seat in people), None)


def _is_reacting(driver: Driver, rules: Rules, seat: int) -> bool:
    """Return whether the open question is a real choice that one of a seat's cards gives it."""
    decision = driver.decision
    if not decision or decision.seat != seat or len(decision.options) == 1:
        return False
    return any(
        doer.seat == seat and doer.trigger and rules.all_triggers[doer.trigger].card
        for doer in doers(driver.events)[-1:]
    )


def after_last_open_answer(driver: Driver) -> int:
    """Return how many events there had been by the last answer that all knew to be given."""
    numbered = enumerate(driver.events, start=1)
    return max(
        (count for count, event in numbered if event.what == "answered" and not event.unaware),
        default=0,
    )


def _may_be_secret(part: Expr, rules: Rules) -> bool:
    """Even hands that began alike may have lost a card face down."""
    return part.hidden or (part.form == "zone" and rules.zones[part.name].seen_by != "all")


def is_forced_in_secret(driver: Driver, rules: Rules) -> bool:
    """Return whether others would learn a secret from the open question having just one option."""
    decision = driver.decision
    assert decision and decision.seat and decision._site
    step = decision._site.step
    if decision.question == "number":
        parts = (part for end in step.number_range for part in end.walk())
        return decision.sealed and any(_may_be_secret(part, rules) for part in parts)
    if not decision.zone or decision.options == ("unseen",):
        return False
    cards = len(driver.view(decision.seat).zones[decision.zone])
    if decision.question == "pick":
        known = rules.known(driver.program.players)
        is_bound = any(constant(kind.must_play, known) != 0 for kind in rules.characters.values())
        has_spare = cards - len(driver.picks_of(decision.seat)) > 1
        return decision.sealed and has_spare and (is_bound or driver.program.picks > 1)
    return cards > 1 and (decision._site.handler == DRAFT or bool(step.args.get("face_down")))
