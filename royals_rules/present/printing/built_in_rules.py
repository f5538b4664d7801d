"""The engine's general rules, of which a rulebook states those that its variant can come to."""

from __future__ import annotations

from collections.abc import Iterator

from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Pick, Rules, Step, walk
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.wording.rules import RuleWords


def _is_stack(rules: Rules, pick: Pick) -> bool:
    """Return whether a pick is from a zone that nobody sees."""
    return bool(pick.zone and rules.zones[pick.zone.name].seen_by == "nobody")


def _is_unseen(rules: Rules, pick: Pick) -> bool:
    """Return whether a pick's chooser may not see its zone."""
    if not pick.zone or rules.zones[pick.zone.name].seen_by == "all":
        return False
    is_own = pick.zone.owner and pick.zone.owner.form == "me" and not pick.by
    return _is_stack(rules, pick) or not is_own


def _repeats(rules: Rules, loop: Step) -> bool:
    """Return whether a loop may run another, which could make a game too long."""
    inner = (step for steps in loop.inner_lists() for step in walk(steps))
    return any(step.times or step.called_action or step.performs_character for step in inner)


def _of_expressions(rules: Rules) -> dict[str, bool]:
    """Return, by its key, whether each rule on working out a number can apply."""
    parts = [part for reading in rules.readings for part in reading.expr.walk()]
    forms, fewest = {part.form for part in parts}, rules.players[0]
    has_secrets = any(counter.is_secret for counter in rules.counters.values())
    order = [*rules.order_by, *(kind.priority for kind in rules.characters.values())]
    return {
        "score": "score" in forms,
        "public_counters": bool(rules.counters) and not has_secrets,
        "secret_counters": has_secrets,
        "ahead": bool(forms & {"ahead", "behind"}),
        "fixed_order": not all(is_fixed(key) or key.form == "priority" for key in order),
        "no_character": any(
            part.form in ("character", "priority", "position")
            for reading in rules.readings
            if reading.expr not in rules.order_by
            for part in reading.expr.walk()
        ),
        "character_value": any(
            part.form == "value" and part.args[0].holds != "score_cards" for part in parts
        ),
        "empty": any(part.form in ("highest", "lowest") for part in parts),
        "by_zero": any(
            part.form in ("//", "%") and not rules.fixed(part.args[1], fewest) for part in parts
        ),
    }


def _of_steps(rules: Rules, steps: list[Step]) -> dict[str, bool]:
    """Return, by its key, whether each rule on carrying out steps can apply."""
    verbs = [step.definition for step in steps]
    destinations = [rules.zones.get(step.args["to"].name) for step in steps if step.args.get("to")]
    picks = [pick for step in steps for pick in step.picks()]
    ends = [pick.origin for pick in picks]
    ends += [value for step in steps for value in step.args.values() if isinstance(value, Expr)]
    eliminates = any(verb.eliminates for verb in verbs)
    protects = any(verb.protects for verb in verbs)
    seeks_consent = any(verb.seeks_consent for verb in verbs)
    polls = any(verb.polls for verb in verbs)
    has_reactions = any(trigger.when == TARGETED for trigger in rules.all_triggers.values())
    return {
        "own_pile": bool(picks and rules.score_cards),
        "useful_choice": any(end.is_chosen for end in ends),
        "skipped": any(step.binds and step.definition.chooses for step in steps),
        "random": any(pick.how == "random" for pick in picks),
        "pile_order": any(
            pick.how == "newest" or (pick.how == "top" and not _is_stack(rules, pick))
            for pick in picks
        ),
        "true_values": any(pick.how in ("highest", "lowest") for pick in picks),
        "once_each": any(
            step.args.get("count") and rules.fixed(step.args["count"], 0) != 1 for step in steps
        ),
        "unseen": any(pick.how == "choose" and _is_unseen(rules, pick) for pick in picks),
        "exchange": any(verb.exchanges for verb in verbs),
        "hidden": rules.zones["pile"].seen_by != "all",
        "peek": any(verb.only_looks for verb in verbs),
        "face_down": any(step.args.get("face_down") for step in steps),
        "queue": any(zone and zone.seen_by == "nobody" for zone in destinations),
        "protect": protects,
        "asked_though_protected": protects and (seeks_consent or polls),
        "consent": protects and seeks_consent,
        "consent_and_reactions": has_reactions and seeks_consent,
        "each_card": any(step.args.get("cards") for step in steps),
        "bid": polls,
        "later": any(step.awaited_event for step in steps),
        "shift": any(verb.shifts_priority for verb in verbs),
        "revalue": any(verb.revalues for verb in verbs),
        "borrow": any(step.borrows_action for step in steps),
        "eliminate": eliminates,
        "last_player": eliminates,
        "out_rules": eliminates,
        "out_of_team": eliminates and bool(rules.teams),
        "cut_short": any(step.times and _repeats(rules, step) for step in steps),
    }


def _of_picks(wording: RuleWords) -> dict[str, bool]:
    """Return the same for the rules on picking characters."""
    rules, several = wording.rules, wording.has_several_picks
    characters = rules.characters.values()
    must_play = any(wording.must_play(kind) for kind in characters)
    is_limited = must_play or not all(wording.phrases.known(kind.playable) for kind in characters)
    return {
        "must_play": must_play,
        "hidden_picks": rules.reveals_on_turn,
        "short_hand": several,
        "each_pick": several and is_limited,
        "own_ties": several and rules.ties != "cancel",
        "own_ties_stand": several and rules.ties == "cancel",
        "current_pick": several,
    }


def _of_triggers(rules: Rules) -> dict[str, bool]:
    """Return the same for the rules on triggers."""
    triggers, verbs = rules.all_triggers.values(), [step.definition for step in rules.all_steps()]
    carried = [(trigger, rules.zones[trigger.zone]) for trigger in triggers if trigger.card]
    return {
        "triggers": any(
            trigger.when not in (*CARD_EVENTS, TARGETED) and not trigger.once
            for trigger in rules.triggers.values()
        ),
        "trigger_order": len({each.when for each in rules.triggers.values()}) < len(rules.triggers),
        "lead_rules": any(verb.protects for verb in verbs)
        and (
            any(each.once for each in triggers) or not all(zone.per_player for _, zone in carried)
        ),
        "card_events": any(trigger.when in CARD_EVENTS for trigger in triggers),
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
        "sit_out": rules.has_picks(wording.phrases.players),
        "short_deck": bool(rules.score_cards),
        **_of_picks(wording),
        **_of_steps(rules, steps),
        **{
            f"of_verb.{step.verb}": f"book.details.of_verb.{step.verb}" in wording.words.templates
            for step in steps
            if not step.args.get("cards")
        },
        **_of_triggers(rules),
        **_of_expressions(rules),
    }
    yield from (wording.words(f"book.details.{key}") for key, does in applies.items() if does)
