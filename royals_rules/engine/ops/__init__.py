"""What each opcode does. Importing a module registers its instructions."""

from royals_rules.engine.ops import (
    card_rules,
    flow,
    lasting,
    moving,
    numbers,
    picking,
    players,
    polls,
    questions,
    reading,
    results,
    rounds,
    several_turns,
    shuffling,
    turn_order,
)

__all__ = [
    "card_rules",
    "flow",
    "lasting",
    "moving",
    "numbers",
    "picking",
    "players",
    "polls",
    "questions",
    "reading",
    "results",
    "rounds",
    "several_turns",
    "shuffling",
    "turn_order",
]
