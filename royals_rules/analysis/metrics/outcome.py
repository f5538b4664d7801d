"""How games end."""

from typing import Any

import numpy as np

from royals_rules.analysis.metrics.metric import LESS, NEITHER, NOTICEABLE_SHARE, ratio
from royals_rules.simulation.arena import Batch
from royals_rules.simulation.results import shared_wins
from royals_rules.simulation.statistics import Numbers

ratio(better=LESS, noticeable=NOTICEABLE_SHARE)(shared_wins)


def side_totals(batch: Batch) -> Numbers:
    """Return the final totals by side and game, with the sign that makes more better."""
    program = batch.arm.program
    totals = [batch["scores"][side :: program.sides].sum(axis=0) for side in range(program.sides)]
    return np.array([program.result_sign * total for total in totals])


@ratio(better=NEITHER, noticeable=0.5)
def margin(batch: Batch) -> tuple[Any, Any]:
    """Measure the winner's total minus the runner-up's."""
    totals = side_totals(batch)
    is_winner = np.arange(len(totals))[:, None] == batch["shares"].argmax(axis=0)
    runner_up = np.where(is_winner, -np.inf, totals).max(axis=0)
    return np.maximum((totals * is_winner).sum(axis=0) - runner_up, 0), 1
