"""Reads a variant's `measures`, `aims` and `locked`."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from royals_rules.language.aims import AMOUNTS, PLAY_RATE, SHARES, TAKE_RATE, Aim
from royals_rules.language.paths import find
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import Measure, Rules
from royals_rules.language.schema import keys
from royals_rules.language.spelling import decimal_number, fold, suggest
from royals_rules.language.typecheck.arguments import Context
from royals_rules.language.typecheck.declarations import name_of
from royals_rules.support import limits
from royals_rules.support.messages import Message, series
from royals_rules.support.problems import Problem, VariantError, make_problem, refuse


def read_measures(context: Context, section: Node) -> dict[str, Measure]:
    """Return the measures. They are no rules, so their expressions are not among the readings."""
    at_end, problems = replace(context, readings=[]).at("scoring"), context.declared.problems
    measures: dict[str, Measure] = {}
    for id, node in section.entries().items():
        if id in (*SHARES, *AMOUNTS, PLAY_RATE, TAKE_RATE):
            problems.append(make_problem(node.label, "name-clash", "aims.metric_name", name=id))
        if len(measures) == limits.MEASURES:
            problems.append(
                make_problem(node.label, "limit-measures", "aims.too_many", most=limits.MEASURES)
            )
            break
        given = keys.MEASURE.filled(node)
        value = at_end.number(given.get("value") or Node(0, node.label))
        measures[id] = Measure(id, name_of(node), node.label, value, given["of"].value)
    return measures


def figure_names(rules: Rules) -> list[str]:
    """Return the name of each figure that an aim may be about."""
    return [
        *SHARES,
        *AMOUNTS,
        *rules.measures,
        *(f"{PLAY_RATE}.{id}" for id in rules.characters),
        *(f"{TAKE_RATE}.{id}" for id in rules.score_cards),
    ]


def help_for_figure(rules: Rules, name: str) -> str:
    """Return the help for a name that is no figure's."""
    rate, _, id = name.partition(".")
    cards = {PLAY_RATE: list(rules.characters), TAKE_RATE: list(rules.score_cards)}
    owners = [each for each, ids in cards.items() if (id or rate) in ids]
    if owners:
        return Message("suggestion.did_you_mean", name=f"{owners[0]}.{id or rate}")
    if cards.get(rate):
        example = Message("aims.name_a_card", example=f"{rate}.{cards[rate][0]}")
        return suggest(id, cards[rate], example) if id else example
    return suggest(name, figure_names(rules), Message("aims.unknown.help"))


def _bound(rules: Rules, name: str, node: Node) -> float:
    """Return a `min` or a `max`, if the figure can have that value."""
    written = fold(str(node.value))
    if (number := decimal_number(written)) is None:
        raise refuse(node.place, "wrong-type", "aims.not_a_number", text=written)
    if name in AMOUNTS and written.endswith(("%", "٪")):
        raise refuse(node.place, "wrong-type", "aims.not_a_share", name=name)
    if rules.is_share(name) and not 0 <= number <= 1:
        help = Message("aims.meant_percent", number=written) if 1 < number <= 100 else None
        help = None if written.endswith(("%", "٪")) else help
        raise refuse(node.place, "out-of-range", "aims.share_out_of_range", help=help, name=name)
    if not (0 if name in AMOUNTS else -limits.NUMBER) <= number <= limits.NUMBER:
        raise refuse(node.place, "out-of-range", "aims.out_of_range", name=name)
    return number


def _aim(rules: Rules, name: str, node: Node) -> Aim:
    if name not in figure_names(rules):
        help = help_for_figure(rules, name)
        raise refuse(node.label, "unknown-name", "aims.unknown", help=help, name=name)
    given = keys.AIM.filled(node)
    low = _bound(rules, name, given["min"]) if "min" in given else -math.inf
    high = _bound(rules, name, given["max"]) if "max" in given else math.inf
    if low > high:
        raise refuse(given["min"].place, "conflicting-keys", "aims.crossed")
    counts = sorted({item.value for item in given["players"].items() if not item.faulty})
    aim = Aim(name, low, high, tuple(counts), node.label)
    if not aim.bounds and not any(each.faulty for each in node.entries().values()):
        raise refuse(node.label, "missing-key", "aims.no_bound", name=name)
    return aim


def read_aims(rules: Rules, section: Node, problems: list[Problem]) -> dict[str, Aim]:
    """Return the sound aims, by the names of their figures."""
    aims = {}
    for name, node in section.entries().items():
        try:
            if isinstance(node.value, dict) and not node.faulty:
                aims[name] = aim = _aim(rules, name, node)
                if not any(map(aim.holds_for, rules.players)):
                    allowed = series(rules.players, "or")
                    problems.append(
                        make_problem(
                            aim.place, "unused", "aims.no_count", severity="warning", counts=allowed
                        )
                    )
        except VariantError as error:
            problems += error.problems
    return aims


def lock_problems(document: Node) -> Iterator[Problem]:
    """Yield an error for each path in `locked` that names nothing, and so protects nothing."""
    for item in keys.VARIANT.filled(document)["locked"].items():
        try:
            if not item.faulty:
                find(document, str(item.value), item.place, "unknown-path")
        except VariantError as error:
            yield from error.problems
