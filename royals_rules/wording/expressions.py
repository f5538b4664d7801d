"""Expressions as words: a number, a player or some cards as a phrase."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import IntEnum

from royals_rules.language.expressions import tree
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import BUILT_IN_ZONES
from royals_rules.wording import conditions
from royals_rules.wording.roles import Roles
from royals_rules.wording.words import Words


class _Grip(IntEnum):
    """How tightly a phrase holds together. One that is looser than its place needs gets brackets."""

    CLAUSE = 0  # it has a condition in it
    OPEN = 1  # a "plus 1" beside it could be read as a part of it
    SUM = 2
    PRODUCT = 3
    ATOM = 4


# For each operator: its own grip, and those that its first and its second operand need.
_OPERATORS = {
    "+": (_Grip.SUM, _Grip.SUM, _Grip.PRODUCT),
    "-": (_Grip.SUM, _Grip.SUM, _Grip.PRODUCT),
    "*": (_Grip.PRODUCT, _Grip.PRODUCT, _Grip.ATOM),
    "//": (_Grip.OPEN, _Grip.ATOM, _Grip.ATOM),
    "%": (_Grip.OPEN, _Grip.ATOM, _Grip.ATOM),
}


@dataclass(frozen=True)
class Phrases(Roles):
    """Puts expressions into words, in one language, at one point of the rules."""

    players: int | None = None  # if it is known, it is put in as a number
    antecedent: str = ""  # the player whom "who" and "whose" refer to
    in_condition: bool = False  # `me` is then "you", not "yourself"

    def known(self, expr: Expr) -> int | None:
        """Return an expression's value, if it is known before the game."""
        return constant(
            expr, self.words.rules.params | ({"players": self.players} if self.players else {})
        )

    def value(self, expr: Expr) -> str:
        """Word a number, a player, a card or a zone that stands by itself."""
        return self._worded(expr)[0]

    def term(self, expr: Expr) -> str:
        """Word the same, in brackets if it has a condition in it."""
        return self._operand(expr, _Grip.OPEN)

    def atom(self, expr: Expr) -> str:
        """Word the same, in brackets if it has any parts."""
        return self._operand(expr, _Grip.ATOM)

    def truth(self, expr: Expr) -> str:
        """Word a condition as a clause."""
        return conditions.truth(replace(self, in_condition=True), expr)

    def is_antecedent(self, player: Expr) -> bool:
        """Return whether a player is the one whom "who" refers to."""
        return player.form in ("bound", "me") and player.name == self.antecedent

    def whose(self, player: Expr) -> str:
        """Word a player as an owner, as in "your"."""
        if self.is_antecedent(player):
            return self.say("whose.relative")
        if player.form == "me":
            return self.say("whose.me_tested" if self.in_condition else "whose.me")
        return self.say("whose.other", who=self.atom(player))

    def _operand(self, expr: Expr, needed: _Grip) -> str:
        text, grip = self._worded(expr)
        return self.say("brackets", inner=text) if grip < needed else text

    def _worded(self, expr: Expr) -> tuple[str, _Grip]:
        """Return an expression's words, and how tightly they hold together."""
        form = expr.form
        if (number := self.known(expr)) is not None:
            return self.words.number(number), _Grip.ATOM
        if expr.is_condition:
            return self.say("value.truth", condition=self.truth(expr)), _Grip.CLAUSE
        if sometimes := self.only_if(expr):
            amount, condition = self.term(sometimes[0]), self.truth(sometimes[1])
            return self.say("value.only_if", a=amount, condition=condition), _Grip.CLAUSE
        if form == "if":
            test, then, otherwise = expr.args
            parts = {"a": self.term(then), "condition": self.truth(test), "b": self.term(otherwise)}
            return self.say("value.if", **parts), _Grip.CLAUSE
        if form in tree.AGGREGATES:
            return self._aggregate(expr)
        if form in ("min", "max"):
            values = self.words.joined(map(self.atom, expr.args))
            return self.say(f"value.{form}", values=values, count=len(expr.args) - 1), _Grip.OPEN
        if form in _OPERATORS:
            grip, *needed = _OPERATORS[form]
            first, second = map(self._operand, expr.args, needed)
            return self.say(f"value.{form}", a=first, b=second), grip
        if form in ("negate", "abs"):
            return self.say(f"value.{form}", a=self.atom(expr.args[0])), _Grip.OPEN
        return self._thing(expr), _Grip.ATOM

    def only_if(self, expr: Expr) -> tuple[Expr, Expr] | None:
        """Return the amount and the condition of a number that is 0 unless something is true."""
        if expr.form == "if" and self.known(expr.args[2]) == 0:
            return expr.args[1], expr.args[0]
        if expr.form == "*":
            left, right = expr.args
            if left.is_condition != right.is_condition:
                return (right, left) if left.is_condition else (left, right)
        return None

    def _thing(self, expr: Expr) -> str:
        """Word a name, a zone, or a fact about a player or a card."""
        words, form = self.words, expr.form
        if self.is_antecedent(expr):
            return self.say("names.relative")
        if form == "bound":
            return self.bound(expr)
        if form == "me":
            return self.say("value.me_tested" if self.in_condition else "value.me")
        if form == "kind":
            return self.say(f"value.{expr.holds}", name=words.name(expr.name))
        if form in ("value", "stat", "card_priority", "character_counter"):
            name = (
                words.counter(expr.name) if form == "character_counter" else words.word(expr.name)
            )
            return self.say(f"value.{form}", name=name, a=self.atom(expr.args[0]))
        whose = self.whose(expr.owner) if expr.owner else ""
        if form == "zone":
            return zone_name(words, expr.name, whose)
        name = words.counter(expr.name) if form.endswith("counter") else ""
        return self.say(f"value.{form}", name=name, whose=whose)

    def _aggregate(self, expr: Expr) -> tuple[str, _Grip]:
        """Word a count, total, highest or lowest over a zone or a group of players."""
        members, measure = expr.args[0], conditions.measure_of(expr)
        member, among = members.member, self.value(members)
        if expr.form == "kinds":
            return self.say("cards.kinds", among=among), _Grip.ATOM
        if expr.form == "count" and member == "card":
            return self.say("cards.count", cards=self.noun(measure, 2), among=among), _Grip.ATOM
        if expr.form == "count":
            which = self.filter(measure) or self.say("filter.in_game")
            return self.say(f"players.count.{members.form}", filter=which), _Grip.CLAUSE
        assert measure
        if measure.form in ("value", "score") and conditions.is_named(measure.args[0], member):
            return self.say(f"{member}s.{expr.form}", among=among), _Grip.ATOM
        if measure.form == "stat" and conditions.is_named(measure.args[0], member):
            name = self.words.word(measure.name)
            return self.say(f"cards.{expr.form}_stat", among=among, name=name), _Grip.ATOM
        measured = self.candidate(member).atom(measure)
        return self.say(f"{member}s.{expr.form}_of", among=among, measure=measured), _Grip.OPEN

    def one(self, noun: str) -> str:
        """Return a noun with "a" or "an"."""
        is_vowel = noun[:1].lower() in self.say("nouns.vowels").split()
        return self.say("nouns.an" if is_vowel else "nouns.a", noun=noun)

    def noun(self, where: Expr | None, count: object = 1, of: str = "card") -> str:
        """Word the cards, or with `of` the characters, that pass a `where`: "Gold card"."""
        noun = self.say(f"nouns.{of}", count=count)
        if where is None:
            return noun
        inner = self.candidate("card", of)
        if not conditions.is_simple_card_test(where):
            return self.say("nouns.where", noun=noun, condition=inner.truth(where))
        if where.form == "tag":
            return self.say("nouns.tag", noun=noun, tag=self.words.word(where.name))
        subject, other = where.args
        if subject.form == "value":
            amount = self.say(f"compare.{where.form}", b=inner.atom(other))
            return self.say("nouns.worth", noun=noun, amount=amount)
        kind = self.words.name(other.name) if where.form == "==" else self.value(other)
        return self.say(f"nouns.{where.form}", noun=noun, kind=kind)

    def filter(self, where: Expr | None, name: str = "player") -> str:
        """Word a `where` on the player called `name`, to follow "each player" with its own space."""
        if where is None:
            return ""
        if conditions.begins_with(where, name):
            return self.say("filter.whose", condition=replace(self, antecedent=name).truth(where))
        inner = self if name in (*self.names, "me") and name != "player" else self.candidate(name)
        return self.say("filter.player", condition=inner.truth(where))

    def per_card(self, amount: Expr) -> tuple[int, Expr] | None:
        """Return the number and the `count` of an amount that is so much for each of some cards."""
        pairs: list[tuple[int | None, Expr]] = [(1, amount)]
        if amount.form == "*":
            left, right = amount.args
            pairs = [(self.known(left), right), (self.known(right), left)]
        for each, counted in pairs:
            if each is not None and counted.form == "count" and counted.args[0].type is Type.ZONE:
                return each, counted
        return None

    def short_number(self, amount: Expr) -> int | str | None:
        """Return what can stand before a noun: a known number, or the label of a named one."""
        if amount.form == "bound" and (label := self.label_of(amount.name)):
            return self.say("amounts.labelled", name=label)
        return self.known(amount)

    def amount_of(self, amount: Expr, counter: str) -> str:
        """Word so much of a counter: "2 points", "1 point for each …" or "points equal to …"."""
        name = self.words.counter(counter)
        unit = "amounts.points" if counter == "points" else "amounts.counter"
        if (number := self.short_number(amount)) is not None:
            return self.say(unit, count=number, name=name)
        if counter == "points" and (per_card := self.per_card(amount)):
            each, counted = per_card
            return self.say(
                "amounts.per_card",
                amount=self.say(unit, count=each),
                card=self.noun(conditions.measure_of(counted)),
                zone=self.value(counted.args[0]),
            )
        return self.say("amounts.equal_to", name=name, value=self.term(amount))


def zone_name(words: Words, id: str, whose: str = "") -> str:
    """Return what a zone is called. `whose` is the wording of its owner, if it has one."""
    if id == words.rules.packet:
        return words("zones.packet", whose=whose)
    if id == words.rules.box:
        return words("zones.box")
    if id in BUILT_IN_ZONES:
        return words(f"zones.{id}", whose=whose)
    return words(
        "zones.player" if whose else "zones.table",
        whose=whose,
        name=words.name_of(words.rules.zones[id]),
    )
