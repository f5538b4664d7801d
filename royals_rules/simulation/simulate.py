"""Plays games with bots."""

from __future__ import annotations

from royals_rules.bots.lineup import Bots, line_up
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, as_variant, program_of, rules_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.job import Job, Part
from royals_rules.simulation.results import Results, results_of, summarise
from royals_rules.simulation.rows import CsvTarget, csv_rows
from royals_rules.simulation.runner import Runner
from royals_rules.support.files import attach_partial_result, guarding_inputs
from royals_rules.support.problems import whole
from royals_rules.support.progress import (
    Aborted,
    Cancelled,
    CancelToken,
    Interrupted,
    OnProgress,
    Task,
)
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.wording.words import Words


@guarding_inputs()
def simulate(
    variant: Variant | VariantSource,
    *,
    players: int | None = None,
    games: int = 10_000,
    bots: Bots = "trained",
    seed: int | None = None,
    trainings: int | None = None,
    fixed_seats: bool = False,
    csv: CsvTarget | None = None,
    force: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    on_progress: OnProgress | None = None,
    cancel: CancelToken | None = None,
) -> Results:
    """Play games with bots. The arguments are the flags of `royals simulate`.

    `bots` may hold `Bot` classes as well as names. `on_progress` is given a `Progress` now and
    then. `cancel` stops the call, which then raises `Cancelled`. `csv` is a path or an open text
    file; if it cannot be written, the error's `partial` holds the results.
    """
    variant, seed = as_variant(variant), seed_or_drawn(seed)
    program = program_of(variant, players)
    arm = Arm(program, line_up(bots, program, fixed_seats, trainings=trainings))
    job = Job((arm,), seed, whole("games", games), summarise, keeps_rows=csv is not None)
    task = Task(cancel, on_progress)

    def results(part: Part) -> Results:
        return results_of(Words(rules_of(variant)), arm, seed, part)

    def offer(part: Part) -> None:
        task.offer(lambda: results(part))

    played = Part()
    with (
        attach_partial_result(lambda: results(played) if played.games else None),
        csv_rows(csv, force) as rows,
        Runner(jobs, cluster, task) as runner,
    ):
        try:
            played = runner.run(job, rows=rows, so_far=offer)
        except (Cancelled, Interrupted, Aborted) as stop:
            played = stop.partial
            if not played.games:
                raise task.stopped(None) from None
    if played.games < games:
        raise task.stopped(results(played))
    return results(played)
