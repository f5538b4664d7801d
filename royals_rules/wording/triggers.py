"""A trigger as a sentence: when it runs, for whom, and what it does."""

from __future__ import annotations

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Trigger
from royals_rules.language.schema.keys import CARD_EVENTS, TARGETED
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.meaning import meaning
from royals_rules.wording.steps import StepPhrases, is_plain, sequence
from royals_rules.wording.words import Words


def _subject(words: Words, trigger: Trigger) -> str:
    """Return the key, under `rules.who`, of the player whom a trigger runs for."""
    if trigger.card:
        return "holder" if words.rules.zones[trigger.zone].per_player else "lead"
    if trigger.when in CARD_EVENTS:
        return "owner"
    if trigger.when == TARGETED:
        return "target"
    return "lead" if trigger.once else "each"


def trigger_phrases(phrases: StepPhrases, trigger: Trigger) -> StepPhrases:
    """Return phrases that have the words for the names that a trigger gives to its steps."""
    subject = _subject(phrases.words, trigger)
    if trigger.when in CARD_EVENTS:
        phrases = phrases.calling("card", "card").calling("actor", "actor")
    elif trigger.when == TARGETED:
        phrases = phrases.calling("actor", "attacker")
    return phrases if subject in ("each", "lead") else phrases.calling("me", subject)


def _aim(words: Words, verb: str) -> str:
    """Word what a verb does to the player whom it is aimed at. One with no words is quoted."""
    if f"aims.{verb}" in words.templates:
        return words(f"aims.{verb}")
    return words("aims.quoted", verb=words.word(verb))


def _mentions_actor(trigger: Trigger) -> bool:
    """Return whether a trigger refers to the player who set it off, who then needs a name."""
    values = (detail.value for detail in meaning((trigger.where, trigger.steps), {}))
    parts = (part for value in values if isinstance(value, Expr) for part in value.walk())
    return any(part.form == "bound" and part.name == "actor" for part in parts)


def _occasion(words: Words, trigger: Trigger) -> str:
    """Word the event that sets a trigger off."""
    who = words(f"rules.who.{_subject(words, trigger)}")
    doer = "named" if _mentions_actor(trigger) else "unnamed"
    if trigger.when == TARGETED:
        aims = words.joined((_aim(words, verb) for verb in trigger.verbs), "or")
        target = who if trigger.card else words("rules.who.any_target")
        return words(
            "events.targeted" if aims else "events.targeted_at_all",
            attacker=words(f"events.attacker.{doer}"),
            who=target,
            aims=aims,
        )
    if trigger.card and trigger.when in CARD_EVENTS:
        pile = zone_name(words, "pile", words("whose.other", who=who))
        return words(f"holder_events.{doer}.{trigger.when}", pile=pile)
    return words(f"events.{trigger.when}")


def _whereabouts(words: Words, zone_id: str) -> str:
    """Word where a card must lie for its trigger to run."""
    zone = words.rules.zones[zone_id]
    if not zone.per_player:
        return words("rules.while.table", zone=zone_name(words, zone_id))
    if zone_id in words.rules.own_zones:
        return words("rules.while.player", name=words.name_of(zone))
    return words(f"rules.while.{zone_id}")


def trigger_sentence(phrases: StepPhrases, trigger: Trigger) -> str:
    """Return a trigger's sentence. That of a card's trigger is as it is printed on the card."""
    words, phrases = phrases.words, trigger_phrases(phrases, trigger)
    key = "plain" if is_plain(trigger.steps) else "long"
    if not phrases.known(trigger.where):
        key += "_if"
    rule = words(
        f"rules.trigger.{key}",
        when=_occasion(words, trigger),
        who=words(f"rules.who.{_subject(words, trigger)}"),
        condition=phrases.truth(trigger.where),
        steps=sequence(phrases, trigger.steps),
    )
    if trigger.card:
        rule = words("rules.carried", whereabouts=_whereabouts(words, trigger.zone), rule=rule)
    return words.sentence(rule)
