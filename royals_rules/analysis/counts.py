"""The numbers of players that an analysis covers."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from royals_rules.language.player_counts import read_counts
from royals_rules.language.variant import Variant, player_count, rules_of
from royals_rules.support.problems import refuse

Players = int | str | Iterable[int] | None  # a text is as `--players` takes it


def middle_count(counts: Collection[int]) -> int:
    """Return the number of players whose details are shown."""
    return list(counts)[len(counts) // 2]


def _spread(counts: Collection[int]) -> list[int]:
    """Return the smallest, a middle and the largest."""
    return sorted({min(counts), middle_count(sorted(counts)), max(counts)})


def _usual(variant: Variant, allowed: Collection[int]) -> list[int]:
    """Return the smallest, a middle and the largest, and one for each aim that holds at none of those."""
    counts = _spread(allowed)
    for aim in rules_of(variant).aims.values():
        own = list(filter(aim.holds_for, allowed))
        if own and not any(map(aim.holds_for, counts)):
            counts.append(middle_count(own))
    return sorted(counts)


def _asked_for(variant: Variant, players: Players) -> list[int]:
    if isinstance(players, str):
        players = read_counts(players)
    asked = players if isinstance(players, Iterable) else [] if players is None else [players]
    return sorted({player_count(variant, count) for count in asked})


def player_counts(variant: Variant, players: Players) -> list[int]:
    """Return the counts asked for, or else the usual ones."""
    return _asked_for(variant, players) or _usual(variant, variant.players)


def counts_to_compare(a: Variant, b: Variant, players: Players) -> tuple[list[int], list[int]]:
    """Return the counts at which to compare two variants, and those at which only B can play.

    If only such were asked for, the two are compared at the nearest count that both allow.
    """
    common = sorted(set(a.players) & set(b.players))
    if not common:
        raise refuse("--players", "player-count", "comparison.no_common_count")
    asked = _asked_for(b, players) or sorted({*_usual(b, common), min(b.players), max(b.players)})
    only_b = [count for count in asked if count not in common]
    compared = [count for count in asked if count in common]
    return compared or [min(common, key=lambda count: abs(count - only_b[0]))], only_b
