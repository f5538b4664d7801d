"""The verbs. Importing this package fills `VERBS`."""

from royals_rules.language.verbs import (
    asking,
    calling,
    cards,
    choices,
    counters,
    flow,
    lasting,
    loops,
    players,
)

__all__ = [
    "asking",
    "calling",
    "cards",
    "choices",
    "counters",
    "flow",
    "lasting",
    "loops",
    "players",
]
