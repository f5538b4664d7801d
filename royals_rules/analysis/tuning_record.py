"""What `tune` returns, as data."""

from dataclasses import dataclass, field
from typing import TypedDict

from royals_rules.language.variant import Variant
from royals_rules.simulation.statistics import Estimate


class BeforeAndAfter(TypedDict):
    """One metric before tuning and after it."""

    before: Estimate
    after: Estimate


@dataclass(frozen=True)
class TuningRecord:
    """The fields of a `Tuning`."""

    variant: str
    seed: int
    players: list[int]
    goals: list[str]
    trials: int
    best: dict[str, int]
    flags: str  # the `--set` flags of what differs
    before: Estimate | None
    after: Estimate | None
    gain: Estimate | None  # above 0 is better
    held: bool  # whether the gain was clear on the fresh deals
    metrics: dict[str, BeforeAndAfter]
    _tuned: Variant = field(repr=False, compare=False)
    _signs: dict[str, int] = field(repr=False, compare=False)  # by metric: 1 to raise, -1 to lower
