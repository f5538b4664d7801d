"""From bots' names to a line-up, and the memory that its compiled bots need."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from royals_rules.bots.compiled.answering import IN_PYTHON, TRAINED, slot_in_seat, training_of_game
from royals_rules.bots.compiled.registry import BOTS
from royals_rules.bots.custom import Bot, import_bot
from royals_rules.bots.learning.config import MOST_TRAININGS, USUAL_TRAININGS
from royals_rules.bots.learning.weights import Weights
from royals_rules.bots.specs import SPECS, Setup
from royals_rules.bytecode.program import Program
from royals_rules.language.spelling import suggest
from royals_rules.support import limits
from royals_rules.support.files import note_inputs
from royals_rules.support.messages import Message, joined
from royals_rules.support.problems import bad_argument, refuse, whole
from royals_rules.support.text import quote

BotSpec = str | type[Bot]
Bots = BotSpec | Sequence[BotSpec]

_PYTHON_SETUP = Setup(effort=1000, weighs_points=False)


@dataclass(frozen=True)
class Slot:
    """One bot of a line-up: a compiled one with its `code`, or a `custom` one in Python."""

    name: str
    code: int = IN_PYTHON
    setup: Setup = _PYTHON_SETUP
    custom: type[Bot] | None = None
    weights: tuple[Weights, ...] = ()  # of a trained bot, by training, set after training


@dataclass(frozen=True)
class Lineup:
    """The bots of a run. If it `rotates`, they move on by one seat after each game."""

    slots: tuple[Slot, ...]
    rotates: bool
    trainings: int = 0  # independent sets of trained players, who share the games
    first_training: int = 0  # the number of the first of those

    @property
    def training_numbers(self) -> range:
        """The numbers of its trainings."""
        return range(self.first_training, self.first_training + self.trainings)

    def slot_of(self, seat: int, number: int) -> int:
        """Return which slot sits in a seat (from 0) in game `number` (from 0). Arrays work too."""
        return slot_in_seat(seat, number * self.rotates, len(self.slots))

    def training_of(self, number: int) -> int:
        """Return which of its sets of trained players plays game `number`. Arrays work too."""
        return training_of_game(number, len(self.slots), max(self.trainings, 1))

    def with_line(self, picks: Sequence[str], program: Program) -> Lineup:
        """Return the line-up with its first bot, a trained one, keeping to a line of picks."""
        first, *others = self.slots
        setup = replace(first.setup, settings=program.kinds_of(picks))
        return replace(self, slots=(replace(first, name="/".join(picks), setup=setup), *others))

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
    def searches(self) -> bool:
        """Whether any of the bots plays imagined games to their end."""
        return any(slot.setup.tree_size for slot in self.slots)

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
    # A user's module may be called `trained` too.
    if name in BOTS or (name in SPECS and not argument.isidentifier()):
        try:
            setup = SPECS[name].set_up(argument if colon else None, program)
        except ValueError as error:
            help = error.args[0]
            raise refuse("--bots", "unknown-bot", "bot.unknown", help=help, name=spec) from None
        return Slot(spec.strip(), TRAINED if setup.config else BOTS[name], setup)
    if not (colon and argument.isidentifier()):
        usages = joined(quote(known.usage) for known in SPECS.values())
        help = suggest(name, SPECS, Message("bot.unknown.help", usages=usages))
        raise refuse("--bots", "unknown-bot", "bot.unknown", help=help, name=spec)
    if not may_import:
        raise refuse("--bots", "unknown-bot", "bot.in_record", name=spec)
    return Slot(spec.strip(), custom=import_bot(name, argument))


def _files_of(slot: Slot) -> list[Path]:
    """Return the files that define a Python bot's class and its bases."""
    modules = (sys.modules.get(each.__module__) for each in getattr(slot.custom, "__mro__", ()))
    return [Path(file) for module in modules if (file := getattr(module, "__file__", None))]


def _told_apart(slot: Slot, slots: Sequence[Slot]) -> Slot:
    """Number a namesake: classes made by one function share a name, and results go by name."""
    namesakes = list(dict.fromkeys(other.custom for other in slots if other.name == slot.name))
    number = namesakes.index(slot.custom) + 1
    return replace(slot, name=f"{slot.name}#{number}") if number > 1 else slot


def line_up(
    bots: Bots,
    program: Program,
    fixed_seats: bool = False,
    may_import: bool = True,
    trainings: int | None = None,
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
    note_inputs(file for slot in slots for file in _files_of(slot))
    trainings = USUAL_TRAININGS if trainings is None else whole("trainings", trainings)
    if not 1 <= trainings <= MOST_TRAININGS:
        raise refuse(
            "--trainings", "out-of-range", "bot.trainings", number=trainings, most=MOST_TRAININGS
        )
    return Lineup(
        slots=tuple(_told_apart(slot, slots) for slot in slots),
        rotates=not fixed_seats,
        trainings=trainings if any(slot.setup.config for slot in slots) else 0,
    )
