"""What a cell means under its key, and how a text is kept in one."""

from __future__ import annotations

import re

from royals_rules.language.expressions.syntax import parse
from royals_rules.language.reading.nodes import Node
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.schema.containers import TEXT
from royals_rules.language.schema.forms import Formula, FreeText
from royals_rules.language.schema.keys import CHARACTER, SCORE_CARD
from royals_rules.language.sheets.grids import Entry, Grid
from royals_rules.language.spelling import fold, is_other_number, whole_number
from royals_rules.support.problems import Problem, VariantError, refuse

SECTIONS = {"character": "characters", "score_card": "score_cards"}  # by the cell under `type`
RECORDS = {"characters": CHARACTER, "score_cards": SCORE_CARD}
KEYS = CHARACTER.keys | SCORE_CARD.keys
TRANSLATED = [name for name, key in KEYS.items() if key.form is TEXT]
# Their cells are taken as they stand, as YAML would misread a `#` or a `:` in them.
LITERAL = TRANSLATED + [name for name, key in KEYS.items() if isinstance(key.form, FreeText)]

_TEXTS_BY_LANGUAGE = re.compile(r"\{\s*[a-z]{2,3}(-\w+)*\s*:\s")
_NEEDS_GUARD = re.compile(r"'*(?:[-=+@#]|null$|\{\s*[a-z]{2,3}(-\w+)*\s*:\s)")
_TAG_SEPARATOR = re.compile(r"[,;،\s]+")
_BRACKETED_NUMBER = re.compile(r"\(\s*\d+(\.0+)?\s*\)")  # as accountants write a negative one
_RANGE = re.compile(r"[-+]?\d+(\s*(-|\u2013|\u2014|~|\.\.|to|تا|/)\s*[-+]?\d+)+")
_NO_VALUE_YET = re.compile(r"n/a|tb[acd]|todo|~", re.IGNORECASE)
# A name and then a sign: a faulty expression, whose own problem says more.
_MEANT_AS_EXPRESSION = re.compile(r"""['"]|[^\W\d]{2}\s*[-+*/(.<>=]|[-+*/(]\s*[^\W\d]{2}""")


def guarded(text: str) -> str:
    """Return a text with `'` before it, if it could be taken for a formula or for YAML."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _NEEDS_GUARD.match(text) else text


def _number_fault(node: Node) -> str:
    """Return why a cell that should hold a number or an expression does not, if it does not."""
    text = fold(node.value)
    if is_other_number(text):
        return ""  # the checks of any file word that
    if _BRACKETED_NUMBER.fullmatch(text):
        return "brackets"
    if _RANGE.fullmatch(text):
        return "range"
    if _NO_VALUE_YET.fullmatch(text):
        return "no_number"
    try:
        parse(node)
    except VariantError:
        return "" if _MEANT_AS_EXPRESSION.search(text) else "no_number"
    return ""


def value_of(grid: Grid, key: str, entry: Entry, problems: list[Problem]) -> Node:
    """Return what a cell means under a key, or raise its problem."""
    place, text, fault = grid.place(entry), entry.text, entry.fault
    if not fault and key in LITERAL and entry.is_formatted:
        fault = "formatted"
    elif not fault and isinstance(KEYS[key].form, Formula):
        if whole_number(text) is not None:
            return Node(text, place)
        fault = _number_fault(Node(text, place))
    if fault:
        raise refuse(place, "bad-cell", f"sheets.{fault}", text=text)
    source = grid.source(entry)
    if key in LITERAL and text != "null" and not _TEXTS_BY_LANGUAGE.match(text):
        return Node(_unguarded("\n".join(source.lines)), place, quoted=True)
    if key == "tags" and not text.startswith(("[", "- ")) and text != "null":
        return Node([Node(tag, place) for tag in _TAG_SEPARATOR.split(text) if tag], place)
    return read_yaml(source, problems)
