"""Builds triggers: the variant's own, and those that its cards carry."""

from __future__ import annotations

from dataclasses import replace

from royals_rules.language.expressions.resolver import bound
from royals_rules.language.expressions.tree import Type
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Trigger
from royals_rules.language.schema import keys
from royals_rules.language.schema.forms import Choice
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.spelling import listing, suggest
from royals_rules.language.typecheck.arguments import Context
from royals_rules.language.typecheck.declarations import name_of, text_of
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import make_problem

_USUAL_ZONES = {"characters": "played", "score_cards": "pile"}


def seeing_this(context: Context, holds: str, place: Place) -> Context:
    """Return the context in which `this` is a card, unless the variant has that word as an id."""
    if "this" in context.declared.vocabulary.names:
        return context
    return context.seeing(replace(bound("this", Type.CARD, place), holds=holds))


def _at_event(context: Context, when: str, place: Place) -> Context:
    """Return the context of an event, with the names that the event gives."""
    context = context.at(when)
    if when in keys.CARD_EVENTS:
        pile = context.declared.vocabulary.player_facts["pile"]
        context = context.seeing(bound("card", Type.CARD, place, pile))
    if when in (*keys.CARD_EVENTS, keys.TARGETED):
        context = context.seeing(bound("actor", Type.PLAYER, place))
    return context


def _verbs(context: Context, given: dict[str, Node]) -> tuple[str, ...]:
    """Return the verbs that a trigger is narrowed to, and report those that could never apply."""
    if "verbs" not in given or "when" not in given:
        return ()
    node, problems = given["verbs"], context.declared.problems
    aiming = [name for name, verb in VERBS.items() if verb.aims]
    if given["when"].value != keys.TARGETED:
        problems.append(make_problem(node.label, "conflicting-keys", "typecheck.verbs_elsewhere"))
        return ()
    if not node.items():
        problems.append(make_problem(node.label, "missing-key", "typecheck.no_verbs"))
    items = [item for item in node.items() if not item.faulty and isinstance(item.value, str)]
    for item in items:
        if item.value not in aiming:
            choices = Message("typecheck.aimless_verb.help", verbs=listing(aiming))
            meant = next(
                (name for name in aiming if item.value in VERBS[name].synonyms), item.value
            )
            help = choices if item.value in VERBS else suggest(meant, aiming, choices)
            problems.append(
                make_problem(
                    item.place,
                    "unknown-value",
                    "typecheck.aimless_verb",
                    help=help,
                    verb=item.value,
                )
            )
    return tuple(dict.fromkeys(item.value for item in items))


def _is_event(context: Context, node: Node) -> bool:
    """Return whether a `when` names an event that its trigger can have, and report it if not."""
    known = Choice(*node.form.words, *context.declared.phases)
    if node.value in known.words:
        return True
    if node.value in keys.OWN_EVENTS:
        problem = make_problem(node.place, "unknown-value", "typecheck.own_event", event=node.value)
    else:
        problem = node.form.helped(known.complaint(node), node)
    context.declared.problems.append(problem)
    return False


def _trigger(context: Context, id: str, node: Node, given: dict[str, Node]) -> Trigger:
    """Return a trigger with the keys that both kinds have."""
    if "when" in given and not _is_event(context, given["when"]):
        del given["when"]
    if "when" in given:
        when = given["when"].value
        context = _at_event(context, when, node.label)
    else:
        # With no sound `when`, allow all that any event allows, to raise no false alarm.
        when = "card_lost"
        context = _at_event(context, when, node.label).at(keys.TARGETED)
    return Trigger(
        id=id,
        name=name_of(node),
        place=node.label,
        when=when,
        where=context.number(given["where"], condition=True),
        steps=context.steps(given.get("do")),
        once=False,
        text=text_of(given.get("text")),
        verbs=_verbs(context, given),
    )


def variant_trigger(context: Context, id: str, node: Node) -> Trigger:
    """Return one entry of the variant's `triggers`."""
    given = keys.TRIGGER.filled(node)
    once = given["once"]
    for_one_player = (*keys.PILE_EVENTS, keys.TARGETED, *context.declared.phases)
    if once.value and "when" in given and given["when"].value in for_one_player:
        context.declared.problems.append(
            make_problem(
                once.label,
                "conflicting-keys",
                "typecheck.once_for_card_event",
                event=given["when"].value,
            )
        )
    return replace(_trigger(context, id, node, given), once=once.value)


def _zone(context: Context, holds: str, node: Node | None) -> str:
    """Return the zone that `while` names, or the usual one if it names none that will do."""
    if node is None:
        return _USUAL_ZONES[holds]
    declared = context.declared
    zones = {
        id: zone for id, zone in declared.zones.items() if id not in (declared.packet, declared.box)
    }
    fitting = [id for id, zone in zones.items() if zone.holds == holds]
    if node.value in fitting:
        return str(node.value)
    if node.value in zones:
        problem = make_problem(
            node.place,
            "type-mismatch",
            "typecheck.unfit_while",
            zone=node.value,
            cards=Message(f"verbs.classes.{holds}"),
            zones=listing(fitting),
        )
    else:
        help = suggest(node.value, fitting)
        problem = make_problem(
            node.place, "unknown-name", "typecheck.unknown_while", help=help, zone=node.value
        )
    declared.problems.append(problem)
    return _USUAL_ZONES[holds]


def card_triggers(context: Context, card: str, holds: str, section: Node) -> dict[str, Trigger]:
    """Return a card's `triggers`. `holds` is its class: `characters` or `score_cards`."""
    triggers = {}
    for id, node in section.entries().items():
        given = keys.CARD_TRIGGER.filled(node)
        trigger = _trigger(seeing_this(context, holds, node.label), f"{card}.{id}", node, given)
        if trigger.when in keys.OWN_EVENTS and (holds == "characters" or "while" in given):
            key = "own_event" if holds == "characters" else "own_event_while"
            place = given.get("while", given["when"]).place
            context.declared.problems.append(
                make_problem(place, "conflicting-keys", f"typecheck.{key}", event=trigger.when)
            )
        triggers[id] = replace(trigger, card=card, zone=_zone(context, holds, given.get("while")))
    return triggers
