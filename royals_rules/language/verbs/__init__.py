"""The verbs. Importing this package fills `VERBS`."""

from royals_rules.language.verbs import asking, cards, choices, flow, lasting, loops, players

__all__ = ["asking", "cards", "choices", "flow", "lasting", "loops", "players"]
