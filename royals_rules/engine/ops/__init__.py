"""What each opcode does. Importing a module registers its instructions."""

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
