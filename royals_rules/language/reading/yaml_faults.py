"""Says, in a writer's words, why text is not the YAML that its writer meant."""

import re
from collections.abc import Iterator

import yaml

from royals_rules.language.reading.nodes import Node
from royals_rules.language.spelling import name_character, typing_slip
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import Problem
from royals_rules.support.text import quote

_INDENT = re.compile(r"[ -]*([^\S ])")
_LINE_START = re.compile(r"\s*(- +)*")
_EXPLANATIONS = (
    ("mapping values are not", "a colon stands where none can", "line this key up with its neighbours, or put quotes round a text that has a colon"),
    ("unexpected end of stream", "a quote is never closed", "add the closing quote"),
    ("',' or '}'", "this `{` is never closed, or a comma is missing inside it", "close it with `}`, and put commas between its entries"),
    ("',' or ']'", "this `[` is never closed, or a comma is missing inside it", "close it with `]`, and put commas between its items"),
    ("expected ':'", "this line has no `key: value`", "put a colon and a space after the key"),
    ("escape", "a backslash inside double quotes starts an escape", "use single quotes, or `/` in a path"),
    ("cannot start any token", "a value cannot begin with this character", "put quotes round the value"),
    ("alphabetic or numeric", "a value cannot begin with `*` or `&`", "put quotes round the value"),
    ("sequence entries are not", "a `-` stands where no list can begin", "start the list on a new line"),
    ("node content", "a value is missing here", "write the value, or remove the extra comma or bracket"),
    ("", "this does not fit with the lines above", "line it up with its neighbours; a value that starts with a quote or bracket must end with it"),
)  # fmt: skip


def odd_indentation(source: Source, line: int) -> Problem | None:
    if found := _INDENT.match(Place(source, line).text):
        message = f"this line is indented with a {name_character(found[1])}"
        place = Place(source, line, found.end())
        return Problem("bad-indentation", message, "indent with ordinary spaces", place)
    return None


def explain(error: yaml.MarkedYAMLError, source: Source) -> Problem:
    cause = error.problem or ""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    places = [Place(source, min(m.line + 1, len(source.lines)), m.column + 1) for m in marks]
    for line in [place.line for place in places] + [max(places[0].line - 1, 1)]:
        text = source.lines[line - 1]
        start = _LINE_START.match(text).end()  # type: ignore[union-attr]
        slip = typing_slip(text[start:], Place(source, line, start + 1, len(text) - start))
        if problem := odd_indentation(source, line):
            return problem
        if text.lstrip().startswith("```"):
            message, help = (
                "this line of backticks is from a chat or a web page",
                "remove it, and its partner",
            )
            return Problem("broken-yaml", message, help, Place(source, line, width=len(text)))
        if slip and slip.code == "missing-space":
            return slip
    clue, message, help = next(row for row in _EXPLANATIONS if row[0] in cause)
    began_earlier = "never closed" in message or clue == "expected ':'"
    return Problem("broken-yaml", message, help, places[-1] if began_earlier else places[0])


def _last_word(node: Node) -> Node:
    """In `[gain: max(1, 2)]` the first item is a mapping with no braces, which ends at the comma."""
    is_bare_pair = node.entries() and not node.place.text[node.place.column - 1 :].startswith("{")
    return next(iter(node.entries().values())) if is_bare_pair else node


def _unclosed(node: Node) -> int:
    node = _last_word(node)
    text = node.value if isinstance(node.value, str) and not node.quoted else ""
    return text.count("(") - text.count(")")


def rejoin_brackets(parts: list[Node], problems: list[Problem]) -> Iterator[Node]:
    """Inside `{}` or `[]`, YAML splits `max(1, 2)` at its comma. Yields all but the loose ends."""
    closing_follows = max((i for i, part in enumerate(parts) if _unclosed(part) < 0), default=-1)
    depth = 0
    for index, part in enumerate(parts):
        if depth > 0:
            depth += _unclosed(part)
            continue
        if part.faulty and index and _unclosed(parts[index - 1]) < 0 <= closing_follows:
            continue
        if _unclosed(part) > 0 and index < closing_follows:
            depth, part.faulty = _unclosed(part), True
            cut = _last_word(part)
            message = f"YAML cuts the expression at the comma after {quote(cut.value)}"
            help = 'quote the expression, as in {amount: "max(1, 2)"}'
            problems.append(Problem("unquoted-expression", message, help, cut.place))
        yield part


def missing_value(key: Node, previous: Node | None) -> Problem:
    """`previous` is the value before this key, if the two share a `{}`."""
    text = str(key.value)
    slip = typing_slip(text, key.place)
    if slip and slip.code == "missing-space":
        return slip
    if previous and text.isdigit() and str(previous.value).lstrip("-+").isdigit():
        message = f"a whole number is wanted, not {quote(f'{previous.value},{text}')}"
        return Problem("not-whole", message, "round it", previous.place)
    help = "give it a value; to remove something inherited, write `null`"
    if previous and not key.place.text[key.place.column - 1 + key.place.width :].startswith(":"):
        help = "if it belongs to the text before the comma, put quotes round that text"
    return Problem("missing-value", f"{quote(text)} has nothing after it", help, key.place)
