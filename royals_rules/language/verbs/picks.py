"""The keys that say which card a step means."""

from __future__ import annotations

from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick
from royals_rules.language.schema.containers import ANY_VALUE, Key
from royals_rules.language.schema.forms import ID, NUMBER, PLAYER, ZONE, Choice, Formula
from royals_rules.language.spelling import fold
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.support.messages import Message

BY = Key("by", PLAYER, "Who chooses; `owner` is the owner of `from`.", "me")
_NAMED = Formula(Message("schema.wanted.named_card"))
_HOW = Choice("choose", "random", "highest", "lowest", "top", "newest")
_USUAL_HOW = "by default `top` from a zone that nobody sees, else `choose`"


def pick_keys(source: str | None, how: str | None = None) -> tuple[Key, ...]:
    """Return the keys of a pick, with these defaults for `from` and `pick`."""
    return (
        Key("from", ZONE, "The zone that the card comes from.", source),
        Key(
            "pick",
            _HOW,
            "Which card." if how else f"Which card: {_USUAL_HOW}.",
            how,
            editable=ANY_VALUE,
        ),
        Key("where", NUMBER, "Only cards for which this is true; the candidate is `card`."),
        BY,
        Key(
            "card",
            _NAMED,
            "A card named earlier, wherever it lies; in place of the keys above.",
        ),
        Key("as", ID, "A name for the card, for the steps that follow."),
    )


def read_chooser(arguments: Arguments, how: str, zone: Expr | None = None) -> Expr | None:
    """Return the player that `by` names, or None if `me` chooses."""
    if not arguments.written("by"):
        return None
    if how != "choose":
        raise arguments.refuse("by", "conflicting-keys", "verbs.nobody_chooses", how=how)
    if fold(str(arguments.word("by"))) != "owner":
        by = arguments.target("by", Type.PLAYER)
        return None if by.form == "me" else by
    if not zone or not zone.owner:
        raise arguments.refuse("by", "type-mismatch", "verbs.no_owner")
    return Expr("owner", Type.PLAYER, arguments.nodes["by"].place, "owner")


def _read_named_card(arguments: Arguments) -> Pick:
    """Read a pick whose `card` is one that an earlier step named."""
    for key in ("from", "pick", "where", "by", "count"):
        if arguments.written(key):
            raise arguments.refuse(key, "conflicting-keys", "verbs.card_is_named", extra=key)
    card = arguments.context.expression(arguments.nodes["card"], Type.CARD)
    return Pick(zone=None, card=card, how="named", name=arguments.bind(Type.CARD, card))


def read_pick(arguments: Arguments, takes_all: bool = False) -> Pick:
    """Read the keys of `pick_keys`. With `takes_all`, the step takes every card that qualifies."""
    if "card" in arguments.nodes:
        return _read_named_card(arguments)
    if "from" not in arguments.nodes:
        raise arguments.refuse("from", "missing-key", "verbs.no_source")
    zone = arguments.target("from", Type.ZONE)
    zones = arguments.context.declared.zones
    is_unseen = zone.name in zones and zones[zone.name].seen_by == "nobody"
    how = "all" if takes_all else arguments.word("pick") or ("top" if is_unseen else "choose")
    candidate = arguments.candidate("card", Type.CARD, zone)
    return Pick(
        zone=zone,
        card=None,
        how=how,
        where=arguments.number("where", candidate, condition=True, by_chooser=how == "choose"),
        by=read_chooser(arguments, how, zone),
        name=arguments.bind(Type.CARD, zone),
    )
