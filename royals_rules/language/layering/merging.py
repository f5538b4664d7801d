"""Lays one document over another: mappings merge, the rest replaces, and `null` removes."""

from collections.abc import Iterator
from dataclasses import replace

from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.keys import ACTION, BONUS, PICKS, SHORT_PICKS
from royals_rules.language.spelling import fold, suggest
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, make_problem


def written_out(node: Node, path: tuple[str, ...]) -> Node:
    """Return a value as the mapping that it is short for, if it is short for one."""
    in_rules = path[3:] if path[:1] == ("optional_rules",) else path
    is_bonus = in_rules[:-1] == ("scoring", "bonuses")
    if is_bonus and not node.faulty and not isinstance(node.value, dict | None):
        return BONUS.read(node.holding({"value": replace(node, key_text="value")}), [])
    if in_rules[:-1] == ("actions",) and isinstance(node.value, list) and not node.faulty:
        return ACTION.mapping.read(node.holding({"do": replace(node, key_text="do")}), [])
    word = fold(node.value) if isinstance(node.value, str) else None
    if in_rules != ("picks",) or word not in SHORT_PICKS:
        return node
    is_open = Node(SHORT_PICKS[word], node.place, key_text="open")
    return PICKS.read(node.holding({"open": is_open}), [])


def merge(
    under: Node | None, over: Node, problems: list[Problem], path: tuple[str, ...] = ()
) -> Node:
    """Return `over` laid on `under`. `path` is the keys that lead to them."""
    if over.faulty and under is not None:
        return under
    if under is not None and dict in (type(under.value), type(over.value)):
        under, over = written_out(under, path), written_out(over, path)
    if over.faulty or not isinstance(over.value, dict):
        return over
    entries = dict(under.entries()) if under else {}
    # A `null` inside an optional rule is kept, to do its removing when the rule is applied.
    keeps_nulls = len(path) > 2 and (path[0], path[2]) == ("optional_rules", "changes")
    for key, child in over.value.items():
        if child.value is not None or keeps_nulls:
            entries[key] = merge(entries.get(key), child, problems, (*path, key))
        elif entries.pop(key, None) is None:
            help = suggest(key, entries, Message("layering.nothing_to_remove.help"))
            problems.append(
                make_problem(
                    child.label,
                    "nothing-to-remove",
                    "layering.nothing_to_remove",
                    help=help,
                    name=key,
                )
            )
    return over.holding(entries)


def overwritten_lists(layer: Node | None, path: str = "") -> Iterator[tuple[str, Node]]:
    """Yield each list that a layer sets, with its dotted path."""
    if layer is None:
        return
    for key, child in layer.entries().items():
        if isinstance(child.value, list):
            yield path + key, child
        yield from overwritten_lists(child, f"{path}{key}.")
