"""A variant's aims as text and tables. The words are under `aims` in the catalogues."""

from __future__ import annotations

import math
from collections.abc import Sequence

from royals_rules.analysis.aims import AimResult
from royals_rules.analysis.names import figure_name
from royals_rules.language.aims import Aim
from royals_rules.simulation.figures import NO_FIGURE, interval, point
from royals_rules.support.blocks import Block
from royals_rules.support.messages import Message
from royals_rules.wording.variant_names import VariantNames


def bounds_of(names: VariantNames, aim: Aim) -> Message:
    """Return an aim's bounds, as in "at most 10%"."""

    def written(bound: float) -> Message:
        if not names.rules.is_share(aim.name):
            return Message("figure.bound", value=bound)
        return Message("figure.percent", number=Message("figure.bound", value=100 * bound))

    if math.isinf(aim.low):
        return Message("aims.at_most", high=written(aim.high))
    if math.isinf(aim.high):
        return Message("aims.at_least", low=written(aim.low))
    return Message("aims.between", low=written(aim.low), high=written(aim.high))


def wish_of(names: VariantNames, aim: Aim) -> Message:
    """Return an aim, as in "Shared wins: at most 10%"."""
    return Message("aims.wish", figure=figure_name(names, aim.name), bounds=bounds_of(names, aim))


def aim_sentence(names: VariantNames, result: AimResult) -> Message:
    """Return an aim with its figure at one number of players."""
    value = interval(result.figure, names.rules.is_share(result.name))
    return Message(
        "aims.line", wish=wish_of(names, result._aim), players=result.players, value=value
    )


def aim_blocks(
    names: VariantNames, results: Sequence[AimResult], before: Sequence[AimResult] | None = None
) -> list[Block]:
    """Return a table of the aims, if there are any. With `before`, it has a column for those too."""
    earlier = {(each.name, each.players): each.figure for each in before or ()}
    rows = []
    for result in results:
        is_share, was = (
            names.rules.is_share(result.name),
            earlier.get((result.name, result.players)),
        )
        rows.append(
            [
                wish_of(names, result._aim),
                Message("figure.whole", value=result.players),
                *([] if before is None else [point(was, is_share) if was else NO_FIGURE]),
                interval(result.figure, is_share),
                Message(f"aims.status.{result.status}"),
            ]
        )
    columns = ["players", *(["value"] if before is None else ["before", "after"])]
    headings = ["", *(Message(f"aims.heading.{column}") for column in columns), ""]
    return [Block(Message("aims.title"), headings=headings, rows=rows)] if rows else []
