"""Says, in a writer's words, why text is not the YAML that its writer meant."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from royals_rules.language.reading.decoding import TidyText, hidden_width, visible
from royals_rules.language.reading.nodes import Node
from royals_rules.language.spelling import name_character, typing_slip
from royals_rules.support.json_faults import first_comment
from royals_rules.support.messages import Message
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import Problem, make_problem

_INDENT = re.compile(r"[ -]*([^\S ])")
_LINE_START = re.compile(r"^\s*(- +)*")


@dataclass(frozen=True)
class _Explanation:
    """What to say when the parser's own complaint holds `clue`."""

    clue: str
    message_key: str
    began_earlier: bool = False  # the fault is where the parser began, not where it gave up


_EXPLANATIONS = (
    _Explanation("mapping values are not", "reading.stray_colon"),
    _Explanation("unexpected end of stream", "reading.open_quote", began_earlier=True),
    _Explanation("',' or '}'", "reading.open_brace", began_earlier=True),
    _Explanation("',' or ']'", "reading.open_bracket", began_earlier=True),
    _Explanation("expected ':'", "reading.no_colon", began_earlier=True),
    _Explanation("escape", "reading.escape"),
    _Explanation("cannot start any token", "reading.bad_start"),
    _Explanation("alphabetic or numeric", "reading.bad_anchor"),
    _Explanation("sequence entries are not", "reading.stray_dash"),
    _Explanation("node content", "reading.no_value"),
    _Explanation("", "reading.out_of_step"),
)


def odd_indentation(source: Source, line: int) -> Problem | None:
    """Return a problem if a line is indented with a tab or an unusual space."""
    written = Place(source, line).text
    if indent := _INDENT.match(visible(written)):
        place = Place(source, line, hidden_width(written) + indent.end())
        key = "reading.odd_after_dash" if "-" in indent[0] else "reading.odd_indentation"
        return make_problem(place, "bad-indentation", key, character=name_character(indent[1]))
    return None


def json_comment(tidy: TidyText) -> Problem | None:
    """Return a problem if the text is JSON with a `//` or `/*` comment."""
    if (index := first_comment(tidy.text)) is None:
        return None
    row, column = tidy.text.count("\n", 0, index), index - tidy.text.rfind("\n", 0, index) - 1
    return make_problem(tidy.place(row, column, column + 2), "broken-yaml", "json.comment")


def _slip_on_line(source: Source, line: int) -> Problem | None:
    """Return the slip on a line, if it has one of those that upset the parser."""
    if problem := odd_indentation(source, line):
        return problem
    written = source.lines[line - 1]
    text = visible(written)
    if text.lstrip().startswith("```"):
        place = Place(source, line, hidden_width(written) + 1, width=len(text))
        return make_problem(place, "broken-yaml", "reading.code_fence")
    content = _LINE_START.sub("", text)
    place = Place(source, line, len(written) - len(content) + 1, width=len(content))
    slip = typing_slip(content, place)
    return slip if slip and slip.code == "missing-space" else None


def explain(error: yaml.MarkedYAMLError, tidy: TidyText) -> Problem:
    """Return the problem behind a parser's error: a slip near it, or else the error reworded."""
    if comment := json_comment(tidy):
        return comment
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    places = [tidy.place(mark.line, mark.column, mark.column) for mark in marks]
    line_above = max(places[0].line - 1, 1)
    for line in [*(place.line for place in places), line_above]:
        if slip := _slip_on_line(tidy.source, line):
            return slip
    explanation = next(row for row in _EXPLANATIONS if row.clue in (error.problem or ""))
    place = places[-1] if explanation.began_earlier else places[0]
    return make_problem(place, "broken-yaml", explanation.message_key)


def _last_word(node: Node) -> Node:
    """Return the value that a part ends with.

    In `[gain: max(1, 2)]` the first item is a mapping with no braces, which ends at the comma.
    """
    is_bare_pair = node.entries() and not node.place.text[node.place.column - 1 :].startswith("{")
    return next(iter(node.entries().values())) if is_bare_pair else node


def _unclosed(node: Node) -> int:
    """Return how many more round brackets a part opens than it closes."""
    node = _last_word(node)
    text = node.value if isinstance(node.value, str) and not node.quoted else ""
    return text.count("(") - text.count(")")


def rejoin_brackets(parts: list[Node], problems: list[Problem]) -> Iterator[Node]:
    """Yield the parts of a `{}` or `[]`, less the loose ends of a `max(1, 2)` cut at its comma."""
    closers = (index for index, part in enumerate(parts) if _unclosed(part) < 0)
    last_closer = max(closers, default=-1)
    depth = 0
    for index, part in enumerate(parts):
        if depth > 0:
            depth += _unclosed(part)
            continue
        if part.faulty and index and _unclosed(parts[index - 1]) < 0 <= last_closer:
            continue
        if _unclosed(part) > 0 and index < last_closer:
            cut = _last_word(part)  # first, as a faulty part has no entries
            depth, part.faulty = _unclosed(part), True
            problems.append(
                make_problem(
                    cut.place, "unquoted-expression", "reading.cut_expression", text=cut.value
                )
            )
        yield part


def missing_value(key: Node, previous: Node | None) -> Problem:
    """Return the problem of a key with no value. `previous` is the value before it in a `{}`."""
    text = str(key.value)
    slip = typing_slip(text, key.place)
    if slip and slip.code == "missing-space":
        return slip
    if previous and text.isdigit() and str(previous.value).lstrip("-+").isdigit():
        number = f"{previous.value},{text}"
        return make_problem(previous.place, "not-whole", "reading.decimal_comma", text=number)
    help = None
    if previous and not key.rest_of_line.startswith(":"):
        help = Message("reading.missing_value.after_comma")
    return make_problem(key.place, "missing-value", "reading.missing_value", help=help, name=text)
