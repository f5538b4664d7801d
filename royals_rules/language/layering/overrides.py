"""Applies one override: a `--set path=value`."""

from dataclasses import dataclass

from royals_rules.language.aims import PLAY_RATE, TAKE_RATE
from royals_rules.language.layering.merging import merge, written_out
from royals_rules.language.reading.decoding import hidden_width, source_of, visible
from royals_rules.language.reading.nodes import Node
from royals_rules.language.reading.reader import read_yaml
from royals_rules.language.schema.json_schema import apply_schema
from royals_rules.language.schema.keys import VARIANT
from royals_rules.language.schema.step_form import StepForm
from royals_rules.language.schema.verb import VERBS
from royals_rules.language.spelling import fold, whole_number
from royals_rules.support import limits
from royals_rules.support.messages import Message
from royals_rules.support.places import Place, Source
from royals_rules.support.problems import Problem, refuse

_FILE_ONLY_KEYS = ("extends", "sheets", "examples")


@dataclass(frozen=True)
class _PathPart:
    """A key, or an item's number, between the dots of a path."""

    key: str
    place: Place


def _split_path(path: str, source: Source) -> list[_PathPart]:
    """Return the parts of the dotted path with which the source begins."""
    parts: list[_PathPart] = []
    column = hidden_width(source.lines[0]) + 1
    for key in path.split("."):
        place = Place(source, column=column, width=max(len(key), 1))
        if not key.strip() or len(parts) == limits.YAML_DEPTH:
            raise refuse(place, "bad-setting", "layering.override.bad_path")
        above = [part.key for part in parts]
        if above[-2:] in (["aims", PLAY_RATE], ["aims", TAKE_RATE]):  # one key, with a dot in it
            parts.append(_PathPart(f"{above[-1]}.{fold(key)}", place))
            del parts[-2]
        else:
            parts.append(_PathPart(fold(key), place))
        column += len(key) + 1
    return parts


@dataclass(frozen=True)
class _Override:
    """Puts a value at a path. In each method, `depth` is how many parts lead to `node`."""

    path: list[_PathPart]
    value: Node
    problems: list[Problem]

    def keys_above(self, depth: int) -> tuple[str, ...]:
        return tuple(part.key for part in self.path[:depth])

    def is_last(self, depth: int) -> bool:
        return depth == len(self.path) - 1

    def applied(self, node: Node, depth: int = 0) -> Node:
        """Return a copy of the node with the value set inside it."""
        number = whole_number(self.path[depth].key)
        if number is None:
            return self.with_entry(node, depth)
        return self.with_item(node, depth, number)

    def with_item(self, node: Node, depth: int, number: int) -> Node:
        """Return a list with one item, counted from 1, changed or removed."""
        items = list(node.items())
        if not 1 <= number <= len(items):
            raise refuse(
                self.path[depth].place,
                "bad-setting",
                "layering.override.no_item",
                help=None if items else Message("layering.override.no_item.no_items"),
                path=".".join(self.keys_above(depth)),
                number=number,
                length=len(items),
            )
        if not self.is_last(depth):
            items[number - 1] = self.applied(items[number - 1], depth + 1)
        elif self.value.value is None:
            del items[number - 1]
        else:
            items[number - 1] = self.value
        return node.holding(items)

    def with_entry(self, node: Node, depth: int) -> Node:
        """Return a mapping with one entry changed, added or removed."""
        key, place = self.path[depth].key, self.path[depth].place
        above = self.keys_above(depth)
        node = written_out(node, above)
        verb = VERBS.get(key) if isinstance(node.form, StepForm) else None
        path = ".".join(above)
        # A list of player counts may be turned into a range, as in `players.max=4`.
        if isinstance(node.value, list) and above != ("players",):
            raise refuse(
                place,
                "bad-setting",
                "layering.override.is_list",
                path=path,
                example=f"{path}.1.{key}",
            )
        parent = node
        if not isinstance(node.value, dict):
            parent = Node({}, place, key_place=place, key_text=above[-1])
        child = parent.entries().get(key)
        if verb and child is None and node.value != key:
            example = f"{path}={{{verb.example}}}"
            raise refuse(
                place, "bad-setting", "layering.override.other_step", verb=key, example=example
            )
        if self.is_last(depth):
            self.value.key_place, self.value.key_text = place, key
            return merge(parent, parent.holding({key: self.value}), self.problems, above)
        if child is None:
            child = Node({}, place, key_place=place, key_text=key)
        elif verb and verb.long and verb.short and not isinstance(child.value, dict):
            child = child.holding({verb.short: child})  # `gain: 2` is `gain: {amount: 2}`
        return parent.holding(parent.entries() | {key: self.applied(child, depth + 1)})


def place_of_override(text: str) -> Place:
    """Return the place of a whole `path=value`."""
    return Place(source_of(text.replace("\n", " "), "--set"), width=max(len(text), 1))


def apply_override(document: Node, text: str, problems: list[Problem]) -> Node:
    """Return the document with one `path=value` applied and checked."""
    whole_text = place_of_override(text)
    source = whole_text.source
    path, _, written = visible(source.lines[0]).partition("=")
    if not written.strip():
        raise refuse(whole_text, "bad-setting", "layering.override.no_value", text=text)
    parts = _split_path(path, source)
    if parts[0].key in _FILE_ONLY_KEYS:
        raise refuse(whole_text, "bad-setting", "layering.override.fixed_key", name=parts[0].key)
    value = read_yaml(source, problems, start=len(path) + 1)
    changed = VARIANT.read(_Override(parts, value, problems).applied(document), problems)
    apply_schema(changed, problems, partial=True)
    return changed
