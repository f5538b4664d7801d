"""Warnings about triggers that can never run, and steps that can never do anything."""

from collections.abc import Iterator
from typing import Any

from royals_rules.language.checks import reach
from royals_rules.language.checks.registry import advice_check
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Rules, Step, Trigger, walk
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.language.spelling import listing
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, make_problem

_SET_OFF_BY_STEPS = (*CARD_EVENTS, TARGETED)  # so they can happen at any moment
_IN_ORDER = (
    *("setup", "before_market", "round_start", "reveal"),
    *(reach.TURN, "round_end", "game_end"),
)
_NOTHING_PLAYED = ("setup", "before_market", "round_start", "game_end")


def _never_runs(place: Place, why: str, **parameters: Any) -> Problem:
    key = f"checks.never_runs.{why}"
    return make_problem(place, "never-runs", key, severity="warning", **parameters)


def _no_effect(place: Place, why: str, **parameters: Any) -> Problem:
    key = f"checks.no_effect.{why}"
    return make_problem(place, "no-effect", key, severity="warning", **parameters)


def _may_aim_at_another(step: Step) -> bool:
    """Return whether a step may touch a player other than `me`."""
    ends = [value for value in step.args.values() if isinstance(value, Expr)]
    ends += [pick.origin for pick in step.picks()]
    players = [end.owner if end.type is Type.ZONE else end for end in ends]
    return step.definition.aims and any(
        player and player.type in (Type.PLAYER, Type.CARD) and player.form != "me"
        for player in players
    )


@advice_check
def someone_is_targeted(rules: Rules) -> Iterator[Problem]:
    """Warn of a `targeted` trigger that no step can set off."""
    aimed = {
        step.verb
        for moment, steps in reach.steps_by_moment(rules).items()
        if moment not in _SET_OFF_BY_STEPS
        for step in steps
        if _may_aim_at_another(step)
    }
    for trigger in rules.all_triggers.values():
        if trigger.when != TARGETED:
            continue
        if not aimed:
            yield _never_runs(trigger.place, "nothing_aimed")
        elif trigger.verbs and aimed.isdisjoint(trigger.verbs):
            yield _never_runs(
                trigger.place, "verbs", listed=listing(trigger.verbs), used=listing(sorted(aimed))
            )


class _Whereabouts:
    """Works out where the score cards, or the characters, can lie."""

    def __init__(self, rules: Rules, holds: str) -> None:
        self.rules = rules
        steps = reach.steps_by_moment(rules)
        early = [step for moment in ("setup", *_SET_OFF_BY_STEPS) for step in steps.get(moment, ())]
        self.at_setup = reach.routes_of(early, holds)
        by_steps = reach.routes_of((step for each in steps.values() for step in each), holds)
        self.ever = by_steps | reach.routes_of_rounds(rules)
        self.steps_fill_played = any(target in ("played", None) for _, target in by_steps)

    def fault(self, trigger: Trigger) -> str | None:
        """Return why a trigger's card cannot be in its zone at its event, if it cannot."""
        kind, zone = self.rules.kinds[trigger.card], trigger.zone
        if zone not in reach.zones_reached(self.rules, kind, self.ever):
            return "never_there"
        if zone == "played" and trigger.when in _NOTHING_PLAYED and not self.steps_fill_played:
            return "not_played"
        if trigger.when == "setup" and not (self.rules.match and zone in self.rules.match.keep):
            is_there = zone in reach.zones_reached(self.rules, kind, self.at_setup)
            return None if is_there else "not_there_yet"
        return None


@advice_check
def cards_come_to_their_zones(rules: Rules) -> Iterator[Problem]:
    """Warn of a card's trigger whose `while` zone cannot have the card at its event."""
    for holds, kinds in (("score_cards", rules.score_cards), ("characters", rules.characters)):
        triggers = [trigger for kind in kinds.values() for trigger in kind.triggers.values()]
        if not triggers:
            continue
        whereabouts = _Whereabouts(rules, holds)
        for trigger in triggers:
            if why := whereabouts.fault(trigger):
                yield _never_runs(
                    trigger.place, why, card=trigger.card, zone=trigger.zone, event=trigger.when
                )


def _can_follow(rules: Rules, moment: str, event: str) -> bool:
    """Return whether an event can still come after a moment."""
    if moment in _SET_OFF_BY_STEPS or _IN_ORDER.index(moment) < _IN_ORDER.index(event):
        return True
    has_another_round = any(rules.fixed(rules.rounds, players) > 1 for players in rules.players)
    return has_another_round and moment != "game_end"


@advice_check
def awaited_events_come(rules: Rules) -> Iterator[Problem]:
    """Warn of a step that waits for an event, or for a reveal, that is sure to be past."""
    waiting: dict[Place, str] = {}
    served = set()
    for moment, steps in reach.steps_by_moment(rules).items():
        for step in steps:
            if event := "reveal" if step.definition.shifts_priority else step.awaited_event:
                waiting[step.place] = event
                if _can_follow(rules, moment, event):
                    served.add(step.place)
    for place, event in waiting.items():
        if place not in served:
            yield _never_runs(place, "too_late", event=event)


def _is_in_plain_sight(rules: Rules, origin: Expr) -> bool:
    """Return whether a zone is one of those of `me`, who sees its cards anyway."""
    if origin.type is not Type.ZONE:
        return False
    is_own = origin.owner is not None and origin.owner.form == "me"
    return rules.zones[origin.name].seen_by == "owner" and is_own


@advice_check
def steps_have_effect(rules: Rules) -> Iterator[Problem]:
    """Warn of a prompt, a peek, a protection, a shift or a bid that changes nothing."""
    read = {(part.form, part.name) for reading in rules.readings for part in reading.expr.walk()}
    read.add(("counter", "points"))
    for step in rules.all_steps():
        if step.prompt and not step.asks_itself:
            yield _no_effect(step.place, "prompt")
        # A param is there to be changed, so it is left unknown.
        if step.lasting_rounds and (rounds := constant(step.lasting_rounds, {})) is not None:
            if rounds < 1:
                yield _no_effect(step.lasting_rounds.place, "rounds", rounds=rounds)
        if step.definition.finds_only_unseen and _is_in_plain_sight(rules, step.picks()[0].origin):
            yield _no_effect(step.place, "peek")
        if step.definition.shifts_priority and ("priority", "priority") not in read:
            yield _no_effect(step.place, "shift")
        if step.definition.polls and ("counter", step.args["counter"]) not in read:
            yield _no_effect(step.place, "bid", counter=step.args["counter"])


@advice_check
def the_market_is_there(rules: Rules) -> Iterator[Problem]:
    """Warn of each use of a market that the variant has done away with."""
    if rules.has_market:
        return
    for reading in rules.readings:
        if any(part.form == "zone" and part.name == "market" for part in reading.expr.walk()):
            yield _no_effect(reading.place, "market")


@advice_check
def failures_can_happen(rules: Rules) -> Iterator[Problem]:
    """Warn of a call whose `else` waits for a failure that its action does not have."""
    for step in rules.all_steps():
        if (id := step.called_action) and step.args.get("otherwise"):
            if not any(each.definition.fails for each in walk(rules.actions[id].steps)):
                yield _never_runs(step.place, "no_failure", action=id)
