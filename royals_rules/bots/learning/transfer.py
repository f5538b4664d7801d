"""Carries weights over to other rules, by what each feature is of.

A key holds addresses and the numbers of kinds, zones and counters, which all move when a rule
changes. Here each gets a name that does not: a handler and its step, or an id.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from enum import Enum, auto

import numpy as np

from royals_rules.bots.learning.compiled import keys as K
from royals_rules.bots.learning.compiled.network import FIRST_FREE_ROW
from royals_rules.bots.learning.weights import Weights, counters_of
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Program


class _Part(Enum):
    """What a number in a key stands for."""

    ITSELF = auto()
    STEP = auto()
    KIND = auto()
    ZONE = auto()
    COUNTER = auto()


# By family: what its first number and its last stand for. The middle one is always itself.
_PARTS = {
    **dict.fromkeys([K.CARD, K.NEXT_CARD, K.ACTORS_CARD], (_Part.ZONE, _Part.KIND)),
    **dict.fromkeys(
        [K.NOT_IN_HAND, K.CHARACTER, K.OPTION_IN_ROUND, K.PICKED], (_Part.ITSELF, _Part.KIND)
    ),
    **dict.fromkeys([K.COUNTER, K.COUNTER_SIZE], (_Part.COUNTER, _Part.ITSELF)),
    **dict.fromkeys(
        [K.QUESTION, K.ANSWER_SIZE, K.OPTION_SIZE, K.RIVAL_RANK, K.ACTOR, K.THREAT],
        (_Part.STEP, _Part.ITSELF),
    ),
    K.RIVAL_CHARACTER: (_Part.STEP, _Part.KIND),
    K.VALUE: (_Part.KIND, _Part.ITSELF),
}
_OF_AN_ANSWER = (K.ANSWER, K.LAST_WORD, K.OPTION)  # a step, and what was or may be answered there
_NO_FACE = (K.UNSEEN_KIND, K.parts_of(K.feature_key(0, 0, 0, R.NO_KIND))[-1])
_ASKS_FOR_NO_CARD = {op.code for op in (Op.CHOOSE_NUMBER, Op.CHOOSE_PLAYER, Op.SEAL_NUMBER)}


def _step_names(program: Program) -> dict[int, Hashable]:
    """Name each instruction by its handler, its step's verb, and how many like it come before."""
    names: dict[int, Hashable] = {}
    counts = Counter[Hashable]()
    for address, site in sorted(program.sites.items()):
        alike = site.handler, site.step and site.step.verb, site.part, program.code[address]
        counts[alike] += 1
        names[address] = alike, counts[alike]
    return names


def names_in(program: Program) -> dict[_Part, dict[int, Hashable]]:
    """Return the name of each step, kind, zone and counter, by its number."""
    return {
        _Part.STEP: _step_names(program),
        _Part.KIND: {number: kind.id for number, kind in enumerate(program.kinds)}
        | {number: number for number in _NO_FACE},
        _Part.ZONE: {number: (zone.id, zone.owner) for number, zone in enumerate(program.zones)},
        _Part.COUNTER: dict(enumerate(counters_of(program))),
    }


class _Renumbering:
    """Leads from one program's numbers to another's."""

    def __init__(self, source: Program, target: Program) -> None:
        self.source, self.target = source, target
        self._numbers: dict[_Part, dict[int, int]] = {}
        in_target = names_in(target)
        for part, names in names_in(source).items():
            numbers = {name: number for number, name in in_target[part].items()}
            self._numbers[part] = {
                old: numbers[name] for old, name in names.items() if name in numbers
            }

    def _number(self, part: _Part, old: int) -> int | None:
        return old if part is _Part.ITSELF else self._numbers[part].get(old)

    def _answer(self, address: int, new_address: int, answer: int) -> int | None:
        if labels := self.source.sites[address].labels:
            new_labels = self.target.sites[new_address].labels
            return new_labels.index(labels[answer]) if labels[answer] in new_labels else None
        is_card = self.source.code[address] not in _ASKS_FOR_NO_CARD
        return self._number(_Part.KIND if is_card else _Part.ITSELF, answer)

    def key(self, key: int) -> int | None:
        """Return the target's key for the same feature, or None if it has no such feature."""
        family, what, whose, value = K.parts_of(key)
        if family == K.POSTPONED:  # its numbers have no names
            return None
        if family in _OF_AN_ANSWER:
            new_what = self._number(_Part.STEP, what)
            new_value = None if new_what is None else self._answer(what, new_what, value)
        else:
            first, last = _PARTS.get(family, (_Part.ITSELF, _Part.ITSELF))
            if (family, whose) == (K.ACTOR, K.ACTORS_CHARACTER):
                last = _Part.KIND
            new_what, new_value = self._number(first, what), self._number(last, value)
        if new_what is None or new_value is None:
            return None
        return K.feature_key(family, new_what, whose, new_value)


def transferred(weights: Weights, source: Program, target: Program) -> Weights:
    """Return what was learnt under `source`, for the features that `target` has too."""
    renumbering, keys = _Renumbering(source, target), weights.keys.tolist()
    keys[FIRST_FREE_ROW:] = map(renumbering.key, keys[FIRST_FREE_ROW:])
    rows = [row for row, key in enumerate(keys) if key is not None]
    return Weights(np.array([keys[row] for row in rows]), weights.rows[rows])
