"""Checks of sense. A check is a function that yields problems; importing it registers it."""

from royals_rules.language.checks import (
    conditions,
    hidden,
    lookalikes,
    sizes,
    structure,
    supply,
    unused,
)
from royals_rules.language.checks.registry import advice, errors

__all__ = [
    "advice",
    "conditions",
    "errors",
    "hidden",
    "lookalikes",
    "sizes",
    "structure",
    "supply",
    "unused",
]
