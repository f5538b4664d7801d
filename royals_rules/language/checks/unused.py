"""Warnings about what is declared and never used."""

from collections.abc import Iterator

from royals_rules.language.checks.reach import reachable_steps
from royals_rules.language.checks.registry import advice_check
from royals_rules.language.rules import Rules, walk
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem
from royals_rules.support.text import quote


def _warn(what: str, id: str, place: Place, use: str) -> Problem:
    return Problem(
        "unused", f"the {what} {quote(id)} is never used", f"{use}, or remove it", place, "warning"
    )


@advice_check
def everything_is_used(rules: Rules) -> Iterator[Problem]:
    steps = reachable_steps(rules)
    read = {
        (part.form.removeprefix("table_"), part.name)
        for reading in rules.readings
        for part in reading.expr.walk()
    }
    read |= {("counter", step.args.get("counter", "")) for step in rules.all_steps()}
    read |= {("zone", kind.start) for kind in rules.score_cards.values()}
    for id in rules.params:
        if ("param", id) not in read:
            yield _warn("param", id, rules.places[f"params.{id}"], "put it in an expression")
    for id, counter in rules.counters.items():
        if ("counter", id) not in read:
            yield _warn(
                "counter", id, counter.place, f"change it with `gain: {{amount: 1, counter: {id}}}`"
            )
    for id, zone in rules.own_zones.items():
        if ("zone", id) not in read:
            yield _warn("zone", id, zone.place, "`move` cards to it")
    called = {step.args["action"] for step in steps if step.verb == "do"}
    for id, action in rules.actions.items():
        if id not in called:
            yield _warn("action", id, action.place, f"run it with `do: {id}`")
    if any(kind.action for kind in rules.characters.values()) and not any(
        step.verb == "act" for step in steps
    ):
        help = "add `act` to `turn`, as in `turn: [take, act]`"
        yield Problem(
            "unused",
            "the characters' actions are never performed",
            help,
            rules.places["turn"],
            "warning",
        )


@advice_check
def hand_keys_apply(rules: Rules) -> Iterator[Problem]:
    for key in ("size", "sets"):
        if rules.deal == "identical" and (place := rules.places.get(f"hands.{key}")):
            message = f"`{key}` has no effect while everyone gets an identical hand"
            yield Problem("unused", message, "add `deal: shuffled`, or remove it", place, "warning")


@advice_check
def own_action_is_not_repeated(rules: Rules) -> Iterator[Problem]:
    for step in walk(step for kind in rules.characters.values() for step in kind.action):
        if step.verb == "act" and step.args["kind"] is None:
            message = "inside a character's own action, a bare `act` does nothing"
            yield Problem(
                "unused",
                message,
                "say whose action, as in `act: left.character`",
                step.place,
                "warning",
            )
