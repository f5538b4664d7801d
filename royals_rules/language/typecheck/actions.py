"""Builds the named actions. An argument's type is that of the values which the calls give it."""

from dataclasses import replace

from royals_rules.language.expressions.tree import Expr, Type
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Action
from royals_rules.language.schema.keys import ACTION
from royals_rules.language.typecheck.arguments import Context
from royals_rules.language.typecheck.declarations import name_of, text_of
from royals_rules.support.problems import make_problem

_CARDLIKE = {Type.CARD, Type.KIND}
_Types = dict[str, dict[str, Expr]]  # by action and argument: a value of the type that it has


def _widened(known: Expr | None, given: Expr) -> Expr:
    """Return a value whose type covers both, or else the first. A card can stand for its kind."""
    known = known or given
    type = Type.KIND if {known.type, given.type} == _CARDLIKE else known.type
    holds = known.holds or given.holds
    return replace(known, type=type, holds=holds, hidden=known.hidden or given.hidden)


def _action(context: Context, id: str, node: Node, types: dict[str, Expr]) -> Action:
    """Return an action. One that has arguments and no call has no types, so its steps stay unread."""
    given = ACTION.as_record(node)
    places = context.declared.parameters[id]
    names = tuple(
        context.new_name(name, like.type, places[name], like) for name, like in types.items()
    )
    inner = replace(context.seeing(*names), in_action=True)
    steps = inner.steps(given.get("do")) if len(names) == len(places) else ()
    return Action(
        id, name_of(node), node.label, steps, text_of(given.get("text")), parameters=names
    )


def _types(context: Context, nodes: dict[str, Node]) -> _Types:
    """Follow the calls from action to action, until no argument's type changes. Nothing is reported."""
    declared, trial = context.declared, replace(context, readings=[])
    types: _Types = {id: {} for id in nodes}
    calls, problems = len(declared.calls), len(declared.problems)
    for id, node in nodes.items():
        _action(trial, id, node, {})
    for id, values in declared.calls:  # it grows meanwhile
        wider = {name: _widened(types[id].get(name), value) for name, value in values.items()}
        if [(each, each.hidden) for each in wider.values()] != [
            (each, each.hidden) for each in types[id].values()
        ]:
            types[id] = wider
            _action(trial, id, nodes[id], wider)
    del declared.calls[calls:], declared.problems[problems:]
    return types


def named_actions(context: Context, section: Node) -> dict[str, Action]:
    """Return the entries of `actions`. Every other list of steps must have been read."""
    nodes, declared = section.entries(), context.declared
    types = _types(context, nodes) if any(declared.parameters.values()) else {}
    actions = {id: _action(context, id, node, types.get(id, {})) for id, node in nodes.items()}
    for id, values in declared.calls:
        for name, value in values.items():
            wanted = types[id].get(name, value)
            is_same_type = value.type is wanted.type or {value.type, wanted.type} == _CARDLIKE
            if not is_same_type or value.holds not in ("", wanted.holds):
                declared.problems.append(
                    make_problem(
                        value.place,
                        "type-mismatch",
                        "typecheck.argument_differs",
                        name=name,
                        action=id,
                        line=wanted.place.line,
                    )
                )
    return actions
