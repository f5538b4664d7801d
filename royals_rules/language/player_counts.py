"""Reads several numbers of players, as `--players` takes them."""

import re

from royals_rules.language.spelling import fold, whole_number
from royals_rules.support import limits
from royals_rules.support.problems import refuse

_BETWEEN_ITEMS = re.compile(r"\s*[,،]\s*|\s+")
_BETWEEN_ENDS = re.compile(r"\s*(?:[-–—]|\.\.)\s*")


def read_counts(text: str) -> list[int]:
    """Return the counts of a number, a range such as `2-6`, or a list such as `2,4-6`."""
    counts: set[int] = set()
    for item in _BETWEEN_ITEMS.split(_BETWEEN_ENDS.sub("-", fold(text)).strip(",، ")):
        first, dash, last = item.partition("-")
        low, high = whole_number(first), whole_number(last if dash else first)
        if low is None or high is None or low > high:
            raise refuse("--players", "player-count", "argument.players", text=text)
        # One count past the limit is enough for the variant to refuse.
        counts.update(range(low, min(high, max(low, limits.PLAYERS + 1)) + 1))
    return sorted(counts)
