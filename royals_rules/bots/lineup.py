"""From bots' names to a line-up, and the memory that its compiled bots need."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from royals_rules.bots.compiled.answering import IN_PYTHON, slot_in_seat
from royals_rules.bots.compiled.memory import SETTINGS, BotMemory
from royals_rules.bots.compiled.registry import BOTS
from royals_rules.bots.custom import Bot, import_bot
from royals_rules.bots.specs import SPECS, Setup
from royals_rules.bytecode.program import Program
from royals_rules.engine.knowledge import new_knowledge
from royals_rules.engine.state import State
from royals_rules.language.spelling import suggest
from royals_rules.support import limits
from royals_rules.support.messages import Message, joined
from royals_rules.support.problems import bad_argument, refuse
from royals_rules.support.text import quote

BotSpec = str | type[Bot]
Bots = BotSpec | Sequence[BotSpec]

_MOST_NODES = 1 << 19
_EDGES_PER_SLOT = 4
_PYTHON_SETUP = Setup(effort=1000)


@dataclass(frozen=True)
class Slot:
    """One bot of a line-up: a compiled one with its `code`, or a `custom` one in Python."""

    name: str
    code: int = IN_PYTHON
    setup: Setup = _PYTHON_SETUP
    custom: type[Bot] | None = None


@dataclass(frozen=True)
class Lineup:
    """The bots of a run. If it `rotates`, they move on by one seat after each game."""

    slots: tuple[Slot, ...]
    rotates: bool

    def slot_of(self, seat: int, number: int) -> int:
        """Return which slot sits in a seat (from 0) in game `number` (from 0). Arrays work too."""
        return slot_in_seat(seat, number * self.rotates, len(self.slots))

    @property
    def names(self) -> list[str]:
        """The different bots' names, in order."""
        return list(dict.fromkeys(slot.name for slot in self.slots))

    def __str__(self) -> str:
        """As `--bots` takes it."""
        return ",".join(slot.name for slot in self.slots)

    @property
    def has_custom(self) -> bool:
        return any(slot.custom for slot in self.slots)

    @property
    def effort(self) -> int:
        """Roughly what a game costs, in random games."""
        return sum(slot.setup.effort for slot in self.slots) // len(self.slots)


def _slot(spec: BotSpec, program: Program, may_import: bool) -> Slot:
    """Return the slot for one name or class."""
    if not isinstance(spec, str | type):
        raise bad_argument("bots", "bot.not_a_spec", value=repr(spec))
    if isinstance(spec, type):
        return Slot(f"{spec.__module__}:{spec.__qualname__}", custom=spec)
    name, colon, argument = spec.strip().partition(":")
    if name in SPECS:
        try:
            setup = SPECS[name].set_up(argument if colon else None, program)
        except ValueError as error:
            help = error.args[0]
            raise refuse("--bots", "unknown-bot", "bot.unknown", help=help, name=spec) from None
        return Slot(spec.strip(), BOTS[name], setup)
    if not (colon and argument.isidentifier()):
        usages = joined(quote(known.usage) for known in SPECS.values())
        help = suggest(name, SPECS, Message("bot.unknown.help", usages=usages))
        raise refuse("--bots", "unknown-bot", "bot.unknown", help=help, name=spec)
    if not may_import:
        raise refuse("--bots", "unknown-bot", "bot.in_record", name=spec)
    return Slot(spec.strip(), custom=import_bot(name, argument))


def _told_apart(slot: Slot, slots: Sequence[Slot]) -> Slot:
    """Number a namesake: classes made by one function share a name, and results go by name."""
    namesakes = list(dict.fromkeys(other.custom for other in slots if other.name == slot.name))
    number = namesakes.index(slot.custom) + 1
    return replace(slot, name=f"{slot.name}#{number}") if number > 1 else slot


def line_up(
    bots: Bots, program: Program, fixed_seats: bool = False, may_import: bool = True
) -> Lineup:
    """Return the line-up that `--bots` names. Without `may_import`, no Python bot is loaded."""
    specs: Sequence[BotSpec]
    if isinstance(bots, str):
        specs = bots.split(",")
    else:
        specs = list(bots) if isinstance(bots, Iterable) else [bots]
    most = program.players if fixed_seats else limits.PLAYERS
    if not 1 <= len(specs) <= most:
        raise refuse("--bots", "out-of-range", "bot.count", count=len(specs), most=most)
    slots = [_slot(spec, program, may_import) for spec in specs]
    return Lineup(tuple(_told_apart(slot, slots) for slot in slots), not fixed_seats)


def new_memory(lineup: Lineup, opening: State) -> BotMemory:
    """Return the memory that one thread needs for a line-up's compiled bots."""
    memory = BotMemory()
    memory.known, memory.world, memory.trial = (
        new_knowledge(opening),
        opening.clone(),
        opening.clone(),
    )
    for number, slot in enumerate(lineup.slots):
        memory.bot[number] = slot.code
        for index, value in enumerate(slot.setup.settings):
            memory.settings[number * SETTINGS + index] = value
    largest = max(slot.setup.tree_size for slot in lineup.slots)
    slots = min(4 << largest.bit_length(), _MOST_NODES)
    edges = slots * _EDGES_PER_SLOT + limits.CARDS + 1
    memory.node_key = np.zeros(slots, "q")
    memory.node_edges, memory.node_visits = np.zeros(slots, "i"), np.zeros(slots, "i")
    memory.edge_option, memory.edge_visits = np.zeros(edges, "i"), np.zeros(edges, "i")
    memory.edge_reward = np.zeros(edges, "d")
    return memory
