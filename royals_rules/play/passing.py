"""Says who must get a shared screen although they have nothing to decide.

If the screen went only to those with a choice, its way round the table would show who has one.
"""

from __future__ import annotations

from collections.abc import Container, Iterable

from royals_rules.game.causes import Doers
from royals_rules.game.driver import Driver
from royals_rules.game.secrets import eyes_of, spectator
from royals_rules.game.view import zone_key
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Rules, Step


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
    doer = Doers(rules, driver.events).current
    return bool(doer.seat == seat and doer.trigger and rules.all_triggers[doer.trigger].card)


def after_last_open_answer(driver: Driver) -> int:
    """Return how many events there had been by the last answer that all knew to be given."""
    numbered = enumerate(driver.events, start=1)
    return max(
        (count for count, event in numbered if event.what == "answered" and not event.unaware),
        default=0,
    )


def _reads_secrets(rules: Rules, exprs: Iterable[object]) -> bool:
    """Return whether some expressions may read a card that not everyone knows."""
    # Even hands that began alike may have lost a card face down.
    return any(
        part.hidden or (part.form == "zone" and rules.zones[part.name].seen_by != "all")
        for expr in exprs
        if isinstance(expr, Expr)
        for part in expr.walk()
    )


def _shaping(step: Step) -> list[object]:
    """Return the parts of a step that can narrow the options of its questions."""
    narrowing = step.args.values() if step.definition.chooses else step.number_range or ()
    return [*narrowing, *step.conditions, *(pick.where for pick in step.picks())]


def is_forced_in_secret(driver: Driver, rules: Rules) -> bool:
    """Return whether others would learn a secret from the open question having just one option.

    It goes only by what everyone knows, so it is the same whatever the secret is.
    """
    decision, state = driver.decision, driver.state
    assert decision and decision.seat and decision._site
    step = decision._site.step
    limits = [
        each for kind in rules.characters.values() for each in (kind.playable, kind.must_play)
    ]
    if decision.question == "pick":
        earlier_picks = len(driver.picks_of(decision.seat))
        is_narrowed = _reads_secrets(rules, limits) or (decision.sealed and earlier_picks > 0)
    else:
        earlier_picks, is_narrowed = (
            0,
            bool(step)
            and _reads_secrets(rules, [*_shaping(step), *limits * step.definition.plays]),
        )
    if not decision.zone:
        return is_narrowed
    zone = [*map(zone_key, driver.program.zones)].index(decision.zone)
    seen = [state.seen[card] for card in driver.cards(zone)]
    known = [each for each in seen if each & eyes_of(decision.seat)]
    has_secrets = any(each != spectator(driver.program.players) for each in known)
    return len(seen) - earlier_picks > 1 and (has_secrets or (is_narrowed and bool(known)))
