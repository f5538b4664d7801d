"""The one way to weigh a change: for `compare`, remedies, `improve` and `tune`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from royals_rules.analysis.experiment import Experiment
from royals_rules.analysis.findings.changes import Change, FaultChange, metric_change
from royals_rules.analysis.findings.ranking import cases_in
from royals_rules.analysis.findings.verdicts import Weighing
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.plans import GatherTogether, PlannedRun, play_plan
from royals_rules.language.aims import PLAY_RATE
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA
from royals_rules.support.progress import Stage

# A character's play rate is no metric, but a shift as large as this makes another game.
_OTHER_ROLE = 0.2
_SHARE_OF_A_LOOK = 0.6  # of the progress that is left; most changes need one look or two


def alpha_of(experiments: Sequence[Experiment]) -> float:
    """Return how often luck may show a change in one figure, at one count and one look."""
    rules, looks = (
        experiments[0].names[-1].rules,
        sum(len(each.budget.looks) for each in experiments),
    )
    figures = len({*METRICS, *rules.measures, *rules.aims})
    return ALPHA / (figures * looks * experiments[0].options.comparisons)


def changes_in(experiment: Experiment, run: str, alpha: float) -> Iterator[Change]:
    """Yield the change of each figure that one of an experiment's runs gathered, if it was played."""
    if run not in experiment.runs:
        return
    played, evidence = experiment.runs[run], experiment.evidence(1)
    for metric in (*METRICS.values(), *experiment.own_figures):
        if metric.name not in played.together.metrics:
            continue
        if aim := evidence.aims.get(metric.name):
            yield metric_change(played, metric, alpha, evidence.names).under(aim)
        elif metric.name.startswith(f"{PLAY_RATE}."):
            rough = replace(metric, noticeable=_OTHER_ROLE)
            yield metric_change(played, rough, evidence.alpha, evidence.names)
        else:
            yield metric_change(played, metric, alpha, evidence.names)


def weighing_of(experiments: Sequence[Experiment]) -> Weighing:
    """Return what the games so far say. Each experiment has A and B at one number of players."""
    played = [each for each in experiments if "main" in each.runs]
    changes = [
        change
        for each in played
        for run in ("main", "skill")
        for change in changes_in(each, run, alpha_of(experiments))
    ]
    if all(each.is_same_play for each in experiments):
        return Weighing(changes, faults=[], is_same_play=True)
    of_metric = {(change.players, change.metric.name): change for change in changes}
    before, after = (
        {
            (case.evidence.players, case.symptom.fault): case
            for case in cases_in([each.evidence(index) for each in played])
        }
        for index in (0, 1)
    )
    faults = [
        FaultChange.of(
            before.get(key), after.get(key), of_metric.get((key[0], case.symptom.metric))
        )
        for key, case in (before | after).items()
    ]
    return Weighing(changes, faults)


def weigh(
    runner: Runner,
    experiments: Sequence[Experiment],
    *,
    stage: Stage = Stage.MEASURING,
    open_counts: Callable[[Weighing], Collection[int]] = lambda weighing: weighing.open_counts,
    before: Sequence[PlannedRun] = (),
    beside: Sequence[PlannedRun] = (),
    also: GatherTogether | None = None,
    after_each: Callable[[], None] = lambda: None,
) -> Weighing:
    """Play look after look, at the counts that are open, until none is or the budget is spent.

    The runs `before` and `beside` are played with the first look. `also` gathers more from every
    look. `budget.py` states the error rates.
    """
    going_on = list(experiments)
    while True:
        looks = [planned for each in going_on for planned in each.plan_look(stage, also)]
        is_last = not any(each.can_look_again for each in going_on)
        play_plan(
            runner, [*before, *looks, *beside], 1 if is_last else _SHARE_OF_A_LOOK, after_each
        )
        weighing, before, beside = weighing_of(experiments), (), ()
        still_open = open_counts(weighing)
        going_on = [
            each for each in experiments if each.players in still_open and each.can_look_again
        ]
        if not going_on:
            return weighing
