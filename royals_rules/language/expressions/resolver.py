"""Gives each name in an expression its meaning, and checks the types."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from royals_rules.language.expressions import tree
from royals_rules.language.expressions.syntax import Syntax
from royals_rules.language.expressions.tree import Expr, ExprForm, Type, literal
from royals_rules.language.spelling import listing, subject_of, suggest, whole_number
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import VariantError, make_problem, refuse

_CARDLIKE = (Type.CARD, Type.KIND)
# Words that have a meaning in some places only.
_SCOPED_WORDS = ("card", "player", "actor", "owner", "this")
# What authors call the names that a trigger gives.
_OTHER_NAMES = {
    **dict.fromkeys(("self", "it", "itself", "this_card"), "this"),
    **dict.fromkeys(("attacker", "aggressor", "source"), "actor"),
    **dict.fromkeys(("holder", "defender", "target", "victim"), "me"),
    **dict.fromkeys(("bidder", "candidate"), "player"),
}
# What programming languages call the functions.
_OTHER_FUNCTION_NAMES = {"sum": "total", "len": "count"}
# The help for each type that was written and type that is wanted.
_CONVERSIONS = {
    (Type.PLAYER, Type.NUMBER): "expression.convert.player_to_number",
    (Type.CARD, Type.NUMBER): "expression.convert.card_to_number",
    (Type.KIND, Type.NUMBER): "expression.convert.kind_to_number",
    (Type.ZONE, Type.NUMBER): "expression.convert.many_to_number",
    (Type.GROUP, Type.NUMBER): "expression.convert.many_to_number",
    (Type.PLAYER, Type.ZONE): "expression.convert.player_to_zone",
    (Type.GROUP, Type.PLAYER): "expression.convert.group_to_player",
    (Type.KIND, Type.PLAYER): "expression.convert.kind_to_player",
    (Type.KIND, Type.CARD): "expression.convert.kind_to_card",
    (Type.KIND, Type.ZONE): "expression.convert.kind_to_zone",
}


@dataclass(frozen=True)
class _Signature:
    """How many values a function takes, and calls that show it."""

    fewest: int
    most: int
    examples: tuple[str, ...]


_SIGNATURES: dict[str, _Signature] = {
    **{
        name: _Signature(fewest=1, most=2, examples=(f"{name}(me.pile, card.value)",))
        for name in tree.AGGREGATES
    },
    "kinds": _Signature(fewest=1, most=1, examples=("kinds(me.pile)",)),
    "has": _Signature(fewest=2, most=2, examples=("has(me.hand, queen)",)),
    "min": _Signature(
        fewest=2, most=limits.EXPRESSION_NODES, examples=("min(a, b)", "lowest(me.pile)")
    ),
    "max": _Signature(
        fewest=2, most=limits.EXPRESSION_NODES, examples=("max(a, b)", "highest(me.pile)")
    ),
    "abs": _Signature(fewest=1, most=1, examples=("abs(a)",)),
}


class UnknownNameError(VariantError):
    """An expression uses a name that nothing has declared or bound."""


@dataclass
class Vocabulary:
    """What the variant declares. Each entry is a pattern, which gets its place where it is used."""

    names: dict[str, Expr] = field(default_factory=dict)
    player_facts: dict[str, Expr] = field(default_factory=dict)
    card_facts: dict[str, Expr] = field(default_factory=dict)


def _conversion(given: Type, wanted: Type) -> Message | None:
    """Return how to get from one type to another, if there is a usual way."""
    key = _CONVERSIONS.get((given, wanted))
    return Message(key) if key else None


def mismatch(expr: Expr, wanted: Type) -> VariantError:
    """Return the error for an expression of the wrong type."""
    return refuse(
        expr.place,
        "type-mismatch",
        "expression.mismatch",
        help=_conversion(expr.type, wanted),
        subject=subject_of(expr.name),
        given=expr.type.phrase,
        wanted=wanted.phrase,
    )


def bound(name: str, type: Type, place: Place, like: Expr | None = None) -> Expr:
    """Return a name that a step or an aggregate binds. A card is `like` the zone that it is from."""
    if like is None:
        return Expr("bound", type, place, name)
    return Expr("bound", type, place, name, holds=like.holds, hidden=like.hidden)


def _require(operands: tuple[Expr, ...], wanted: Type) -> None:
    """Refuse the first operand that is not of the wanted type."""
    for operand in operands:
        if operand.type is wanted:
            continue
        if operand.type is Type.PLAYER and any(other.type is Type.KIND for other in operands):
            raise refuse(operand.place, "type-mismatch", "expression.player_and_card")
        raise mismatch(operand, wanted)


def _operation(form: ExprForm, operands: tuple[Expr, ...], place: Place) -> Expr:
    """Return an operator applied to its operands, if their types allow it."""
    if form in ("==", "!="):
        both_cards = all(operand.type in _CARDLIKE for operand in operands)
        both_players = all(operand.type is Type.PLAYER for operand in operands)
        if not both_cards and not both_players:
            _require(operands, Type.NUMBER)
        return Expr(form, Type.NUMBER, place, args=operands)
    if form == "if":
        condition, then, otherwise = operands
        _require((condition,), Type.NUMBER)
        type = then.type if then.type in (Type.PLAYER, Type.KIND) else Type.NUMBER
        _require((then, otherwise), type)
        holds = then.holds if then.holds == otherwise.holds else ""
        return Expr(form, type, place, args=operands, holds=holds)
    _require(operands, Type.NUMBER)
    if form == "negate" and operands[0].form == "number":
        return replace(operands[0], value=-operands[0].value)
    return Expr(form, Type.NUMBER, place, args=operands)


@dataclass(frozen=True)
class Resolver:
    """Turns syntax into typed expressions, with the names of one place in the rules."""

    vocabulary: Vocabulary
    scope: Mapping[str, Expr]  # the bound names
    aggregate_depth: int = 0
    forgotten: frozenset[str] = frozenset()  # names that are bound further out, but not seen here

    def typed(self, syntax: Syntax, wanted: Type) -> Expr:
        """Return the expression, which must be of one type."""
        expr = self.resolve(syntax)
        if expr.type is not wanted:
            raise mismatch(expr, wanted)
        return expr

    def resolve(self, syntax: Syntax) -> Expr:
        """Return the typed expression, or raise `VariantError` at its first fault."""
        form, place = syntax.form, syntax.place
        if form == "number":
            value = whole_number(syntax.text) or 0
            if value > limits.NUMBER:
                raise refuse(place, "out-of-range", "expression.too_large", most=limits.NUMBER)
            return literal(value, place)
        if form == "name":
            return self.name(syntax)
        if form == ".":
            return self.fact(syntax, self.resolve(syntax.parts[0]))
        if form == "call":
            return self.call(syntax)
        return _operation(tree.FORMS[form], tuple(map(self.resolve, syntax.parts)), place)

    def name(self, syntax: Syntax) -> Expr:
        """Return what a word means on its own."""
        word, place = syntax.text, syntax.place
        if word.lower() in ("true", "false") and word not in self.vocabulary.names:
            return literal(int(word.lower() == "true"), place)
        if meaning := self.scope.get(word) or self.vocabulary.names.get(word):
            return replace(meaning, place=place)
        help = self.help_for_name(word)
        problem = make_problem(
            place, "unknown-name", "expression.unknown_name", help=help, name=word
        )
        raise UnknownNameError([problem])

    def help_for_name(self, word: str) -> str:
        """Return the help for a word that means nothing on its own."""
        if word in self.forgotten and word != "this":
            return Message("expression.unknown_name.forgotten")
        if word in self.vocabulary.player_facts:
            whose = "player" if "player" in self.scope else "me"
            return Message("expression.unknown_name.whose", name=word, whose=whose)
        if word in tree.STANDINGS:
            return Message("expression.unknown_name.no_match", name=word)
        if word in self.vocabulary.card_facts:
            return Message("expression.unknown_name.which_card", name=word)
        if word == "owner" and "this" in self.scope:
            return Message("expression.holder_is_me")
        if word in _SCOPED_WORDS:
            return Message(f"expression.out_of_scope.{word}")
        known = [*self.scope, *self.vocabulary.names]
        meant = _OTHER_NAMES.get(word)
        # `me` is everywhere, but is the likely meaning only where an event or a card says who it is.
        if meant in self.scope or (meant == "me" and self.scope.keys() & {"this", "actor"}):
            return Message("suggestion.did_you_mean", name=meant)
        return suggest(word, known, otherwise=Message("expression.unknown_name.help"))

    def fact(self, syntax: Syntax, subject: Expr) -> Expr:
        """Return what the word after a dot says of a player or a card."""
        word, place = syntax.text, syntax.place
        if subject.type is Type.PLAYER and word in self.vocabulary.player_facts:
            return replace(self.vocabulary.player_facts[word], place=place, args=(subject,))
        if subject.type in _CARDLIKE and word in self.vocabulary.card_facts:
            return replace(self.vocabulary.card_facts[word], place=place, args=(subject,))
        help = self.help_for_fact(word, subject.type)
        raise refuse(
            place,
            "unknown-name",
            "expression.unknown_fact",
            help=help,
            type=subject.type.phrase,
            name=word,
        )

    def help_for_fact(self, word: str, subject_type: Type) -> str | None:
        """Return the help for a word that means nothing after a dot, or None for the usual one."""
        if subject_type is Type.CARD and word in ("owner", "holder") and "this" in self.scope:
            return Message("expression.holder_is_me")
        if subject_type in _CARDLIKE:
            return suggest(word, self.vocabulary.card_facts)
        if subject_type is not Type.PLAYER:
            return _conversion(subject_type, Type.NUMBER)
        if word in tree.STANDINGS and word not in self.vocabulary.names:
            return Message("expression.unknown_name.no_match", name=word)
        if word in ("left", "right"):
            return Message("expression.unknown_fact.neighbour", name=word)
        if word not in self.vocabulary.names:
            return suggest(word, self.vocabulary.player_facts)
        if self.vocabulary.names[word].type is Type.KIND:
            return Message("expression.unknown_fact.count_them", name=word)
        return Message("expression.unknown_fact.stands_alone", name=word)

    def call(self, syntax: Syntax) -> Expr:
        """Return a function or an aggregate applied to its values."""
        word, parts, place = syntax.text, syntax.parts, syntax.place
        if word not in _SIGNATURES:
            help = suggest(_OTHER_FUNCTION_NAMES.get(word, word), _SIGNATURES)
            raise refuse(place, "unknown-name", "expression.unknown_function", help=help, name=word)
        signature = _SIGNATURES[word]
        if not signature.fewest <= len(parts) <= signature.most:
            too_few = len(parts) < signature.fewest
            key = "expression.too_few_values" if too_few else "expression.too_many_values"
            examples = listing(signature.examples)
            raise refuse(place, "bad-expression", key, name=word, examples=examples)
        if word in tree.FUNCTIONS:
            values = tuple(self.typed(part, Type.NUMBER) for part in parts)
            return Expr(tree.FORMS[word], Type.NUMBER, place, args=values)
        if word == "has":
            zone, card = self.typed(parts[0], Type.ZONE), self.resolve(parts[1])
            if card.type not in _CARDLIKE:
                raise mismatch(card, Type.KIND)
            return Expr("has", Type.NUMBER, place, args=(zone, card))
        return self.aggregate(syntax)

    def aggregate(self, syntax: Syntax) -> Expr:
        """Return a `count`, a `total` or their like: the members, and what is measured of each."""
        word, place = tree.FORMS[syntax.text], syntax.place
        if self.aggregate_depth == limits.AGGREGATE_DEPTH:
            raise refuse(
                place,
                "limit-aggregates",
                "expression.nested_aggregates",
                most=limits.AGGREGATE_DEPTH,
            )
        inner = replace(self, aggregate_depth=self.aggregate_depth + 1)
        members = inner.resolve(syntax.parts[0])
        over_cards = members.type is Type.ZONE
        if not over_cards and (members.type is not Type.GROUP or word == "kinds"):
            raise mismatch(members, Type.ZONE)
        member = bound(members.member, Type.CARD if over_cards else Type.PLAYER, place, members)
        if len(syntax.parts) == 2:
            with_member = replace(inner, scope={**self.scope, member.name: member})
            measure = with_member.typed(syntax.parts[1], Type.NUMBER)
        elif word in ("count", "kinds"):
            return Expr(word, Type.NUMBER, place, args=(members,))
        elif over_cards:
            measure = Expr("value", Type.NUMBER, place, "value", args=(member,))
        else:
            measure = replace(self.vocabulary.player_facts["score"], place=place, args=(member,))
        return Expr(word, Type.NUMBER, place, args=(members, measure))
