"""What a change does: two variants on the same deals."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from royals_rules.analysis.experiments import (
    NEWCOMER,
    NEWCOMER_SIZE,
    RANDOM_PLAY_SIZE,
    USUAL_GAMES,
    Experiments,
    Run,
    arm_of,
    default_games,
    player_counts,
    trained_bot,
    with_bots,
)
from royals_rules.analysis.findings.evidence import Evidence
from royals_rules.analysis.findings.first_evening import comparison_notes
from royals_rules.analysis.findings.ranking import mended_faults, new_faults
from royals_rules.analysis.findings.verdicts import (
    least_settled_change,
    needs_another_look,
    overall_verdict,
    verdicts,
)
from royals_rules.analysis.habits import how_to_play
from royals_rules.analysis.impact import gather_impact, impact_figures, shifts_the_deal
from royals_rules.analysis.metrics import METRICS, RunKind
from royals_rules.analysis.records import (
    ComparisonFigures,
    ComparisonRecord,
    MetricChange,
    NewcomerChanges,
    OverallVerdict,
    Unsettled,
)
from royals_rules.analysis.sample import NO_BINS, gather_all, gather_metrics, metrics_of
from royals_rules.analysis.summaries.comparison import comparison_summary
from royals_rules.analysis.trust import (
    Tested,
    check_trust,
    shaky_verdict,
    trust_arms,
    trust_cost,
    trust_figures,
)
from royals_rules.bots.lineup import Bots
from royals_rules.language.layering.sources import VariantSource
from royals_rules.language.variant import Variant, arguments_of, as_variant, rules_of
from royals_rules.simulation.arena import Arm
from royals_rules.simulation.runner import Runner
from royals_rules.simulation.statistics import ALPHA
from royals_rules.support.blocks import Block, Shown
from royals_rules.support.progress import (
    STOPS,
    CancelToken,
    OnProgress,
    Stage,
    Task,
    TitledProgress,
)
from royals_rules.support.seeds import seed_or_drawn
from royals_rules.wording.diff import differences
from royals_rules.wording.variant_names import VariantNames

# A comparison that is still open is played once more, larger. Both looks share the rate of errors.
_LOOKS = 2
_GROWTH = 2
_FEWEST_GAMES = 30  # a handful can all differ alike by chance, which would look like certainty
_FIRST_LOOK_SHARE = 0.85  # of the progress; most comparisons need no second


@dataclass(frozen=True)
class Comparison(ComparisonRecord, Shown):
    """What `compare` found. `by_players` has the figures, under the keys of the JSON."""

    def _blocks(self) -> Iterator[Block]:
        return comparison_summary(self).blocks()


def _metric_changes(run: Run, strict_alpha: float) -> dict[str, MetricChange]:
    """Return how each metric of a run differs. It is significant if it passes `strict_alpha`."""
    in_a, in_b = (sample.metrics() for sample in run.samples)
    # With one set of trained players each, the luck of training cannot be told from the change.
    can_tell = run.games >= _FEWEST_GAMES and run.samples[0].arm.lineup.trainings != 1
    changes = {}
    for name in in_a:
        strict = run.difference(name, strict_alpha)
        excludes_zero = strict.value is not None and not strict.low <= 0 <= strict.high
        changes[name] = MetricChange(
            a=in_a[name],
            b=in_b[name],
            difference=run.difference(name),
            significant=can_tell and excludes_zero,
        )
    return changes


def _with_other_luck(arm: Arm) -> Arm:
    """Return an arm that shows how often luck alone changes the winner of a deal."""
    return replace(arm, watched=False, other_luck=True)


class _Look:
    """One go at a comparison. It can give a result of the runs that are finished at any moment.

    Each of its dicts goes by the number of players.
    """

    def __init__(
        self, a: Variant, b: Variant, arms: dict[int, list[Arm]], experiments: Experiments
    ) -> None:
        self.a, self.b, self.arms, self.experiments = a, b, arms, experiments
        self.names_a, self.names_b = VariantNames(rules_of(a)), VariantNames(rules_of(b))
        self.changes = differences(rules_of(a), rules_of(b))
        self.first_arm = next(iter(arms.values()))[0]
        self.has_trained_players = bool(trained_bot(self.first_arm))
        self.strict_alpha = ALPHA / (_LOOKS * len(METRICS) * len(arms))  # Bonferroni's correction
        self.main_runs: dict[int, Run] = {}
        self.skill_runs: dict[int, Run] = {}
        self.newcomer_runs: dict[int, Run] = {}
        self.evidence_a: dict[int, Evidence] = {}
        self.evidence_b: dict[int, Evidence] = {}
        self.finished = False

    def play(self, offers_results: bool = True) -> None:
        """Play all the runs. The main ones go first, so that a stopped comparison has those."""
        experiments = self.experiments
        experiments.expect(sum(self._cost(pair) for pair in self.arms.values()))
        gather = partial(gather_impact, self.changes)
        for players, pair in self.arms.items():
            beside = [_with_other_luck(pair[0])]
            self.main_runs[players] = experiments.main_run(pair, gather, beside)
            if offers_results:
                experiments.task.offer(self.result)
        for players, pair in self.arms.items():
            self.skill_runs[players] = experiments.skill_run(pair)
            if offers_results:
                experiments.task.offer(self.result)
            if self.has_trained_players:
                self.newcomer_runs[players] = self._play_newcomers(pair)
                experiments.train([tester for arm in pair for tester in trust_arms(arm)])
            self.evidence_a[players] = self._gather_evidence(players, 0, self.names_a)
            self.evidence_b[players] = self._gather_evidence(players, 1, self.names_b)
        experiments.raise_if_stopped()
        self.finished = True

    def _play_newcomers(self, pair: Sequence[Arm]) -> Run:
        arms = [with_bots(arm, NEWCOMER) for arm in pair]
        return self.experiments.run(
            Stage.OTHER_BOTS,
            arms,
            partial(gather_all, NO_BINS),
            partial(gather_metrics, metrics_of(RunKind.MAIN)),
            games=min(self.experiments.games_in(NEWCOMER_SIZE, arm) for arm in arms),
            bots=NEWCOMER,
        )

    def _gather_evidence(self, players: int, index: int, names: VariantNames) -> Evidence:
        """Play the side runs of one of the two variants, and return all that is known of it."""
        experiments, arm = self.experiments, self.arms[players][index]
        evidence = Evidence(
            names=names,
            main=self.main_runs[players].samples[index],
            skill=self.skill_runs[players].samples[index],
            random_play=experiments.other_bots_run(arm, "random", RANDOM_PLAY_SIZE),
        )
        if self.has_trained_players:
            evidence.newcomers = self.newcomer_runs[players].samples[index]
            evidence.trust = check_trust(experiments, arm)
        return evidence

    def _cost(self, pair: Sequence[Arm]) -> float:
        """Return what the runs at one number of players cost."""
        experiments, to_train = self.experiments, list(pair)
        cost = experiments.main_run_cost(pair, beside=[_with_other_luck(pair[0])])
        cost += experiments.skill_run_cost(pair)
        for arm in pair:
            cost += experiments.cost([with_bots(arm, "random")], RANDOM_PLAY_SIZE)
            if self.has_trained_players:
                cost += experiments.cost([with_bots(arm, NEWCOMER)], NEWCOMER_SIZE)
                cost += trust_cost(experiments, arm)
                to_train += trust_arms(arm)
        return cost + experiments.training_cost(to_train)

    def _tested(self, players: int) -> dict[str, Tested]:
        """Return the tests of each variant's players, under `a` and `b`, as far as they are done."""
        sides = {"a": self.evidence_a.get(players), "b": self.evidence_b.get(players)}
        return {side: each.tested for side, each in sides.items() if each and each.tested}

    def _figures(self, players: int) -> ComparisonFigures:
        main, first_evening = self.main_runs[players], None
        metrics = _metric_changes(main, self.strict_alpha)
        if players in self.skill_runs:
            metrics |= _metric_changes(self.skill_runs[players], self.strict_alpha)
        if newcomers := self.newcomer_runs.get(players):
            changes = _metric_changes(newcomers, self.strict_alpha)
            first_evening = NewcomerChanges(bots=NEWCOMER, games=newcomers.games, metrics=changes)
        in_a, in_b = (sample.figures() for sample in main.samples)
        trust = {side: trust_figures(tested) for side, tested in self._tested(players).items()}
        return {
            "games": main.games,
            **impact_figures(main.together),
            "deal_shifted": shifts_the_deal(self.a, self.b, players, self.experiments.seed),
            "metrics": {name: metrics[name] for name in METRICS if name in metrics},
            "a": in_a,
            "b": in_b,
            "trust": trust or None,
            "first_evening": first_evening,
            "how_to_play": how_to_play(self.names_b, main.samples[1]),
        }

    @property
    def is_same_play(self) -> bool:
        """Whether the two variants compile to the same game, whatever their names and texts."""
        return all(a.program.fingerprint == b.program.fingerprint for a, b in self.arms.values())

    @property
    def _arguments(self) -> list[str]:
        return ["compare", arguments_of(self.a)[0], *arguments_of(self.b)]

    def _unsettled(self, by_players: dict[int, ComparisonFigures]) -> Unsettled:
        change = least_settled_change(by_players)
        command = self.experiments.command(
            self._arguments, [change.players], self.first_arm.lineup, change.growth_to_settle
        )
        return Unsettled(
            metric=change.metric.name,
            players=change.players,
            change=change.far_end,
            command=command,
        )

    def result(self) -> Comparison | None:
        """Return the comparison of what has been played, or None if nothing has."""
        if not self.main_runs:
            return None
        by_players = {players: self._figures(players) for players in self.main_runs}
        findings, verdict, unsettled = verdicts(by_players), OverallVerdict.UNCLEAR, None
        if self.finished and self.is_same_play:
            verdict = OverallVerdict.NO_CHANGE  # a fault that has only been renamed is not new
        elif self.finished:
            findings += new_faults(self.evidence_a, self.evidence_b)
            findings += mended_faults(self.evidence_a, self.evidence_b)
            verdict = overall_verdict(by_players, findings, self.first_arm.lineup.trainings)
            if verdict is OverallVerdict.UNCLEAR:
                unsettled = self._unsettled(by_players)
            tested = [each for players in self.arms for each in self._tested(players).values()]
            if shaky := shaky_verdict(tested, self._arguments):
                findings.insert(0, shaky)
        lineup = self.first_arm.lineup
        return Comparison(
            a=str(self.names_a.title),
            b=str(self.names_b.title),
            seed=self.experiments.seed,
            bots=str(lineup),
            changes=[change.sentence for change in self.changes],
            findings=findings,
            by_players=by_players,
            finished=self.finished,
            command=self.experiments.command(self._arguments, list(self.arms), lineup),
            verdict=verdict.value,
            unsettled=unsettled,
            trainings=lineup.trainings,
            first_evening=comparison_notes(by_players),
            _names_a=self.names_a,
            _names_b=self.names_b,
        )

    def larger(self, more_games: bool, more_trainings: bool) -> _Look:
        """Return a look that has more of either, or both. It learns only the new trainings."""
        arms = self.arms
        if more_trainings:
            trainings = _GROWTH * self.first_arm.lineup.trainings
            arms = {
                players: [
                    replace(arm, lineup=replace(arm.lineup, trainings=trainings)) for arm in pair
                ]
                for players, pair in arms.items()
            }
        games = self.experiments.games * (_GROWTH if more_games else 1)
        experiments = Experiments(self.experiments.runner, self.experiments.seed, games)
        return _Look(self.a, self.b, arms, experiments)


def compare(
    a: Variant | VariantSource,
    b: Variant | VariantSource,
    *,
    players: int | Iterable[int] | None = None,
    games: int | None = None,
    bots: Bots = "trained",
    trainings: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: TitledProgress | None = None,
    cancel: CancelToken | None = None,
    on_progress: OnProgress | None = None,
) -> Comparison:
    """Say what changing `a` into `b` does. The other arguments are `royals compare`'s flags.

    If the verdict is unclear, or a large change is nearly shown, it tries again with twice the
    games and trainings, but for those that were given. `on_progress` is given a `Progress` now and
    then. If `cancel` stops the call, it raises `Cancelled`, whose `partial` is a comparison of what
    was finished.
    """
    a, b, seed = as_variant(a), as_variant(b), seed_or_drawn(seed)
    arms = {
        count: [arm_of(a, count, bots, trainings), arm_of(b, count, bots, trainings)]
        for count in player_counts([a, b], players)
    }
    first_arm = next(iter(arms.values()))[0]
    main_games = default_games(games, USUAL_GAMES, first_arm)
    # What the caller has fixed stays as it is.
    more_games, more_trainings = not games, not trainings and first_arm.lineup.trainings > 0
    task = Task(cancel, on_progress, titled=progress)
    with Runner(jobs, cluster, task) as runner:
        look = _Look(a, b, arms, Experiments(runner, seed, main_games))
        with contextlib.suppress(*STOPS):
            look.experiments.prepare(chain(*arms.values()), games_were_given=bool(games))
            with task.portion(_FIRST_LOOK_SHARE if more_games or more_trainings else 1):
                look.play()
            first = look.result()
            if first and needs_another_look(first) and (more_games or more_trainings):
                # Until the second look is whole, the first stands as the result so far.
                look.finished, second = False, look.larger(more_games, more_trainings)
                with task.portion(1 - _FIRST_LOOK_SHARE):
                    second.play(offers_results=False)
                look = second
            look.experiments.finish()
    result = look.result()
    if result is None or not result.finished:
        raise task.stopped(result)
    return result
