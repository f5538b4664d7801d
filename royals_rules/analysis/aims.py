"""Whether games meet a variant's aims."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from enum import StrEnum

from royals_rules.language.aims import Aim
from royals_rules.simulation.statistics import Estimate


class AimStatus(StrEnum):
    """Where a figure's interval lies: within an aim's bounds, outside them, or across one."""

    MET = "met"
    MISSED = "missed"
    OPEN = "open"


def status_of(aim: Aim, figure: Estimate, is_share: bool, can_prove: bool) -> AimStatus:
    """Return what an estimate says of an aim."""
    if figure.value is None or not can_prove:
        return AimStatus.OPEN
    if figure.high < aim.low or figure.low > aim.high:
        return AimStatus.MISSED
    # No interval lies within "never" or "always", so such an aim is met if no game broke it.
    is_extreme = is_share and figure.value in (0, 1) and figure.value in aim.bounds
    is_within = aim.low <= figure.low and figure.high <= aim.high
    return AimStatus.MET if is_within or is_extreme else AimStatus.OPEN


@dataclass(frozen=True)
class AimResult:
    """One aim at one number of players. The public fields are the keys of the JSON."""

    name: str
    players: int
    value: float | None
    low: float  # the ends of the value's interval
    high: float
    min: float | None  # the aim's bounds
    max: float | None
    status: str  # an `AimStatus`
    _aim: Aim = field(repr=False, compare=False)

    @classmethod
    def of(cls, aim: Aim, players: int, figure: Estimate, status: AimStatus) -> AimResult:
        """Return the result that an estimate gives."""
        least, most = (bound if math.isfinite(bound) else None for bound in (aim.low, aim.high))
        return cls(
            aim.name, players, figure.value, figure.low, figure.high, least, most, status.value, aim
        )

    @property
    def figure(self) -> Estimate:
        """The value with its interval."""
        return Estimate(self.value, self.low, self.high)

    @property
    def is_open(self) -> bool:
        """Whether more games could settle it."""
        return self.status == AimStatus.OPEN and self.value is not None

    @property
    def miss(self) -> float:
        """How far the value is above the bounds, or below them if negative."""
        return 0.0 if self.value is None else self._aim.miss(self.value)
