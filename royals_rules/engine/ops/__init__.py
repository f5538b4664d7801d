"""What each opcode does. `s` is the state, `p` the rulebook and `on` the next address."""

from royals_rules.engine.ops import (
    flow,
    moving,
    numbers,
    picking,
    players,
    questions,
    reading,
    results,
    rounds,
    shuffling,
    turn_order,
)

__all__ = [
    "flow",
    "moving",
    "numbers",
    "picking",
    "players",
    "questions",
    "reading",
    "results",
    "rounds",
    "shuffling",
    "turn_order",
]
