"""What a designer wants of a game, and the figures that they can want it of."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from royals_rules.support.places import Place

# The metrics, which `analysis/metrics/` measures.
SHARES = (
    *("seat_balance", "character_variety", "skill", "comeback"),
    *("shared_wins", "wasted_turns", "lost_turns"),
)
AMOUNTS = ("lead_changes", "margin", "options_per_decision", "decisions_per_game")
PLAY_RATE, TAKE_RATE = "play_rate", "take_rate"  # each is followed by a dot and a card's id
# The keys of a variant that say what is wanted of it, and have no part in play.
DESIGN_KEYS = ("measures", "aims", "locked")


@dataclass(frozen=True)
class Aim:
    """The bounds within which a figure should lie. One that was left out is infinite."""

    name: str  # of a metric or a measure, or as in `play_rate.ID`
    low: float
    high: float
    players: tuple[int, ...]  # the numbers at which it holds; none means all
    place: Place = field(compare=False, repr=False)

    def holds_for(self, players: int) -> bool:
        """Return whether it is an aim at a number of players."""
        return not self.players or players in self.players

    def miss(self, value: float) -> float:
        """Return how far a value is above the bounds, or below them if negative. Within, it is 0."""
        return value - min(max(value, self.low), self.high)

    @property
    def bounds(self) -> list[float]:
        """The bounds that were given."""
        return [bound for bound in (self.low, self.high) if math.isfinite(bound)]
