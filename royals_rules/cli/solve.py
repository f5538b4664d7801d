"""The command `royals solve`."""

from functools import partial
from typing import Annotated

from typer import Option

from royals_rules.cli import loading, long_work, options, running


def solve(
    variant: options.VariantName,
    players: Annotated[
        int | None, Option(metavar="N", help="How many play.  [default: the fewest allowed]")
    ] = None,
    iterations: Annotated[
        int, Option(min=1, metavar="N", help="The most iterations of CFR+.")
    ] = 1000,
    tolerance: Annotated[
        float, Option(min=0, metavar="X", help="Stop when NashConv is below this.")
    ] = 0.005,
    on: options.With = None,
    off: options.Without = None,
    settings: options.Settings = None,
    as_json: options.Json = False,
) -> None:
    """Find perfect play for a very small variant.

    Example: royals solve duel
    """
    with running.reporting(as_json):
        loaded = loading.load(variant, on, off, settings, players)

        from royals_rules.adapters.solve import solve

        long_work.work_and_show(
            partial(solve, loaded, players=players, iterations=iterations, tolerance=tolerance),
            as_json,
        )
