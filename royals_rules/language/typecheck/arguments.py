"""Reads expressions and steps in their scope. A verb's `read` is written against `Arguments`."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from royals_rules.language.expressions.constants import is_fixed
from royals_rules.language.expressions.resolver import Resolver, UnknownNameError, bound, mismatch
from royals_rules.language.expressions.syntax import parse
from royals_rules.language.expressions.tree import CHOSEN, Expr, Type, literal
from royals_rules.language.ids import RESERVED
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Reading, Step, Steps, Text
from royals_rules.language.schema.verb import PROMPT, VERBS
from royals_rules.language.spelling import subject_of
from royals_rules.language.typecheck.declarations import Declarations, reserved, text_of
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import VariantError, make_problem, refuse

_UNKNOWN = "*"  # in a scope: a faulty step may have bound any name
# The reserved word that `as` may still give to a value of each type.
_OWN_WORDS = {Type.PLAYER: "player", Type.CARD: "card"}


@dataclass(frozen=True)
class Context:
    """Where in the rules something is being read."""

    declared: Declarations
    readings: list[Reading]  # every expression read so far, for the checks
    moment: str = "any"  # as `Reading.moment`
    scope: dict[str, Expr] = field(default_factory=dict)  # the bound names
    depth: int = 0  # how many lists of steps are open
    in_repeat: bool = False
    in_action: bool = False
    forgotten: frozenset[str] = frozenset()  # the names around a `later`, which it does not see

    def at(self, moment: str) -> Context:
        """Return this context at another moment of the game."""
        return replace(self, moment=moment)

    def afresh(self, moment: str) -> Context:
        """Return this context at another moment, with none of its names."""
        forgotten = self.forgotten | set(self.scope)
        return replace(
            self, moment=moment, scope={}, in_repeat=False, in_action=False, forgotten=forgotten
        )

    def seeing(self, *names: Expr) -> Context:
        """Return this context with more bound names."""
        return replace(self, scope=self.scope | {name.name: name for name in names})

    def report(self, error: VariantError) -> None:
        """Keep an error's problems, unless an earlier faulty step may be their cause."""
        if isinstance(error, UnknownNameError) and _UNKNOWN in self.scope:
            return
        self.declared.problems.extend(error.problems)

    def expression(
        self,
        node: Node,
        *types: Type,
        condition: bool = False,
        by_chooser: bool = False,
        may_choose: bool = False,
    ) -> Expr:
        """Return a node's expression, which must be of one of the types.

        `condition` and `by_chooser` are noted for the checks. With `may_choose`, it may be
        `opponent` or `anyone`, or something of theirs.
        """
        resolver = Resolver(self.declared.vocabulary, self.scope, forgotten=self.forgotten)
        expr = resolver.resolve(parse(node))
        if expr.type not in types:
            [problem] = mismatch(expr, types[0]).problems
            raise VariantError([node.form.helped(problem, node) if node.form else problem])
        allowed = (expr.owner or expr) if may_choose and expr.form != "if" else None
        for part in expr.walk():
            if part.form in CHOSEN and part is not allowed:
                raise refuse(
                    part.place,
                    "choice-in-expression",
                    "typecheck.choice_in_expression",
                    word=part.form,
                )
        self.readings.append(
            Reading(expr, node.place, self.moment, is_condition=condition, by_chooser=by_chooser)
        )
        return expr

    def number(self, node: Node, **how: bool) -> Expr:
        """Return a number. A faulty one is reported and read as 1, so that checking can go on."""
        try:
            if not node.faulty:
                return self.expression(node, Type.NUMBER, **how)
        except VariantError as error:
            self.report(error)
        return literal(1, node.place)

    def new_name(self, name: str, type: Type, place: Place, like: Expr | None = None) -> Expr:
        """Return a name for a value, and report it if it is taken."""
        declared = self.declared
        if name in RESERVED and name != _OWN_WORDS.get(type):
            declared.problems.append(reserved(name, place))
        elif owner := declared.owner_of(name):
            declared.problems.append(
                make_problem(place, "name-clash", "typecheck.name_taken", name=name, owner=owner)
            )
        return bound(name, type, place, like)

    def fixed(self, node: Node) -> Expr:
        """Return a number that must be settled before play."""
        expr = self.number(node)
        if is_fixed(expr):
            return expr
        subject = subject_of(node.key_text)
        problem = make_problem(node.place, "not-fixed", "typecheck.not_fixed", subject=subject)
        self.declared.problems.append(node.form.helped(problem, node))
        return literal(1, node.place)

    def kind(self, node: Node, holds: str) -> Expr:
        """Return a kind of card of one class, a card that stands for its kind, or `none`."""
        expr = self.expression(node, Type.KIND, Type.CARD)
        if expr.holds not in ("", holds):
            cards = Message(f"verbs.classes.{holds}")
            raise refuse(node.place, "type-mismatch", "typecheck.wrong_class", cards=cards)
        return expr

    def steps(self, node: Node | None) -> Steps:
        """Return a list's sound steps, and report the others."""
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
        """Return one step, and the names that it binds for the steps after it."""
        if node.faulty:
            raise VariantError([])
        if isinstance(node.value, str):
            word = node.value
        else:
            word = next(key for key in node.value if key in VERBS)
        verb = VERBS[word]
        given = node.entries().get(word) or node.holding({})
        place = given.label if node.entries() else node.place
        if self.depth > limits.STEP_DEPTH:
            raise refuse(place, "limit-step-depth", "typecheck.deep_steps", most=limits.STEP_DEPTH)
        if verb.keys_beside:
            given = node
        elif node.entries() and not (verb.long and isinstance(given.value, dict)):
            beside = {key: child for key, child in node.entries().items() if key != word}
            given = given.holding({verb.short: given, **beside})
        arguments = Arguments(self, verb.record.filled(given), given, place)
        arguments.require_sound()
        if any(key.required and key.name not in arguments.nodes for key in verb.keys):
            raise VariantError([])
        typed_arguments = verb.read(arguments)
        binds = tuple(name.name for name in arguments.bound)
        prompt = text_of(arguments.nodes.get(PROMPT.name))
        return Step(word, typed_arguments, place, binds, prompt, arguments.texts), arguments.bound


def _may_bind(node: Node) -> bool:
    """Return whether a step has an `as` anywhere in it."""
    inner = node.value if isinstance(node.value, dict) else {}
    return "as" in inner or any(map(_may_bind, inner.values()))


@dataclass
class Arguments:
    """One step's keys, with their defaults filled in."""

    context: Context
    nodes: dict[str, Node]  # by key, defaults too
    given: Node  # just what was written
    place: Place
    bound: list[Expr] = field(default_factory=list)  # the names for the steps that follow
    texts: dict[str, Text] = field(default_factory=dict)  # the author's, for its options

    def require_sound(self) -> None:
        """Pass over a step whose fault has been reported already."""
        if self.given.faulty or any(node.faulty for node in self.given.entries().values()):
            raise VariantError([])

    def written(self, key: str) -> bool:
        """Return whether a key was written, rather than left to its default."""
        return key in self.given.entries()

    def word(self, key: str) -> Any:
        """Return a key's plain value, or None if it has none."""
        return self.nodes[key].value if key in self.nodes else None

    def refuse(self, key: str, code: str, message_key: str, /, **parameters: Any) -> VariantError:
        """Return an error that points at a key's value, or at the step if the key was left out."""
        place = self.nodes[key].place if self.written(key) else self.place
        return refuse(place, code, message_key, **parameters)

    def number(self, key: str, *names: Expr, **how: bool) -> Expr | None:
        """Return a key's number, which may use `names`, or None if the key has no value."""
        node = self.nodes.get(key)
        return self.context.seeing(*names).number(node, **how) if node else None

    def target(self, key: str, *types: Type) -> Expr:
        """Return a player, or something of a player's, who may be left for `me` to choose."""
        return self.context.expression(self.nodes[key], *types, may_choose=True)

    def steps(self, key: str, *names: Expr) -> Steps:
        """Return a key's steps, which may use `names`."""
        return self.context.seeing(*names).steps(self.nodes.get(key))

    def candidate(self, name: str, type: Type, like: Expr | None = None) -> Expr:
        """Return the name by which a `where` calls each thing that it tests."""
        return bound(name, type, self.place, like)

    def new_name(self, type: Type, like: Expr | None = None) -> Expr:
        """Return the name in `as`, and report it if it is taken."""
        name, place = self.word("as"), self.nodes["as"].place
        return self.context.new_name(name, type, place, like)

    def bind(self, type: Type, like: Expr | None = None) -> str:
        """Let the steps that follow use the name in `as`, if there is one."""
        if "as" not in self.nodes:
            return ""
        self.bound.append(self.new_name(type, like))
        return self.bound[-1].name
