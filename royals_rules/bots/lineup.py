"""From bots' names to a line-up, and the memory that its compiled bots need."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from royals_rules.bots import compiled  # noqa: F401 (registers the bots)
from royals_rules.bots.compiled.memory import SETTINGS, BotMemory
from royals_rules.bots.compiled.registry import BOTS, Setup
from royals_rules.bots.custom import Bot, import_bot
from royals_rules.bytecode.program import Program
from royals_rules.engine.knowledge import new_knowledge
from royals_rules.engine.state import State
from royals_rules.language.spelling import suggest
from royals_rules.simulation.compiled.batch import IN_PYTHON
from royals_rules.support import limits
from royals_rules.support.problems import misuse, refusal
from royals_rules.support.text import quote

BotSpec = str | type[Bot]
Bots = BotSpec | Sequence[BotSpec]

_MOST_NODES = 1 << 19
_EDGES_PER_SLOT = 4
_PYTHON_SETUP = Setup(effort=1000)


@dataclass(frozen=True)
class Slot:
    name: str
    code: int = IN_PYTHON
    setup: Setup = _PYTHON_SETUP
    custom: type[Bot] | None = None


@dataclass(frozen=True)
class Lineup:
    slots: tuple[Slot, ...]
    rotates: bool

    def slot_of(self, seat: int, number: int) -> int:
        """Which slot sits in a seat (from 0) in game `number` (from 0). Arrays work too."""
        return (seat + number * self.rotates) % len(self.slots)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(slot.name for slot in self.slots))

    def __str__(self) -> str:
        """As `--bots` takes it."""
        return ",".join(slot.name for slot in self.slots)

    @property
    def has_custom(self) -> bool:
        return any(slot.custom for slot in self.slots)

    @property
    def effort(self) -> int:
        return sum(slot.setup.effort for slot in self.slots) // len(self.slots)


def _slot(spec: BotSpec, program: Program, may_import: bool) -> Slot:
    if not isinstance(spec, str | type):
        raise misuse(
            "bots", f"{spec!r} is not a bot", "pass a name, or a class rather than an instance"
        )
    if isinstance(spec, type):
        return Slot(f"{spec.__module__}:{spec.__qualname__}", custom=spec)
    name, colon, argument = spec.strip().partition(":")
    if name not in BOTS:
        if colon and argument.isidentifier():
            if not may_import:
                message = f"the record names the Python bot {quote(spec)}, and a record never causes an import"
                raise refusal("--bots", "unknown-bot", message, "say who plays, with `--bots`")
            return Slot(spec.strip(), custom=import_bot(name, argument))
        usages = ", ".join(quote(found.usage) for found in BOTS.values())
        help = suggest(name, BOTS, f"use {usages} or `module:Class`")
        raise refusal("--bots", "unknown-bot", f"{quote(spec)} is not a bot", help)
    characters = {
        id: program.first_character + index for index, id in enumerate(program.characters)
    }
    try:
        return Slot(
            spec.strip(),
            BOTS[name].code,
            BOTS[name].set_up(argument if colon else None, characters),
        )
    except ValueError as error:
        raise refusal("--bots", "unknown-bot", f"{quote(spec)} is not a bot", str(error)) from None


def _told_apart(slot: Slot, slots: Sequence[Slot]) -> Slot:
    """Classes made by one function share a name, and results are gathered by name."""
    namesakes = list(dict.fromkeys(other.custom for other in slots if other.name == slot.name))
    number = namesakes.index(slot.custom) + 1
    return replace(slot, name=f"{slot.name}#{number}") if number > 1 else slot


def line_up(
    bots: Bots, program: Program, fixed_seats: bool = False, may_import: bool = True
) -> Lineup:
    specs = (
        bots.split(",")
        if isinstance(bots, str)
        else list(bots)
        if isinstance(bots, Iterable)
        else [bots]
    )
    most = program.players if fixed_seats else limits.PLAYERS
    if not 1 <= len(specs) <= most:
        raise refusal(
            "--bots", "out-of-range", f"{len(specs)} bots are named", f"name from 1 to {most}"
        )
    slots = [_slot(spec, program, may_import) for spec in specs]
    return Lineup(tuple(_told_apart(slot, slots) for slot in slots), not fixed_seats)


def new_memory(lineup: Lineup, opening: State) -> BotMemory:
    mind = BotMemory()
    mind.known, mind.world, mind.trial = new_knowledge(opening), opening.clone(), opening.clone()
    for number, slot in enumerate(lineup.slots):
        mind.bot[number] = slot.code
        for index, value in enumerate(slot.setup.settings):
            mind.settings[number * SETTINGS + index] = value
    largest = max(slot.setup.tree_size for slot in lineup.slots)
    slots = min(4 << largest.bit_length(), _MOST_NODES)
    edges = slots * _EDGES_PER_SLOT + limits.CARDS + 1
    mind.node_key = np.zeros(slots, "q")
    mind.node_edges, mind.node_visits = np.zeros(slots, "i"), np.zeros(slots, "i")
    mind.edge_option, mind.edge_visits = np.zeros(edges, "i"), np.zeros(edges, "i")
    mind.edge_reward = np.zeros(edges, "d")
    return mind
