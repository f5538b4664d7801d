"""Gives each name in an expression its meaning, and checks the types."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from royals_rules.language.expressions import tree
from royals_rules.language.expressions.syntax import Syntax
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.spelling import suggest, whole_number
from royals_rules.support import limits
from royals_rules.support.places import Place
from royals_rules.support.problems import VariantError, refusal
from royals_rules.support.text import quote

_CARDLIKE = (Type.CARD, Type.KIND)
_OUT_OF_SCOPE = {
    "card": "`card` means something in a pick's `where`, in `count(zone, …)` and in card triggers",
    "player": "`player` means something in `choose_player`, `for_each` and `count(everyone, …)`; did you mean `me`?",
    "actor": "`actor` means something in `card_lost` and `card_gained` triggers",
    "owner": "`owner` goes after `by`, in a pick from a player's zone",
}
_CONVERSIONS = {
    (Type.PLAYER, Type.NUMBER): "say what about the player, as in `me.score`",
    (Type.CARD, Type.NUMBER): "say what about the card, as in `card.value` or `card == gold`",
    (Type.KIND, Type.NUMBER): "compare it, as in `card == gold`, or take its `.value`",
    (Type.ZONE, Type.NUMBER): "measure it with `count(…)` or `total(…)`",
    (Type.GROUP, Type.NUMBER): "measure it with `count(…)` or `total(…)`",
    (Type.PLAYER, Type.ZONE): "say which of their zones, as in `opponent.pile`",
    (
        Type.GROUP,
        Type.PLAYER,
    ): "use `for_each` to do it for each of them, or `opponent` to choose one",
    (
        Type.KIND,
        Type.PLAYER,
    ): "find who played it with `choose_player` or `for_each`, and `where: player.character == …`",
    (Type.KIND, Type.CARD): "to pick a card of that kind, write `where: card == …`",
    (
        Type.KIND,
        Type.ZONE,
    ): "name the zone, and test the kind after it, as in `count(me.pile, card == gold)`",
}


@dataclass
class Vocabulary:
    """What the variant declares. Each entry is a pattern, which gets its place where it is used."""

    names: dict[str, Expr] = field(default_factory=dict)
    player_facts: dict[str, Expr] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)


def mismatch(expr: Expr, wanted: Type) -> VariantError:
    subject = quote(expr.name) if expr.name else "this"
    help = _CONVERSIONS.get((expr.type, wanted), f"write {wanted.value} here")
    return refusal(
        expr.place,
        "type-mismatch",
        f"{subject} is {expr.type.value}, but {wanted.value} is wanted",
        help,
    )


def bound(name: str, type: Type, place: Place, like: Expr | None = None) -> Expr:
    """A bound name; a card is `like` the zone that it was found in."""
    return Expr(
        "bound",
        type,
        place,
        name,
        holds=like.holds if like else "",
        hidden=bool(like and like.hidden),
    )


@dataclass(frozen=True)
class Resolver:
    vocabulary: Vocabulary
    scope: Mapping[str, Expr]
    aggregates: int = 0

    def typed(self, syntax: Syntax, wanted: Type) -> Expr:
        expr = self.resolve(syntax)
        if expr.type is not wanted:
            raise mismatch(expr, wanted)
        return expr

    def resolve(self, syntax: Syntax) -> Expr:
        form, place = syntax.form, syntax.place
        if form == "number":
            value = whole_number(syntax.text) or 0
            if value > limits.NUMBER:
                raise refusal(
                    place, "out-of-range", f"numbers stop at {limits.NUMBER:,}", "use a smaller one"
                )
            return Expr("number", Type.NUMBER, place, value=value)
        if form == "name":
            return self.name(syntax)
        if form == ".":
            return self.attribute(syntax, self.resolve(syntax.parts[0]))
        if form == "call":
            return self.call(syntax)
        args = tuple(map(self.resolve, syntax.parts))
        if form in ("==", "!="):
            if not (args[0].type in _CARDLIKE and args[1].type in _CARDLIKE):
                self.require(
                    args,
                    Type.PLAYER if args[0].type is args[1].type is Type.PLAYER else Type.NUMBER,
                )
            return Expr(form, Type.NUMBER, place, args=args)
        if form == "if":
            self.require(args[:1], Type.NUMBER)
            type = args[1].type if args[1].type in (Type.PLAYER, Type.KIND) else Type.NUMBER
            self.require(args[1:], type)
            holds = args[1].holds if args[1].holds == args[2].holds else ""
            return Expr(form, type, place, args=args, holds=holds)
        self.require(args, Type.NUMBER)
        if form == "negate" and args[0].form == "number":
            return replace(args[0], value=-args[0].value)
        return Expr(form, Type.NUMBER, place, args=args)

    def require(self, args: tuple[Expr, ...], wanted: Type) -> None:
        for arg in args:
            if arg.type is not wanted:
                error = mismatch(arg, wanted)
                if arg.type is Type.PLAYER and any(other.type is Type.KIND for other in args):
                    help = "compare what they played, as in `me.character == queen`"
                    error = VariantError(
                        [
                            replace(
                                error.problems[0], message="a player cannot equal a card", help=help
                            )
                        ]
                    )
                raise error

    def name(self, syntax: Syntax) -> Expr:
        word, vocabulary = syntax.text, self.vocabulary
        if word.lower() in ("true", "false") and word not in vocabulary.names:
            return Expr("number", Type.NUMBER, syntax.place, value=int(word.lower() == "true"))
        if found := self.scope.get(word) or vocabulary.names.get(word):
            return replace(found, place=syntax.place)
        if word in vocabulary.player_facts:
            help = f"say whose, as in `me.{word}`"
        elif word in vocabulary.tags or word == "value":
            help = f"say which card's, as in `card.{word}`"
        else:
            declare = (
                "declare it, for example under `params`, or name it with `as` in an earlier step"
            )
            help = _OUT_OF_SCOPE.get(word) or suggest(
                word, [*self.scope, *vocabulary.names], declare
            )
        raise refusal(syntax.place, "unknown-name", f"{quote(word)} means nothing here", help)

    def attribute(self, syntax: Syntax, subject: Expr) -> Expr:
        word, place, known = syntax.text, syntax.place, []
        if subject.type is Type.PLAYER:
            if found := self.vocabulary.player_facts.get(word):
                return replace(found, place=place, args=(subject,))
            known = list(self.vocabulary.player_facts)
        elif subject.type in _CARDLIKE:
            known = ["value", *self.vocabulary.tags]
            if word in known:
                return Expr(
                    "value" if word == "value" else "tag", Type.NUMBER, place, word, args=(subject,)
                )
        help = (
            suggest(word, known)
            if known
            else _CONVERSIONS.get(
                (subject.type, Type.NUMBER), "remove the dot and the word after it"
            )
        )
        if subject.type is Type.PLAYER and word in self.vocabulary.names:
            kind = self.vocabulary.names[word].type is Type.KIND
            help = (
                f"to count them, write `count(me.pile, card == {word})`"
                if kind
                else f"write just `{word}`"
            )
        raise refusal(place, "unknown-name", f"{subject.type.value} has no {quote(word)}", help)

    def call(self, syntax: Syntax) -> Expr:
        word, parts, place = syntax.text, syntax.parts, syntax.place
        if word not in tree.AGGREGATES + tree.FUNCTIONS:
            help = suggest(
                {"sum": "total", "len": "count"}.get(word, word), tree.AGGREGATES + tree.FUNCTIONS
            )
            raise refusal(place, "unknown-name", f"{quote(word)} is not a function", help)
        fewest, most, example = {
            "abs": (1, 1, "abs(a)"),
            "kinds": (1, 1, "kinds(me.pile)"),
            "min": (2, limits.EXPRESSION_NODES, "min(a, b)` or `lowest(me.pile)"),
            "max": (2, limits.EXPRESSION_NODES, "max(a, b)` or `highest(me.pile)"),
        }.get(word, (1, 2, f"{word}(me.pile, card.value)"))
        if not fewest <= len(parts) <= most:
            message = (
                f"{quote(word)} is given too {'few' if len(parts) < fewest else 'many'} values"
            )
            raise refusal(place, "bad-expression", message, f"write it as in `{example}`")
        if word in tree.FUNCTIONS:
            return Expr(
                word,
                Type.NUMBER,
                place,
                args=tuple(self.typed(part, Type.NUMBER) for part in parts),
            )
        return self.aggregate(syntax)

    def aggregate(self, syntax: Syntax) -> Expr:
        word, place = syntax.text, syntax.place
        if self.aggregates == limits.AGGREGATE_DEPTH:
            message = f"`count`, `total` and their like nest at most {limits.AGGREGATE_DEPTH} deep"
            raise refusal(place, "limit-aggregates", message, "keep the inner one in a counter")
        inner = replace(self, aggregates=self.aggregates + 1)
        members = inner.resolve(syntax.parts[0])
        if members.type is not Type.ZONE and (members.type is not Type.GROUP or word == "kinds"):
            raise mismatch(members, Type.ZONE)
        member = bound(
            members.member, Type.CARD if members.type is Type.ZONE else Type.PLAYER, place, members
        )
        if len(syntax.parts) == 2:
            measure = replace(inner, scope={**self.scope, member.name: member}).typed(
                syntax.parts[1], Type.NUMBER
            )
        elif word in ("count", "kinds"):
            return Expr(word, Type.NUMBER, place, args=(members,))
        elif members.type is Type.ZONE:
            measure = Expr("value", Type.NUMBER, place, "value", args=(member,))
        else:
            measure = replace(self.vocabulary.player_facts["score"], place=place, args=(member,))
        return Expr(word, Type.NUMBER, place, args=(members, measure))
