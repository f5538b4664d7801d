"""Warnings about moves that are meant to be secret, and are not."""

from collections.abc import Iterator

from royals_rules.language.checks.registry import advice_check
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick, Rules, Step, Steps
from royals_rules.support.problems import Problem, make_problem

Pointed = dict[str, Pick]  # by name: the picks of the cards that were only pointed at


def _with_pointed(steps: Steps, pointed: Pointed) -> Iterator[tuple[Step, Pointed]]:
    """Yield each step, however deep, with the cards that earlier steps have pointed at."""
    for step in steps:
        yield step, pointed
        for inner in step.inner_lists():
            yield from _with_pointed(inner, pointed)
        if step.binds:
            pointed = {name: pick for name, pick in pointed.items() if name not in step.binds}
        if step.definition.chooses is Type.CARD:
            pointed = pointed | {pick.name: pick for pick in step.picks() if pick.zone}


def _moves(step: Step) -> Iterator[tuple[Pick, Expr]]:
    """Yield each pick that a step moves, with the zone (or the card's zone) that it goes to."""
    picks = step.picks()
    if step.definition.exchanges:
        yield from zip(picks, (pick.origin for pick in reversed(picks)), strict=True)
    elif "to" in step.args:
        yield picks[0], step.args["to"]


class _Sight:
    """Who sees what, under one variant's rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.hands_are_known = rules.deal == "identical" or any(
            self.is_open(pick.origin) and target.name == "hand"
            for step in rules.all_steps()
            for pick, target in _moves(step)
        )

    def is_open(self, end: Expr) -> bool:
        """Return whether one end of a move is a zone that everyone sees."""
        return end.type is Type.ZONE and self.rules.zones[end.name].seen_by == "all"

    def is_known(self, zone: Expr) -> bool:
        """Return whether the others may know the cards of a zone."""
        return self.is_open(zone) or (zone.name == "hand" and self.hands_are_known)

    def is_meant_as_secret(self, pick: Pick, target: Expr) -> bool:
        """Return whether a player chooses a known card of their hand for a hidden zone of theirs."""
        source = pick.origin
        if pick.how != "choose" or source.name != "hand" or not source.owner:
            return False
        if pick.by:
            by_owner = pick.by.form == "owner" or pick.by == source.owner
        else:
            by_owner = source.owner.form == "me"
        is_own = target.type is Type.ZONE and target.owner == source.owner and not source.is_chosen
        return (
            by_owner
            and is_own
            and target.name != "hand"
            and self.hands_are_known
            and not self.is_open(target)
        )


def _fault(sight: _Sight, step: Step, pointed: Pointed) -> Problem | None:
    """Return why a step keeps no secret, if it is meant to keep one."""
    for pick, target in _moves(step):
        earlier = pointed.get(pick.card.name) if pick.card else None
        face_down = step.args.get("face_down")
        if face_down and (
            open := [end.name for end in (pick.origin, target) if sight.is_open(end)]
        ):
            return make_problem(
                step.place,
                "no-effect",
                "checks.no_effect.face_down",
                severity="warning",
                zone=open[0],
            )
        if earlier and sight.is_known(earlier.origin):
            if face_down or sight.is_meant_as_secret(earlier, target):
                return make_problem(
                    step.place,
                    "open-secret",
                    "checks.pointed_at",
                    severity="warning",
                    name=earlier.name,
                )
        elif not face_down and sight.is_meant_as_secret(pick, target):
            return make_problem(
                step.place,
                "open-secret",
                "checks.open_secret",
                severity="warning",
                zone=target.name,
            )
    return None


@advice_check
def secrets_are_kept(rules: Rules) -> Iterator[Problem]:
    """Warn of a move that lacks `face_down`, and of one whose `face_down` hides nothing."""
    sight = _Sight(rules)
    for steps in rules.step_lists():
        for step, pointed in _with_pointed(steps, {}):
            if problem := _fault(sight, step, pointed):
                yield problem
