"""The metrics. Importing a module registers its own, and they are shown in that order."""

# ruff: noqa: I001
from royals_rules.analysis.metrics import balance, variety, skill, front_runner, outcome, turns
from royals_rules.analysis.metrics.metric import METRICS, Metric, RunKind

__all__ = [
    "METRICS",
    "Metric",
    "RunKind",
    "balance",
    "front_runner",
    "outcome",
    "skill",
    "turns",
    "variety",
]
