"""Bots that run inside the compiled code. Importing one registers it."""

from royals_rules.bots.compiled import greedy, line, mcts, uniform

__all__ = ["greedy", "line", "mcts", "uniform"]
