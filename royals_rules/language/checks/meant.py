"""Warnings about rules that play otherwise than they read, with how to write what was meant."""

from collections.abc import Iterator
from typing import Any

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.expressions.tree import AGGREGATES, Expr, Type
from royals_rules.language.rules import Rules, Steps, Trigger, walk
from royals_rules.language.schema.keys import CARD_EVENTS, PILE_EVENTS, TARGETED
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem

# A condition with one of these compares players, or singles one out, so it may well spare someone.
_SPARING = ("everyone", "opponents", "seat", "position", "lead", "left", "right")


def _warning(place: Place, code: str, key: str, **parameters: Any) -> Problem:
    return make_problem(place, code, f"checks.meant.{key}", severity="warning", **parameters)


def _may_spare(condition: object) -> bool:
    parts = condition.walk() if isinstance(condition, Expr) else ()
    return any(
        part.form in _SPARING or (part.form in ("==", "!=") and part.args[0].type is Type.PLAYER)
        for part in parts
    )


def _mass_eliminations(steps: Steps, each: str) -> Iterator[tuple[Place, str]]:
    """Yield each step that could put everyone out. `each` names every player in turn, if given."""
    for step in steps:
        if step.definition.eliminates and each and step.args["who"].name == each:
            yield step.place, each
        is_spared = step.definition.always_asks or any(map(_may_spare, step.args.values()))
        inner = "" if is_spared else each
        if step.definition.for_each_player and step.args["among"] == "everyone":
            inner = "" if is_spared else step.args["name"]
        for inner_steps in step.inner_lists():
            yield from _mass_eliminations(inner_steps, inner)


def _runs_for_all(rules: Rules, trigger: Trigger) -> bool:
    """Return whether one event can run a trigger for every player."""
    if trigger.once or trigger.when in (*CARD_EVENTS, TARGETED) or _may_spare(trigger.where):
        return False
    if trigger.card in rules.score_cards and _most_copies(rules, trigger) < rules.players[0]:
        return False
    return not trigger.card or rules.zones[trigger.zone].per_player


def _most_copies(rules: Rules, trigger: Trigger) -> int:
    copies = rules.kinds[trigger.card].copies
    return max(rules.fixed(copies, players) for players in rules.players)


@advice_check
def someone_is_spared(rules: Rules) -> Iterator[Problem]:
    """Warn if one rule can put everyone out, as the last seat then wins whatever the scores."""
    for_all = [each.steps for each in rules.all_triggers.values() if _runs_for_all(rules, each)]
    comparison = "<" if rules.winner == "highest" else ">"
    for steps in rules.step_lists():
        each = "me" if any(steps is other for other in for_all) else ""
        for place, name in _mass_eliminations(steps, each):
            best = f"{rules.winner}(everyone, player.score)"
            yield _warning(place, "all-out", "all_out", test=f"{name}.score {comparison} {best}")


def _outside_aggregates(expr: Expr) -> Iterator[Expr]:
    """Yield the parts in which `card` is still what it is outside."""
    yield expr
    for part in () if expr.form in AGGREGATES else expr.args:
        yield from _outside_aggregates(part)


def _tests_of_card(trigger: Trigger, *names: str) -> Iterator[Expr]:
    """Yield each test that the card which moved is one of these."""
    exprs = [arg for step in walk(trigger.steps) for arg in step.args.values()]
    for expr in (trigger.where, *(each for each in exprs if isinstance(each, Expr))):
        for part in _outside_aggregates(expr):
            if part.form == "==" and any(
                {side.name for side in part.args} == {"card", name} for name in names
            ):
                yield part


@advice_check
def this_card_moves(rules: Rules) -> Iterator[Problem]:
    """Warn of a card's trigger that is meant for the move of that very copy."""
    for trigger in rules.all_triggers.values():
        if trigger.when not in PILE_EVENTS or trigger.zone != "pile":
            continue
        is_alone, is_loss = _most_copies(rules, trigger) == 1, trigger.when == "card_lost"
        if is_alone and not is_loss:
            continue
        for test in _tests_of_card(trigger, "this", *[trigger.card] * is_alone):
            key = "this_lost" if is_loss else "this_gained"
            yield _warning(test.place, "same-kind", key, card=trigger.card)


@advice_check
def names_are_not_hidden(rules: Rules) -> Iterator[Problem]:
    """Warn of `card == card` and `player == player`, whose inner name hides the outer one."""
    for part in rules.expression_parts():
        if part.form in ("==", "!=", "<", "<=", ">", ">=") and part.args[0] == part.args[1]:
            names = {each.name for each in part.args[0].walk() if each.form == "bound"}
            for name in sorted(names & {"card", "player"}):
                yield _warning(part.place, "same-name-twice", f"{name}_twice")
