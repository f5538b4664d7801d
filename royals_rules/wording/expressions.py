"""Expressions as words: a number or a player as a phrase, a condition as a clause."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from royals_rules.language.expressions import tree
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.syntax import COMPARISONS
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import BUILT_IN_ZONES
from royals_rules.wording.words import Words

_TRUTHS = (*COMPARISONS, *tree.LOGIC, "tag", "protected", "acted")
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
# A role is a key under `names`: how a bound name is referred to, as in "the chosen player".
_NAMES_THAT_ARE_ROLES = ("card", "player", "actor")
ROLE_OF_TYPE = {
    Type.CARD: "chosen_card",
    Type.PLAYER: "chosen_player",
    Type.NUMBER: "chosen_number",
    Type.KIND: "chosen_character",
}
# How tightly a phrase holds together. One that is looser than its place needs gets brackets.
_SUM, _PRODUCT, _ATOM = 1, 2, 3
_TIGHTNESS = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "//": _PRODUCT, "%": _PRODUCT}


@dataclass(frozen=True)
class Phrases:
    """Puts expressions into words, in one language, at one point of the rules."""

    words: Words
    names: Mapping[str, str] = field(default_factory=dict)  # how each bound name is referred to
    players: int | None = None  # if it is known, it is put in as a number
    antecedent: str = ""  # the bound player whom "whose" refers to

    def calling(self, name: str, role: str, by_name: bool = False) -> Self:
        """Return phrases that refer to a bound name by its role, as in "the chosen player".

        Where that would be ambiguous, or with `by_name`, the name itself is quoted.
        """
        phrase = self.words(f"names.{role}")
        is_taken = any(other == phrase for known, other in self.names.items() if known != name)
        if by_name or is_taken or name in self.words.rules.words:
            phrase = self.words("names.quoted", name=self.words.word(name))
        return replace(self, names={**self.names, name: phrase})

    def known(self, expr: Expr) -> int | None:
        """Return an expression's value, if it is known before the game."""
        return constant(
            expr, self.words.rules.params | ({"players": self.players} if self.players else {})
        )

    def whose(self, player: Expr) -> str:
        """Word a player as an owner, as in "their"."""
        if player.form == "bound" and player.name == self.antecedent:
            return self.words("whose.relative")
        return (
            self.words("whose.me")
            if player.form == "me"
            else self.words("whose.other", who=self.value(player))
        )

    def value(self, expr: Expr) -> str:
        """Word a number, a player, a card or a zone."""
        words, form = self.words, expr.form
        if (number := self.known(expr)) is not None:
            return words.number(number)
        if form in _TRUTHS:
            return words("value.truth", condition=self.truth(expr))
        if form == "bound":
            # A step may be worded apart from the one that bound the name.
            is_this_card = expr.name == "this" and expr.type is Type.CARD
            is_a_role = is_this_card or expr.name in _NAMES_THAT_ARE_ROLES
            role = expr.name if is_a_role else ROLE_OF_TYPE[expr.type]
            return self.names.get(expr.name) or words(f"names.{role}")
        if form == "me" and "me" in self.names:
            return self.names["me"]
        if form == "kind":
            return words(f"value.{expr.holds}", name=words.name(expr.name))
        if form == "zone":
            return self.zone(expr)
        if form in tree.AGGREGATES:
            return self._aggregate(expr)
        if form == "if":
            return self._choice(*expr.args)
        if form in ("min", "max"):
            return words(f"value.{form}", values=words.joined(self.term(arg) for arg in expr.args))
        if form in _TIGHTNESS:
            return self._arithmetic(expr)
        name = words.counter(expr.name) if form.endswith("counter") else ""
        inner = self._operand(expr.args[0], _ATOM) if expr.args else ""
        return words(
            f"value.{form}", name=name, whose=self.whose(expr.owner) if expr.owner else "", a=inner
        )

    def _choice(self, condition: Expr, if_true: Expr, if_false: Expr | None) -> str:
        """Word `x if condition else y`, leaving out an "otherwise 0"."""
        if if_false is None or self.known(if_false) == 0:
            return self.words(
                "value.only_if", a=self.term(if_true), condition=self.truth(condition)
            )
        return self.words(
            "value.if",
            a=self.term(if_true),
            condition=self.truth(condition),
            b=self.value(if_false),
        )

    def _arithmetic(self, expr: Expr) -> str:
        """Word a sum or a product. A number times a condition reads as "3 if ..."."""
        left, right = expr.args
        if expr.form == "*" and (left.form in _TRUTHS) != (right.form in _TRUTHS):
            return (
                self._choice(left, right, None)
                if left.form in _TRUTHS
                else self._choice(right, left, None)
            )
        tightness = _TIGHTNESS[expr.form]
        return self.words(
            f"value.{expr.form}",
            a=self._operand(left, tightness),
            b=self._operand(right, tightness + 1),
        )

    def term(self, expr: Expr) -> str:
        """Word a number, in brackets if it has an "if" in it."""
        return self._operand(expr, _SUM)

    def _operand(self, expr: Expr, tightness: int) -> str:
        """Word a number, in brackets if it holds together less tightly than `tightness`."""
        is_conditional = expr.form in ("if", *_TRUTHS) or (
            expr.form == "*" and any(arg.form in _TRUTHS for arg in expr.args)
        )
        is_loose = is_conditional or _TIGHTNESS.get(expr.form, _ATOM) < tightness
        return (
            self.words("brackets", inner=self.value(expr))
            if is_loose and self.known(expr) is None
            else self.value(expr)
        )

    def zone(self, expr: Expr) -> str:
        """Word a zone, with its owner."""
        return zone_name(self.words, expr.name, self.whose(expr.owner) if expr.owner else "")

    def _aggregate(self, expr: Expr) -> str:
        """Word a count, total, highest or lowest over a zone or a group of players."""
        members, measure = expr.args[0], expr.args[-1] if len(expr.args) > 1 else None
        member, inner = members.member, self.calling(members.member, members.member)
        among = self.value(members)
        if expr.form in ("count", "kinds"):
            return self.words(
                f"{member}s.{expr.form}", among=among, filter=self.filter(measure, member)
            )
        assert measure
        is_usual = measure.form in ("value", "score") and measure.args[0].name == member
        return self.words(
            f"{member}s.{expr.form}{'' if is_usual else '_of'}",
            among=among,
            measure=inner.value(measure),
        )

    def filter(self, where: Expr | None, member: str, name: str = "") -> str:
        """Word a `where` to follow "a card" or "each player". It begins with its own space.

        `member` is `card` or `player`, and `name` is what `where` calls it, if not that.
        """
        if where is None:
            return ""
        name, words = name or member, self.words
        inner, first = self.calling(name, member), where.args[0] if where.args else None
        if member == "card" and first and first.form == "bound" and first.name == name:
            if where.form == "tag":
                return words("filter.tag", tag=words.word(where.name))
            if where.form in ("==", "!="):
                return words(f"filter.{where.form}", kind=inner.value(where.args[1]))
        if (
            member == "card"
            and first
            and where.form in COMPARISONS
            and first.form == "value"
            and first.args[0].name == name
        ):
            return words(
                "filter.worth", amount=words(f"compare.{where.form}", b=inner.value(where.args[1]))
            )
        mentions = sum(part.name == name for part in where.walk())
        is_about_them = first and first.form in tree.PLAYER_FACTS and first.args[0].name == name
        if where.form in COMPARISONS and is_about_them and mentions == 1:
            return words("filter.whose", condition=replace(inner, antecedent=name).truth(where))
        return words(f"filter.{member}", condition=inner.truth(where))

    def truth(self, expr: Expr, holds: bool = True) -> str:
        """Word a condition as a clause, or with `holds` false its opposite."""
        words, form, sense = self.words, expr.form, "is" if holds else "is_not"
        if (number := self.known(expr)) is not None:
            return words("truth.always" if bool(number) == holds else "truth.never")
        if form == "not":
            return self.truth(expr.args[0], not holds)
        if form in ("and", "or"):
            joint = form if holds else {"and": "or", "or": "and"}[form]
            left, right = (self._joined_test(arg, form, holds) for arg in expr.args)
            return words(f"truth.{joint}", a=left, b=right)
        if form in COMPARISONS:
            return self._comparison(form if holds else _OPPOSITES[form], *expr.args)
        if form in ("tag", "protected", "acted"):
            return words(
                f"truth.{form}.{sense}", a=self.value(expr.args[0]), tag=words.word(expr.name)
            )
        if form == "count" and expr.args[0].type is Type.ZONE:
            where = expr.args[1] if len(expr.args) > 1 else None
            return words(
                f"truth.holds.{sense}",
                zone=self.value(expr.args[0]),
                filter=self.filter(where, "card"),
            )
        return words(f"truth.number.{sense}", a=self.term(expr))

    def _joined_test(self, test: Expr, joint: str, holds: bool) -> str:
        """Word one side of an `and` or an `or`, in brackets if it is joined the other way."""
        if test.form == "not":
            needs_brackets = test.args[0].form in ("and", "or")
        else:
            needs_brackets = test.form in ("and", "or") and test.form != joint
        text = self.truth(test, holds)
        return self.words("brackets", inner=text) if needs_brackets else text

    def _comparison(self, form: str, left: Expr, right: Expr) -> str:
        """Word a comparison of two numbers, players or kinds."""
        words = self.words
        if left.type is not Type.NUMBER:
            return words(
                f"truth.same.{'is' if form == '==' else 'is_not'}",
                a=self.value(left),
                b=self.value(right),
            )
        if left.form == "round" and form == "==":
            return (
                words("truth.last_round")
                if right.form == "rounds"
                else words("truth.round", number=self.value(right))
            )
        return words(
            "truth.compare",
            a=self.term(left),
            comparison=words(f"compare.{form}", b=self.term(right)),
        )


def zone_name(words: Words, id: str, whose: str = "") -> str:
    """Return what a zone is called. `whose` is the wording of its owner, if it has one."""
    if id == words.rules.packet:
        return words("zones.packet", whose=whose)
    if id in BUILT_IN_ZONES:
        return words(f"zones.{id}", whose=whose)
    return words(
        "zones.player" if whose else "zones.table",
        whose=whose,
        name=words.name_of(words.rules.zones[id]),
    )
