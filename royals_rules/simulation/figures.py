"""Estimates as short text."""

from royals_rules.simulation.statistics import Estimate
from royals_rules.support import limits

NO_FIGURE = "–"
INTERVALS = "Brackets hold 95% intervals."


def number(value: float, percent: bool, signed: bool = False) -> str:
    sign = "+" if signed else ""
    return f"{100 * value:{sign}z.1f}%" if percent else f"{value:{sign}z,.2f}"


def percent(share: float | None) -> str:
    """Whole percents, which never round to all or nothing."""
    if share is None:
        return NO_FIGURE
    if 0 < share < 0.01 or 0.99 < share < 1:
        return f"{min(max(share, 0.001), 0.999):.1%}"
    return f"{share:.0%}"


def point(found: Estimate, percent: bool, signed: bool = False) -> str:
    return NO_FIGURE if found.value is None else number(found.value, percent, signed)


def interval(found: Estimate, percent: bool = True, signed: bool = False) -> str:
    if found.value is None:
        return NO_FIGURE
    if found.high == limits.NUMBER:
        return f"{point(found, percent, signed)} (too few games)"
    low, high = (number(end, percent, signed).rstrip("%") for end in (found.low, found.high))
    return (
        f"{point(found, percent, signed)} ({low}{' to ' if signed or found.low < 0 else '–'}{high})"
    )
