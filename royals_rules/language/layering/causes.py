"""Moves a problem that shows in a parent to the entry, in a later layer, that brings it about.

No check has to know its own causes. The later layers' entries are left out a few at a time, and the
rules are checked again: the cause is an entry without which the problem is gone.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from royals_rules.language.layering.layers import Changes
from royals_rules.language.layering.overrides import place_of_override
from royals_rules.language.layering.sources import Files, Layer
from royals_rules.language.reading.nodes import Node
from royals_rules.language.spelling import fold
from royals_rules.support import bundled
from royals_rules.support.messages import Message
from royals_rules.support.places import Place
from royals_rules.support.problems import Problem, VariantError, has_errors

# Returns the errors of a variant, or its warnings and notes if it has none.
Checker = Callable[[Layer, Changes, Files], list[Problem]]
# The number of a layer and the keys that lead to an entry, or `_SETTING` and a `--set`'s number.
_Address = tuple[int | str, ...]
_SETTING, _ROW = "--set", "sheet row"
_MOST_VALUES = 100_000  # in all the trials together, so that a huge variant is not kept waiting


@dataclass(frozen=True)
class _Entry:
    """Something that a layer or a flag says. It is made of `parts`, if it is a mapping."""

    address: _Address
    place: Place
    parts: tuple[_Entry, ...] = ()
    removes: bool = False


def _entries(node: Node, address: _Address) -> Iterator[_Entry]:
    """Yield the entries of a mapping that can change the rules."""
    for key, child in node.entries().items():
        if len(address) > 1 or key not in ("extends", "sheets", "examples", "name", "description"):
            parts = tuple(_entries(child, (*address, key)))
            yield _Entry((*address, key), child.label, parts, removes=child.value is None)


def _layer_entry(layer: Layer, number: int) -> _Entry:
    """Return all that a layer says, in its own file and in its sheets."""
    parts = list(_entries(layer.document, (number,)))
    for sheet, rows in enumerate(layer.sheets):
        for row in rows:
            address = (number, _ROW, sheet, row.id)
            parts.append(_Entry(address, row.node.label, tuple(_entries(row.node, address))))
    return _Entry((number,), layer.document.place, tuple(parts))


def _addresses(entry: _Entry) -> frozenset[_Address]:
    """Return what to leave out for an entry. An optional rule stays, as a flag may name it."""
    keys = entry.address[1:]
    stays = keys[:1] == ("optional_rules",) and keys[2:] in ((), ("changes",))
    return frozenset([] if stays else [entry.address]).union(*map(_addresses, entry.parts))


def _pruned(node: Node, address: _Address, left_out: frozenset[_Address]) -> Node:
    """Return a node without the entries that are left out."""
    if not node.entries():
        return node
    kept = (key for key in node.entries() if (*address, key) not in left_out)
    return node.holding({key: _pruned(node.value[key], (*address, key), left_out) for key in kept})


def _pruned_layer(layer: Layer, number: int, left_out: frozenset[_Address]) -> Layer:
    """Return a layer without the entries and the rows that are left out."""
    sheets = tuple(
        [
            replace(row, node=_pruned(row.node, (number, _ROW, sheet, row.id), left_out))
            for row in rows
            if (number, _ROW, sheet, row.id) not in left_out
        ]
        for sheet, rows in enumerate(layer.sheets)
    )
    return replace(layer, document=_pruned(layer.document, (number,), left_out), sheets=sheets)


def _holds(layer: Layer, place: Place) -> bool:
    """Return whether a place is in a layer's file or in one of its sheets."""
    if place.source.cell is None:
        return place.source is layer.document.place.source
    firsts = (rows[0].node.label.source for rows in layer.sheets if rows)
    return any(source.name == place.source.name for source in firsts)


def _is_bundled(layer: Layer) -> bool:
    return Path(layer.path or "") in bundled.variants().values()


class _Search:
    """Looks for the causes of one variant's problems."""

    def __init__(self, top: Layer, changes: Changes, files: Files, check: Checker) -> None:
        self.changes, self.files, self.check = changes, files.fork(), check
        chain = self.files.chain(top)
        mixed_in = (files.known(rule) for rule in reversed(changes.on))
        # The latest layer comes first.
        self.layers = [
            layer for layer in mixed_in if layer and not any(layer is each for each in chain)
        ]
        self.top_number = len(self.layers)
        self.layers += chain
        self.trials: dict[frozenset[_Address], list[Problem]] = {}

    @functools.cached_property
    def most_trials(self) -> int:
        """How often the rules may be checked again."""
        rows = [row.node for layer in self.layers for rows in layer.sheets for row in rows]
        size = sum(node.size for node in [*rows, *(layer.document for layer in self.layers)])
        return max(_MOST_VALUES // size, 1)

    def suspects(self, place: Place) -> list[_Entry]:
        """Return the flags and the layers that may be to blame for a problem at a place."""
        owner = next((at for at, layer in enumerate(self.layers) if _holds(layer, place)), None)
        if owner is None or (owner <= self.top_number and not _is_bundled(self.layers[owner])):
            return []  # it is in the user's own file or flag already
        settings = [
            _Entry((_SETTING, number), place_of_override(text), removes=_removes(text))
            for number, text in enumerate(self.changes.settings)
        ]
        layers = [
            _layer_entry(layer, at)
            for at, layer in enumerate(self.layers)
            if at < owner or (owner < self.top_number and not _is_bundled(layer))
        ]
        return [*reversed(settings), *layers]

    def problems_without(self, left_out: frozenset[_Address]) -> list[Problem] | None:
        """Return the problems with some entries left out, or None if there is no time to look."""
        if left_out not in self.trials and len(self.trials) < self.most_trials:
            pruned = [_pruned_layer(layer, at, left_out) for at, layer in enumerate(self.layers)]
            numbered = enumerate(self.changes.settings)
            settings = tuple(text for at, text in numbered if (_SETTING, at) not in left_out)
            self.trials[left_out] = self.check(
                pruned[self.top_number],
                replace(self.changes, settings=settings),
                self.files.replacing(zip(self.layers, pruned, strict=True)),
            )
        return self.trials.get(left_out)

    def cause(self, problem: Problem, faults: set[tuple[str, Place]]) -> _Entry | None:
        """Return the entry to blame for one of the known `faults`, unless it is a parent's own."""

        def remains(left_out: frozenset[_Address]) -> bool | None:
            """Return whether the problem is still there, or None if new errors may hide it."""
            found = self.problems_without(left_out)
            if found is None:
                return None
            if any((each.code, each.place) == (problem.code, problem.place) for each in found):
                return True
            is_hidden = has_errors(each for each in found if (each.code, each.place) not in faults)
            return None if is_hidden else False

        def narrowed(entries: list[_Entry], left_out: frozenset[_Address]) -> _Entry | None:
            """Return the smallest of these entries, or of their parts, that the problem needs."""
            hiding, blocks = [], [entries] if entries else []
            while blocks:  # halved until one entry is found, so that a long list takes few trials
                block = blocks.pop()
                without = left_out.union(*map(_addresses, block))
                if outcome := remains(without):
                    left_out = without
                elif len(block) > 1:
                    blocks += [block[len(block) // 2 :], block[: len(block) // 2]]
                elif outcome is None:
                    hiding += block
                else:
                    return narrowed(list(block[0].parts), left_out) or block[0]
            for entry in hiding:
                if part := narrowed(list(entry.parts), left_out):
                    return part
                if remains(left_out | _addresses(entry)) is False:
                    return entry
            return None

        suspects = self.suspects(problem.place)
        if not suspects or remains(frozenset().union(*map(_addresses, suspects))) is not False:
            return None
        return narrowed(suspects, frozenset()) or suspects[0]


def _removes(setting: str) -> bool:
    return fold(setting.partition("=")[2]).lower() in ("null", "~")


def _moved(problem: Problem, cause: _Entry) -> Problem:
    """Return a problem at its cause, with the place where it shows."""
    help = problem.help
    if cause.removes and problem.code == "unknown-name":
        help = Message("layering.still_used", file=problem.file)
    return replace(problem, place=cause.place, shows_at=problem.place, help=help)


def at_their_causes(
    problems: list[Problem], top: Layer, changes: Changes, files: Files, check: Checker
) -> list[Problem]:
    """Return the problems in the same order, with each that a later layer causes moved there."""
    try:
        search = _Search(top, changes, files, check)
    except VariantError:  # the parents cannot be read, so nothing was laid over them
        return problems
    as_read, faults = set(files.problems), {(each.code, each.place) for each in problems}
    causes = (None if problem in as_read else search.cause(problem, faults) for problem in problems)
    return [
        _moved(problem, cause) if cause else problem
        for problem, cause in zip(problems, causes, strict=True)
    ]
