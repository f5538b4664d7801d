"""The verbs. Importing this package fills `VERBS`."""

from royals_rules.language.verbs import cards, choices, flow, players

__all__ = ["cards", "choices", "flow", "players"]
