"""The engine's general rules, of which a rulebook states those that its variant can come to."""

from __future__ import annotations

from collections.abc import Iterator

from royals_rules.language.rules import Rules, Step, walk
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.wording.rules import RuleWords


def _of_steps(rules: Rules, steps: list[Step]) -> dict[str, bool]:
    """Return, by its key, whether each rule on carrying out steps can apply."""
    verbs = [step.definition for step in steps]
    destinations = [rules.zones.get(step.args["to"].name) for step in steps if step.args.get("to")]
    protects = any(verb.protects for verb in verbs)
    seeks_consent = any(verb.seeks_consent for verb in verbs)
    polls = any(verb.polls for verb in verbs)
    has_reactions = any(trigger.when == TARGETED for trigger in rules.all_triggers.values())
    return {
        "skipped": any(step.binds for step in steps),
        "random": any(pick.how == "random" for step in steps for pick in step.picks()),
        "hidden": rules.zones["pile"].seen_by != "all",
        "peek": any(verb.only_looks for verb in verbs),
        "face_down": any(step.args.get("face_down") for step in steps),
        "queue": any(zone and zone.seen_by == "nobody" for zone in destinations),
        "protect": protects,
        "asked_though_protected": protects and (seeks_consent or polls),
        "consent": protects and seeks_consent,
        "consent_and_reactions": has_reactions and seeks_consent,
        "bid": polls,
        "later": any(step.awaited_event for step in steps),
        "shift": any(verb.shifts_priority for verb in verbs),
        "revalue": any(verb.revalues for verb in verbs),
        "borrow": any(step.borrows_action for step in steps),
        "eliminate": any(verb.eliminates for verb in verbs),
    }


def _of_picks(wording: RuleWords) -> dict[str, bool]:
    """Return the same for the rules on picking characters."""
    rules, several = wording.rules, wording.has_several_picks
    characters = rules.characters.values()
    must_play = any(wording.must_play(kind) for kind in characters)
    is_limited = must_play or not all(wording.phrases.known(kind.playable) for kind in characters)
    return {
        "must_play": must_play,
        "short_hand": several,
        "each_pick": several and is_limited,
        "own_ties": several and rules.ties != "cancel",
        "own_ties_stand": several and rules.ties == "cancel",
        "current_pick": several,
    }


def _of_triggers(rules: Rules) -> dict[str, bool]:
    """Return the same for the rules on triggers."""
    triggers = rules.all_triggers.values()
    carried = [(trigger, rules.zones[trigger.zone]) for trigger in triggers if trigger.card]
    return {
        "triggers": any(
            trigger.when not in (*CARD_EVENTS, TARGETED) and not trigger.once
            for trigger in rules.triggers.values()
        ),
        "card_rules": bool(carried),
        "hidden_card_rules": any(zone.seen_by != "all" for _, zone in carried),
        "unseen_reaction": any(
            zone.seen_by == "owner" and any(step.may_ask for step in walk(trigger.steps))
            for trigger, zone in carried
        ),
        "targeted": any(trigger.when == TARGETED for trigger in triggers),
    }


def built_in_rules(wording: RuleWords) -> Iterator[str]:
    """Yield the sentences of the general rules that this variant can come to."""
    rules, steps = wording.rules, list(wording.rules.all_steps())
    applies = {
        "mandatory": True,
        "sit_out": True,
        **_of_picks(wording),
        **_of_steps(rules, steps),
        **_of_triggers(rules),
    }
    yield from (wording.words(f"book.details.{key}") for key, does in applies.items() if does)
