"""What `tune` returns, as data."""

from dataclasses import dataclass, field
from typing import TypedDict

from royals_rules.analysis.tuning.objective import Objective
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
    verdict: str | None  # on the whole change, as `compare` gives it
    summary: str | None
    metrics: dict[str, BeforeAndAfter]
    distances: dict[str, BeforeAndAfter]  # from the target, for each metric that has one
    bots: str
    trainings: int  # sets of trained players in the check; 0 for other bots
    _tuned: Variant = field(repr=False, compare=False)
    _objectives: dict[str, Objective] = field(repr=False, compare=False)  # by metric
    _ranges_hold_the_rules: bool = field(repr=False, compare=False)
