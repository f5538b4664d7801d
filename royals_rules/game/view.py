"""What a player is shown."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from royals_rules.bytecode.opcodes import Op
from royals_rules.bytecode.program import Program, Site, Zone
from royals_rules.bytecode.signals import Signal


@dataclass(frozen=True)
class Decision:
    """A question that the game has stopped at.

    `seat` is who is asked, or None for chance, whose `probabilities` go with its `options`.
    `question` is `pick`, `card`, `player`, `number`, `character`, `label`, `may`, `shuffle` or
    `tie`. Options are spelt as in examples: `gold`, `unseen`, `p2`, `3`, `yes`.
    """

    seat: int | None
    question: str
    options: tuple[str, ...]
    probabilities: tuple[float, ...] = ()
    zone: str = ""  # where the cards on offer lie, such as `p2.pile`
    _site: Site | None = field(default=None, repr=False, compare=False)
    sealed: bool = False  # several answer at once, and none learns another's answer before all have
    _is_unnoticed: bool = field(default=False, repr=False, compare=False)  # a hidden card asks it


class Postponed(NamedTuple):
    """The steps of a `later`, waiting for their event."""

    event: str
    seat: int
    number: int  # which of the variant's `later` steps for that event it is, from 1


@dataclass(frozen=True)
class View:
    """All that one seat knows of the table. Tuples are by seat; an unknown face is None."""

    seat: int  # 0 if the view is not one seat's
    round: int
    lead: int
    # By `market`, `p1.hand`, …; top first, if `order.py` allows.
    zones: dict[str, tuple[str | None, ...]]
    # With `points`, and a match's standings. By seat or by character, or one value for the table.
    # Another's secret one is None. One that holds a kind has its id, which is empty for none.
    counters: dict[str, tuple[int | str | None, ...]]
    scores: tuple[int, ...]  # counting known faces
    picks: tuple[str | None, ...]  # this round's characters, as far as they are known
    positions: tuple[int, ...]  # places in the order of turns, or 0
    protected: tuple[bool, ...]
    waiting: tuple[bool, ...]  # a turn is still to come
    eliminated: tuple[bool, ...]
    decision: Decision | None  # if this seat is being asked
    # With several picks a round, `picks` and `positions` are those of the card that is acting, else
    # of the seat's next, else of its last. This has all the known ones, in the order picked.
    picked: tuple[tuple[str, ...], ...] = ()
    values: dict[str, int] = field(default_factory=dict)  # what each score card is worth now
    protected_until: tuple[int, ...] = ()  # the last round of a lasting protection, or 0
    shifts: tuple[int, ...] = ()  # what is added to the priority at the next reveal
    postponed: tuple[Postponed, ...] = ()
    # Each secret counter, as far as everyone has been able to count it.
    counted: dict[str, tuple[int | str, ...]] = field(default_factory=dict)


def postponable(program: Program) -> dict[Postponed, Site]:
    """Return every entry that `View.postponed` can have, with the step that it stands for."""
    beginning = [Op.NOTIFY.code, Signal.DUE]
    due = [site for at, site in program.sites.items() if program.code[at : at + 2] == beginning]
    return {
        Postponed(event, seat, number): site
        for event in program.postponed
        for number, site in enumerate((s for s in due if s.step.awaited_event == event), start=1)
        for seat in range(1, program.players + 1)
    }


def zone_key(zone: Zone) -> str:
    """Return a zone's key in `View.zones`, such as `market` or `p1.hand`."""
    return zone.id if zone.owner < 0 else f"p{zone.owner + 1}.{zone.id}"
