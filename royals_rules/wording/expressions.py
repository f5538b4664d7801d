"""Expressions as words: a number or a player as a phrase, a condition as a clause."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from royals_rules.language.expressions import tree
from royals_rules.language.expressions.constants import constant
from royals_rules.language.expressions.syntax import COMPARISONS
from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.rules import BUILT_IN_ZONES
from royals_rules.wording.words import Words

_TRUTHS = (*COMPARISONS, *tree.LOGIC, "tag", "protected", "acted")
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
# For a step that is worded apart from the steps that bound its names.
_ROLES: dict[str | Type, str] = {
    **{name: name for name in ("card", "player", "actor")},
    Type.CARD: "chosen_card",
    Type.PLAYER: "chosen_player",
    Type.NUMBER: "chosen_number",
    Type.KIND: "chosen_character",
}
_TIGHTNESS = {"+": 1, "-": 1, "*": 2, "//": 2, "%": 2}


@dataclass(frozen=True)
class Phrases:
    """`names` says how each bound name is referred to; `players`, if known, is put in as a number."""

    w: Words
    names: Mapping[str, str] = field(default_factory=dict)
    players: int | None = None
    antecedent: str = ""  # the bound player whom "whose" refers to

    def calling(self, name: str, key: str, by_name: bool = False) -> Phrases:
        """A name goes by its role, as in "the chosen player", unless that would be ambiguous."""
        phrase = self.w(f"names.{key}")
        is_taken = any(other == phrase for known, other in self.names.items() if known != name)
        if by_name or is_taken or name in self.w.rules.words:
            phrase = self.w("names.quoted", name=self.w.word(name))
        return replace(self, names={**self.names, name: phrase})

    def known(self, expr: Expr) -> int | None:
        return constant(
            expr, self.w.rules.params | ({"players": self.players} if self.players else {})
        )

    def whose(self, player: Expr) -> str:
        if player.form == "bound" and player.name == self.antecedent:
            return self.w("whose.relative")
        return (
            self.w("whose.me")
            if player.form == "me"
            else self.w("whose.other", who=self.value(player))
        )

    def value(self, expr: Expr) -> str:
        w, form = self.w, expr.form
        if (number := self.known(expr)) is not None:
            return w.number(number)
        if form in _TRUTHS:
            return w("value.truth", condition=self.truth(expr))
        if form == "bound":
            return self.names.get(expr.name) or w(
                f"names.{_ROLES.get(expr.name) or _ROLES[expr.type]}"
            )
        if form == "me" and "me" in self.names:
            return self.names["me"]
        if form == "kind":
            return w(f"value.{expr.holds}", name=w.name(expr.name))
        if form == "zone":
            return self.zone(expr)
        if form in tree.AGGREGATES:
            return self._aggregate(expr)
        if form == "if":
            return self._choice(*expr.args)
        if form in ("min", "max"):
            return w(f"value.{form}", values=w.joined(self.operand(arg, 1) for arg in expr.args))
        if form in _TIGHTNESS:
            return self._arithmetic(expr)
        name = w.counter(expr.name) if form.endswith("counter") else ""
        inner = self.operand(expr.args[0], 3) if expr.args else ""
        return w(
            f"value.{form}", name=name, whose=self.whose(expr.owner) if expr.owner else "", a=inner
        )

    def _choice(self, condition: Expr, a: Expr, b: Expr | None) -> str:
        if b is None or self.known(b) == 0:
            return self.w("value.only_if", a=self.operand(a, 1), condition=self.truth(condition))
        return self.w(
            "value.if", a=self.operand(a, 1), condition=self.truth(condition), b=self.value(b)
        )

    def _arithmetic(self, expr: Expr) -> str:
        a, b = expr.args
        if expr.form == "*" and (a.form in _TRUTHS) != (b.form in _TRUTHS):
            return self._choice(a, b, None) if a.form in _TRUTHS else self._choice(b, a, None)
        tightness = _TIGHTNESS[expr.form]
        return self.w(
            f"value.{expr.form}", a=self.operand(a, tightness), b=self.operand(b, tightness + 1)
        )

    def operand(self, expr: Expr, tightness: int) -> str:
        is_conditional = expr.form in ("if", *_TRUTHS) or (
            expr.form == "*" and any(arg.form in _TRUTHS for arg in expr.args)
        )
        loose = is_conditional or _TIGHTNESS.get(expr.form, 3) < tightness
        return (
            self.w("brackets", inner=self.value(expr))
            if loose and self.known(expr) is None
            else self.value(expr)
        )

    def zone(self, expr: Expr) -> str:
        return zone_name(self.w, expr.name, self.whose(expr.owner) if expr.owner else "")

    def _aggregate(self, expr: Expr) -> str:
        members, measure = expr.args[0], expr.args[-1] if len(expr.args) > 1 else None
        member, inner = members.member, self.calling(members.member, members.member)
        among = self.value(members)
        if expr.form in ("count", "kinds"):
            return self.w(
                f"{member}s.{expr.form}", among=among, filter=self.filter(measure, member)
            )
        assert measure
        is_usual = measure.form in ("value", "score") and measure.args[0].name == member
        return self.w(
            f"{member}s.{expr.form}{'' if is_usual else '_of'}",
            among=among,
            measure=inner.value(measure),
        )

    def filter(self, where: Expr | None, member: str, name: str = "") -> str:
        """What follows "a card" or "each player" to say which; it begins with its own space."""
        if where is None:
            return ""
        name, w = name or member, self.w
        inner, first = self.calling(name, member), where.args[0] if where.args else None
        if member == "card" and first and first.form == "bound" and first.name == name:
            if where.form == "tag":
                return w("filter.tag", tag=w.word(where.name))
            if where.form in ("==", "!="):
                return w(f"filter.{where.form}", kind=inner.value(where.args[1]))
        if (
            member == "card"
            and first
            and where.form in COMPARISONS
            and first.form == "value"
            and first.args[0].name == name
        ):
            return w(
                "filter.worth", amount=w(f"compare.{where.form}", b=inner.value(where.args[1]))
            )
        mentions = sum(part.name == name for part in where.walk())
        is_about_them = first and first.form in tree.PLAYER_FACTS and first.args[0].name == name
        if where.form in COMPARISONS and is_about_them and mentions == 1:
            return w("filter.whose", condition=replace(inner, antecedent=name).truth(where))
        return w(f"filter.{member}", condition=inner.truth(where))

    def truth(self, expr: Expr, holds: bool = True) -> str:
        w, form, sense = self.w, expr.form, "is" if holds else "is_not"
        if (number := self.known(expr)) is not None:
            return w("truth.always" if bool(number) == holds else "truth.never")
        if form == "not":
            return self.truth(expr.args[0], not holds)
        if form in ("and", "or"):
            joint = form if holds else {"and": "or", "or": "and"}[form]
            parts = [self.truth(arg, holds) for arg in expr.args]
            a, b = (
                w("brackets", inner=part)
                if arg.form in ("and", "or", "not")
                and arg.form != form
                and (arg.form != "not" or arg.args[0].form in ("and", "or"))
                else part
                for arg, part in zip(expr.args, parts, strict=True)
            )
            return w(f"truth.{joint}", a=a, b=b)
        if form in COMPARISONS:
            return self._comparison(form if holds else _OPPOSITES[form], *expr.args)
        if form in ("tag", "protected", "acted"):
            return w(f"truth.{form}.{sense}", a=self.value(expr.args[0]), tag=w.word(expr.name))
        if form == "count" and expr.args[0].type is Type.ZONE:
            where = expr.args[1] if len(expr.args) > 1 else None
            return w(
                f"truth.holds.{sense}",
                zone=self.value(expr.args[0]),
                filter=self.filter(where, "card"),
            )
        return w(f"truth.number.{sense}", a=self.operand(expr, 1))

    def _comparison(self, form: str, a: Expr, b: Expr) -> str:
        w = self.w
        if a.type is not Type.NUMBER:
            return w(
                f"truth.same.{'is' if form == '==' else 'is_not'}", a=self.value(a), b=self.value(b)
            )
        if a.form == "round" and form == "==":
            return (
                w("truth.last_round")
                if b.form == "rounds"
                else w("truth.round", number=self.value(b))
            )
        return w(
            "truth.compare",
            a=self.operand(a, 1),
            comparison=w(f"compare.{form}", b=self.operand(b, 1)),
        )


def zone_name(w: Words, id: str, whose: str = "") -> str:
    if id in BUILT_IN_ZONES:
        return w(f"zones.{id}", whose=whose)
    return w(
        "zones.player" if whose else "zones.table", whose=whose, name=w.name_of(w.rules.zones[id])
    )
