"""The edits that any variant allows, read off the records of its keys and verbs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from royals_rules.analysis.edits.edit import Edit, Number, in_turns
from royals_rules.language.aims import DESIGN_KEYS
from royals_rules.language.editing.prices import Price, price_to_play, set_price_to_play
from royals_rules.language.paths import Found, Keys
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import Editable, ListOf, MapOf
from royals_rules.language.schema.forms import Choice, Whole
from royals_rules.language.schema.keys import CHARACTER
from royals_rules.language.schema.step_form import StepForm
from royals_rules.language.schema.verb import VERBS, Verb
from royals_rules.language.variant import Variant, layers_of

# How much a table has to relearn, where another number or word is 1.
ADDED, _DROPPED_STEP, _DROPPED_RULE = 1.5, 1.5, 1.8
_UNWRITTEN = 1.3  # a number that the rules leave at its default, such as one copy
_LARGE = 6  # from here on, a step of 1 would hardly show
# A number in an expression, but not one that names a seat or a round.
_LITERAL = re.compile(r"(?<![\w.])(?<![=!]=)(?<![=!]= )\d+\b")
_IDLE_TERM = re.compile(r" ?[-+] ?0$")


def _other_numbers(number: int) -> list[int]:
    """Return numbers to try in place of one."""
    if abs(number) < _LARGE:
        return [number + 1, number - 1, number + 2, number - 2]
    return [round(number * factor) for factor in (1 / 2, 3 / 2, 1 / 6, 3)]


def _number_edits(keys: Keys, number: Number, weight: float) -> list[Edit]:
    return Edit.of_number(keys, number, weight).at(_other_numbers(number.was))


def _with_literal(match: re.Match[str], number: int) -> str:
    text = f"{match.string[: match.start()]}{number}{match.string[match.end() :]}"
    return _IDLE_TERM.sub("", text) if number == 0 else text


def _formula_edits(found: Found, node: Node, editable: Editable) -> Iterator[Edit]:
    """Yield other numbers for a number, or for those in an expression, and then the default."""
    default = found.key.default if found.key else None
    weight = 1 if node.key_text or not found.key else _UNWRITTEN
    if type(node.value) is int:
        if not editable.is_condition:
            yield from _number_edits(
                found.keys, Number(node.value, node.value, editable.least), weight
            )
    elif isinstance(node.value, str):
        numbers = (
            Number(int(match[0]), int(match[0]), 0, partial(_with_literal, match))
            for match in _LITERAL.finditer(node.value)
        )
        yield from in_turns([_number_edits(found.keys, each, 1) for each in numbers])
    if default is not None and isinstance(node.value, str) and node.value != default:
        yield Edit.of(found.keys, default, _DROPPED_STEP)


def _verb_of(step: Any) -> Verb | None:
    return next(
        (VERBS[word] for word in ([step] if isinstance(step, str) else step) if word in VERBS), None
    )


def _with_step(steps: list[Any], verb: Verb, number: int) -> list[Any]:
    return [*steps, {verb.name: number}]


def added_steps(keys: Keys, steps: list[Any], number: int = 1) -> Iterator[Edit]:
    """Yield the edits that end a list with a simple step. `number` is for those that take one."""
    for verb in VERBS.values():
        if not verb.is_simple:
            continue
        if not verb.stands_alone:
            yield Edit.of_number(
                keys, Number(0, number, 1, partial(_with_step, steps, verb)), ADDED
            )
        elif verb not in map(_verb_of, steps):
            yield Edit.of(keys, [*steps, verb.name], ADDED)


def _step_edits(found: Found, steps: list[Any]) -> Iterator[Edit]:
    """Yield the edits that drop a step, make one optional or compulsory, or add one to an action."""
    is_action = found.key is CHARACTER.keys["action"]
    optional = next(verb for verb in VERBS.values() if verb.makes_optional)
    for index, step in enumerate(steps):
        before, after = steps[:index], steps[index + 1 :]
        if before or after or is_action:
            yield Edit.of(found.keys, before + after, _DROPPED_STEP)
        if _verb_of(step) is optional:
            yield Edit.of(found.keys, before + step[optional.name] + after, ADDED)
        elif not (found.is_verb and found.keys[-1] == optional.name):
            yield Edit.of((*found.keys, str(index + 1)), {optional.name: [step]}, ADDED)
    if is_action:
        yield from added_steps(found.keys, steps)


def _key_edits(found: Found, editable: Editable) -> Iterator[Edit]:
    """Yield the edits of one editable key, by its form."""
    node, form = found.node, found.key.form if found.key else None
    if isinstance(form, Choice):
        yield from (
            Edit.of(found.keys, word) for word in form.words if not node or word != node.value
        )
    elif node is None:
        return
    elif editable.additions:
        items = node.plain()
        yield from (
            Edit.of(found.keys, [*items, each]) for each in editable.additions if each not in items
        )
        yield from (
            Edit.of(found.keys, [other for other in items if other != each]) for each in items
        )
    elif isinstance(form, MapOf | ListOf):
        for child in found.children.values():
            if isinstance(form.item, Whole) and child.node:
                yield from _formula_edits(child, child.node, editable)
            else:
                yield Edit.of(child.keys, None, _DROPPED_RULE)
    else:
        yield from _formula_edits(found, node, editable)


def _edits_in(found: Found) -> Iterator[Edit]:
    node = found.node
    if found.key and found.key.editable:
        yield from _key_edits(found, found.key.editable)
    if node and isinstance(node.form, ListOf) and isinstance(node.form.item, StepForm):
        yield from _step_edits(found, node.plain())
    for name, child in found.children.items():
        if found.keys or name not in DESIGN_KEYS:
            yield from _edits_in(child)


def _with_price(character: dict[str, Any], counter: str, amount: int) -> dict[str, Any]:
    set_price_to_play(priced := dict(character), Price(amount, counter))
    return {key: priced[key] for key in ("action", "playable")}


def _price_edits(variant: Variant) -> Iterator[Edit]:
    """Yield other prices for a character. Its payment and its condition change together."""
    for id, character in variant.to_dict().get("characters", {}).items():
        if price := price_to_play(character):
            write = partial(_with_price, character, price.counter)
            yield from _number_edits(
                ("characters", id), Number(price.amount, price.amount, 1, write), 1
            )


def general_edits(variant: Variant) -> list[Edit]:
    """Return every small edit, valid or not. Each path comes up once before any comes again."""
    by_path: dict[Keys, list[Edit]] = {}
    for edit in dict.fromkeys(
        [*_edits_in(Found(layers_of(variant).document)), *_price_edits(variant)]
    ):
        by_path.setdefault(edit.keys, []).append(edit)
    return list(in_turns(sorted(by_path.values(), key=lambda edits: edits[0].weight)))
