"""Warnings about what is declared and never used."""

from collections.abc import Iterator

from royals_rules.language.checks.reach import reachable_steps, walk_at_once
from royals_rules.language.checks.registry import advice_check
from royals_rules.language.names import names_in_braces
from royals_rules.language.rules import Rules
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem


def _unused(place: Place, what: str, **parameters: str) -> Problem:
    return make_problem(place, "unused", f"checks.unused.{what}", severity="warning", **parameters)


@advice_check
def everything_is_used(rules: Rules) -> Iterator[Problem]:
    """Warn of each param, counter and zone that no rule mentions."""
    mentioned = {(part.form.rpartition("_")[2], part.name) for part in rules.expression_parts()}
    mentioned |= {("counter", step.args.get("counter", "")) for step in rules.all_steps()}
    mentioned |= {("zone", kind.start) for kind in rules.score_cards.values()}
    mentioned |= {("zone", trigger.zone) for trigger in rules.all_triggers.values()}
    mentioned |= {("param", id) for text in rules.texts() for id in names_in_braces(text)}
    for id in rules.params:
        if ("param", id) not in mentioned:
            yield _unused(rules.places[f"params.{id}"], "param", id=id)
    for id, counter in rules.counters.items():
        if ("counter", id) not in mentioned:
            yield _unused(counter.place, "counter", id=id)
    for id, zone in rules.own_zones.items():
        if ("zone", id) not in mentioned:
            yield _unused(zone.place, "zone", id=id)


@advice_check
def actions_are_run(rules: Rules) -> Iterator[Problem]:
    """Warn of named actions, and of characters' actions, that no game can come to."""
    steps = reachable_steps(rules)
    called = {step.called_action for step in steps}
    for id, action in rules.actions.items():
        if id not in called:
            yield _unused(action.place, "action", id=id)
    have_actions = any(character.action for character in rules.characters.values())
    can_act = (
        step
        for step in steps
        if step.borrows_action or step.definition.plays or not rules.nobody_picks
    )
    if have_actions and not any(step.performs_character for step in can_act):
        place = rules.places.get("turn") or rules.places["picks"]
        yield _unused(place, "characters_to_play" if rules.nobody_picks else "characters")


@advice_check
def hand_keys_apply(rules: Rules) -> Iterator[Problem]:
    """Warn of keys of `hands` that only a shuffled deal would use."""
    for key in ("size", "sets"):
        if rules.deal == "identical" and (place := rules.places.get(f"hands.{key}")):
            yield _unused(place, "hand_key", name=key)


@advice_check
def own_action_is_not_repeated(rules: Rules) -> Iterator[Problem]:
    """Warn of a character's action that tries to perform itself."""
    for step in walk_at_once(step for kind in rules.characters.values() for step in kind.action):
        if step.performs_character and not step.borrows_action and not step.definition.plays:
            yield _unused(step.place, "own_action")
