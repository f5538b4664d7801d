"""What a training has learnt, as plain arrays, and the compiled blocks that play by it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from royals_rules.bots.compiled.memory import SETTINGS
from royals_rules.bots.learning.compiled.network import ROW_BITS, Network, Thought, first_slot
from royals_rules.bots.learning.compiled.playing import TrainedPlayer
from royals_rules.bots.learning.compiled.sight import (
    FROM_THE_TOP,
    IF_HAND_IS_HIDDEN,
    MOST_FEATURES,
    MOST_OPTIONS,
    Sight,
)
from royals_rules.bots.scale import Scale
from royals_rules.bytecode import registers as R
from royals_rules.bytecode.program import Program
from royals_rules.engine.native.structs import new_rows

_ROOM = 4  # in a hash table that is mostly empty, a key is nearly always in its first slot


def slots_of(keys: Any, most_rows: int) -> Any:
    """Return the hash table that leads from each key to its row, with room for so many rows."""
    slots = np.zeros(2 << (most_rows - 1).bit_length(), "q")
    for row, key in enumerate(keys.tolist()):
        if key:
            slot = first_slot(key, len(slots))
            while slots[slot]:
                slot = (slot + 1) % len(slots)
            slots[slot] = key << ROW_BITS | row
    return slots


class Weights:
    """A network that no longer changes: each row of weights, and the key of its feature."""

    def __init__(self, keys: Any, rows: Any) -> None:
        self.keys, self.rows = np.array(keys, "q"), new_rows(len(rows))
        self.rows[:] = rows
        self._slots = slots_of(self.keys, _ROOM * len(rows))

    def __reduce__(self) -> tuple[Any, ...]:
        return Weights, (self.keys, self.rows)

    def network(self) -> Network:
        """Return a block through which compiled code reads these weights. Threads share them."""
        network = Network()
        network.slots, network.weights, network.rows_used = self._slots, self.rows, len(self.rows)
        return network


def new_sight(program: Program, scale: Scale) -> Sight:
    """Return the memory in which one thread reads a program's games."""
    sight = Sight()
    sight.unit, sight.usual_gap = scale.unit, scale.gap
    sight.keys, sight.sizes = np.zeros(MOST_FEATURES, "q"), np.zeros(MOST_FEATURES, "d")
    counters = [counter for counter in program.counters.values() if counter[0] != R.POINTS]
    sight.counters = len(counters)
    for index, (row, per_player) in enumerate(counters):
        seats = program.players if per_player else 1
        sight.counter_row[index], sight.counter_seats[index] = row, seats
        sight.counter_scale[index] = max(*scale.largest[row : row + seats], 1)
    for number, zone in enumerate(program.zones):
        if zone.id == "used":
            sight.zone_reading[number] = IF_HAND_IS_HIDDEN
        elif zone.owner == R.NOBODY and not zone.viewers:
            sight.zone_reading[number] = FROM_THE_TOP
        if zone.id != "played":  # the characters in play are read with their players
            sight.zone[sight.zones] = number
            sight.zones += 1
    _look_further(sight, program)
    return sight


def _look_further(sight: Sight, program: Program) -> None:
    """Tell a sight about the rules that only some variants have."""
    if program.values < program.live_registers:
        sight.revalued_kinds = program.first_character
    for kind in range(sight.revalued_kinds):
        sight.first_value[kind] = program.kinds[kind].value
    sight.queues = len(program.postponed)
    for index, queue in enumerate(program.postponed.values()):
        sight.queue[index] = queue
    actors, threats = np.zeros(len(program.code), "i"), np.zeros(len(program.code), "i")
    for address, prompter in program.prompters.items():
        actors[address], threats[address] = prompter
    sight.actor, sight.threat = actors, threats
    lasting = sight.revalued_kinds, sight.queues, program.protected_until, program.shifts
    sight.reads_further = any(lasting) or program.picks > 1 or bool(actors.any())


def new_thought() -> Thought:
    """Return the memory in which one thread's networks think."""
    thought = Thought()
    thought.rows = np.zeros(MOST_FEATURES, "i")
    thought.hidden, thought.options = new_rows(1), new_rows(MOST_OPTIONS)
    return thought


def new_player(
    network: Network, sight: Sight, thought: Thought, line: Sequence[int] = ()
) -> TrainedPlayer:
    """Return a player of a network. `line` has the kinds that it must pick, in order."""
    player = TrainedPlayer()
    player.network, player.sight, player.thought = network, sight, thought
    for index in range(SETTINGS):
        player.line[index] = line[index] if index < len(line) else R.NO_KIND
    return player
