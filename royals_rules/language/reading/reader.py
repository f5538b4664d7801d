"""Reads YAML into located nodes. Every scalar stays text: what it means is the form's to say."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from royals_rules.language.reading import yaml_faults
from royals_rules.language.reading.nodes import Node
from royals_rules.language.spelling import fold
from royals_rules.support import limits
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import Problem, VariantError, refusal
from royals_rules.support.text import quote

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("null", "Null", "NULL", "~")
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)


def _too_deep(place: Place) -> VariantError:
    message = f"the file nests more than {limits.YAML_DEPTH} deep"
    return refusal(place, "limit-depth", message, "move inner steps to `actions`")


@dataclass
class _Open:
    """A list or mapping whose end has not been read yet."""

    start: Any
    place: Place
    nodes_before: int
    parts: list[Node] = field(default_factory=list)
    height: int = 1


class _Composer:
    """Works from the parser's events, so that it can stop as soon as a limit is passed."""

    def __init__(self, source: Source, problems: list[Problem]) -> None:
        self.source, self.problems = source, problems
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.nodes = 0
        self.root: Node | None = None

    def place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        line = min(start.line + 1, len(self.source.lines))
        last = end.column if end.line == start.line else len(self.source.lines[line - 1])
        return Place(self.source, line, start.column + 1, max(last - start.column, 1))

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            self.close()
        elif isinstance(event, yaml.AliasEvent):
            self.alias(event)
        elif isinstance(event, yaml.NodeEvent):
            self.begin(event)

    def count(self, nodes: int, height: int, place: Place) -> None:
        self.nodes += nodes
        if self.nodes > limits.YAML_NODES:
            message = f"the file has more than {limits.YAML_NODES:,} values, with aliases expanded"
            raise refusal(place, "limit-nodes", message, "shorten it, or use fewer aliases")
        if len(self.open) + height > limits.YAML_DEPTH:
            raise _too_deep(place)

    def begin(self, event: Any) -> None:
        place, is_scalar = self.place(event), isinstance(event, yaml.ScalarEvent)
        is_blank = is_scalar and not event.value and not event.style
        if self.root and not is_blank:
            help = "remove the `---` above, or move the rest to a file of its own"
            raise refusal(place, "second-document", "a second document begins here", help)
        if event.tag:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            help = (
                "remove it; put quotes round a text that begins with `!`, and write `not` for `!`"
            )
            raise refusal(place, "yaml-tag", f"{quote(tag)} is a YAML tag, which is not read", help)
        self.count(1, 0 if is_scalar else 1, place)
        if not is_scalar:
            self.open.append(_Open(event, place, self.nodes - 1))
            return
        if not event.style and event.value[:1].isspace():
            if problem := yaml_faults.odd_indentation(self.source, place.line):
                raise VariantError([problem])
        value = None if not event.style and event.value in _NULLS else event.value
        self.add(Node(value, place, quoted=bool(event.style), faulty=is_blank), event.anchor, 1, 0)

    def alias(self, event: Any) -> None:
        place = self.place(event)
        if event.anchor not in self.anchors:
            message = f"{quote('*' + event.anchor)} refers to nothing finished above it"
            help = f"mark the original with {quote('&' + event.anchor)}, or quote this text"
            raise refusal(place, "unknown-alias", message, help)
        node, nodes, height = self.anchors[event.anchor]
        self.count(nodes, height, place)
        self.add(node.holding(node.value), None, nodes, height)

    def add(self, node: Node, anchor: str | None, nodes: int, height: int) -> None:
        if anchor:
            self.anchors[anchor] = node, nodes, height
        if self.open:
            self.open[-1].parts.append(node)
            self.open[-1].height = max(self.open[-1].height, height + 1)
        elif not node.faulty:
            self.root = node

    def close(self) -> None:
        done = self.open.pop()
        parts, flow = done.parts, done.start.flow_style
        if flow:
            parts = list(yaml_faults.rejoin_brackets(parts, self.problems))
        is_mapping = isinstance(done.start, yaml.MappingStartEvent)
        value = self.mapping(parts, flow) if is_mapping else self.sequence(parts)
        nodes = self.nodes - done.nodes_before
        self.add(Node(value, done.place), done.start.anchor, nodes, done.height)

    def sequence(self, parts: list[Node]) -> list[Node]:
        for part in parts:
            if part.is_blank:
                help = "write the item after the `-`, or remove the line"
                self.problems.append(
                    Problem("missing-value", "this item is empty", help, part.place)
                )
        return parts

    def mapping(self, parts: list[Node], flow: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        previous = None
        for key, value in zip(parts[::2], parts[1::2], strict=False):
            if not isinstance(key.value, str):
                help = "write a name before the colon, in quotes if it is `null` or has brackets"
                self.problems.append(Problem("bad-key", "this cannot be a key", help, key.place))
                continue
            if value.is_blank:
                self.problems.append(yaml_faults.missing_value(key, previous if flow else None))
                if flow and not key.value.isidentifier():
                    continue
                value.place = key.place
            previous, name = value, fold(key.value)
            value.key_place, value.key_text = key.place, key.value
            if name == "<<" and not key.quoted:
                inherited = self.merged(value) | inherited
            elif name in entries:
                first = entries[name].label.line
                message = (
                    f"{quote(key.value)} is given twice, on lines {first} and {key.place.line}"
                )
                help = "keep one, or join the two"
                self.problems.append(Problem("duplicate-key", message, help, key.place))
            else:
                entries[name] = value
        return inherited | entries

    def merged(self, value: Node) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for part in value.items() or [value]:
            if not isinstance(part.value, dict) and not part.faulty:
                message, help = "`<<` takes mappings only", "write `<<: *name`"
                self.problems.append(Problem("wrong-type", message, help, value.label))
            entries |= {key: node for key, node in part.entries().items() if key not in entries}
        return entries


def read_yaml(source: Source, problems: list[Problem], text: str | None = None) -> Node:
    """Faults that leave the rest readable go to `problems`; others raise `VariantError`."""
    if text is None:
        text = "\n".join(source.lines)
    if text.lstrip().startswith("{"):  # JSON may write one character as two escapes; YAML may not
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    composer = _Composer(source, problems)
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            composer.take(event)
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # the scanner reads ahead, to a limit of its own
            raise _too_deep(
                Place(source, error.problem_mark.line + 1 if error.problem_mark else 1)
            ) from None
        raise VariantError([yaml_faults.explain(error, source)]) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        message, help = "the text holds a character that YAML refuses", "retype it"
        raise refusal(Place(source), "broken-yaml", message, help) from None
    if composer.root is None:
        raise refusal(
            Place(source), "empty-file", "the file is empty", "start with `extends: classic`"
        )
    return composer.root
