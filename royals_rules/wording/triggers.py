"""A trigger in words: when it runs, for whom, and what it does."""

from __future__ import annotations

from dataclasses import replace

from royals_rules.language.expressions.tree import Expr
from royals_rules.language.rules import Trigger
from royals_rules.language.schema.keys import CARD_EVENTS, OWN_EVENTS, TARGETED
from royals_rules.language.verbs.phrasing import Clause
from royals_rules.wording.conditions import is_named, is_simple_card_test, joined_by
from royals_rules.wording.expressions import zone_name
from royals_rules.wording.meaning import expressions_in
from royals_rules.wording.steps import StepPhrases, clauses, is_plain, sequence
from royals_rules.wording.words import Words

_DEPENDS_ON_ME = ("me", "left", "right", "opponents")  # such a condition must follow its subject


def _subject(words: Words, trigger: Trigger) -> str:
    """Return whom a trigger runs for: `each` player, the `lead`, or `you` if it befalls one."""
    if trigger.card:
        return "you" if words.rules.zones[trigger.zone].per_player else "lead"
    if trigger.when in (*CARD_EVENTS, TARGETED, *words.rules.phases):
        return "you"
    return "lead" if trigger.once else "each"


def trigger_phrases(phrases: StepPhrases, trigger: Trigger) -> StepPhrases:
    """Return phrases that have the words for the names that a trigger gives to its steps."""
    if trigger.when in CARD_EVENTS:
        card, actor = phrases.say("names.chosen_card"), phrases.say("names.player")
        return phrases.alias("card", card).alias("actor", actor)
    if trigger.when == TARGETED:
        return phrases.alias("actor", phrases.say("names.attacker"))
    return phrases


def _aim(words: Words, verb: str) -> str:
    """Word what a verb does to the player whom it is aimed at. One with no words is quoted."""
    if f"targeting.{verb}" in words.templates:
        return words(f"targeting.{verb}")
    return words("targeting.quoted", verb=words.word(verb))


def _is_by_another(test: Expr) -> bool:
    return test.form == "!=" and is_named(test.args[0], "actor") and test.args[1].form == "me"


def _card_event(phrases: StepPhrases, trigger: Trigger) -> tuple[str, Expr | None]:
    """Word a card's move with what `where` says of the card and the mover, and return the rest."""
    tests = joined_by("and", trigger.where)
    is_own = trigger.when in OWN_EVENTS
    sort = None if is_own else next(filter(is_simple_card_test, tests), None)
    others = [test for test in tests if test is not sort and not _is_by_another(test)]
    if any(map(_is_by_another, tests)):
        mover = "another"
    else:
        parts = expressions_in((trigger.where, trigger.steps))
        mover = "anyone" if any(is_named(part, "actor") for part in parts) else "unnamed"
    rest = None
    for test in others:
        rest = replace(trigger.where, args=(rest, test)) if rest else test
    pile = zone_name(phrases.words, "pile", phrases.say("whose.me_tested"))
    card = phrases.say("names.this") if is_own else phrases.one(phrases.noun(sort))
    return phrases.say(
        f"events.{trigger.when.replace('this', 'card')}.{mover}", card=card, pile=pile
    ), rest


def _occasion(phrases: StepPhrases, trigger: Trigger) -> tuple[str, Expr | None]:
    """Word the event that sets a trigger off, and return what must be true besides."""
    words = phrases.words
    if trigger.when in CARD_EVENTS:
        return _card_event(phrases, trigger)
    if trigger.when != TARGETED:
        return words.moment("events", trigger.when), trigger.where
    aims = words.joined((_aim(words, verb) for verb in trigger.verbs), "or")
    return words("events.targeted" if aims else "events.targeted_at_all", aims=aims), trigger.where


def _whereabouts(words: Words, zone_id: str) -> str:
    """Word where a card must lie for its trigger to run."""
    zone = words.rules.zones[zone_id]
    if zone_id in ("hand", "played", "used"):
        return words(f"rules.while.{zone_id}")
    whose = words.say("whose.me_tested", True, {}) if zone.per_player else ""
    return words("rules.while.zone", zone=zone_name(words, zone_id, whose))


def _to_you(phrases: StepPhrases, trigger: Trigger, when: str, where: Expr | None) -> Clause:
    """Word a trigger to the player whom it befalls. One step goes on in the same sentence."""
    if where:
        when = phrases.say("rules.trigger.if", when=when, condition=phrases.truth(where))
    steps = tuple(clauses(phrases, trigger.steps)) or (Clause(phrases.say("steps.nothing")),)
    if len(steps) > 1 or steps[0].sequel:
        return Clause(when, steps)
    return replace(steps[0], text=phrases.say("rules.trigger.you", when=when, steps=steps[0].text))


def _to_all(phrases: StepPhrases, trigger: Trigger, when: str, where: Expr | None) -> Clause:
    """Word a trigger of the round, which says who does it."""
    about, is_short = phrases.about_them(), is_plain(trigger.steps)
    if where and not any(part.form in _DEPENDS_ON_ME for part in where.walk()):
        when, where = about.say("rules.trigger.if", when=when, condition=about.truth(where)), None
    text = about.say(
        f"rules.trigger.{'plain' if is_short else 'long'}{'_if' if where else ''}",
        when=when,
        who=about.say(f"rules.who.{_subject(phrases.words, trigger)}"),
        condition=about.truth(where) if where else "",
        steps=sequence(about, trigger.steps) if is_short else "",
    )
    return Clause(text, () if is_short else tuple(clauses(phrases, trigger.steps)))


def trigger_clause(phrases: StepPhrases, trigger: Trigger) -> Clause:
    """Word a trigger as it is printed."""
    words, phrases = phrases.words, trigger_phrases(phrases, trigger)
    when, where = _occasion(phrases, trigger)
    where = None if where and phrases.known(where) else where
    if trigger.card and trigger.when not in OWN_EVENTS:
        when = words("rules.carried", whereabouts=_whereabouts(words, trigger.zone), when=when)
    if _subject(words, trigger) == "you":
        return _to_you(phrases, trigger, when, where)
    if trigger.when in (*CARD_EVENTS, TARGETED):
        return _to_you(phrases, trigger, words("rules.trigger.as_lead", when=when), where)
    return _to_all(phrases, trigger, when, where)
