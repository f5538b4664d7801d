"""Turns a score card that has `values` into one kind for each of them."""

import re

from royals_rules.language.layering.merging import merge
from royals_rules.language.reading.nodes import Node
from royals_rules.language.rules import in_language
from royals_rules.language.schema.keys import SCORE_CARD
from royals_rules.language.spelling import whole_number
from royals_rules.language.typecheck.declarations import text_of
from royals_rules.support import limits
from royals_rules.support.catalogue import ENGLISH, catalogue, languages
from royals_rules.support.messages import Message
from royals_rules.support.problems import Problem, VariantError, refuse

_RANGE = re.compile(r"(.+?)\s*\.\.\s*(.+)")


def _numbers(node: Node) -> list[int]:
    """Return the values in a list of numbers and ranges."""
    numbers: list[int] = []
    for item in node.items():
        found = _RANGE.fullmatch(str(item.value))
        low, high = map(whole_number, found.groups() if found else [str(item.value)] * 2)
        if low is None or high is None or not -limits.NUMBER <= low <= high <= limits.NUMBER:
            raise refuse(item.place, "wrong-type", "typecheck.bad_values", text=str(item.value))
        if (count := len(numbers) + high - low + 1) > limits.KINDS:
            things = Message("typecheck.things.score_cards")
            raise refuse(
                item.place,
                "limit-kinds",
                "typecheck.too_many",
                most=limits.KINDS,
                things=things,
                number=count,
            )
        numbers += range(low, high + 1)
    return numbers


def _with_number(name: str, number: int, language: str) -> str:
    digits = catalogue(language if language in languages() else ENGLISH)["digits"]
    written = str(number).translate(str.maketrans("0123456789", digits))
    return f"{name} {written}".strip()


def _kind(card: Node, number: int) -> Node:
    """Return the card with one value, which its name ends in."""
    given = {key: node for key, node in card.entries().items() if key != "values"}
    place, names = card.entries()["values"].place, text_of(given.get("name"))
    given["value"] = SCORE_CARD.keys["value"].form.read(Node(number, place), [])
    texts = {
        language: Node(_with_number(in_language(names, language), number, language), place)
        for language in (*names, *languages())
    }
    return card.holding(given | {"name": Node(texts, place)})


def each_kind(section: Node, problems: list[Problem]) -> tuple[Node, dict[str, str]]:
    """Return `score_cards` with each kind written out, and the entry that each made one is from.

    An entry under the id of a made kind, such as `n7`, changes that one alone.
    """
    written = section.entries()
    kinds: dict[str, Node] = {}
    origins: dict[str, str] = {}
    for id, card in written.items():
        values = card.entries().get("values")
        if not values or values.faulty:
            kinds.setdefault(id, card)
            continue
        try:
            if "value" in card.entries():
                raise refuse(values.label, "conflicting-keys", "typecheck.value_and_values")
            numbers = _numbers(values) if len(kinds) <= limits.KINDS else []
        except VariantError as error:
            problems += error.problems
            numbers = []
        for number in numbers:
            made = f"{id}{number}".replace("-", "_minus_")
            kinds[made] = merge(_kind(card, number), written.get(made, card.holding({})), [])
            if made not in written or "art" not in written[made].entries():
                origins[made] = id
    return section.holding(kinds), origins
