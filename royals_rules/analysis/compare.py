"""What a change does: two variants on the same deals."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from royals_rules.analysis.budget import RunSize, grown_trainings
from royals_rules.analysis.counts import Players, counts_to_compare
from royals_rules.analysis.experiment import NEWCOMER, Experiment, Options
from royals_rules.analysis.findings.changes import Change
from royals_rules.analysis.findings.evidence import aim_results
from royals_rules.analysis.findings.first_evening import comparison_notes
from royals_rules.analysis.findings.verdicts import Doubt, Weighing
from royals_rules.analysis.habits import how_to_play
from royals_rules.analysis.impact import (
    gather_impact,
    gather_replay,
    impact_figures,
    shifts_the_deal,
)
from royals_rules.analysis.leaving_out import omissions, weigh_each
from royals_rules.analysis.metrics import METRICS
from royals_rules.analysis.patch import with_measures_of
from royals_rules.analysis.plans import PlannedRun
from royals_rules.analysis.records import (
    ComparisonFigures,
    ComparisonRecord,
    LeftOut,
    MetricChange,
    NewcomerChanges,
    OverallVerdict,
    Unsettled,
)
from royals_rules.analysis.report import Reporter
from royals_rules.analysis.sample import gather_scores
from royals_rules.analysis.summaries.comparison import LABEL_A, LABEL_B, comparison_summary
from royals_rules.analysis.trust import Tested, shaky_verdict, trust_figures
from royals_rules.analysis.weighing import alpha_of, changes_in, weigh, weighing_of
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, arguments_of, as_variant, rules_of
from royals_rules.simulation.runner import Runner
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.messages import Message, joined
from royals_rules.support.progress import STOPS, CancelToken, OnProgress, Stage, Task
from royals_rules.support.seeds import derived, seed_or_drawn
from royals_rules.wording.diff import differences

_REPLAY_SIZE = RunSize(share=0.06, least=1000)
_REPLAY_DEALS = 6  # what the seed is derived for


@dataclass(frozen=True)
class Comparison(ComparisonRecord, Shown):
    """What `compare` found. `by_players` has the figures, under the keys of the JSON."""

    def _blocks(self) -> Iterator[Block]:
        return comparison_summary(self).blocks()

    def _first_screen(self) -> Iterator[Block]:
        return comparison_summary(self).first_screen()


def _plan_replay(experiment: Experiment) -> PlannedRun:
    """Plan the run that shows how often luck alone changes the winner of a deal."""
    arm = replace(experiment.arms[0], watched=False)
    arms = [arm, replace(arm, other_luck=True)]
    planned = experiment.planned(
        "replay", Stage.MEASURING, arms, _REPLAY_SIZE, gather_scores, gather_replay
    )
    return replace(planned, seed=derived(planned.seed, _REPLAY_DEALS))


def _tested(experiment: Experiment) -> dict[str, Tested]:
    """Return the tests of each variant's players, under `a` and `b`, if they are done."""
    tested = (experiment.evidence(index).tested for index in (0, 1))
    sides = zip("ab", (LABEL_A, LABEL_B), tested, strict=True)
    return {side: each._replace(label=label) for side, label, each in sides if each}


def _by_name(
    changes: Sequence[Change], players: int, names: Iterable[str] = METRICS
) -> dict[str, MetricChange]:
    own = {change.metric.name: change for change in changes if change.players == players}
    return {name: own[name].figures for name in names if name in own}


class _Comparer:
    """Plays a comparison's runs, and can give a result of those finished at any moment."""

    def __init__(
        self, runner: Runner, a: Variant, b: Variant, players: Players, options: Options, each: bool
    ) -> None:
        self.runner, self.a, self.b, self.options = runner, with_measures_of(a, b), b, options
        self.counts, only_b = counts_to_compare(a, b, players)
        self.to_leave_out = omissions(a, b, self.counts) if each else []
        self.left_out: list[LeftOut] | None = [] if each else None
        self.reporter = Reporter(runner, b, only_b, options)
        self.changes = differences(rules_of(a), rules_of(b))
        self.arguments = ["compare", arguments_of(a)[0], *arguments_of(b), *["--each"] * each]
        self.experiments: list[Experiment] = []
        self.is_weighed = self.finished = False

    def play(self) -> None:
        """Weigh the change, and then report on B where A cannot play."""
        task, only_b = self.runner.task, self.reporter.counts
        offer = partial(task.offer, self.result)
        all_of = [Experiment([self.a, self.b], count, self.options, task) for count in self.counts]
        self.experiments = all_of
        with task.portion(len(all_of) / (len(all_of) * (1 + len(self.to_leave_out)) + len(only_b))):
            weigh(
                self.runner,
                all_of,
                before=[planned for each in all_of for planned in each.plan_pilot()],
                beside=[
                    run
                    for each in all_of
                    for run in (_plan_replay(each), *each.plan_second_opinions())
                ],
                also=partial(gather_impact, self.changes),
                after_each=offer,
            )
        self.is_weighed = True
        if self.left_out is not None:
            with task.portion_of_rest(1 / (1 + bool(only_b))):
                for weighed in weigh_each(
                    self.runner, self.b, self.to_leave_out, self.counts, self.options
                ):
                    self.left_out.append(weighed)
                    offer()
        if only_b:
            self.reporter.play(after_each=offer)
        self.finished = True
        task.finish(Stage.MEASURING, 0)

    def _figures(
        self, experiment: Experiment, weighing: Weighing, of_newcomers: Sequence[Change]
    ) -> ComparisonFigures:
        players, runs, first_evening = experiment.players, experiment.runs, None
        in_a, in_b = runs["main"].samples
        if "newcomers" in runs:
            first_evening = NewcomerChanges(
                bots=NEWCOMER,
                games=runs["newcomers"].samples[0].games,
                metrics=_by_name(of_newcomers, players),
            )
        return {
            "games": in_a.games,
            "trainings": in_a.arm.lineup.trainings,
            **impact_figures(
                runs["main"].together, runs["replay"].together if "replay" in runs else None
            ),
            "deal_shifted": shifts_the_deal(self.a, self.b, players, self.options.seed),
            "metrics": _by_name(weighing.changes, players),
            "measures": _by_name(weighing.changes, players, rules_of(self.b).measures),
            "a": in_a.figures(),
            "b": in_b.figures(),
            "trust": {side: trust_figures(each) for side, each in _tested(experiment).items()}
            or None,
            "first_evening": first_evening,
            "how_to_play": how_to_play(experiment.names[1], in_b),
        }

    def _unsettled(self, doubt: Doubt) -> Unsettled:
        """Return the largest doubt, with a larger run."""
        change, experiment = doubt.change, self.experiments[self.counts.index(doubt.change.players)]
        main, times = experiment.runs["main"].samples[0], change.growth_to_settle
        trainings = (
            grown_trainings(main.arm.lineup.trainings, times) if main.arm.lineup.trainings else 0
        )
        larger = replace(self.options, games=main.games * times, trainings=trainings or None)
        return Unsettled(
            metric=change.metric.name,
            players=change.players,
            change=change.far_end(doubt.sign),
            games=main.games * times,
            trainings=trainings,
            command=experiment.command(self.arguments, [change.players], larger),
        )

    def result(self) -> Comparison | None:
        """Return the comparison of what has been played, or None if nothing has."""
        if not (played := [each for each in self.experiments if "main" in each.runs]):
            return None
        weighing, first = weighing_of(self.experiments), played[0]
        of_newcomers = [
            change
            for each in played
            for change in changes_in(each, "newcomers", alpha_of(self.experiments))
        ]
        practised = {(change.players, change.metric.name): change for change in weighing.changes}
        by_players = {each.players: self._figures(each, weighing, of_newcomers) for each in played}
        verdict, summary = OverallVerdict.UNCLEAR, joined([Message("verdict.overall.unfinished")])
        findings, unsettled = replace(weighing, faults=[]).findings(), None
        if self.is_weighed:
            verdict, summary, findings = weighing.verdict, weighing.summary, weighing.findings()
            if verdict is OverallVerdict.UNCLEAR:
                unsettled = self._unsettled(weighing.doubts[0])
            tested = [each for experiment in played for each in _tested(experiment).values()]
            if not weighing.is_same_play and (shaky := shaky_verdict(tested, self.arguments)):
                findings.insert(0, shaky)
        return Comparison(
            a=str(first.names[0].title),
            b=str(first.names[1].title),
            seed=self.options.seed,
            bots=str(first.arms[0].lineup),
            changes=[change.sentence for change in self.changes],
            aims=aim_results(each.evidence(1) for each in played),
            aims_before=aim_results(each.evidence(0) for each in played),
            findings=findings,
            by_players=by_players,
            finished=self.finished,
            command=first.command(self.arguments, sorted([*self.counts, *self.reporter.counts])),
            verdict=verdict.value,
            summary=summary,
            unsettled=unsettled,
            trainings=max(figures["trainings"] for figures in by_players.values()),
            first_evening=comparison_notes(
                (new, practised[new.players, new.metric.name]) for new in of_newcomers
            ),
            only_b=self.reporter.result(),
            each=self.left_out and list(self.left_out),
            _names_a=first.names[0],
            _names_b=first.names[1],
        )


def compare(
    a: Variant | VariantSource,
    b: Variant | VariantSource,
    *,
    players: Players = None,
    games: int | None = None,
    bots: Bots = "trained",
    trainings: int | None = None,
    seed: int | None = None,
    each: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Comparison:
    """Say what changing `a` into `b` does. The other arguments are `royals compare`'s flags.

    It adds games and trainings until the verdict is settled or its budget is spent, but never past
    those that were given. `on_progress` is given a `Progress` now and then. If `cancel` stops the
    call, it raises `Cancelled`, whose `partial` is a comparison of what was finished.
    """
    a, b, task = as_variant(a), as_variant(b), Task(cancel, on_progress)
    options = Options(bots=bots, seed=seed_or_drawn(seed), games=games, trainings=trainings)
    with Runner(jobs, cluster, task) as runner:
        comparer = _Comparer(runner, a, b, players, options, each)
        with contextlib.suppress(*STOPS):
            comparer.play()
    result = comparer.result()
    if result is None or not result.finished:
        raise task.stopped(result)
    return result
