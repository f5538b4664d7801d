from functools import partial
from typing import Annotated

from typer import Option

from royals_rules.cli import options as o
from royals_rules.cli import running


def solve(
    variant: o.VariantName,
    players: Annotated[
        int | None, Option(metavar="N", help="How many play.  [default: the fewest allowed]")
    ] = None,
    iterations: Annotated[
        int, Option(min=1, metavar="N", help="The most iterations of CFR+.")
    ] = 1000,
    tolerance: Annotated[
        float, Option(min=0, metavar="X", help="Stop when NashConv is below this.")
    ] = 0.005,
    on: o.With = None,
    off: o.Without = None,
    settings: o.Settings = None,
    as_json: o.Json = False,
) -> None:
    """Find perfect play for a very small variant.

    Example: royals solve duel
    """
    with running.reporting(as_json):
        loaded = running.load(variant, on, off, settings)

        from royals_rules.adapters.solve import solve

        running.work_and_show(
            partial(solve, loaded, players=players, iterations=iterations, tolerance=tolerance),
            as_json,
        )
