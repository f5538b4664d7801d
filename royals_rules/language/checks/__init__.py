"""Checks of sense. A check is a function that yields problems; importing it registers it."""

from royals_rules.language.checks import (
    bids,
    conditions,
    hidden,
    idle,
    lookalikes,
    meant,
    secrets,
    sizes,
    structure,
    supply,
    unused,
)
from royals_rules.language.checks.registry import advice, errors

__all__ = [
    "advice",
    "bids",
    "conditions",
    "errors",
    "hidden",
    "idle",
    "lookalikes",
    "meant",
    "secrets",
    "sizes",
    "structure",
    "supply",
    "unused",
]
