"""Finds what a dotted path names in a layered document, as `--vary` and `locked` need."""

from __future__ import annotations

from dataclasses import dataclass

from royals_rules.language.layering.merging import written_out
from royals_rules.language.reading.nodes import Node
from royals_rules.language.schema.containers import Key, Record
from royals_rules.language.schema.step_form import StepForm
from royals_rules.language.schema.verb import VERBS, Verb
from royals_rules.language.spelling import fold, suggest
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import refuse

Keys = tuple[str, ...]  # the parts of a path; an item's number counts from 1


def keys_of(path: str) -> Keys:
    """Return the parts of a dotted path."""
    return tuple(map(fold, path.split(".")))


def overlap(first: Keys, second: Keys) -> bool:
    """Return whether two paths are the same, or one lies under the other."""
    return first[: len(second)] == second[: len(first)]


@dataclass(frozen=True)
class Found:
    """A place in a document. `node` is None for a key that is allowed, but has no value or default."""

    node: Node | None
    keys: Keys = ()
    key: Key | None = None  # the record of its key, if it is not an id or an item
    is_verb: bool = False  # its key is a step's verb, rather than an id that is spelt like one

    @property
    def _short_verb(self) -> Verb | None:
        """The verb whose value this is, if that is short for one of its keys."""
        verb = VERBS.get(self.keys[-1]) if self.is_verb else None
        is_short = self.node and not isinstance(self.node.value, dict)
        return verb if verb and verb.short and verb.long and is_short else None

    def _nodes_inside(self, node: Node) -> dict[str, Node | None]:
        if isinstance(node.value, list):
            return {str(number): item for number, item in enumerate(node.value, start=1)}
        if isinstance(node.form, Record):
            return {**dict.fromkeys(node.form.keys), **node.form.filled(node)}
        if isinstance(node.form, StepForm) and isinstance(node.value, str) and node.value in VERBS:
            bare = node.holding({})
            bare.form = VERBS[node.value].record
            return {node.value: bare}
        if verb := self._short_verb:
            return dict.fromkeys(verb.record.keys) | verb.record.filled(
                node.holding({verb.short: node})
            )
        return {**node.entries()}

    @property
    def children(self) -> dict[str, Found]:
        """What a path may name next, with short forms written out and defaults filled in."""
        if self.node is None:
            return {}
        node = written_out(self.node, self.keys)
        record = self._short_verb.record if self._short_verb else node.form
        known, is_step = (
            record.keys if isinstance(record, Record) else {},
            isinstance(node.form, StepForm),
        )
        return {
            name: Found(child, (*self.keys, name), known.get(name), is_step)
            for name, child in self._nodes_inside(node).items()
        }


def find(document: Node, path: str, where: Place | str, code: str) -> Found:
    """Return what a path names. One that names nothing is refused as a problem `code` at `where`."""
    found = Found(document)
    for key in keys_of(path):
        if key not in (children := found.children):
            help = suggest(key, children) if children else Message("path.end_there")
            sentence = "path.no_key" if found.keys else "path.no_top_key"
            raise refuse(where, code, sentence, help=help, parent=".".join(found.keys), name=key)
        found = children[key]
    return found
