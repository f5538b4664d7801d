"""Numbers and estimates as messages, so that each language writes them in its own way."""

from royals_rules.simulation.statistics import Estimate
from royals_rules.support import limits
from royals_rules.support.messages import Message

NO_FIGURE = Message("figure.none")
INTERVALS = Message("figure.about_intervals")


def _digits(value: float, is_share: bool, signed: bool) -> Message:
    """Return a number with no unit. A share is multiplied by 100."""
    if is_share:
        return Message("figure.signed_share" if signed else "figure.share", value=100 * value)
    return Message("figure.signed_amount" if signed else "figure.amount", value=value)


def number(value: float, is_share: bool, signed: bool = False) -> Message:
    """Return a share as in "12.5%", and any other number as in "3.25"."""
    digits = _digits(value, is_share, signed)
    return Message("figure.percent", number=digits) if is_share else digits


def percent(share: float | None) -> Message:
    """Return a share as a whole percentage, which never rounds to all or nothing."""
    if share is None:
        return NO_FIGURE
    if 0 < share < 0.01 or 0.99 < share < 1:
        return number(min(max(share, 0.001), 0.999), is_share=True)
    return Message("figure.percent", number=Message("figure.whole", value=100 * share))


def point(estimate: Estimate, is_share: bool, signed: bool = False) -> Message:
    """Return an estimate's value, without its interval."""
    return NO_FIGURE if estimate.value is None else number(estimate.value, is_share, signed)


def interval(estimate: Estimate, is_share: bool = True, signed: bool = False) -> Message:
    """Return an estimate with its interval, as in "12.5% (11.0–14.1)"."""
    if estimate.value is None:
        return NO_FIGURE
    value = point(estimate, is_share, signed)
    if estimate.high == limits.NUMBER:
        return Message("figure.too_few_games", value=value)
    has_signs = signed or estimate.low < 0  # a dash between the ends would look like a minus
    return Message(
        "figure.interval_with_signs" if has_signs else "figure.interval",
        value=value,
        low=_digits(estimate.low, is_share, signed),
        high=_digits(estimate.high, is_share, signed),
    )


def counted_games(count: int) -> Message:
    """Return "1 game" or "2,000 games"."""
    return Message("figure.games", count=count)


def counted_players(count: int) -> Message:
    """Return "4 players"."""
    return Message("figure.players", count=count)
