"""The verbs that handle cards."""

from royals_rules.language.verbs.cards import moving, rearranging

__all__ = ["moving", "rearranging"]
