"""Reads expressions and steps in their scope. A verb's `read` is written against `Arguments`."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from royals_rules.language.expressions.resolver import Resolver, bound, mismatch
from royals_rules.language.expressions.syntax import parse
from royals_rules.language.expressions.tree import CHOSEN, Expr, Type
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Reading, Step, Steps
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.typecheck.declarations import RESERVED, Declarations, reserved
from royals_rules.support import limits
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, VariantError, refusal, refuse
from royals_rules.support.text import quote

_UNKNOWN = "*"  # in a scope: a faulty step may have bound any name


@dataclass(frozen=True)
class Context:
    """Where in the rules something is being read."""

    declared: Declarations
    readings: list[Reading]
    moment: str = "any"
    scope: dict[str, Expr] = field(default_factory=dict)
    depth: int = 0

    def at(self, moment: str) -> Context:
        return replace(self, moment=moment)

    def seeing(self, *names: Expr) -> Context:
        return replace(self, scope=self.scope | {name.name: name for name in names})

    def report(self, error: VariantError) -> None:
        for problem in error.problems:
            if _UNKNOWN not in self.scope or not problem.message.endswith("means nothing here"):
                self.declared.problems.append(problem)

    def expression(
        self,
        node: Node,
        *types: Type,
        condition: bool = False,
        by_chooser: bool = False,
        may_choose: bool = False,
    ) -> Expr:
        expr = Resolver(self.declared.vocabulary, self.scope).resolve(parse(node))
        if expr.type not in types:
            raise mismatch(expr, types[0])
        allowed = (expr.owner or expr) if may_choose and expr.form != "if" else None
        for part in expr.walk():
            if part.form in CHOSEN and part is not allowed:
                message = f"{quote(part.form)} asks for a choice, which an expression cannot do"
                help = "name the player first, with `choose_player: {as: rival}`, and use that name"
                raise refusal(part.place, "choice-in-expression", message, help)
        self.readings.append(Reading(expr, node.place, self.moment, condition, by_chooser))
        return expr

    def number(self, node: Node, **how: bool) -> Expr:
        """A faulty one is reported and read as 1, so that the rest can still be checked."""
        try:
            if not node.faulty:
                return self.expression(node, Type.NUMBER, **how)
        except VariantError as error:
            self.report(error)
        return Expr("number", Type.NUMBER, node.place, value=1)

    def steps(self, node: Node | None) -> Steps:
        context, steps = replace(self, depth=self.depth + 1), []
        for item in node.items() if node else ():
            try:
                step, names = context.step(item)
                steps.append(step)
            except VariantError as error:
                context.report(error)
                names = [bound(_UNKNOWN, Type.NUMBER, item.place)] if _may_bind(item) else []
            if names:
                context = context.seeing(*names)
        return tuple(steps)

    def step(self, node: Node) -> tuple[Step, list[Expr]]:
        if node.faulty:
            raise VariantError([])
        word = (
            node.value
            if isinstance(node.value, str)
            else next(key for key in node.value if key in VERBS)
        )
        verb = VERBS[word]
        given = node.entries().get(word) or node.holding({})
        place = given.label if node.entries() else node.place
        if self.depth > limits.STEP_DEPTH:
            message = f"steps nest at most {limits.STEP_DEPTH} deep"
            raise refusal(place, "limit-step-depth", message, "move the inner ones to `actions`")
        if word == "if":
            given = node
        elif node.entries() and not (verb.long and isinstance(given.value, dict)):
            given = given.holding({verb.short: given})
        arguments = Arguments(self, verb.record.filled(given), given, place)
        arguments.require_sound()
        if any(key.required and key.name not in arguments.nodes for key in verb.keys):
            raise VariantError([])
        args = verb.read(arguments)
        return Step(
            word, args, place, tuple(name.name for name in arguments.bound)
        ), arguments.bound


def _may_bind(node: Node) -> bool:
    inner = node.value if isinstance(node.value, dict) else {}
    return "as" in inner or any(map(_may_bind, inner.values()))


@dataclass
class Arguments:
    """One step's keys, with their defaults filled in."""

    context: Context
    nodes: dict[str, Node]
    given: Node
    place: Place
    bound: list[Expr] = field(default_factory=list)

    def require_sound(self) -> None:
        """Pass over a step whose fault has been reported already."""
        if self.given.faulty or any(node.faulty for node in self.given.entries().values()):
            raise VariantError([])

    def written(self, key: str) -> bool:
        return key in self.given.entries()

    def word(self, key: str) -> Any:
        return self.nodes[key].value if key in self.nodes else None

    def fault(self, key: str, code: str, message: str, help: str) -> VariantError:
        return refusal(
            self.nodes[key].place if self.written(key) else self.place, code, message, help
        )

    def refuse(self, key: str, code: str, message_key: str, /, **parameters: Any) -> VariantError:
        """Return an error that points at a key's value, or at the step if the key was left out."""
        place = self.nodes[key].place if self.written(key) else self.place
        return refuse(place, code, message_key, **parameters)

    def number(self, key: str, *names: Expr, **how: bool) -> Expr | None:
        node = self.nodes.get(key)
        return self.context.seeing(*names).number(node, **how) if node else None

    def target(self, key: str, *types: Type) -> Expr:
        """A player, or something of a player's, who may be left for `me` to choose."""
        return self.context.expression(self.nodes[key], *types, may_choose=True)

    def steps(self, key: str, *names: Expr) -> Steps:
        return self.context.seeing(*names).steps(self.nodes.get(key))

    def candidate(self, name: str, type: Type, like: Expr | None = None) -> Expr:
        return bound(name, type, self.place, like)

    def new_name(self, type: Type, like: Expr | None = None) -> Expr:
        name, place = self.word("as"), self.nodes["as"].place
        declared = self.context.declared
        if name in RESERVED and name != {Type.PLAYER: "player", Type.CARD: "card"}.get(type):
            declared.problems.append(reserved(name, place))
        elif owner := declared.owner_of(name):
            declared.problems.append(
                Problem(
                    "name-clash", f"{quote(name)} is already {owner}", "choose another name", place
                )
            )
        return bound(name, type, place, like)

    def bind(self, type: Type, like: Expr | None = None) -> str:
        """Let the steps that follow use the name in `as`, if there is one."""
        if "as" not in self.nodes:
            return ""
        self.bound.append(self.new_name(type, like))
        return self.bound[-1].name
