"""What a training has learnt, as plain arrays, and the compiled blocks that play by it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from royals_rules.bots.compiled.memory import SETTINGS
from royals_rules.bots.learning.compiled.feature_list import (
    MOST_FEATURES,
    MOST_OPTIONS,
    MOST_USUAL_KINDS,
    Features,
)
from royals_rules.bots.learning.compiled.keys import CARD, ROW_BITS, feature_key
from royals_rules.bots.learning.compiled.network import MOST_ROWS, Activations, Network, first_slot
from royals_rules.bots.learning.compiled.playing import TrainedPlayer
from royals_rules.bots.scale import Scale
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Program
from royals_rules.engine.native.structs import new_rows
from royals_rules.engine.state import SEATS

_ROOM = 16  # in a hash table that is mostly empty, a key is nearly always in its first slot
_MOST_SLOTS = 2 * MOST_ROWS


def _shift_of(slots: Any) -> int:
    return 65 - len(slots).bit_length()


def slots_of(keys: Any, most_rows: int) -> Any:
    """Return the hash table that leads from each key to its row, with room for so many rows."""
    slots = np.zeros(min(_ROOM << (most_rows - 1).bit_length(), _MOST_SLOTS), "q")
    for row, key in enumerate(keys.tolist()):
        if key:
            slot = first_slot(key, _shift_of(slots))
            while slots[slot]:
                slot = (slot + 1) % len(slots)
            slots[slot] = key | row
    return slots


def keys_in(slots: Any, rows: int) -> Any:
    """Return each row's key, from the hash table."""
    keys, used = np.zeros(rows, "q"), slots[slots != 0]
    keys[used & (1 << ROW_BITS) - 1] = used >> ROW_BITS << ROW_BITS
    return keys


def new_network(slots: Any, rows: Any, rows_used: int) -> Network:
    """Return a block through which compiled code reads some weights."""
    network = Network()
    network.slots, network.shift = slots, _shift_of(slots)
    network.weights, network.rows_used = rows, rows_used
    return network


class Weights:
    """A network that no longer changes: each row of weights, and the key of its feature."""

    def __init__(self, keys: Any, rows: Any) -> None:
        self.keys, self.rows = np.array(keys, "q"), new_rows(len(rows))
        self.rows[:] = rows
        self._slots = slots_of(self.keys, len(rows))

    def __reduce__(self) -> tuple[Any, ...]:
        return Weights, (self.keys, self.rows)

    def network(self) -> Network:
        """Return a network of these weights. Threads share them."""
        return new_network(self._slots, self.rows, len(self.rows))


def counters_of(program: Program) -> list[str]:
    """Return the ids of the counters that have features of their own: all but the points."""
    return [id for id, row in program.counters.items() if row.first != R.POINTS]


def _note_usual_hand(features: Features, program: Program) -> None:
    """Tell the features which kinds of character all hands are seen to begin with."""
    usual = set(range(program.first_character, program.first_character + MOST_USUAL_KINDS))
    everyone, hands = (1 << program.players) - 1, program.zone("hand")
    for hand in range(hands, hands + program.players):
        usual &= {card.kind for card in program.cards if (card.zone, card.seen) == (hand, everyone)}
    for kind in range(len(program.kinds)):
        bit = kind - program.first_character if kind in usual else MOST_USUAL_KINDS
        features.hand_bit[kind] = 1 << bit
    features.usual_hand = sum(features.hand_bit[kind] for kind in usual)
    features.usual_points = sum(program.registers[program.values + kind] for kind in usual)
    features.reads_used = program.used_cards_count


def _note_zones(features: Features, program: Program) -> None:
    """Tell the features how to read each zone. Characters are read with their players."""
    for number, zone in enumerate(program.zones):
        for asker in range(program.players):
            seat = max(zone.owner, 0)
            place = 0 if zone.owner == R.NOBODY else (seat - asker) % program.players
            features.zone_key[number * SEATS + asker] = feature_key(CARD, number - seat, place, 0)
        if zone.owner == R.NOBODY and not zone.viewers:
            features.stack[features.stacks] = number
            features.stacks += 1
        elif zone.id not in ("hand", "played", "used"):
            features.zone[features.zones] = number
            features.zones += 1


def _note_counters(features: Features, program: Program, scale: Scale) -> None:
    """Tell the features where each counter lies, and how large it gets."""
    for index, id in enumerate(counters_of(program)):
        row = program.counters[id]
        largest = () if row.holds_kind else scale.largest[row.first : row.first + row.size]
        features.counter_row[index], features.counter_size[index] = row.first, row.size
        features.counter_scale[index] = max([*largest, 1])
        features.is_by_seat[index] = row.per == "player"
        features.counted_offset[index] = row.size * row.is_secret
        features.counters += 1


def new_features(program: Program, scale: Scale, room: int = MOST_FEATURES) -> Features:
    """Return the memory in which one thread reads a program's games."""
    features = Features()
    features.unit, features.usual_gap = scale.unit, scale.gap
    features.keys, features.sizes = np.zeros(room, "q"), np.zeros(room, "f")
    features.rows = np.zeros(room, "H")
    _note_counters(features, program, scale)
    _note_zones(features, program)
    _note_usual_hand(features, program)
    _note_further_rules(features, program)
    return features


def _note_further_rules(features: Features, program: Program) -> None:
    """Tell the features about the rules that only some variants have."""
    if program.values < program.live_registers:
        features.revalued_kinds = program.first_character
    for kind in range(features.revalued_kinds):
        features.first_value[kind] = program.kinds[kind].value
    features.queues = len(program.postponed)
    for index, queue in enumerate(program.postponed.values()):
        features.queue[index] = queue
    actors, threats = np.zeros(len(program.code), "i"), np.zeros(len(program.code), "i")
    for address, prompter in program.prompters.items():
        actors[address], threats[address] = prompter
    features.actor, features.threat = actors, threats
    lasting = features.revalued_kinds, features.queues, program.protected_until, program.shifts
    features.reads_further = any(lasting) or program.picks > 1 or bool(actors.any())


def new_activations() -> Activations:
    """Return the memory in which one thread's networks work."""
    activations = Activations()
    activations.hidden, activations.options = new_rows(1), new_rows(MOST_OPTIONS)
    return activations


def new_player(
    network: Network, features: Features, activations: Activations, line: Sequence[int] = ()
) -> TrainedPlayer:
    """Return a player of a network. `line` has the kinds that it must pick, in order."""
    player = TrainedPlayer()
    player.network, player.features, player.activations = network, features, activations
    for index in range(SETTINGS):
        player.line[index] = line[index] if index < len(line) else R.NO_KIND
    return player
