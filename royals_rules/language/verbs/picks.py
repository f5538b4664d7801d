"""The keys that say which card a step means."""

from __future__ import annotations

from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import Pick
from royals_rules.language.schema.containers import Key
from royals_rules.language.schema.forms import ID, NUMBER, PLAYER, ZONE, Choice, Formula
from royals_rules.language.spelling import fold
from royals_rules.language.typecheck.arguments import Arguments
from royals_rules.support.text import quote

BY = Key("by", PLAYER, "Who chooses; `owner` is the owner of `from`.", "me")
_NAMED = Formula("a card's name from `as`")
_HOW = Choice("choose", "random", "highest", "lowest", "top", "newest")


def pick_keys(source: str | None, how: str | None = None) -> tuple[Key, ...]:
    return (
        Key("from", ZONE, "The zone that the card comes from.", source),
        Key(
            "pick",
            _HOW,
            "Which card: by default `top` from a zone that nobody sees, else `choose`.",
            how,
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


def read_chooser(a: Arguments, how: str, zone: Expr | None = None) -> Expr | None:
    if not a.written("by"):
        return None
    if how != "choose":
        raise a.fault(
            "by",
            "conflicting-keys",
            f"nobody chooses when the pick is {quote(how)}",
            "remove `by`, or write `pick: choose`",
        )
    if fold(str(a.word("by"))) != "owner":
        by = a.target("by", Type.PLAYER)
        return None if by.form == "me" else by
    if not zone or not zone.owner:
        raise a.fault(
            "by",
            "type-mismatch",
            "there is no player's zone here, so there is no `owner`",
            "name a player, such as `left`",
        )
    return Expr("owner", Type.PLAYER, a.nodes["by"].place, "owner")


def read_pick(a: Arguments, takes_all: bool = False) -> Pick:
    if "card" in a.nodes:
        for key in ("from", "pick", "where", "by", "count"):
            if a.written(key):
                raise a.fault(
                    key,
                    "conflicting-keys",
                    f"`card` already says which card, so {quote(key)} has no use",
                    f"remove `{key}`",
                )
        card = a.context.expression(a.nodes["card"], Type.CARD)
        return Pick(None, card, "named", name=a.bind(Type.CARD, card))
    if "from" not in a.nodes:
        raise a.fault(
            "from",
            "missing-key",
            "this does not say where the card comes from",
            "add `from`, as in `from: me.pile`",
        )
    zone = a.target("from", Type.ZONE)
    unseen = (
        zone.name in a.context.declared.zones
        and a.context.declared.zones[zone.name].seen_by == "nobody"
    )
    how = "all" if takes_all else a.word("pick") or ("top" if unseen else "choose")
    where = a.number(
        "where", a.candidate("card", Type.CARD, zone), condition=True, by_chooser=how == "choose"
    )
    return Pick(zone, None, how, where, read_chooser(a, how, zone), a.bind(Type.CARD, zone))
