"""The metrics. Importing a module registers its own, and they are shown in that order."""

# ruff: noqa: I001
from royals_rules.analysis.metrics import front_runner as lead
from royals_rules.analysis.metrics import balance, variety, skill, outcome, turns
from royals_rules.analysis.metrics.metric import METRICS, Metric

__all__ = ["METRICS", "Metric", "balance", "lead", "outcome", "skill", "turns", "variety"]
