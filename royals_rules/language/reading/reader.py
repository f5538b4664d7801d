"""Reads YAML into located nodes. Every scalar stays text: what it means is the form's to say."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import yaml

from royals_rules.language.reading import yaml_faults
from royals_rules.language.reading.decoding import TidyText
from royals_rules.language.reading.nodes import Node
from royals_rules.language.spelling import fold
from royals_rules.support import limits
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import Problem, VariantError, make_problem, refuse

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("null", "Null", "NULL", "~")


def _too_deep(place: Place) -> VariantError:
    return refuse(place, "limit-depth", "reading.too_deep", most=limits.YAML_DEPTH)


@dataclass
class _Unfinished:
    """A list or mapping whose end has not been read yet."""

    start_event: Any
    place: Place
    nodes_before: int
    parts: list[Node] = field(default_factory=list)
    height: int = 1


@dataclass(frozen=True, slots=True)
class _Finished:
    """A value that has been read, with what it counts for against the limits."""

    node: Node
    size: int  # in nodes, with aliases expanded
    height: int  # how deep it nests


class _Composer:
    """Builds nodes from the parser's events, so that it can stop as soon as a limit is passed."""

    def __init__(self, tidy: TidyText, problems: list[Problem]) -> None:
        self.tidy, self.problems = tidy, problems
        self.unfinished: list[_Unfinished] = []
        self.anchors: dict[str, _Finished] = {}
        self.node_count = 0
        self.root: Node | None = None

    def place(self, event: Any) -> Place:
        """Return the first line's worth of an event."""
        start, end = event.start_mark, event.end_mark
        end_column = end.column if end.line == start.line else None
        return self.tidy.place(start.line, start.column, end_column)

    def take(self, event: Any) -> None:
        """Add one event to the document."""
        if isinstance(event, yaml.CollectionEndEvent):
            self.close()
        elif isinstance(event, yaml.AliasEvent):
            self.alias(event)
        elif isinstance(event, yaml.NodeEvent):
            self.begin(event)

    def count(self, place: Place, size: int, height: int) -> None:
        """Count a value against the limits on size and depth."""
        self.node_count += size
        if self.node_count > limits.YAML_NODES:
            raise refuse(place, "limit-nodes", "reading.too_many_values", most=limits.YAML_NODES)
        if len(self.unfinished) + height > limits.YAML_DEPTH:
            raise _too_deep(place)

    def begin(self, event: Any) -> None:
        """Read a scalar, or open a list or a mapping."""
        place, is_scalar = self.place(event), isinstance(event, yaml.ScalarEvent)
        is_blank = is_scalar and not event.value and not event.style
        if self.root and not is_blank:
            raise refuse(place, "second-document", "reading.second_document")
        if event.tag:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            raise refuse(place, "yaml-tag", "reading.tag", tag=tag)
        self.count(place, size=1, height=0 if is_scalar else 1)
        if not is_scalar:
            self.unfinished.append(_Unfinished(event, place, nodes_before=self.node_count - 1))
            return
        if not event.style and event.value[:1].isspace():
            if problem := yaml_faults.odd_indentation(place.source, place.line):
                raise VariantError([problem])
        value = None if not event.style and event.value in _NULLS else event.value
        node = Node(value, place, quoted=bool(event.style), faulty=is_blank)
        self.add(_Finished(node, size=1, height=0), event.anchor)

    def alias(self, event: Any) -> None:
        """Repeat the value that `*name` refers to."""
        place, name = self.place(event), event.anchor
        if name not in self.anchors:
            raise refuse(
                place, "unknown-alias", "reading.unknown_alias", alias=f"*{name}", anchor=f"&{name}"
            )
        original = self.anchors[name]
        self.count(place, original.size, original.height)
        copy = original.node.holding(original.node.value)
        self.add(_Finished(copy, original.size, original.height), anchor=None)

    def add(self, finished: _Finished, anchor: str | None) -> None:
        """Put a value into the list or mapping that is being read, or make it the root."""
        if anchor:
            self.anchors[anchor] = finished
        if self.unfinished:
            parent = self.unfinished[-1]
            parent.parts.append(finished.node)
            parent.height = max(parent.height, finished.height + 1)
        elif not finished.node.faulty:
            self.root = finished.node

    def close(self) -> None:
        """Finish the innermost list or mapping."""
        closed = self.unfinished.pop()
        parts, in_brackets = closed.parts, closed.start_event.flow_style
        if in_brackets:
            parts = list(yaml_faults.rejoin_brackets(parts, self.problems))
        is_mapping = isinstance(closed.start_event, yaml.MappingStartEvent)
        value = self.mapping(parts, in_brackets) if is_mapping else self.sequence(parts)
        size = self.node_count - closed.nodes_before
        self.add(
            _Finished(Node(value, closed.place), size, closed.height), closed.start_event.anchor
        )

    def sequence(self, items: list[Node]) -> list[Node]:
        """Return a list's items, having reported the empty ones."""
        for item in items:
            if item.is_blank:
                self.problems.append(
                    make_problem(item.place, "missing-value", "reading.empty_item")
                )
        return items

    def mapping(self, parts: list[Node], in_brackets: bool) -> dict[str, Node]:
        """Return a mapping's entries. `parts` holds its keys and values by turns."""
        entries: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        previous = None
        for key, value in zip(parts[::2], parts[1::2], strict=False):
            if not isinstance(key.value, str):
                self.problems.append(make_problem(key.place, "bad-key", "reading.bad_key"))
                continue
            if value.is_blank:
                self.problems.append(
                    yaml_faults.missing_value(key, previous if in_brackets else None)
                )
                if in_brackets and not key.value.isidentifier():
                    continue
                value.place = key.place
            previous, name = value, fold(key.value)
            value.key_place, value.key_text = key.place, key.value
            if name == "<<" and not key.quoted:
                inherited = self.merged(value) | inherited
            elif name in entries:
                self.problems.append(
                    make_problem(
                        key.place,
                        "duplicate-key",
                        "reading.duplicate_key",
                        name=key.value,
                        first=entries[name].label.line,
                        second=key.place.line,
                    )
                )
            else:
                entries[name] = value
        return inherited | entries

    def merged(self, value: Node) -> dict[str, Node]:
        """Return the entries that `<<` brings in. Of two with one key, the first is kept."""
        entries: dict[str, Node] = {}
        for part in value.items() or [value]:
            if not isinstance(part.value, dict) and not part.faulty:
                self.problems.append(make_problem(value.label, "wrong-type", "reading.bad_merge"))
            entries |= {key: node for key, node in part.entries().items() if key not in entries}
        return entries


def read_yaml(source: Source, problems: list[Problem], start: int | None = None) -> Node:
    """Return a source's document. `start` is as for `TidyText`.

    Faults that leave the rest readable go to `problems`; others raise `VariantError`.
    """
    tidy = TidyText(source, start)
    composer = _Composer(tidy, problems)
    # YAML would often read such a comment as a part of a key or a value.
    if source.name.lower().endswith(".json") and (comment := yaml_faults.json_comment(tidy)):
        raise VariantError([comment])
    try:
        for event in yaml.parse(tidy.text, Loader=_LOADER):
            composer.take(event)
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # the scanner reads ahead, to a limit of its own
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise _too_deep(Place(source, line)) from None
        raise VariantError([yaml_faults.explain(error, tidy)]) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise refuse(Place(source), "broken-yaml", "reading.refused_character") from None
    if composer.root is None:
        raise refuse(Place(source), "empty-file", "reading.empty_file")
    return composer.root
